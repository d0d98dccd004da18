#pragma once

#include "core/oracle/dispute.h"

namespace opconform {

/// For a result that holds indices into the first input: leaves open just those that do not point
/// at the value that was returned, or at one equal to eager's if none was; that come twice in a
/// permutation; or that lie outside their window. Returns false if it cannot be told what they
/// index.
bool check_indices(const Dispute& dispute, DisputedTensor& tensor, Determined rule);

/// Whether the first input tensor holds some value twice.
bool has_ties(const Binding& binding);

}  // namespace opconform
