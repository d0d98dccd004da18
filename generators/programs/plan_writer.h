#pragma once

#include <rapidcheck/Random.h>

#include <functional>
#include <memory>
#include <optional>

#include "generators/programs/program_builder.h"
#include "generators/random/dice.h"

namespace opconform {

/// Adds steps to the plan of a recipe whose traits, inputs and bindings are chosen.
class PlanWriter {
 public:
  PlanWriter(const StepCatalog& step_catalog, Recipe& recipe)
      : recipe_(recipe),
        draws_(recipe),
        builder_(std::make_unique<ProgramBuilder>(step_catalog, recipe, draws_)) {}

  using Wish = std::function<bool(const ProgramBuilder& after, const Step& step)>;

  /// Returns the step's name, or changes nothing if it cannot be made or does not grant the wish.
  std::optional<int> add(int form, int source, int other, const Wish& wish = {});

  const Plan& plan() const { return recipe_.plan; }
  const ProgramBuilder& builder() const { return *builder_; }
  const ProgramState& state() const { return builder_->state(); }

 private:
  Recipe& recipe_;
  Draws draws_;
  std::unique_ptr<ProgramBuilder> builder_;
  int next_name_ = kMostInputs;
};

}  // namespace opconform
