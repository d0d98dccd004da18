#pragma once

// Choosing which cases are differentiated in reverse mode, and how.

#include <vector>

#include "core/case/draft.h"
#include "generators/constraints/solution.h"
#include "generators/random/recipe.h"

namespace opconform {

/// Adds to the traits of case `index` those of a differentiated one, if it is to be one.
void add_backward_traits(std::vector<Trait>& traits, const Capabilities& capabilities,
                         int64_t index, uint64_t bits);

Trait some_cotangent_layout(const Capabilities& capabilities, uint64_t bits);

/// Whether some inputs are to require grad, as they do under `no_grad` too.
bool wants_leaves(const Recipe& recipe);

/// The inputs of one op's call that can require grad.
std::vector<Leaf> possible_leaves(const Solution& solution, const Case& program);

/// Makes some of `possible` the leaves of a draft, and plans any backward passes.
void plan_backward(std::vector<Leaf> possible, const Recipe& recipe, Draws& draws, Draft& draft);

}  // namespace opconform
