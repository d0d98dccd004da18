#pragma once

#include "generators/programs/step_catalog.h"

namespace opconform {

/// Builds a program step by step, in all of its bindings at once. An integer argument that comes
/// out differently in two bindings becomes a symbol.
class ProgramBuilder {
 public:
  /// The recipe's plan gives the inputs and the variations.
  ProgramBuilder(const StepCatalog& step_catalog, const Recipe& recipe, Draws& draws);

  /// Returns false, and changes nothing, unless the step is valid and defined in every binding.
  bool add(const Step& step);

  /// The state under the first binding.
  const ProgramState& state() const { return states_[0]; }

  const std::vector<Call>& calls() const { return calls_; }

  /// Names that no tensor has are left out.
  Case finish(const std::vector<int>& returned) const;

  /// The inputs of a finished case that the plan began with, and that no step added as an operand.
  std::vector<Leaf> planned_inputs(const Case& program) const;

 private:
  const StepCatalog& step_catalog_;
  const Recipe& recipe_;
  Draws& draws_;
  std::vector<ProgramState> states_;  ///< One for each distinct variation.
  std::vector<Call> calls_;
  bool addresses_storage_ = false;
  bool has_surrogate_ = false;
  bool sums_ = false;
};

}  // namespace opconform
