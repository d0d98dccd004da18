#pragma once

#include "generators/recipe.h"
#include "generators/sketch.h"

namespace opconform {

/// Applies the recipe's remaining traits to a sketch, and gives its tensors memory and contents.
/// Clears `sketch.meant_valid` if a trait makes the call one that eager may refuse.
Draft assemble(const OpModel& model, const Recipe& recipe, Sketch& sketch, Draws& draws);

}  // namespace opconform
