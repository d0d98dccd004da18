#pragma once

#include "harness/campaign/journal.h"
#include "harness/expectations/gate.h"
#include "harness/system/clock.h"
#include "harness/workers/target.h"
#include "opdb/hunt_plan.h"

namespace opconform {

inline constexpr double kDefaultHuntSeconds = 600;

/// As `sweep`, but with every source, and with the time shared by what is still new. If the
/// executors are not `named` by the user, one that does not work here is left out with a warning.
void hunt(Target& target, const std::vector<OpGroup>& groups, const Options& options,
          const HuntPlan& plan, bool named, Clock::time_point start, Journal& journal,
          Report& report);

}  // namespace opconform
