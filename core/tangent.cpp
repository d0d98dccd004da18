#include "core/tangent.h"

#include <algorithm>
#include <array>
#include <optional>

#include "core/compare.h"
#include "core/compare_values.h"
#include "core/describe.h"
#include "core/python_literal.h"
#include "core/rounding.h"

namespace opconform {
namespace {

/// Far above rounding, which the differences suffer from, and far below a wrong formula.
constexpr Tolerance kDerivativeTolerance{1e-3, 1e-4};

const SeenTensor* readable_at(const Observation& side, Place::In in, const Dims& path,
                              const Dims& sizes) {
  const auto* returned = std::get_if<Returned>(&side);
  const SeenTensor* tensor = returned != nullptr ? tensor_at(*returned, {in, path}) : nullptr;
  return tensor != nullptr && tensor->has_values && tensor->in_bounds() &&
                 tensor->geometry.sizes == sizes
             ? tensor
             : nullptr;
}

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
  return derivative.tangent.has_values &&
         program.rules.for_result(derivative.path) == Determined::Fully;
}

/// A step is lost in a huge input and leaps over a tiny one. Beside an argument that is NaN, a
/// formula and a difference are both conventions.
bool can_take_steps(const Case& program, const Binding& binding) {
  bool has_nan = false;
  for_each_value(program,
                 [&](const Value& value) { has_nan |= std::isnan(value.number().value_or(0)); });
  if (has_nan) return false;
  for (const Storage& storage : binding.storages) {
    for (int64_t i = 0; is_inexact(storage.dtype) && i < storage.size(); ++i) {
      const double size = magnitude(storage.get(i));
      if (size != 0 && (!(size > 1e-4) || size > 1e4)) return false;
    }
  }
  return true;
}

/// `aligned` has its tangents like its primals, so whole storages can be added.
Binding stepped(const Case& program, Binding aligned, double step) {
  for (const Tangent& pair : program.tangents) {
    Storage& primal = aligned.storages[aligned.tensors[pair.primal].storage];
    const Storage& tangent = aligned.storages[aligned.tensors[pair.tangent].storage];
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

std::optional<Mismatch> against_differences(const Case& program, const Binding& aligned,
                                            Sides& sides) {
  const Case wide = widened(program, aligned);
  const Observation dual = sides.subject(wide, wide.bindings[0]);
  const auto* returned = std::get_if<Returned>(&dual);
  if (returned == nullptr) return std::nullopt;
  constexpr std::array kSteps{0.0, kDifferenceStep, -kDifferenceStep, 10 * kDifferenceStep,
                              -10 * kDifferenceStep};
  std::vector<Observation> runs;
  for (const double step : kSteps)
    runs.push_back(sides.arbiter(wide, stepped(wide, wide.bindings[0], step)));
  for (const Derivative& derivative : derivatives_of(wide, *returned)) {
    const Dims& sizes = derivative.tangent.geometry.sizes;
    std::array<const SeenTensor*, kSteps.size()> values{};
    for (size_t i = 0; i < runs.size(); ++i)
      values.at(i) = readable_at(runs[i], Place::In::Result, derivative.path, sizes);
    if (!is_comparable(wide, derivative) || !derivative.tangent.in_bounds() ||
        std::ranges::count(values, nullptr) > 0 ||
        real_dtype(derivative.primal.dtype) != DType::Float64) {
      continue;
    }
    std::vector<std::optional<Element>> slopes(product(sizes));
    for (int64_t i = 0; i < std::ssize(slopes); ++i) slopes[i] = slope(values, kSteps, i);
    // Where three elements tie in a sort, the middle one looks smooth, though the point is a kink.
    bool has_kink = false;
    for (int64_t i = 0; i < std::ssize(slopes); ++i)
      has_kink |= !slopes[i] && magnitude(values[0]->get(i)) < 1e4;
    for (int64_t i = 0; !has_kink && i < std::ssize(slopes); ++i) {
      const auto& expected = slopes[i];
      const Element computed = derivative.tangent.get(i);
      if (!expected || is_close(DType::Complex128, *expected, computed, kDerivativeTolerance))
        continue;
      // A program can pass through an infinity on its way to a finite result. So can one call where
      // a factor is zero, as at a pole that is given no tangent.
      if (is_nan(computed) && (program.calls.size() > 1 || magnitude(*expected) == 0)) continue;
      const std::string where =
          "element " + std::to_string(i) + " of " + describe(derivative.place(), aligned) + " is ";
      const auto text = [&](const Element& value) {
        const DType shown = is_complex(derivative.primal.dtype) ? DType::Complex64 : DType::Float32;
        return element_text(
            shown, number_element(static_cast<float>(value.real), static_cast<float>(value.imag)));
      };
      return Mismatch{Kind::Tangent,          where + text(*expected) + " by finite differences",
                      where + text(computed), derivative.place(),
                      Aspect::Differences,    {Place::In::Outcome, {i}},
                      kDerivativeTolerance};
    }
  }
  return std::nullopt;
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
    const SeenTensor* expected = readable_at(aligned, Place::In::Tangent, derivative.path,
                                             derivative.tangent.geometry.sizes);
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
  if (program.rules.invalid) return Undecided{"undefined_result"};
  for (const Derivative& derivative : derivatives) {
    const bool same_shape = derivative.primal.geometry.sizes == derivative.tangent.geometry.sizes;
    if (same_shape && derivative.primal.dtype == derivative.tangent.dtype) continue;
    return Mismatch{same_shape ? Kind::DType : Kind::Shape,
                    describe({Place::In::Result, derivative.path}, binding) + " is " +
                        describe(derivative.primal),
                    describe(derivative.place(), binding) + " is " + describe(derivative.tangent),
                    derivative.place()};
  }
  const Binding aligned = with_tangents_like_primals(program, binding);
  std::optional<Mismatch> found =
      aligned == binding ? std::nullopt : across_layouts(program, binding, sides);
  if (!found && !program.rules.random && can_take_steps(program, binding))
    found = against_differences(program, aligned, sides);
  return found ? Verdict(std::move(*found)) : Agree{};
}

}  // namespace opconform
