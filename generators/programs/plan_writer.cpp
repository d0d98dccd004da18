#include "generators/programs/plan_writer.h"

namespace opconform {

std::optional<int> PlanWriter::add(int form, int source, int other, const Wish& wish) {
  const Step step{next_name_, form, source, other};
  next_name_ += kNamesPerStep;
  if (wish) {
    auto attempt = std::make_unique<ProgramBuilder>(*builder_);
    if (!attempt->add(step) || !wish(*attempt, step)) return std::nullopt;
    builder_ = std::move(attempt);
  } else if (!builder_->add(step)) {
    return std::nullopt;
  }
  recipe_.plan.steps.push_back(step);
  return step.name;
}

}  // namespace opconform
