#pragma once

#include <rapidcheck/Seq.h>

#include "generators/programs/step_catalog.h"

namespace opconform {

/// Takes a step out. What used its result uses its operand instead.
void drop_step(Plan& plan, int name);

/// Programs that are one cut simpler, the largest cuts first: with fewer bindings, results, calls
/// and inputs, then with fewer traits, then with a plainer form in the place of one.
rc::Seq<Recipe> with_shorter_plan(const Recipe& recipe, const StepCatalog& step_catalog);

}  // namespace opconform
