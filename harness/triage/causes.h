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

/// The start of the names of the parts that have the fault of a graph's finding whatever the graph,
/// or
/// "". Patterns that differ only in their number share how they treat strides or special values.
/// Wrong ordinary values may well be several faults of one part.
std::string parts_at_fault(const Finding& finding);

}  // namespace opconform
