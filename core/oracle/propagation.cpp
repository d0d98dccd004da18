#include "core/oracle/propagation.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>

#include "core/case/placement.h"
#include "core/oracle/compare_values.h"
#include "core/oracle/rounding.h"
#include "core/util/hash.h"

namespace opconform {
namespace {

constexpr int kNoisyRuns = 20;

/// How many times as far as the furthest noisy run the subject may be.
constexpr double kSpreadMargin = 3;

/// One tensor that a call gave, with what that call was given.
struct Intermediate {
  ResultRef ref;
  DType dtype;
  Dims sizes;
  std::vector<Element> elements;
  std::vector<Element> floats_read = {};
  bool is_converted = false;  ///< The call may have cast floats to this dtype.
  bool is_computed = false;   ///< Some element is none of those that the call was given.
  double scale = 0;           ///< The largest finite number that the call met.
};

void note_operands(const Call& call, const Returned& shown, Intermediate& made) {
  std::unordered_set<double> given{0};
  made.is_converted = call.writes();
  const auto read = [&](const SeenTensor& tensor) {
    made.is_converted |= is_integer(tensor.dtype);
    if (!tensor.is_readable() || !is_inexact(tensor.dtype)) return;
    std::ranges::copy(elements_of(tensor), std::back_inserter(made.floats_read));
  };
  for (const Argument& argument : call.arguments) {
    for_each_leaf(argument.value, [&](const Value& leaf) {
      made.is_converted |= leaf.is<DType>();
      given.insert(std::fabs(leaf.number().value_or(0)));
      if (const auto* input = leaf.get_if<TensorRef>()) read(shown.inputs[input->index]);
      const auto* result = leaf.get_if<ResultRef>();
      for (const Output& output :
           result != nullptr ? std::span(shown.outputs) : std::span<const Output>()) {
        const auto* tensor = std::get_if<SeenTensor>(&output.seen);
        if (tensor != nullptr && output.path[0] == result->call &&
            (result->item < 0 || output.path.back() == result->item))
          read(*tensor);
      }
    });
  }
  const auto meet = [&](double size) {
    made.scale = std::isfinite(size) ? std::max(made.scale, size) : made.scale;
  };
  for (const Element& value : made.floats_read) {
    if (!is_nan(value)) given.insert(magnitude(value));
    meet(magnitude(value));
  }
  // What a write had read is gone by now.
  made.is_computed = call.writes();
  for (const Element& value : made.elements) {
    made.is_computed |= std::isfinite(magnitude(value)) && !given.contains(magnitude(value));
    meet(magnitude(value));
  }
  // A zero that was not given is what is left of a cancellation or an underflow, unless the call
  // only selects.
  made.is_computed |= std::ranges::all_of(
      made.elements, [](const Element& value) { return !(magnitude(value) > 0); });
}

/// The results of the calls that are no views.
std::vector<Intermediate> intermediates_of(const Dispute& dispute) {
  Case whole{{dispute.binding}, dispute.program.calls, List{}, dispute.program.rules};
  for (int i = 0; i < std::ssize(whole.calls); ++i)
    whole.returns.get_if<List>()->emplace_back(ResultRef{i});
  const Observation run = dispute.sides.arbiter(whole, whole.bindings[0]);
  const auto* shown = std::get_if<Returned>(&run);
  std::vector<Intermediate> all;
  for (const Output& output :
       shown != nullptr ? std::span(shown->outputs) : std::span<const Output>()) {
    const auto* tensor = std::get_if<SeenTensor>(&output.seen);
    if (tensor == nullptr || !tensor->is_readable() || output.path.size() > 2 ||
        whole.calls[output.path[0]].is_view)
      continue;
    const ResultRef ref{static_cast<int>(output.path[0]),
                        output.path.size() > 1 ? static_cast<int>(output.path[1]) : -1};
    all.push_back({ref, tensor->dtype, tensor->geometry.sizes, elements_of(*tensor)});
    note_operands(whole.calls[ref.call], *shown, all.back());
  }
  return all;
}

/// Writes a case anew, with calls after each of its own that disturb the result.
class NoisyCase {
 public:
  /// With no seed, what is a rounding away from a whole number becomes that number. No random
  /// disturbance would, and such as `pow` and `eq` jump there.
  NoisyCase(const Dispute& dispute, const std::vector<Intermediate>& intermediates,
            std::optional<uint64_t> seed)
      : case_{{dispute.binding},     {}, dispute.program.returns,
              dispute.program.rules, {}, dispute.program.backward},
        bits_(seed.value_or(0)),
        snaps_(!seed) {
    for (int i = 0; i < std::ssize(dispute.program.calls); ++i) {
      Call call = dispute.program.calls[i];
      for (Argument& argument : call.arguments) follow(argument.value);
      const bool writes = call.writes();
      moved_.push_back(static_cast<int>(case_.calls.size()));
      case_.calls.push_back(std::move(call));
      for (const Intermediate& made : intermediates) {
        if (made.ref.call == i && is_inexact(made.dtype) && !is_float8(made.dtype))
          disturb(made, writes);
      }
    }
    follow(case_.returns);
  }

  const Case& program() const { return case_; }

 private:
  void follow(Value& value) const {
    for_each_leaf(value, [&](Value& leaf) {
      auto* ref = leaf.get_if<ResultRef>();
      if (ref == nullptr) return;
      const auto found =
          std::ranges::find(replaced_, *ref, &std::pair<ResultRef, ResultRef>::first);
      *ref = found != replaced_.end() ? found->second : ResultRef{moved_[ref->call], ref->item};
    });
  }

  /// From -1 to 1.
  double next() { return (static_cast<double>((bits_ = mix(bits_, 1)) % 2001) / 1000) - 1; }

  template <class Draw>
  TensorRef input(const Intermediate& like, DType dtype, const Draw& draw) {
    Binding& binding = case_.bindings[0];
    const int index =
        place(binding, "noise" + std::to_string(binding.tensors.size()), dtype, like.sizes, {});
    for (int64_t i = 0; i < std::ssize(like.elements); ++i)
      binding.storages.back().set(i, draw(like.elements[i]));
    return {index};
  }

  ResultRef call(const char* op, std::vector<Argument> arguments) {
    case_.calls.push_back({op, std::move(arguments)});
    return {static_cast<int>(case_.calls.size()) - 1};
  }

  void disturb(const Intermediate& made, bool is_written) {
    constexpr double kLargestOrdinaryTerm = 100;
    const ResultRef own{moved_.back(), made.ref.item};
    ResultRef noisy = own;
    if (made.is_computed) {
      // Narrow floats are computed in float32 and rounded once; others may be off by several
      // roundings.
      const bool is_narrow = epsilon(made.dtype) > epsilon(DType::Float32);
      const double relative = (is_narrow ? 1.5 : 8) * epsilon(made.dtype);
      const double scale =
          case_.rules.sums ? made.scale : std::min(made.scale, kLargestOrdinaryTerm);
      const double absolute = 4 * std::max(scale, 1.0) *
                              std::min(epsilon(made.dtype), epsilon(DType::Float32)) *
                              (is_narrow ? 1024 : 1);
      const TensorRef factor = input(made, made.dtype, [&](const Element&) {
        return number_element(snaps_ ? 1 : 1 + (relative * next()));
      });
      const TensorRef term = input(made, made.dtype, [&](const Element& value) {
        if (!snaps_) return number_element(absolute * next(), absolute * next());
        const double gap = std::round(value.real) - value.real;
        return number_element(std::fabs(gap) <= absolute ? gap : 0);
      });
      noisy = call("aten::mul.Tensor", {{"self", noisy}, {"other", factor}});
      noisy = call("aten::add.Tensor", {{"self", noisy}, {"other", term}});
    }
    const auto has_open_sign = [](const Element& value) { return !(magnitude(value) > 0); };
    if (case_.backward.empty() && std::ranges::any_of(made.elements, has_open_sign)) {
      const TensorRef flips = input(made, DType::Bool, [&](const Element& value) {
        return integer_element(has_open_sign(value) && next() > 0 ? 1 : 0);
      });
      const ResultRef negated = call("aten::neg", {{"self", noisy}});
      noisy = call("aten::where.self", {{"condition", flips}, {"self", negated}, {"other", noisy}});
    }
    if (noisy == own) return;
    if (!is_written) {
      // Later views may count on its strides.
      const ResultRef like = call("aten::empty_like", {{"self", own}});
      replaced_.emplace_back(made.ref,
                             call("aten::copy_", {{"self", like, Access::Write}, {"src", noisy}}));
    } else {
      call("aten::copy_", {{"self", own, Access::Write}, {"src", noisy}});
    }
  }

  Case case_;
  uint64_t bits_;
  bool snaps_;
  std::vector<int> moved_;  ///< The new index of each call.
  std::vector<std::pair<ResultRef, ResultRef>> replaced_;
};

bool is_finite(const Element& value) { return std::isfinite(magnitude(value)) && !is_nan(value); }

bool is_within_noise(const DisputedTensor& tensor, int64_t i,
                     const std::vector<std::vector<Element>>& runs) {
  const Element& eager = tensor.eager[i];
  const Element& subject = tensor.subject[i];
  double spread = 0;
  bool changes_sign = false;
  bool has_pole = !is_finite(eager);
  bool has_number = is_finite(eager);
  for (const std::vector<Element>& run : runs) {
    if (is_close(tensor.dtype, run[i], subject, tensor.tolerance)) return true;
    if (is_finite(run[i]) && is_finite(eager)) spread = std::max(spread, distance(eager, run[i]));
    changes_sign |= run[i].real * eager.real < 0;
    has_pole |= std::isinf(magnitude(run[i])) || (!is_finite(eager) && is_finite(run[i]));
    has_number |= is_finite(run[i]);
  }
  if (!is_inexact(tensor.dtype)) return spread > 0;
  // Next to a pole no digit is known, which shows in runs on both sides of it.
  if ((has_pole && has_number && !is_nan(subject)) ||
      (changes_sign && spread > 1 && !is_nan(subject)))
    return true;
  return is_finite(eager) && distance(eager, subject) <= kSpreadMargin * spread;
}

}  // namespace

bool converts_out_of_range(const Dispute& dispute) {
  return std::ranges::any_of(intermediates_of(dispute), [](const Intermediate& made) {
    const int bits = static_cast<int>(8 * element_size(made.dtype));
    const double high = std::ldexp(1.0, is_unsigned(made.dtype) ? bits : bits - 1);
    const double low = is_unsigned(made.dtype) ? -1 : -high - 1;
    return is_integer(made.dtype) && made.is_converted &&
           std::ranges::any_of(made.floats_read, [&](const Element& value) {
             return is_nan(value) || value.real <= low || value.real >= high;
           });
  });
}

void excuse_propagated_rounding(const Dispute& dispute, DisputedTensor& tensor) {
  const std::vector<Intermediate> intermediates = intermediates_of(dispute);
  std::vector<std::vector<Element>> runs;
  const auto add_run = [&](const Case& program) {
    if (auto run = tensor.elements_in(dispute.sides.arbiter(program, program.bindings[0])))
      runs.push_back(std::move(*run));
  };
  // A compiler may keep narrow floats in float32 from one call to the next.
  add_run(widened(dispute.program, dispute.binding));
  add_run(NoisyCase(dispute, intermediates, std::nullopt).program());
  for (int seed = 0; seed < kNoisyRuns && !tensor.open.empty(); ++seed) {
    add_run(NoisyCase(dispute, intermediates, seed).program());
    if (seed % 4 == 3)
      std::erase_if(tensor.open, [&](int64_t i) { return is_within_noise(tensor, i, runs); });
  }
}

}  // namespace opconform
