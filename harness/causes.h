#pragma once

#include <vector>

#include "core/report.h"

namespace opconform {

/// Groups findings that very likely need one fix: those with one executor, device type, kind and
/// trigger, and of one op family too unless the trigger alone points at shared code.
/// The worst kinds come first, and within a kind the causes with the most findings.
std::vector<Cause> group_into_causes(const std::vector<Finding>& findings);

}  // namespace opconform
