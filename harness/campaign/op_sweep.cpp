#include "harness/campaign/op_sweep.h"

#include "core/util/text.h"
#include "harness/triage/confirm.h"

namespace opconform {
namespace {

/// Whether a trial leaves room for a worse fault in the same graph.
bool may_hide_more(const Trial& trial) {
  const auto* judgement = std::get_if<Judgement>(&trial.result);
  if (judgement == nullptr || !judgement->both_returned) return false;
  const auto* mismatch = std::get_if<Mismatch>(&judgement->verdict);
  return mismatch == nullptr || mismatch->aspect == Aspect::ZeroSign ||
         mismatch->aspect == Aspect::Tie || mismatch->kind == Kind::Stride;
}

/// Runs other values through the graph of a case. The first with the worst fault takes its place.
/// Returns how many ran.
int try_redraws(const std::string& executor, const SampleSource& source, Runner& runner,
                Recipe& recipe, Trial& trial) {
  int redraws = 0;
  for (const Recipe& redraw : source.redraws(recipe)) {
    if (!may_hide_more(trial)) break;
    Sample sample = source.sample(redraw);
    Trial other = std::move(runner.run({executor, {sample.draft}})[0]);
    ++redraws;
    if (!is_bad(other) || (is_bad(trial) && may_hide_more(other))) continue;
    recipe = std::move(sample.recipe);
    trial = std::move(other);
  }
  return redraws;
}

/// A fault of the backward pass must not hide one of the calls themselves, so a case that may have
/// one runs again without it.
void try_undifferentiated(const Trial& trial, Recipe recipe, const SampleSource& source,
                          JobWorkers& workers, const TriageSettings& settings,
                          UnitResults& results) {
  const std::string& executor = results.result.executor;
  const auto mismatch = mismatch_of(trial, executor, results.result.device);
  if (!mismatch || (mismatch->kind != Kind::Gradient && mismatch->place.in != Place::In::Outcome) ||
      find_executor(executor).checks.gradients == Gradients::All ||
      std::erase_if(recipe.traits,
                    [](const Trait& trait) { return is_of_backward(trait.property); }) == 0)
    return;
  const Trial plain = std::move(workers.sweeper.run({executor, {source.sample(recipe).draft}})[0]);
  if (is_bad(plain)) triage(plain, recipe, source, workers, settings, results);
}

}  // namespace

void advance(UnitResults& results, const SampleSource& source, JobWorkers& workers,
             const TriageSettings& settings, int64_t count) {
  Counts& counts = results.result.counts;
  const int64_t first = counts.cases;
  const bool compiles = is_compiled(results.result.executor);
  const bool are_programs = results.result.topic == kProgramsTopic;
  Request request{results.result.executor, {}};
  std::vector<bool> meant_valid;
  std::vector<std::string> ops;
  std::vector<std::set<std::string>> asked_for;
  for (int64_t i = 0; i < count; ++i) {
    const Sample sample = source.sample(source.recipe(first + i));
    request.drafts.push_back(sample.draft);
    meant_valid.push_back(sample.meant_valid);
    if (!are_programs) continue;
    ops.push_back(sample.draft.program.op());
    auto& calls = asked_for.emplace_back();
    for (const Call& call : sample.draft.program.calls) {
      if (settings.required.contains(call.op)) calls.insert(call.op);
    }
  }
  std::vector<Trial> trials = workers.sweeper.run(request);
  for (int64_t i = 0; i < count; ++i) {
    Trial& trial = trials[i];
    // Few cases are looked at again, so their recipes are made again rather than kept.
    Recipe recipe =
        compiles || is_bad(trial) ? source.sample(source.recipe(first + i)).recipe : Recipe{};
    const int redraws = compiles && meant_valid[i]
                            ? try_redraws(request.executor, source, workers.sweeper, recipe, trial)
                            : 0;
    const Judgement judgement = is_bad(trial)
                                    ? triage(trial, recipe, source, workers, settings, results)
                                    : std::get<Judgement>(std::move(trial.result));
    if (recipe.has(Property::Backward))
      try_undifferentiated(trial, recipe, source, workers, settings, results);
    counts.add(judgement, meant_valid[i]);
    counts.redraws += redraws;
    if (are_programs) results.by_op[ops[i]].add(judgement, true, asked_for[i]);
    const auto* death = std::get_if<Death>(&trial.result);
    if (death != nullptr && death->fault != Fault::HeapOverflow)
      ++(death->fault == Fault::Hang ? results.hangs : results.crashes);
  }
  const int64_t deaths = results.crashes + results.hangs;
  if (2 * deaths > counts.cases && (results.hangs >= 3 || results.crashes >= 16)) {
    results.result.note = "given up after " + std::to_string(deaths) + " of " +
                          count_of(counts.cases, "case") + " crashed or hung";
  }
}

}  // namespace opconform
