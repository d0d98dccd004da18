#pragma once

#include "generators/constraints/solution.h"
#include "generators/random/recipe.h"

namespace opconform {

/// Applies the recipe's remaining traits to a solution, and gives its tensors memory and contents.
/// Clears `solution.meant_valid` if a trait makes the call one that eager may refuse.
Draft assemble(const OpModel& model, const Recipe& recipe, Solution& solution, Draws& draws);

/// Sets autocast, the threads and the mode of autograd as the traits say.
void set_mode(const Recipe& recipe, Rules& rules);

}  // namespace opconform
