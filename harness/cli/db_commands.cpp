#include <algorithm>
#include <iostream>
#include <map>
#include <set>

#include "core/source/python_source.h"
#include "core/util/text.h"
#include "generators/examples/example_entry.h"
#include "generators/single_op/sampler.h"
#include "harness/campaign/acceptance.h"
#include "harness/campaign/workload.h"
#include "harness/cli/commands.h"
#include "harness/workers/worker_process.h"
#include "opdb/scaffold.h"
#include "reports/json/json.h"

namespace opconform {
namespace {

/// Below this share of accepted samples, an entry tests little but error paths.
constexpr int kNearlyAlwaysRejected = 20;

std::string acceptance_text(const Acceptance& result) {
  if (!result.entry_error.empty()) return result.entry_error;
  const auto& reasons = result.counts.undecided_reasons;
  std::string text = "eager accepts " + std::to_string(result.counts.valid_accepted) + " of " +
                     count_of(result.counts.valid, "valid sample");
  for (const char* reason : {"unstable_reference", "reference_crash"}) {
    if (reasons.contains(reason))
      text += ", " + std::string(reason) + " on " + std::to_string(reasons.at(reason));
  }
  return text +
         (result.commonest_error.empty() ? "" : "; " + one_line(result.commonest_error, 200));
}

/// Each item of a `python` key must be seen to reach an overload that it is given for.
std::set<std::string> names_that_reach_nothing(const std::vector<Acceptance>& results) {
  std::map<std::string, bool> reached;
  for (const Acceptance& result : results) {
    for (const Located& name : result.op->public_names) {
      if (result.op->skip.empty())
        reached[name.where.say("no sample reaches its op by this public name")] |=
            result.public_names.contains(name.text);
    }
  }
  std::set<std::string> errors;
  for (const auto& [error, was_reached] : reached) {
    if (!was_reached) errors.insert(error);
  }
  return errors;
}

}  // namespace

Status db_lint_command(const Options& given) {
  Options options = given;
  Target target(options, /*quietly=*/true);
  const bool only_users = !options.databases.empty();
  std::set<std::string> errors;
  for (const Misfit& misfit : target.catalog().misfits()) {
    if (misfit.built_in != only_users) errors.insert(misfit.message);
  }
  for (const OpSpec& op : target.catalog().ops()) {
    if (given.ops.empty() && op.entry && op.entry->built_in != only_users)
      options.ops.push_back(op.name + (op.schema.name.overload.empty() ? ".default" : ""));
  }
  int64_t checked = 0;
  int64_t warnings = 0;
  const auto results =
      options.ops.empty() ? std::vector<Acceptance>() : measure_acceptance(target, options);
  // With --op, a name may be there for an overload that was left out.
  if (given.ops.empty()) errors.merge(names_that_reach_nothing(results));
  for (const Acceptance& result : results) {
    if (!result.op->skip.empty()) continue;
    ++checked;
    if (!result.entry_error.empty()) {
      errors.insert(result.entry_error + " (for " + result.op->name + ")");
    } else if (result.percent() < kNearlyAlwaysRejected) {
      ++warnings;
      const Location where = result.op->entry ? result.op->entry->where : Location{};
      std::cout << where.say("warning: " + result.op->name + ": " + acceptance_text(result))
                << '\n';
    }
  }
  for (const std::string& error : errors) std::cout << error << '\n';
  std::cout << count_of(checked, "overload")
            << " checked: " << count_of(std::ssize(errors), "error") << ", "
            << count_of(warnings, "warning") << '\n';
  return errors.empty() ? Status::Clean : Status::BadInput;
}

Status db_coverage_command(const Options& options) {
  Target target(options);
  std::vector<int> percents;
  int64_t skipped = 0;
  int64_t untested = 0;
  for (const Acceptance& result : measure_acceptance(target, options)) {
    const OpSpec& op = *result.op;
    const std::string origin = op.entry ? "" : " (no entry)";
    if (!op.skip.empty()) {
      ++skipped;
      std::cout << "skipped   " << op.name << ": " << op.skip << '\n';
    } else if (!result.is_covered()) {
      ++untested;
      std::cout << "untested  " << op.name << origin << ": " << acceptance_text(result) << '\n';
    } else {
      percents.push_back(result.percent());
      const std::vector<std::string> names(result.public_names.begin(), result.public_names.end());
      std::cout << "tested    " << op.name << origin
                << (names.empty() ? "" : " (" + join(names, ", ") + ")") << ": " << result.percent()
                << "%, " << acceptance_text(result) << '\n';
    }
  }
  std::cout << count_of(std::ssize(percents), "overload") << " tested, " << count_of(skipped, "")
            << " skipped with a reason, " << count_of(untested, "") << " untested\n";
  if (percents.empty()) return Status::Clean;
  std::ranges::sort(percents);
  std::cout << "For the median tested overload, eager accepts " << percents[percents.size() / 2]
            << "% of the samples meant to be valid\n";
  return Status::Clean;
}

Status db_floor_command(const Options& options) {
  constexpr int64_t kBatch = 256;
  Target target(options);
  WorkerProcess worker(target.host(), options.limits);
  const int64_t each = options.cases.value_or(kDefaultCases);
  int64_t cases = 0;
  Timed total;
  for (const OpSpec* op : target.select(options.ops)) {
    if (!op->skip.empty()) continue;
    const Sampler sampler(*op, options.seed);
    for (int64_t first = 0; first < each; first += kBatch) {
      Drafts drafts;
      for (int64_t i = first; i < std::min(first + kBatch, each); ++i)
        drafts.push_back(sampler.sample(sampler.recipe(i)).draft);
      const Timed timed = worker.time_floor(drafts);
      total = {total.seconds + timed.seconds, total.elements + timed.elements};
    }
    cases += each;
  }
  std::cout << to_text({{"cases", cases}, {"seconds", total.seconds}, {"elements", total.elements}},
                       0);
  return Status::Clean;
}

Status db_sample_command(const Options& options) {
  constexpr int64_t kFew = 10;
  Target target(options);
  WorkerProcess worker(target.host(), options.limits);
  for (const OpSpec* op : target.select(options.ops)) {
    std::cout << "# " << op->schema.text << "\n\n";
    if (!op->skip.empty()) std::cout << "# skipped: " << op->skip << "\n\n";
    const Sampler sampler(*op, options.seed);
    for (int64_t i = 0; op->skip.empty() && i < options.cases.value_or(kFew); ++i) {
      const Sample sample = sampler.sample(sampler.recipe(i));
      const Trial trial = worker.run({kEager, {sample.draft}, true})[0];
      const std::string traits = join(sampler.trigger(sample.recipe), ", ");
      std::cout << "# case " << i << (sample.meant_valid ? ", valid" : "")
                << (traits.empty() ? "" : ": " + traits) << '\n';
      if (trial.program) std::cout << join(python_listing(*trial.program), "\n") << '\n';
      std::cout << "# " << eager_outcome(trial) << "\n\n";
    }
  }
  return Status::Clean;
}

Status db_scaffold_command(const Options& options) {
  if (options.ops.empty() && options.examples.empty())
    throw InputError("db scaffold needs an op, or --examples; see --help");
  Target target(options);
  if (options.has_examples()) {
    WorkerProcess worker(target.host(), options.limits);
    Studies studies(target);
    std::vector<const Study*> learnt;
    for (const OpSpec* op : target.selection_of(options)) {
      // An entry that has been written knows more.
      if (!op->entry || !options.ops.empty()) learnt.push_back(studies.of(*op, worker));
    }
    std::cout << learnt_entries(learnt);
    return Status::Clean;
  }
  std::vector<const Schema*> schemas;
  for (const OpSpec* op : target.select(options.ops)) schemas.push_back(&op->schema);
  std::cout << scaffold(schemas);
  return Status::Clean;
}

}  // namespace opconform
