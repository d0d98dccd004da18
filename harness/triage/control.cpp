#include "harness/triage/control.h"

#include "generators/single_op/sampler.h"

namespace opconform {

std::optional<std::string> control_problem(const std::string& executor, const Catalog& catalog,
                                           Runner& runner) {
  // It stands for one op of the user's, and for no other.
  if (find_executor(executor).checks.subject_is_truth) return std::nullopt;
  std::optional<std::string> problem;
  bool is_left_out = false;
  for (const OpSpec& op : catalog.ops()) {
    // A view is compiled to no kernel, so it proves nothing about a compiler.
    if (!op.entry || !op.entry->control || op.schema.writes() ||
        (is_compiled(executor) && op.schema.results.at(0).aliased))
      continue;
    const Sampler sampler(op, 0, capabilities_of(executor, "cpu"));
    Recipe plain{.pinned = std::vector<Draw>()};
    const Checks& checks = find_executor(executor).checks;
    if (checks.plain_reference) plain.traits = {{Property::Offset}};
    if (checks.gradients == Gradients::All) plain.traits = {{Property::Backward}};
    const Trial trial = runner.run({executor, {sampler.sample(plain).draft}, true})[0];
    const auto* judgement = std::get_if<Judgement>(&trial.result);
    if (judgement != nullptr && judgement->verdict == Verdict(Undecided{kNotClaimed})) {
      is_left_out = true;
      continue;
    }
    const auto* mismatch =
        judgement != nullptr ? std::get_if<Mismatch>(&judgement->verdict) : nullptr;
    // A wrong result is for the run to report: the executor does work.
    if (judgement != nullptr &&
        (std::holds_alternative<Agree>(judgement->verdict) ||
         (mismatch != nullptr && (mismatch->place.in != Place::In::Outcome ||
                                  (trial.program && trial.program->rules.claimed &&
                                   mismatch->aspect == Aspect::MissingKernel))))) {
      return std::nullopt;
    }
    if (problem) continue;
    problem = "on a plain call of " + op.name + ", " +
              (judgement != nullptr
                   ? "eager: " + judgement->reference + "; " + executor + ": " + judgement->subject
                   : "the worker " + std::get<Death>(trial.result).how);
  }
  // A backend need not claim any of them. If it then does not work, the run tests nothing.
  if (is_left_out && !problem) return std::nullopt;
  return problem.value_or("the op database has no control op that this PyTorch has");
}

}  // namespace opconform
