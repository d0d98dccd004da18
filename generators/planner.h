#pragma once

#include <optional>

#include "generators/repertoire.h"

namespace opconform {

/// Draws the traits and the plan of a program of two to twelve calls. One of them is the move
/// `focus`, unless that is -1. Returns nothing if what was drawn has no place for it.
std::optional<Recipe> plan_program(const Repertoire& repertoire, const Appetite& appetite,
                                   int focus, uint64_t seed);

}  // namespace opconform
