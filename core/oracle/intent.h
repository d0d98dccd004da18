#pragma once

// Holding an op to a function that says what its author means it to compute.

#include <optional>

#include "core/oracle/dispute.h"

namespace opconform {

/// Closes the elements where the op is as near to that function in float64 as rounding allows.
/// Returns the reason if it leaves none open.
std::optional<Undecided> excuse_by_intent(const Dispute& dispute, DisputedTensor& tensor);

}  // namespace opconform
