#pragma once

#include <vector>

#include "core/oracle/dispute.h"

namespace opconform {

/// Asks eager for the open elements again, in each other way in which it should give the same. A
/// way that is no different for this case has no vote. Where both sides are eager, the
/// subject runs again in float64 too, if the difference looks like a matter of precision.
std::vector<Vote> take_votes(const Dispute& dispute, const DisputedTensor& tensor);

}  // namespace opconform
