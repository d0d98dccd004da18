#include "core/oracle/rounding.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/case/placement.h"
#include "core/oracle/compare.h"
#include "core/oracle/compare_values.h"
#include "core/util/hash.h"

namespace opconform {
namespace {

/// "Clearly further" is this many times as far.
constexpr double kClearly = 4;

/// How many roundings of its inputs and its intermediates a sound kernel's result may be off by.
constexpr double kRoundings = 8;

/// Two terms that cancel move apart in only half of the shakes.
constexpr int kShakes = 12;

/// Of larger inputs, the sensitivity says which elements they reach. In a sum, that may be any.
constexpr double kLargestOrdinary = 100;

/// Whether some finite input is so large that its square is not.
bool can_overflow(const Binding& binding, DType narrowest) {
  for (const Storage& storage : binding.storages) {
    for (int64_t i = 0; is_inexact(storage.dtype) && i < storage.size(); ++i) {
      const double size = magnitude(storage.get(i));
      if (std::isfinite(size) && size > std::sqrt(largest(narrowest))) return true;
    }
  }
  return false;
}

/// How many terms an element of a result may be the sum of: those of one dimension of an input, or
/// of all but one that the result keeps.
int64_t most_terms(const Binding& binding, const Dims& result) {
  int64_t most = 0;
  for (const Tensor& input : binding.tensors) {
    int64_t kept = 1;
    for (const int64_t size : input.geometry.sizes) {
      most = std::max(most, size);
      if (std::ranges::count(result, size) > 0) kept = std::max(kept, size);
    }
    most = std::max(most, input.geometry.numel() / kept);
  }
  return most;
}

DType widest(DType dtype) {
  if (is_complex(dtype)) return DType::Complex128;
  return is_floating(dtype) ? DType::Float64 : dtype;
}

}  // namespace

Case widened(const Case& program, const Binding& binding, double shake, uint64_t directions) {
  Case wide{{binding},     program.calls,    program.returns,
            program.rules, program.tangents, program.backward};
  for_each_value(wide, [](Value& value) {
    if (auto* dtype = value.get_if<DType>()) *dtype = widest(*dtype);
  });
  for (Storage& storage : wide.bindings[0].storages) {
    if (!is_inexact(storage.dtype)) continue;
    Storage copy{widest(storage.dtype), {}, storage.on_cpu};
    copy.grow(storage.size(), {});
    // A long storage keeps its period, without which it could not be printed in time.
    const int64_t period = storage.period();
    for (int64_t i = 0; i < period; ++i) {
      directions = mix(directions, i);
      const Element value = storage.get(i);
      copy.set(i, number_element(value.real * ((directions & 1) != 0 ? 1 + shake : 1 - shake),
                                 value.imag * ((directions & 2) != 0 ? 1 + shake : 1 - shake)));
    }
    copy.repeat_first(period);
    storage = std::move(copy);
  }
  return wide;
}

bool is_steppable(const Element& value) {
  const double size = magnitude(value);
  return size == 0 || (size > 1e-4 && size <= 1e4);
}

Binding without_extremes(Binding binding) {
  for (Storage& storage : binding.storages) {
    for (int64_t i = 0; is_inexact(storage.dtype) && i < storage.size(); ++i) {
      if (!is_steppable(storage.get(i))) storage.set(i, number_element(0.6180339887));
    }
  }
  return binding;
}

bool has_argument_beyond(const Case& program, double limit) {
  bool found = false;
  for_each_value(program, [&](const Value& value) {
    found |= !(std::fabs(value.number().value_or(0)) <= limit);
  });
  return found;
}

RoundingBounds::RoundingBounds(const Case& program, const Binding& binding, DType dtype,
                               DType narrowest, Run run, std::vector<Element> exact)
    : program_(program),
      binding_(binding),
      dtype_(dtype),
      narrowest_(narrowest),
      run_(std::move(run)),
      exact_(std::move(exact)),
      sensitivity_(exact_.size()) {
  for (int directions = 0; directions < kShakes; ++directions) {
    auto far = shaken(1, directions);
    const auto near = shaken(1.0 / 16, directions);
    for (size_t i = 0; far && near && i < exact_.size(); ++i) {
      const double moved = distance(exact_[i], (*far)[i]);
      // A move that does not shrink with the shake is a jump at these very inputs, which both
      // sides were given exactly.
      if (std::isfinite(moved) && distance(exact_[i], (*near)[i]) <= moved / 2)
        sensitivity_[i] = std::max(sensitivity_[i], moved);
    }
    if (far) nearby_.push_back(std::move(*far));
  }
  const auto meet = [&](double size) {
    if (size <= kLargestOrdinary || (program.rules.sums && std::isfinite(size)))
      scale_ = std::max(scale_, size);
  };
  for (int t = 0; t < std::ssize(binding.tensors); ++t) {
    if (program.access(t) == Access::Out) continue;
    for (int64_t i = 0, count = binding.tensors[t].geometry.numel(); i < count; ++i)
      meet(magnitude(binding.get(t, i)));
  }
  for_each_value(program, [&](const Value& value) {
    meet(value.is<double>() ? std::fabs(value.number().value_or(0)) : 1);
  });
}

std::optional<std::vector<Element>> RoundingBounds::shaken(double roundings, int directions) const {
  return run_(widened(program_, binding_, roundings * epsilon(narrowest_), directions));
}

double RoundingBounds::allowance(int64_t i) const {
  if (!is_inexact(dtype_)) return 0;
  const double size = std::isfinite(magnitude(exact_[i])) ? magnitude(exact_[i]) : 0;
  const Tolerance tolerance = default_tolerance(narrowest_);
  return (kRoundings * (sensitivity_[i] + (epsilon(narrowest_) * std::max(size, scale_)))) +
         tolerance.absolute + (tolerance.relative * size);
}

bool RoundingBounds::explains_sum(int64_t i, const Element& value, int64_t terms) const {
  const double size = magnitude(exact_[i]);
  // Narrower floats are summed in float32.
  const double rounding = std::min(epsilon(narrowest_), epsilon(DType::Float32));
  // Where terms cancel, the partial sums are as large as the sensitivity says, and not the result.
  const double partial = std::max(size, sensitivity_[i] / epsilon(narrowest_));
  return is_inexact(dtype_) && std::isfinite(size) &&
         distance(exact_[i], value) <= std::sqrt(terms) * rounding * partial;
}

bool RoundingBounds::is_overflow(int64_t i, const Element& value) const {
  const double size = magnitude(exact_[i]);
  // TF32 has the digits of float16, and the range of float32.
  const bool has_tf32 = program_.rules.reduced_precision && !program_.rules.autocast &&
                        real_dtype(dtype_) == DType::Float32;
  const bool has_other_sign = !is_complex(dtype_) && value.real * exact_[i].real < 0;
  return is_inexact(dtype_) && !std::isfinite(magnitude(value)) && !has_other_sign &&
         std::isfinite(size) && size + allowance(i) > largest(has_tf32 ? dtype_ : narrowest_);
}

bool RoundingBounds::is_near_pole(int64_t i, const Element& value) const {
  return std::isinf(exact_[i].real) && std::ranges::any_of(nearby_, [&](const auto& run) {
           return std::isfinite(run[i].real) && (value.real - run[i].real) * exact_[i].real >= 0;
         });
}

bool RoundingBounds::explains(int64_t i, const Element& value) {
  const auto is_near = [&](const std::vector<Element>& run) {
    return distance(run[i], value) <= allowance(i);
  };
  if (is_near(exact_) || is_overflow(i, value) || std::ranges::any_of(nearby_, is_near))
    return true;
  if (std::exchange(has_looked_further_, true)) return false;
  for (int directions = 0; directions < kShakes; ++directions) {
    if (auto further = shaken(kRoundings, kShakes + directions))
      nearby_.push_back(std::move(*further));
  }
  return std::ranges::any_of(nearby_, is_near);
}

bool excuse_rounding(const Dispute& dispute, DisputedTensor& tensor) {
  const Case& program = dispute.program;
  const auto has_floats = [](const Storage& storage) { return is_inexact(storage.dtype); };
  if (!is_inexact(tensor.dtype) && std::ranges::none_of(dispute.binding.storages, has_floats))
    return false;
  const auto run = [&](const Case& wide) {
    return tensor.elements_in(dispute.sides.arbiter(wide, wide.bindings[0]));
  };
  const Binding binding =
      dispute.checks.plain_reference ? with_plain_layouts(dispute.binding) : dispute.binding;
  auto exact = run(widened(program, binding));
  if (!exact) return false;
  const DType narrowest =
      narrowest_float(program, dispute.binding, std::get<Returned>(dispute.reference));
  // A backend that promises more than the default is held to that.
  if (const auto& stated = program.rules.tolerance;
      stated && stated->relative <= default_tolerance(narrowest).relative &&
      stated->absolute <= default_tolerance(narrowest).absolute &&
      *stated != default_tolerance(narrowest))
    return false;
  RoundingBounds bounds(program, binding, tensor.dtype, narrowest, run, std::move(*exact));
  const Tolerance tolerance = is_inexact(tensor.dtype) ? default_tolerance(narrowest) : Tolerance{};
  // Which parts of a complex infinity come out as NaN depends on the order of the arithmetic. So
  // does which of its loops a kernel that both sides share takes to an infinity or a NaN, and where
  // huge inputs first overflow.
  const bool infinities_vary = is_complex(tensor.dtype) ||
                               can_overflow(dispute.binding, narrowest) ||
                               (!dispute.checks.own_kernels && program.calls_only_aten());
  const int64_t terms = program.rules.sums ? most_terms(binding, tensor.sizes) : 0;
  const auto is_long_sum = [&](int64_t i, const Element& value) {
    return terms > kLongestPlainStorage && bounds.explains_sum(i, value, terms);
  };
  bool is_eagers_fault = true;
  std::erase_if(tensor.open, [&](int64_t i) {
    const Element& eager = tensor.eager[i];
    const Element& subject = tensor.subject[i];
    const Element& truth = bounds.exact(i);
    if (infinities_vary && !std::isfinite(magnitude(eager)) && !std::isfinite(magnitude(subject)))
      return true;
    if (is_long_sum(i, eager) && is_long_sum(i, subject)) return true;
    // Where both sides are eager, neither sets the accuracy that the other must reach.
    const auto is_sound = [&](const Element& value) {
      return bounds.explains(i, value) || bounds.is_near_pole(i, value);
    };
    if (dispute.checks.plain_reference && is_sound(eager) && is_sound(subject)) return true;
    const bool subject_is_sound = bounds.explains(i, subject);
    if (!bounds.explains(i, eager)) {
      // Random numbers of another dtype are other numbers, which say nothing against eager.
      is_eagers_fault &= subject_is_sound && !program.rules.random;
      return false;
    }
    const double allowed =
        (kClearly * (distance(truth, eager) + bounds.sensitivity(i))) + tolerance.absolute +
        (std::isfinite(magnitude(truth)) ? tolerance.relative * magnitude(truth) : 0);
    if (subject_is_sound && (bounds.is_overflow(i, subject) || distance(truth, subject) <= allowed))
      return true;
    is_eagers_fault = false;
    return false;
  });
  return is_eagers_fault;
}

}  // namespace opconform
