#pragma once

#include <vector>

#include "core/results/report.h"

namespace opconform {

/// Groups findings by the place that one fix would change, whichever executors and triggers show
/// them. The most harmful causes come first. `recorded` is as for `harm_of`.
std::vector<Cause> group_into_causes(const std::vector<Finding>& findings,
                                     const std::map<std::string, int64_t>& recorded = {});

/// The id of the cause that a finding would have if it were the only one.
std::string lone_cause_of(const Finding& finding);

/// Whether the same finding on any other op would have the same cause.
bool is_in_shared_code(const Finding& finding);

/// Those of a cause's findings that are tried under `torch.compile`: a few that differ, chosen
/// without regard to any such try, so that each shard tries all of them that it has.
std::vector<size_t> spokesmen_of(const Cause& cause, const std::vector<Finding>& findings);

/// The start of the names of the parts that have the fault of a graph's finding whatever the graph,
/// or
/// "". Patterns that differ only in their number share how they treat strides or special values.
/// Wrong ordinary values may well be several faults of one part.
std::string parts_at_fault(const Finding& finding);

}  // namespace opconform
