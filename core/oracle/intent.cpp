#include "core/oracle/intent.h"

#include <algorithm>

#include "core/oracle/compare.h"
#include "core/oracle/rounding.h"

namespace opconform {
namespace {

bool is_a_number(const Element& value) { return !is_nan(value) && std::isfinite(magnitude(value)); }

bool has_input(const Dispute& dispute, bool (*test)(const Element&)) {
  return std::ranges::any_of(dispute.binding.storages, [&](const Storage& storage) {
    for (int64_t i = 0, count = storage.period(); is_inexact(storage.dtype) && i < count; ++i) {
      if (test(storage.get(i))) return true;
    }
    return false;
  });
}

}  // namespace

std::optional<Undecided> excuse_by_intent(const Dispute& dispute, DisputedTensor& tensor) {
  const Binding& binding = dispute.binding;
  if (!is_inexact(tensor.dtype)) {
    if (has_input(dispute, [](const Element& value) { return !is_a_number(value); }))
      return Undecided{"undefined_result"};
    // Floats that repeat with a period tie in ways that no shake of theirs breaks.
    const auto repeats = [](const Storage& storage) {
      return is_inexact(storage.dtype) && storage.period() < storage.size();
    };
    if (tensor.dtype == DType::Int64 && std::ranges::any_of(binding.storages, repeats))
      return Undecided{"tie"};
  }
  const auto run = [&](const Case& wide) {
    return tensor.elements_in(dispute.sides.subject(wide, wide.bindings[0]));
  };
  const DType narrowest =
      narrowest_float(dispute.program, binding, std::get<Returned>(dispute.reference));
  const auto exact = run(widened(dispute.program, binding));
  RoundingBounds bounds(dispute.program, binding, tensor.dtype, narrowest, run,
                        exact.value_or(tensor.subject));
  const bool has_nan = has_input(dispute, [](const Element& value) { return is_nan(value); });
  std::erase_if(tensor.open, [&](int64_t i) {
    // A plain formula meets 0 / 0 and inf - inf where a careful one does not.
    const bool is_open_there =
        is_nan(bounds.exact(i)) && (!has_nan || !is_a_number(tensor.eager[i]));
    return is_open_there || bounds.explains(i, tensor.eager[i]);
  });
  return tensor.open.empty() ? std::optional(Undecided{"rounding"}) : std::nullopt;
}

}  // namespace opconform
