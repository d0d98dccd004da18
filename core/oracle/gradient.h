#pragma once

// Judging reverse derivatives.

#include <optional>

#include "core/oracle/dispute.h"

namespace opconform {

/// Checks eager's own gradients, which `dispute.subject` has, for a case whose results are right.
/// They must match finite differences, be near their float64 values, and not depend on layouts.
/// If `program` overwrites a tensor, they must stay as they are, or else an error must be raised.
Verdict judge_gradients(const Dispute& dispute, const Case& program);

/// Decides the open elements of a gradient that is not eager's. It may refine the mismatch, and
/// then returns nothing.
std::optional<Undecided> arbitrate_gradient(const Dispute& dispute, DisputedTensor& tensor,
                                            Mismatch& mismatch);

/// Whether a subject that missed an overwritten tensor had no need of it.
bool has_gradients_of_undisturbed(const Dispute& dispute);

}  // namespace opconform
