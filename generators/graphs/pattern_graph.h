#pragma once

#include "generators/graphs/graph_step.h"

namespace opconform {

/// Adds the calls of a pattern, or of a near miss of it: one with a few other arguments. Returns
/// the last result, or nothing if eager refuses some call.
std::optional<Value> add_pattern(GraphState& state, const Pattern& pattern, Workshop& shop);

}  // namespace opconform
