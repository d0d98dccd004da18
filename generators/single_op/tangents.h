#pragma once

#include "generators/constraints/solution.h"
#include "generators/random/recipe.h"

namespace opconform {

/// Gives some of the differentiable inputs of an assembled case a tangent, with the structure
/// that their constraints need and the layout that the recipe asks for.
void add_tangents(const OpModel& model, const Recipe& recipe, const Solution& solution,
                  Draws& draws, Case& program);

}  // namespace opconform
