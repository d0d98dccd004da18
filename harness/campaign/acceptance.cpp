#include "harness/campaign/acceptance.h"

#include <algorithm>
#include <map>

#include "harness/campaign/workload.h"
#include "harness/workers/pool.h"

namespace opconform {
namespace {

void measure_op(Acceptance& result, Runner& runner, const Options& options) {
  constexpr int64_t kBatch = 25;
  const int64_t cases = options.cases.value_or(kDefaultCases);
  const Sampler sampler(*result.op, options.seed, {.public_names = true});
  std::map<std::string, std::pair<int, std::string>> errors;
  int64_t deaths = 0;
  while (result.counts.cases < cases && 2 * deaths <= result.counts.cases) {
    Request request{kEager, {}, true};
    std::vector<bool> valid;
    for (int64_t i = result.counts.cases; i < std::min(cases, result.counts.cases + kBatch); ++i) {
      const Sample sample = sampler.sample(sampler.recipe(i));
      valid.push_back(sample.meant_valid);
      request.drafts.push_back(sample.draft);
    }
    const std::vector<Trial> trials = runner.run(request);
    for (size_t i = 0; i < trials.size(); ++i) {
      const auto* judged = std::get_if<Judgement>(&trials[i].result);
      const Judgement judgement =
          judged != nullptr ? *judged : Judgement{Undecided{"reference_crash"}};
      if (judged == nullptr) ++deaths;
      if (!judgement.public_name.empty()) result.public_names.insert(judgement.public_name);
      result.counts.add(judgement, valid[i]);
      if (!valid[i] || judgement.reference_ok) continue;
      const std::string error = eager_outcome(trials[i]);
      ++errors.try_emplace(signature({Kind::MissingError, error, ""}), 0, error)
            .first->second.first;
    }
  }
  const auto commonest =
      std::ranges::max_element(errors, {}, [](const auto& error) { return error.second.first; });
  if (commonest != errors.end()) result.commonest_error = commonest->second.second;
}

}  // namespace

std::string eager_outcome(const Trial& trial) {
  if (const auto* death = std::get_if<Death>(&trial.result)) return "eager " + death->how;
  return std::get<Judgement>(trial.result).reference;
}

std::vector<Acceptance> measure_acceptance(Target& target, const Options& options) {
  std::vector<Acceptance> results;
  for (const OpSpec* op : target.select(options.ops)) results.push_back({op, {}, "", ""});
  Pool pool(target.host(), options.limits, options.jobs, [] { return false; });
  pool.for_each(results.size(), [&](size_t index, JobWorkers& workers) {
    try {
      if (results[index].op->skip.empty()) measure_op(results[index], workers.sweeper, options);
    } catch (const InputError& error) {
      results[index].entry_error = error.what();
    }
  });
  return results;
}

}  // namespace opconform
