#pragma once

#include "generators/programs/plan_writer.h"

namespace opconform {

/// Adds the steps of a program that is right only if a copy is really made: it takes something
/// from its first input, and then writes to that input. A compiler that drops the copy, or computes
/// it in place, gives a wrong result. The forms of `chosen` are preferred. Gives the tensors to
/// return, or nothing if what was drawn does not fit together.
std::optional<std::vector<int>> add_hazard(const StepCatalog& step_catalog,
                                           const std::vector<int>& chosen, Dice& dice,
                                           PlanWriter& writer);

}  // namespace opconform
