#pragma once

#include <optional>

#include "generators/programs/step_catalog.h"

namespace opconform {

/// Draws the traits and the plan of a program of two to twelve calls. It has the first form of
/// `focus`, if there is one, and may have the others. Returns nothing if what was drawn has no
/// place for it. Tries that share a `form_seed` are of one form, so that the forms which more often
/// fail keep their share.
std::optional<Recipe> plan_program(const StepCatalog& step_catalog,
                                   const Capabilities& capabilities, const std::vector<int>& focus,
                                   uint64_t form_seed, uint64_t seed);

}  // namespace opconform
