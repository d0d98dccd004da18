#pragma once

#include <span>

#include "generators/graphs/graph_sampler.h"
#include "harness/triage/triage.h"

namespace opconform {

/// The next `count` cases of one overload or lane.
struct Portion {
  UnitResults& results;
  const SampleSource& source;
  int64_t count;
};

/// Runs the cases of portions that have one executor, minimises and confirms what they show, and
/// enters it all. Gives up on a unit, with a note in its result, if most of its cases die.
void advance(std::span<const Portion> portions, JobWorkers& workers,
             const TriageSettings& settings);

/// The same for a lane of graphs.
void advance(UnitResults& results, const GraphSampler& source, JobWorkers& workers,
             const TriageSettings& settings, int64_t count);

}  // namespace opconform
