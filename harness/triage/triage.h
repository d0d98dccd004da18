#pragma once

#include <cmath>
#include <functional>
#include <set>

#include "generators/single_op/sampler.h"
#include "harness/triage/filing.h"
#include "harness/triage/unit_results.h"
#include "harness/workers/runner.h"

namespace opconform {

/// Whether a trial is a mismatch or a death.
bool is_bad(const Trial& trial);

/// Works out what a bad trial of `recipe` is: a finding, an incident, or nothing that can be shown
/// again. Enters that in the results, and returns the judgement to count.
Judgement triage(const Trial& trial, const Recipe& recipe, const SampleSource& source,
                 JobWorkers& workers, const TriageSettings& settings, UnitResults& results);

}  // namespace opconform
