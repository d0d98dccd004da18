#pragma once

// What `run --all` expects of an op, and what it makes of a finding.

#include "harness/campaign/workload.h"

namespace opconform {

/// The weight of a unit among those of its executor: higher for public, common and intricate ops
/// and for those that have shown something lately, and lower for those that cannot be tested.
double promise_of(const Unit& unit);

/// What a new cause adds to the share of whoever found it. It doubles with each step of harm.
double worth_of(const Finding& finding);

/// The same for what a unit has reached so far: its op, or parts of a compiler.
double worth_of_reach(const Unit& unit);

}  // namespace opconform
