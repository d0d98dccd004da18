#pragma once

#include <string>
#include <vector>

#include "core/results/report.h"

namespace opconform {

struct Harm {
  int points = 0;
  std::vector<std::string> reasons;
};

/// How many of the well-known models call the op, or another of its family.
int models_that_call(const std::string& op);

/// How much a finding is worth fixing. Each of these counts for more than the next: what it does,
/// whether programs meet it, a public API, ordinary inputs, and a common op.
/// `recorded` is as in `RunInfo`. If it is empty, well-known models say which ops are common.
Harm harm_of(const Finding& finding, const std::map<std::string, int64_t>& recorded = {});

}  // namespace opconform
