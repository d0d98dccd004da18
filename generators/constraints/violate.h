#pragma once

#include "generators/constraints/solution.h"
#include "generators/random/recipe.h"

namespace opconform {

/// Changes one argument of a valid solution so that it only just breaks one constraint. The forward
/// call keeps the valid value. Where the sample gives nothing to break, nothing changes.
void violate(const OpModel& model, const Violation& violation, Solution& solution, Draws& draws);

/// Replaces the tensor at `value` by a copy that can be changed alone, and returns that.
SolvedTensor& detach(Solution& solution, Value& value);

}  // namespace opconform
