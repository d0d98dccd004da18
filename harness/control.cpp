#include "harness/control.h"

#include "generators/sampler.h"

namespace opconform {

void require_working_executor(const std::string& executor, const Catalog& catalog, Runner& runner) {
  std::string problem = "the op database has no control op that this PyTorch has";
  for (const OpSpec& op : catalog.ops()) {
    if (!op.entry || !op.entry->control || op.schema.writes()) continue;
    const Sampler sampler(op, 0, true);
    const Trial trial =
        runner.run({executor, {sampler.sample({.pinned = std::vector<Draw>()}).draft}, true})[0];
    const auto* judgement = std::get_if<Judgement>(&trial.result);
    if (judgement != nullptr && std::holds_alternative<Agree>(judgement->verdict)) return;
    problem = "on a plain call of " + op.name + ", " +
              (judgement != nullptr
                   ? "eager: " + judgement->reference + "; " + executor + ": " + judgement->subject
                   : "the worker " + std::get<Death>(trial.result).how);
  }
  throw InputError("the executor '" + executor + "' does not work with this Python: " + problem);
}

}  // namespace opconform
