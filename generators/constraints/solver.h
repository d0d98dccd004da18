#pragma once

#include "generators/constraints/solution.h"
#include "generators/random/recipe.h"

namespace opconform {

/// Draws values that meet all constraints, with the recipe's traits of dtype and shape. It
/// constructs rather than rejects: each slot is drawn when another first needs it.
/// Throws InputError, at the entry's location, if an expression fails or a tensor is too large.
Solution solve(const OpModel& model, const Recipe& recipe, Draws& draws);

/// The same for a call whose first argument is a tensor of these sizes, or nothing if the entry
/// does not lead to such a call.
std::optional<Solution> solve_around(const OpModel& model, const Dims& first, const Recipe& recipe,
                                     Draws& draws);

}  // namespace opconform
