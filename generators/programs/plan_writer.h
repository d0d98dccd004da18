#pragma once

#include <rapidcheck/Random.h>

#include <functional>
#include <memory>
#include <optional>

#include "generators/programs/program_builder.h"

namespace opconform {

/// The random choices of a planner.
class Dice {
 public:
  explicit Dice(uint64_t seed) : random_(seed) {}

  int below(size_t count) { return static_cast<int>(random_.next() % count); }
  bool chance(int percent) { return below(100) < percent; }

  /// -1 if there is none.
  int one_of(const std::vector<int>& items) {
    return items.empty() ? -1 : items[below(items.size())];
  }

 private:
  rc::Random random_;
};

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
