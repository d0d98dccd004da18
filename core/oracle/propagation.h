#pragma once

// Rounding that later calls of a graph have made larger.

#include "core/oracle/dispute.h"

namespace opconform {

/// Whether some call turns a float into an integer that cannot hold it, which may give anything.
bool converts_out_of_range(const Dispute& dispute);

/// Runs eager with each computed result moved by a few roundings, and closes the elements where the
/// subject is about as far from eager as those runs are. A jump, as of `floor` or `argmax`, so
/// excuses only the elements that lie at its edge.
void excuse_propagated_rounding(const Dispute& dispute, DisputedTensor& tensor);

}  // namespace opconform
