#pragma once

#include <vector>

#include "core/results/report.h"
#include "harness/campaign/journal.h"
#include "harness/system/clock.h"
#include "harness/system/options.h"
#include "harness/workers/target.h"

namespace opconform {

/// Runs the cases of `ops` under each executor of the options, until `--cases` or `--time` is spent
/// or the run is interrupted, and adds the results to `report`. What was done before an exception
/// is added too. `--time` counts from `start`. It goes on from what the journal has, and adds to
/// it.
void sweep(Target& target, const std::vector<const OpSpec*>& ops, const Options& options,
           Clock::time_point start, Journal& journal, Report& report);

}  // namespace opconform
