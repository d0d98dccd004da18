#pragma once

#include <string>

#include "core/results/report.h"

namespace opconform {

/// How `other` was set up otherwise than `run`, as in "another seed (2, not 1)"; or "" if the two
/// can be parts of one run. Which shard each is does not count.
std::string settings_difference(const RunInfo& run, const RunInfo& other);

}  // namespace opconform
