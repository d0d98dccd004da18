#pragma once

#include "core/results/report.h"
#include "harness/workers/runner.h"

namespace opconform {

/// Gives a finding of a compiler the first stage that shows it, and then the part without which it
/// is gone, as far as `has_time` lets it.
void locate(Finding& finding, Runner& runner, const std::function<bool()>& has_time);

}  // namespace opconform
