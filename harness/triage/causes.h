#pragma once

#include <vector>

#include "core/results/report.h"

namespace opconform {

/// Groups findings that very likely need one fix: those with one executor, device type, kind and
/// trigger, and of one op family too unless the trigger alone points at shared code.
/// Programs are grouped by their views and their write.
/// Those that reach `torch.compile` come first; then the worst kinds, then the largest causes.
/// The signs of zeros come last.
std::vector<Cause> group_into_causes(const std::vector<Finding>& findings);

}  // namespace opconform
