#include "core/rounding.h"

#include <algorithm>
#include <optional>

#include "core/compare.h"
#include "core/compare_values.h"
#include "core/hash.h"

namespace opconform {
namespace {

/// "Clearly further" is this many times as far.
constexpr double kClearly = 4;

DType widest(DType dtype) {
  if (is_complex(dtype)) return DType::Complex128;
  return is_floating(dtype) ? DType::Float64 : dtype;
}

}  // namespace

Case widened(const Case& program, const Binding& binding, double shake, uint64_t directions) {
  Case wide{{binding}, program.calls, program.returns, program.rules, program.tangents};
  for_each_value(wide, [](Value& value) {
    if (auto* dtype = value.get_if<DType>()) *dtype = widest(*dtype);
  });
  for (Storage& storage : wide.bindings[0].storages) {
    if (!is_inexact(storage.dtype)) continue;
    Storage copy{widest(storage.dtype), {}, storage.on_cpu};
    copy.grow(storage.size(), {});
    for (int64_t i = 0; i < storage.size(); ++i) {
      directions = mix(directions, i);
      const Element value = storage.get(i);
      copy.set(i, number_element(value.real * ((directions & 1) != 0 ? 1 + shake : 1 - shake),
                                 value.imag * ((directions & 2) != 0 ? 1 + shake : 1 - shake)));
    }
    storage = std::move(copy);
  }
  return wide;
}

bool is_rounding(const Case& program, const Binding& binding, const Returned& reference,
                 const Returned& subject, const Mismatch& mismatch, Sides& sides,
                 bool same_kernels) {
  const SeenTensor* ours = tensor_at(reference, mismatch.place);
  const SeenTensor* theirs = tensor_at(subject, mismatch.place);
  if (ours == nullptr || theirs == nullptr || !theirs->in_bounds()) return false;
  const DType narrowest = narrowest_float(program, binding, reference);
  const auto run_wide = [&](double shake,
                            uint64_t directions) -> std::optional<std::vector<Element>> {
    const Case wide = widened(program, binding, shake, directions);
    const Observation observation = sides.arbiter(wide, wide.bindings[0]);
    const auto* returned = std::get_if<Returned>(&observation);
    const SeenTensor* tensor = returned != nullptr ? tensor_at(*returned, mismatch.place) : nullptr;
    if (tensor == nullptr || tensor->geometry.sizes != ours->geometry.sizes ||
        !tensor->has_values || !tensor->in_bounds()) {
      return std::nullopt;
    }
    return elements_of(*tensor, mismatch.aspect);
  };
  const auto exact = run_wide(0, 0);
  if (!exact) return false;
  const std::vector<Element> eager = elements_of(*ours, mismatch.aspect);
  // Random numbers of another dtype are other numbers, so they arbitrate only if none was drawn.
  for (size_t i = 0; program.rules.random && i < eager.size(); ++i) {
    if (distance((*exact)[i], eager[i]) > kClearly * epsilon(narrowest) * (1 + magnitude(eager[i])))
      return false;
  }

  std::vector<double> sensitivity(exact->size());
  // Two terms that cancel move apart in only half of the shakes.
  constexpr int kShakes = 12;
  for (int directions = 0; directions < kShakes; ++directions) {
    const auto far = run_wide(epsilon(narrowest), directions);
    const auto near = run_wide(epsilon(narrowest) / 16, directions);
    for (size_t i = 0; far && near && i < exact->size(); ++i) {
      const double moved = distance((*exact)[i], (*far)[i]);
      // A move that does not shrink with the shake is a jump at these very inputs, which both
      // sides were given exactly. It excuses nothing.
      if (std::isfinite(moved) && distance((*exact)[i], (*near)[i]) <= moved / 2) {
        sensitivity[i] = std::max(sensitivity[i], moved);
      }
    }
  }

  const std::vector<Element> other = elements_of(*theirs, mismatch.aspect);
  const Tolerance tolerance = default_tolerance(narrowest);
  bool any_floats = false;
  for (const Storage& storage : binding.storages) any_floats |= is_inexact(storage.dtype);
  if (!any_floats && !is_inexact(ours->dtype)) return false;
  for (size_t i = 0; i < eager.size(); ++i) {
    if (is_close(ours->dtype, eager[i], other[i], tolerance)) continue;
    // Which parts of a complex infinity come out as NaN depends on the order of the arithmetic. So
    // does which of its loops a kernel that both sides share takes to an infinity or a NaN.
    if ((is_complex(ours->dtype) || same_kernels) && !std::isfinite(magnitude(eager[i])) &&
        !std::isfinite(magnitude(other[i])))
      continue;
    const Element& truth = (*exact)[i];
    const bool overflows =
        magnitude(truth) > largest(narrowest) && !std::isfinite(magnitude(other[i]));
    if (overflows && is_inexact(ours->dtype) && std::isfinite(magnitude(truth))) continue;
    const double error = distance(truth, other[i]);
    const double allowed =
        (kClearly * (distance(truth, eager[i]) + sensitivity[i])) +
        (is_inexact(ours->dtype) ? tolerance.absolute + (tolerance.relative * magnitude(truth))
                                 : 0);
    const bool eager_is_lost = std::isinf(distance(truth, eager[i]));
    if (!eager_is_lost &&
        (std::isinf(error) || error > allowed || (error == 0 && distance(truth, eager[i]) == 0)))
      return false;
  }
  return true;
}

}  // namespace opconform
