#pragma once

// Other inputs for a graph that is finished.

#include "core/case/draft.h"
#include "core/case/snapshot.h"
#include "generators/random/dice.h"

namespace opconform {

/// The graph with other contents in its floating inputs, and if `special` with NaNs, infinities or
/// extremes among them.
Case redrawn(Case graph, bool special, Dice& dice);

/// The graph with symbolic sizes and two more bindings, in which one of its sizes is larger; or
/// nothing if eager refuses those.
std::optional<Case> with_growing_size(Case graph, Dice& dice, const Look& look);

/// A draft that differentiates a graph if that has leaves, unless its mode is against that.
Draft draft_of_graph(Case graph);

}  // namespace opconform
