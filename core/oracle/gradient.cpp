#include "core/oracle/gradient.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/case/cotangents.h"
#include "core/oracle/compare.h"
#include "core/oracle/compare_gradients.h"
#include "core/oracle/compare_values.h"
#include "core/oracle/describe.h"
#include "core/oracle/finite_differences.h"
#include "core/oracle/rounding.h"

namespace opconform {
namespace {

using Answer = FiniteDifferences::Answer;

bool is_number(const Element& value) { return std::isfinite(magnitude(value)); }

/// An `eps` is tiny too, but not as tiny as the smallest floats.
bool has_extreme_argument(const Case& program) {
  bool found = has_argument_beyond(program, 1e4);
  for_each_value(program, [&](const Value& value) {
    const double size = std::fabs(value.number().value_or(0));
    found |= size > 0 && size < 1e-30;
  });
  return found;
}

Case one_binding(const Case& program, Binding binding) {
  return {{std::move(binding)}, program.calls, program.returns, program.rules, {},
          program.backward};
}

/// A binding in plain layouts, and in float64 if the op takes that, with what eager gives for it.
class Truth {
 public:
  /// `own` is what eager gave for the binding as it is, with nothing overwritten, if that is at
  /// hand.
  Truth(const Case& program, const Binding& binding, DType narrowest, Sides& sides,
        const Observation* own = nullptr)
      : plain(one_binding(program,
                          program.rules.addresses_storage ? binding : with_plain_roots(binding))),
        narrowest_(narrowest),
        sides_(sides) {
    plain.backward.overwritten = {};
    wide = widened(plain, plain.bindings[0]);
    const bool is_own =
        own != nullptr && wide.bindings[0] == binding && wide.calls == program.calls;
    run_ = is_own ? *own : sides.arbiter(wide, wide.bindings[0]);
    is_wide =
        std::holds_alternative<Returned>(run_) && (plain.calls_only_aten() || has_all_digits());
    if (!is_wide) run_ = sides.arbiter(plain, plain.bindings[0]);
    std::vector<double> largest(program.backward.order(), 1);
    for (const Cotangent& cotangent : program.backward.cotangents) {
      for (int64_t i = 0, count = binding.tensors[cotangent.tensor].geometry.numel(); i < count;
           ++i)
        largest[cotangent.pass()] =
            std::max(largest[cotangent.pass()], magnitude(binding.get(cotangent.tensor, i)));
    }
    for (const double size : largest)
      scales_.push_back(size * (scales_.empty() ? 1 : scales_.back()));
  }

  const Returned* returned() const { return std::get_if<Returned>(&run_); }
  const SeenTensor* at(const Place& place, const Dims& sizes) const {
    return readable_at(run_, place, sizes);
  }

  /// Nothing can be stepped in less than float32, or in an op that may read past its tensors.
  bool has_slopes() const {
    const Binding& binding = plain.bindings[0];
    return returned() != nullptr && (is_wide || narrowest_ == DType::Float32) &&
           (!plain.rules.addresses_storage || with_plain_layouts(binding) == binding) &&
           !has_extreme_argument(plain);
  }

  FiniteDifferences differences(int pass) const {
    return {is_wide ? wide : plain, *returned(), pass, is_wide ? kFine : kCoarse, sides_};
  }

  Tolerance tolerance(const Place& place) const {
    const double digits = gradient_digits(narrowest_);
    return {digits, digits * (place.in == Place::In::Gradient ? scales_[place.path[0]] : 1)};
  }

  bool is_near(const Place& place, const Element& expected, const Element& value) const {
    return is_close(DType::Complex128, expected, value, tolerance(place)) ||
           (!is_number(expected) && !is_number(value));
  }

  /// Whether rounding explains that an element of a gradient is `value`.
  bool is_rounding(const Place& place, const SeenTensor& exact, int64_t i, const Element& value) {
    if (is_near(place, exact.get(i), value)) return true;
    if (!is_wide) return false;
    if (place != measured_) measure(place, exact);
    // A loss scaler drops the whole step then.
    if (!is_number(value) && largest_ > largest(narrowest_) / 2) return true;
    return distance(exact.get(i), value) <= noise_[i] || (bounds_ && bounds_->explains(i, value));
  }

  bool adds_up_at_ties(const Returned& other, const Place& place, const Dims& indices) const {
    Resolution loose = is_wide ? kFine : kCoarse;
    loose.tolerance.relative += tolerance(place).relative;
    loose.tolerance.absolute += tolerance(place).absolute;
    return FiniteDifferences(is_wide ? wide : plain, *returned(), static_cast<int>(place.path[0]),
                             loose, sides_)
        .adds_up_at_ties(other, static_cast<int>(place.path[1]), indices);
  }

  /// Whether all that the passes up to this gradient's differentiate is finite.
  bool starts_from_numbers(const Place& place) const {
    return std::ranges::all_of(plain.backward.cotangents, [&](const Cotangent& cotangent) {
      const SeenTensor* tensor = tensor_at(*returned(), cotangent.of);
      return cotangent.pass() > place.path[0] || tensor == nullptr || !tensor->is_readable() ||
             std::ranges::all_of(elements_of(*tensor), is_number);
    });
  }

  Answer examine(const Place& place, int64_t i, const Element& value) {
    if (!has_slopes()) return Answer::Wrong;
    if (!slopes_ || pass_ != place.path[0])
      slopes_.emplace(differences(pass_ = static_cast<int>(place.path[0])));
    return slopes_->examine(static_cast<int>(place.path[1]), i, value);
  }

  Case plain;
  Case wide;
  bool is_wide = false;

 private:
  /// Whether the op really computes in float64. One that casts to float32 on the way is no straight
  /// line even over a short step.
  bool has_all_digits() const {
    constexpr double kStep = 1e-6;
    constexpr double kFurther = 2.318;  // No whole number, so that roundings cannot cancel.
    constexpr double kMostBend = 1e-9;
    Case forward = plain;
    forward.backward = {};
    std::vector<Observation> sides;
    for (const double step : {kStep, kFurther * kStep}) {
      const Case shaken = widened(forward, forward.bindings[0], step);
      sides.push_back(sides_.arbiter(shaken, shaken.bindings[0]));
    }
    int64_t bent = 0;
    int64_t all = 0;
    for (const Cotangent& cotangent : plain.backward.cotangents) {
      const SeenTensor* middle =
          cotangent.pass() == 0 ? tensor_at(*returned(), cotangent.of) : nullptr;
      if (middle == nullptr || !middle->is_readable()) continue;
      const SeenTensor* near = readable_at(sides[0], cotangent.of, middle->geometry.sizes);
      const SeenTensor* far = readable_at(sides[1], cotangent.of, middle->geometry.sizes);
      for (int64_t i = 0; near != nullptr && far != nullptr && i < middle->geometry.numel();
           ++i, ++all) {
        const double value = middle->get(i).real;
        const double bend =
            std::fabs(far->get(i).real - value - (kFurther * (near->get(i).real - value)));
        bent += bend > kMostBend * std::max(std::fabs(value), 1.0) ? 1 : 0;
      }
    }
    // A few may be at a kink.
    return 16 * bent <= all;
  }

  /// What a change in the last digit of the inputs does in float64 shows how much of the gradient
  /// is lost to cancellation within its formula, in any dtype.
  void measure(const Place& place, const SeenTensor& exact) {
    constexpr int kShakesOfOneDigit = 6;
    constexpr double kMargin = 8;
    const auto run = [this, place, sizes = exact.geometry.sizes](const Case& shaken) {
      const Observation observation = sides_.arbiter(shaken, shaken.bindings[0]);
      const SeenTensor* tensor = readable_at(observation, place, sizes);
      return tensor != nullptr ? std::optional(elements_of(*tensor)) : std::nullopt;
    };
    const std::vector<Element> values = elements_of(exact);
    const double last_digit = 4 * epsilon(DType::Float64);
    // A solver's error is small beside its whole result, and not beside each element.
    largest_ = 0;
    for (const Element& value : values)
      largest_ = std::max(largest_, is_number(value) ? magnitude(value) : 0);
    const bool is_ordinary = without_extremes(plain.bindings[0]) == plain.bindings[0];
    noise_.assign(values.size(), is_ordinary ? largest_ * gradient_digits(narrowest_) : 0);
    for (int directions = 0; directions < kShakesOfOneDigit; ++directions) {
      const auto shaken = run(widened(plain, plain.bindings[0], last_digit, directions));
      for (size_t i = 0; shaken && i < values.size(); ++i) {
        const double moved = distance(values[i], (*shaken)[i]);
        if (std::isfinite(moved))
          noise_[i] =
              std::max(noise_[i], kMargin * moved * epsilon(narrowest_) / epsilon(DType::Float64));
      }
    }
    bounds_.emplace(plain, plain.bindings[0], exact.dtype, narrowest_, run, values);
    measured_ = place;
  }

  DType narrowest_;
  Sides& sides_;
  Observation run_;
  std::vector<double> scales_;  ///< For each pass, the product of the largest cotangents so far.
  Place measured_;
  double largest_ = 0;
  std::vector<double> noise_;
  std::optional<RoundingBounds> bounds_;
  int pass_ = 0;
  std::optional<FiniteDifferences> slopes_;
};

/// Whether what a pass starts from is alike in two runs. If not, they may have taken other
/// branches, or one has overflowed.
bool start_alike(const Truth& truth, const Returned& expected, const Returned& actual, int pass) {
  return std::ranges::all_of(truth.plain.backward.cotangents, [&](const Cotangent& cotangent) {
    const SeenTensor* ours = tensor_at(expected, cotangent.of);
    const SeenTensor* theirs = tensor_at(actual, cotangent.of);
    if (cotangent.pass() > pass || ours == nullptr || theirs == nullptr) return true;
    if (!ours->is_readable() || !theirs->is_readable() ||
        ours->geometry.sizes != theirs->geometry.sizes)
      return false;
    for (int64_t i = 0, count = ours->geometry.numel(); i < count; ++i) {
      if (!truth.is_near(cotangent.of, ours->get(i), theirs->get(i))) return false;
    }
    return true;
  });
}

/// A sampler such as `normal` is by design not differentiated along its own draw.
bool has_only_zero_gradients(const Returned& side) {
  return std::ranges::all_of(side.gradients, [](const Output& output) {
    const auto* tensor = std::get_if<SeenTensor>(&output.seen);
    return tensor == nullptr || !tensor->is_readable() ||
           std::ranges::all_of(elements_of(*tensor),
                               [](const Element& value) { return magnitude(value) == 0; });
  });
}

/// Whether some call of a program has floating results with no history, though an operand has one.
bool stops_a_gradient(const Case& program, Sides& sides) {
  Case start = program;
  start.backward.cotangents.clear();
  for (int last = static_cast<int>(program.calls.size()) - 1; last >= 0; --last) {
    start.calls.resize(last + 1);
    List shown{ResultRef{last}};
    for (const Argument& argument : start.calls[last].arguments) {
      for_each_leaf(argument.value, [&](const Value& value) {
        if (value.is<TensorRef>() || value.is<ResultRef>()) shown.push_back(value);
      });
    }
    start.returns = shown;
    const Observation run = sides.arbiter(start, start.bindings[0]);
    const auto* returned = std::get_if<Returned>(&run);
    const auto has = [&](bool is_result, bool requires_grad) {
      return std::ranges::any_of(returned->outputs, [&](const Output& output) {
        const auto* tensor = std::get_if<SeenTensor>(&output.seen);
        return tensor != nullptr && is_inexact(tensor->dtype) &&
               (output.path[0] == 0) == is_result && tensor->requires_grad == requires_grad;
      });
    };
    if (returned != nullptr && has(true, false) && has(false, true)) return true;
  }
  return false;
}

/// An earlier pass may have been right by the slope to one side alone.
bool is_smooth_before(const Truth& truth, const Mismatch& mismatch) {
  const int64_t leaf = mismatch.place.path[1];
  const int64_t index = mismatch.other.path[0];
  for (int pass = 0; pass < mismatch.place.path[0]; ++pass) {
    const SeenTensor* gradient = tensor_at(*truth.returned(), {Place::In::Gradient, {pass, leaf}});
    if (gradient != nullptr && gradient->is_readable() &&
        truth.differences(pass).examine(static_cast<int>(leaf), index, gradient->get(index)) !=
            Answer::Right)
      return false;
  }
  return true;
}

Verdict against_slopes(const Truth& truth, Sides& sides) {
  if (truth.plain.rules.formula == Formula::Surrogate) return Undecided{"surrogate_gradient"};
  if (!truth.has_slopes()) return Undecided{"no_difference"};
  if (truth.plain.rules.random && has_only_zero_gradients(*truth.returned()))
    return Undecided{kNotDifferentiable};
  bool is_checked = false;
  bool is_smooth = true;
  for (int pass = 0; pass < truth.plain.backward.order(); ++pass) {
    auto tally = truth.differences(pass).check();

    if (tally.wrong && truth.plain.calls.size() > 1 && stops_a_gradient(truth.plain, sides))
      return Undecided{kNotDifferentiable};
    if (tally.wrong) return *tally.wrong;
    // Where a derivative is a convention, or has no elements, the next one may be anything.
    if (tally.not_finite && is_smooth && is_smooth_before(truth, *tally.not_finite))
      return *tally.not_finite;
    is_smooth &= tally.is_smooth && tally.checked > 0;
    if (tally.is_cut_short) return Undecided{"no_difference"};
    is_checked |= tally.checked > 0 || tally.unchecked == 0;
  }
  return is_checked ? Verdict(Agree{}) : Undecided{"no_difference"};
}

/// Holds the gradients of the case as it is against those in float64, and blames its layouts where
/// the plain ones give those.
std::optional<Mismatch> against_truth(const Dispute& dispute, Truth& truth) {
  const auto& own = std::get<Returned>(dispute.subject);
  const bool is_laid_out = truth.plain.bindings[0] != dispute.binding;
  const bool is_ordinary =
      without_extremes(dispute.binding) == dispute.binding && !has_extreme_argument(truth.plain);
  std::optional<Observation> plain;
  for (const Output& output : own.gradients) {
    const auto* gradient = std::get_if<SeenTensor>(&output.seen);
    if (gradient == nullptr || !gradient->contents().is_readable()) continue;
    const Place place{Place::In::Gradient, output.path};
    const SeenTensor& ours = gradient->contents();
    const SeenTensor* exact = truth.at(place, ours.geometry.sizes);
    bool has_compared_starts = false;
    if (exact == nullptr) continue;
    const std::vector<Element> values = elements_of(ours);
    const std::vector<Element> expected = elements_of(*exact);
    const Tolerance tolerance = truth.tolerance(place);
    for (int64_t i = 0; i < std::ssize(values); ++i) {
      const Element& value = values[i];
      if (is_close(DType::Complex128, expected[i], value, tolerance) ||
          (!is_number(expected[i]) && !is_number(value)))
        continue;
      if (!std::exchange(has_compared_starts, true) &&
          !start_alike(truth, *truth.returned(), own, static_cast<int>(place.path[0])))
        break;
      if (is_laid_out && !plain)
        plain = dispute.sides.subject(truth.plain, truth.plain.bindings[0]);
      const SeenTensor* plainly = plain ? readable_at(*plain, place, ours.geometry.sizes) : nullptr;
      const bool is_of_layout =
          plainly != nullptr && truth.is_near(place, exact->get(i), plainly->get(i));
      if ((!is_of_layout && (!is_ordinary || !truth.is_wide || !is_number(exact->get(i)))) ||
          !truth.starts_from_numbers(place) || truth.is_rounding(place, *exact, i, value))
        continue;
      if (const Answer answer = truth.examine(place, i, value);
          answer == Answer::OnKink || answer == Answer::Singular)
        continue;
      const std::string name = describe_gradient(place, truth.plain, dispute.binding) + " ";
      Mismatch mismatch{Kind::Gradient,
                        name + describe_values(is_of_layout ? *plainly : *exact, i) +
                            (is_of_layout ? " with plain layouts" : " in float64"),
                        name + describe_values(ours, i), place,
                        is_of_layout ? Aspect::Whole : Aspect::Precision};
      if (!is_of_layout) mismatch.other.path = {i};
      mismatch.tolerance = truth.tolerance(place);
      return mismatch;
    }
  }
  return std::nullopt;
}

std::optional<Mismatch> first_other_gradient(const Case& program, const Binding& binding,
                                             const Observation& expected,
                                             const Observation& actual) {
  const auto* ours = std::get_if<Returned>(&expected);
  const auto* theirs = std::get_if<Returned>(&actual);
  if (ours == nullptr || theirs == nullptr) return std::nullopt;
  for (Verdict& verdict : gradient_differences(program, binding, *ours, *theirs)) {
    auto* mismatch = std::get_if<Mismatch>(&verdict);
    if (mismatch != nullptr && mismatch->aspect == Aspect::Whole) return std::move(*mismatch);
  }
  return std::nullopt;
}

}  // namespace

Verdict judge_gradients(const Dispute& dispute, const Case& program) {
  const Binding& binding = dispute.binding;
  if (program.backward.order() == 0) return Undecided{kNotDifferentiable};
  if (program.backward.overwritten != Place{}) {
    if (auto found = first_other_gradient(program, binding, dispute.subject,
                                          dispute.sides.subject(program, binding))) {
      found->kind = Kind::MissingError;
      found->reference += " if nothing is overwritten";
      return *found;
    }
  }
  const DType narrowest = narrowest_float(program, binding, std::get<Returned>(dispute.subject));
  Truth truth(program, binding, narrowest, dispute.sides,
              dispute.checks.partial_reference ? nullptr : &dispute.subject);
  Verdict verdict = against_slopes(truth, dispute.sides);
  // Another dtype or layout draws other random numbers.
  if (std::holds_alternative<Mismatch>(verdict) || truth.returned() == nullptr ||
      program.rules.random)
    return verdict;
  const auto found = against_truth(dispute, truth);
  return found ? *found : verdict;
}

std::optional<Undecided> arbitrate_gradient(const Dispute& dispute, DisputedTensor& tensor,
                                            Mismatch& mismatch) {
  Truth truth(
      dispute.program, dispute.binding,
      narrowest_float(dispute.program, dispute.binding, std::get<Returned>(dispute.reference)),
      dispute.sides);
  const Place& place = tensor.place;
  const SeenTensor* exact = truth.at(place, tensor.sizes);
  Dims ties;
  Dims nans;
  Dims eagers;
  for (const int64_t i : std::exchange(tensor.open, {})) {
    const Element& eager = tensor.eager[i];
    const Element& subject = tensor.subject[i];
    if (truth.is_near(place, eager, subject)) continue;
    const auto is_sound = [&](const Element& value) {
      return exact != nullptr && truth.is_rounding(place, *exact, i, value);
    };
    if (is_nan(subject) && is_number(eager)) {
      nans.push_back(i);
    } else if (truth.examine(place, i, subject) == Answer::OnKink) {
      ties.push_back(i);
    } else if (!is_sound(subject)) {
      tensor.open = {i};
      return std::nullopt;
    } else if (!is_sound(eager)) {
      eagers.push_back(i);
    }
  }
  if (!ties.empty() && !truth.adds_up_at_ties(std::get<Returned>(dispute.subject), place, ties)) {
    tensor.open = ties;
  } else if (!nans.empty()) {
    tensor.open = nans;
    mismatch.aspect = Aspect::NanGradient;
  } else if (!eagers.empty()) {
    tensor.open = eagers;
    mismatch.blames_eager = true;
  } else if (!ties.empty() && dispute.checks.compiles) {
    tensor.open = ties;
    mismatch.aspect = Aspect::Tie;
  } else {
    return Undecided{ties.empty() ? "rounding" : "tie"};
  }
  return std::nullopt;
}

bool has_gradients_of_undisturbed(const Dispute& dispute) {
  if (dispute.program.backward.overwritten == Place{}) return false;
  const Case quiet = undisturbed(dispute.program);
  const Observation expected = dispute.sides.reference(quiet, dispute.binding, 0);
  return std::holds_alternative<Returned>(expected) &&
         !first_other_gradient(quiet, dispute.binding, expected, dispute.subject);
}

}  // namespace opconform
