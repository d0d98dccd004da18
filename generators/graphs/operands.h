#pragma once

#include "generators/constraints/solution.h"
#include "generators/graphs/graph_step.h"

namespace opconform {

/// Finds or makes in a graph the tensors that a drawn call wants.
class Operands {
 public:
  /// `drawn` has the tensors as the entry drew them. `related` is a number that the graph has used.
  Operands(GraphState& state, const OpModel& op, const Binding& drawn, Workshop& shop,
           std::optional<double> related)
      : state_(state), op_(op), drawn_(drawn), shop_(shop), related_(related) {}

  /// A tensor of the graph, cast and brought within bounds if need be; or nothing if it cannot be
  /// what is wanted.
  std::optional<Value> fitted(const Value& ref, DType dtype, const SolvedTensor& wanted);

  /// A tensor of the graph, a number, a factory's result or a new input. `beside` is the operand.
  Value any(int index, const SolvedTensor& wanted, const Value& beside);

  /// A call of one of PyTorch's own ops that graphs cannot do without.
  Value glue(const char* op, const std::map<std::string, Value>& arguments);

 private:
  bool suits(const Node& node, const SolvedTensor& wanted) const;
  Value number(DType dtype);
  Value made_by_a_factory(const SolvedTensor& wanted);
  Value new_input(int index, const SolvedTensor& wanted);

  GraphState& state_;
  const OpModel& op_;
  const Binding& drawn_;
  Workshop& shop_;
  std::optional<double> related_;
};

}  // namespace opconform
