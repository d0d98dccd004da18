#pragma once

#include "generators/graphs/graph_catalog.h"
#include "generators/graphs/graph_state.h"
#include "generators/random/dice.h"

namespace opconform {

/// What the steps of one graph have in common.
struct Workshop {
  const GraphCatalog& catalog;
  const Look& look;
  Dice& dice;
  Dims sizes;  ///< Of a call that has no operand.
  DType dtype = DType::Float32;
  bool is_huge = false;
};

struct Wish {
  Value operand = {};         ///< A tensor of the graph that the call is to take, or None.
  std::string argument = {};  ///< As which argument, if that matters.
  /// Values for other arguments. Without any, some are taken from the call that gave the operand.
  std::optional<std::map<std::string, Value>> given = {};
  bool may_reshape = false;  ///< The operand may be given another rank first.
};

/// Adds a call of `op` that eager accepts, with whatever calls its arguments need. Returns one of
/// its results, or nothing if it has found no such call.
std::optional<Value> add_step(GraphState& state, const OpModel& op, const Wish& wish,
                              Workshop& shop);

}  // namespace opconform
