#pragma once

#include "harness/triage/filing.h"

namespace opconform {

/// As `triage`, for a bad trial of a graph or a pack, which has no recipe. `takes_any_values` is as
/// for `GraphShrinker`.
Judgement triage_graph(const Trial& trial, Case graph,
                       const std::function<bool(const Call&)>& takes_any_values,
                       JobWorkers& workers, const TriageSettings& settings, UnitResults& results);

}  // namespace opconform
