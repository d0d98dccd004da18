#pragma once

#include "harness/triage/triage.h"

namespace opconform {

/// Runs the next `count` cases of the unit's overload or lane, minimises and confirms what they
/// show, and enters it all. Gives up on it, with a note in its result, if most of its cases die.
void advance(UnitResults& results, const SampleSource& source, JobWorkers& workers,
             const TriageSettings& settings, int64_t count);

}  // namespace opconform
