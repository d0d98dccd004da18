#include "core/oracle/tangent.h"

#include <algorithm>
#include <array>
#include <optional>

#include "core/oracle/compare.h"
#include "core/oracle/compare_values.h"
#include "core/oracle/describe.h"
#include "core/oracle/rounding.h"
#include "core/source/python_literal.h"

namespace opconform {
namespace {

/// Far above rounding, which the differences suffer from, and far below a wrong formula.
constexpr Tolerance kDerivativeTolerance{1e-3, 1e-4};

/// The places that have a tangent, with the primal result there.
struct Derivative {
  const Dims& path;
  const SeenTensor& primal;
  const SeenTensor& tangent;

  Place place() const { return {Place::In::Tangent, path}; }
};

std::vector<Derivative> derivatives_of(const Case& program, const Returned& subject) {
  std::vector<Derivative> found;
  for (const Output& output : subject.tangents) {
    const auto* tangent = std::get_if<SeenTensor>(&output.seen);
    const SeenTensor* primal = tensor_at(subject, {Place::In::Result, output.path});
    if (tangent != nullptr && primal != nullptr &&
        program.rules.for_result(output.path) != Determined::Nothing) {
      found.push_back({output.path, *primal, *tangent});
    }
  }
  return found;
}

bool is_comparable(const Case& program, const Derivative& derivative) {
  return derivative.tangent.is_readable() &&
         program.rules.for_result(derivative.path) == Determined::Fully;
}

/// `aligned` has its tangents like its primals, so whole storages can be added.
Binding stepped(const Case& program, Binding aligned, const Binding& direction, double step) {
  for (const Tangent& pair : program.tangents) {
    Storage& primal = aligned.storages[aligned.tensors[pair.primal].storage];
    const Storage& tangent = direction.storages[aligned.tensors[pair.tangent].storage];
    for (int64_t i = 0; i < primal.size(); ++i) {
      const Element at = primal.get(i);
      const Element along = tangent.get(i);
      primal.set(i, number_element(at.real + (step * along.real), at.imag + (step * along.imag)));
    }
  }
  return aligned;
}

/// The slope at one element, if it is the same to the left and the right at both steps. It is
/// not at `relu(0)`, where any answer is a convention.
std::optional<Element> slope(const std::array<const SeenTensor*, 5>& values,
                             const std::array<double, 5>& steps, int64_t index) {
  const Element here = values[0]->get(index);
  std::array<Element, 4> slopes;
  for (size_t i = 0; i < slopes.size(); ++i) {
    const Element there = values.at(i + 1)->get(index);
    slopes.at(i) = number_element((there.real - here.real) / steps.at(i + 1),
                                  (there.imag - here.imag) / steps.at(i + 1));
  }
  const Element central =
      number_element((slopes[0].real + slopes[1].real) / 2, (slopes[0].imag + slopes[1].imag) / 2);
  const Tolerance strict{kDerivativeTolerance.relative / 4, kDerivativeTolerance.absolute / 4};
  // A change too small for a result of this size to show looks like a slope of zero.
  const double resolution = magnitude(here) * epsilon(DType::Float64) / kDifferenceStep;
  const bool smooth =
      std::isfinite(magnitude(central)) &&
      resolution < strict.absolute + (strict.relative * magnitude(central)) &&
      std::ranges::all_of(
          slopes,
          [&](const Element& one) { return is_close(DType::Complex128, central, one, strict); });
  return smooth ? std::optional(central) : std::nullopt;
}

/// Eager in float64 at a point, and at small steps from there along the tangents.
class Slopes {
 public:
  Slopes(const Case& wide, const Binding& aligned, const Binding& direction, Sides& sides) {
    for (const double step : kSteps)
      runs_.push_back(sides.arbiter(wide, stepped(wide, aligned, direction, step)));
  }

  std::optional<Element> at(const Derivative& derivative, int64_t index) const {
    std::array<const SeenTensor*, kSteps.size()> values{};
    for (size_t i = 0; i < runs_.size(); ++i) values.at(i) = result(derivative, i);
    return std::ranges::count(values, nullptr) > 0 ? std::nullopt : slope(values, kSteps, index);
  }

  /// Whether the element is the same here and there, at every step.
  bool is_like(const Slopes& other, const Derivative& derivative, int64_t index) const {
    for (size_t i = 0; i < runs_.size(); ++i) {
      const SeenTensor* ours = result(derivative, i);
      const SeenTensor* theirs = other.result(derivative, i);
      if (ours == nullptr || theirs == nullptr ||
          distance(ours->get(index), theirs->get(index)) != 0)
        return false;
    }
    return true;
  }

 private:
  static constexpr std::array kSteps{0.0, kDifferenceStep, -kDifferenceStep, 10 * kDifferenceStep,
                                     -10 * kDifferenceStep};

  const SeenTensor* result(const Derivative& derivative, size_t run) const {
    return readable_at(runs_[run], {Place::In::Result, derivative.path},
                       derivative.tangent.geometry.sizes);
  }

  std::vector<Observation> runs_;
};

/// Where three elements tie in a sort, the middle one has one slope to both sides, though the point
/// is a kink. There the slopes along two parts of a direction do not add up to that along the
/// whole.
bool is_linear_in_the_direction(const Case& wide, const Derivative& derivative, int64_t index,
                                const Element& whole, Sides& sides) {
  for (const double frequency : {1.7, 3.1, 7.3, 11.9, 23.3, 41.7}) {
    std::array<Binding, 2> parts{wide.bindings[0], wide.bindings[0]};
    for (const Tangent& pair : wide.tangents) {
      const int storage = wide.bindings[0].tensors[pair.tangent].storage;
      for (int64_t i = 0; i < parts[0].storages[storage].size(); ++i) {
        // An odd function of each element keeps a direction symmetric or triangular.
        const Element along = parts[0].storages[storage].get(i);
        const Element part = number_element(std::sin(frequency * along.real) * 4,
                                            std::sin(frequency * along.imag) * 4);
        parts[0].storages[storage].set(i, part);
        parts[1].storages[storage].set(
            i, number_element(along.real - part.real, along.imag - part.imag));
      }
    }
    const auto first = Slopes(wide, wide.bindings[0], parts[0], sides).at(derivative, index);
    const auto second = Slopes(wide, wide.bindings[0], parts[1], sides).at(derivative, index);
    if (!first || !second) return false;
    const Tolerance tolerance{
        0, kDerivativeTolerance.absolute +
               (kDerivativeTolerance.relative * (magnitude(*first) + magnitude(*second)))};
    if (!is_close(DType::Complex128, whole,
                  number_element(first->real + second->real, first->imag + second->imag),
                  tolerance))
      return false;
  }
  return true;
}

Mismatch wrong_element(const Derivative& derivative, const Binding& binding, int64_t index,
                       const Element& expected, const std::string& source, Aspect aspect,
                       const Tolerance& tolerance) {
  const std::string where =
      "element " + std::to_string(index) + " of " + describe(derivative.place(), binding) + " is ";
  const auto text = [&](const Element& value) {
    const DType shown = is_complex(derivative.primal.dtype) ? DType::Complex64 : DType::Float32;
    return element_text(
        shown, number_element(static_cast<float>(value.real), static_cast<float>(value.imag)));
  };
  return {Kind::Tangent,
          where + text(expected) + source,
          where + text(derivative.tangent.get(index)),
          derivative.place(),
          aspect,
          {Place::In::Outcome, {index}},
          tolerance};
}

/// Compares the `smooth` elements of a tangent in the case's own dtype with those in float64.
std::optional<Mismatch> against_float64(const Case& program, const Binding& binding,
                                        const Returned& subject, const Derivative& wide,
                                        const Dims& smooth, Sides& sides) {
  const Dims& sizes = wide.tangent.geometry.sizes;
  const SeenTensor* own = tensor_at(subject, wide.place());
  const DType narrowest = narrowest_float(program, binding, subject);
  if (own == nullptr || !own->is_readable() || own->geometry.sizes != sizes ||
      narrowest == DType::Float64)
    return std::nullopt;
  const auto run = [&](const Case& shaken) -> std::optional<std::vector<Element>> {
    const Observation observation = sides.subject(shaken, shaken.bindings[0]);
    const SeenTensor* tangent = readable_at(observation, wide.place(), sizes);
    return tangent != nullptr ? std::optional(elements_of(*tangent)) : std::nullopt;
  };
  // A formula has more steps than the op, each of which rounds.
  const double digits = std::sqrt(epsilon(narrowest));
  double largest = 1;
  for (const int64_t i : smooth) largest = std::max(largest, magnitude(wide.tangent.get(i)));
  const Tolerance tolerance{0, digits * largest};
  const SeenTensor* primal = tensor_at(subject, {Place::In::Result, wide.path});
  std::optional<RoundingBounds> bounds;
  for (const int64_t i : smooth) {
    // The result itself may take another branch in float64.
    if (primal == nullptr || !primal->is_readable() ||
        !is_close(own->dtype, wide.primal.get(i), primal->get(i), {digits, digits}))
      continue;
    // A formula's intermediates soon leave the range of float16.
    if (is_close(own->dtype, wide.tangent.get(i), own->get(i), tolerance) ||
        (narrowest == DType::Float16 && !std::isfinite(magnitude(own->get(i)))))
      continue;
    if (!bounds)
      bounds.emplace(program, binding, own->dtype, narrowest, run, elements_of(wide.tangent));
    if (!bounds->explains(i, own->get(i)))
      return wrong_element({wide.path, wide.primal, *own}, binding, i, wide.tangent.get(i),
                           " in float64", Aspect::Precision, tolerance);
  }
  return std::nullopt;
}

Verdict against_differences(const Case& program, const Binding& binding, const Returned& subject,
                            Sides& sides) {
  const Case wide = widened(program, with_tangents_like_primals(program, binding));
  const Observation dual = sides.subject(wide, wide.bindings[0]);
  const auto* returned = std::get_if<Returned>(&dual);
  if (returned == nullptr) return Undecided{"no_difference"};
  const Slopes slopes(wide, wide.bindings[0], wide.bindings[0], sides);
  std::optional<Slopes> ordinary;
  if (const Binding tame = without_extremes(wide.bindings[0]); tame != wide.bindings[0])
    ordinary.emplace(wide, tame, tame, sides);
  bool has_compared = false;
  bool has_elements = false;
  for (const Derivative& derivative : derivatives_of(wide, *returned)) {
    has_elements |= derivative.tangent.geometry.numel() > 0;
    if (!is_comparable(wide, derivative) || real_dtype(derivative.primal.dtype) != DType::Float64)
      continue;
    // A sampler such as `normal` is by design not differentiated along its own draw.
    const auto is_zero = [](const Element& element) { return magnitude(element) == 0; };
    if (program.rules.random && std::ranges::all_of(elements_of(derivative.tangent), is_zero))
      continue;
    Dims smooth;
    for (int64_t i = 0, count = derivative.tangent.geometry.numel(); i < count; ++i) {
      const auto expected = slopes.at(derivative, i);
      // Only an element that no extreme input reaches can be stepped to.
      if (!expected || (ordinary && !slopes.is_like(*ordinary, derivative, i))) continue;
      const Element computed = derivative.tangent.get(i);
      if (is_close(DType::Complex128, *expected, computed, kDerivativeTolerance)) {
        smooth.push_back(i);
        continue;
      }
      // A program can pass through an infinity on its way to a finite result. So can one call where
      // a factor is zero, as at a pole that is given no tangent.
      if (is_nan(computed) && (program.calls.size() > 1 || ordinary || magnitude(*expected) == 0))
        continue;
      if (is_linear_in_the_direction(wide, derivative, i, *expected, sides))
        return wrong_element(derivative, binding, i, *expected, " by finite differences",
                             Aspect::Differences, kDerivativeTolerance);
    }
    has_compared |= !smooth.empty();
    if (ordinary || has_argument_beyond(program, 1e4)) continue;
    if (auto found = against_float64(program, binding, subject, derivative, smooth, sides))
      return *found;
  }
  return has_compared || !has_elements ? Verdict(Agree{}) : Undecided{"no_difference"};
}

/// Whether the tangents still depend on the layout in float64, where rounding cannot be the cause.
std::optional<Mismatch> across_layouts(const Case& program, const Binding& binding, Sides& sides) {
  const Case wide = widened(program, binding);
  const Observation given = sides.subject(wide, wide.bindings[0]);
  const Observation aligned =
      sides.subject(wide, with_tangents_like_primals(wide, wide.bindings[0]));
  const auto* returned = std::get_if<Returned>(&given);
  if (returned == nullptr) return std::nullopt;
  const Tolerance tolerance = default_tolerance(narrowest_float(wide, wide.bindings[0], *returned));
  for (const Derivative& derivative : derivatives_of(wide, *returned)) {
    const SeenTensor* expected =
        readable_at(aligned, derivative.place(), derivative.tangent.geometry.sizes);
    if (expected == nullptr || !is_comparable(wide, derivative)) continue;
    if (const auto index = first_difference(*expected, derivative.tangent, tolerance)) {
      const std::string name = describe(derivative.place(), binding) + " ";
      return Mismatch{
          Kind::Tangent,
          name + describe_values(*expected, *index) + " with tangents laid out like their primals",
          name + describe_values(derivative.tangent, *index),
          derivative.place(),
          Aspect::Whole,
          {},
          tolerance};
    }
  }
  return std::nullopt;
}

}  // namespace

Binding with_tangents_like_primals(const Case& program, const Binding& binding) {
  Binding aligned = binding;
  for (const Tangent& pair : program.tangents) {
    const Tensor& primal = binding.tensors[pair.primal];
    Tensor& tangent = aligned.tensors[pair.tangent];
    Storage& storage = aligned.storages[tangent.storage] = binding.storages[primal.storage];
    std::ranges::fill(storage.bytes, std::byte{0});
    tangent.geometry = primal.geometry;
    for (int64_t i = 0, count = primal.geometry.numel(); i < count; ++i)
      aligned.set(pair.tangent, i, binding.get(pair.tangent, i));
  }
  return aligned;
}

Verdict judge_tangents(const Case& program, const Binding& binding, const Returned& subject,
                       Sides& sides) {
  const std::vector<Derivative> derivatives = derivatives_of(program, subject);
  if (derivatives.empty()) return Undecided{"no_forward_formula"};

  for (const Derivative& derivative : derivatives) {
    const bool same_shape = derivative.primal.geometry.sizes == derivative.tangent.geometry.sizes;
    if (same_shape && derivative.primal.dtype == derivative.tangent.dtype) continue;
    return Mismatch{same_shape ? Kind::DType : Kind::Shape,
                    describe({Place::In::Result, derivative.path}, binding) + " is " +
                        describe(derivative.primal),
                    describe(derivative.place(), binding) + " is " + describe(derivative.tangent),
                    derivative.place()};
  }
  if (with_tangents_like_primals(program, binding) != binding) {
    if (auto found = across_layouts(program, binding, sides)) return *found;
  }
  // Beside an argument that is NaN, a formula and a difference are both conventions.
  if (has_argument_beyond(program, INFINITY)) return Undecided{"no_difference"};
  return against_differences(program, binding, subject, sides);
}

}  // namespace opconform
