#include "harness/op_sweep.h"

#include "core/text.h"

namespace opconform {
namespace {

/// Runs other values through the graph of a case that agreed. The first that fails takes its place.
/// Returns how many ran.
int try_redraws(const std::string& executor, const SampleSource& source, Runner& runner,
                Recipe& recipe, Trial& trial) {
  const auto* judgement = std::get_if<Judgement>(&trial.result);
  if (judgement == nullptr || !std::holds_alternative<Agree>(judgement->verdict)) return 0;
  int redraws = 0;
  for (const Recipe& redraw : source.redraws(recipe)) {
    Sample sample = source.sample(redraw);
    Trial other = std::move(runner.run({executor, {std::move(sample.draft)}})[0]);
    ++redraws;
    if (!is_bad(other)) continue;
    recipe = std::move(sample.recipe);
    trial = std::move(other);
    break;
  }
  return redraws;
}

}  // namespace

void advance(Ledger& ledger, const SampleSource& source, Crew& crew, const TriageSettings& settings,
             int64_t count) {
  Counts& counts = ledger.result.counts;
  Request request{ledger.result.executor, {}};
  std::vector<Sample> samples;
  samples.reserve(count);
  request.drafts.reserve(count);
  for (int64_t i = 0; i < count; ++i) {
    samples.push_back(source.sample(source.recipe(counts.cases + i)));
    request.drafts.push_back(std::move(samples.back().draft));
  }
  std::vector<Trial> trials = crew.sweeper.run(request);
  for (size_t i = 0; i < trials.size(); ++i) {
    Trial& trial = trials[i];
    Sample& sample = samples[i];
    const int redraws = sample.meant_valid ? try_redraws(request.executor, source, crew.sweeper,
                                                         sample.recipe, trial)
                                           : 0;
    const Judgement judgement = is_bad(trial)
                                    ? triage(trial, sample.recipe, source, crew, settings, ledger)
                                    : std::get<Judgement>(std::move(trial.result));
    counts.add(judgement, sample.meant_valid);
    counts.redraws += redraws;
    if (!sample.recipe.plan.steps.empty())
      ledger.by_op[request.drafts[i].program.op()].add(judgement, true);
    const auto* death = std::get_if<Death>(&trial.result);
    if (death != nullptr && death->fault != Fault::HeapOverflow)
      ++(death->fault == Fault::Hang ? ledger.hangs : ledger.crashes);
  }
  const int64_t deaths = ledger.crashes + ledger.hangs;
  if (2 * deaths > counts.cases && (ledger.hangs >= 3 || ledger.crashes >= 16)) {
    ledger.result.note = "given up after " + std::to_string(deaths) + " of " +
                         count_of(counts.cases, "case") + " crashed or hung";
  }
}

}  // namespace opconform
