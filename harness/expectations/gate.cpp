#include "harness/expectations/gate.h"

#include <spdlog/fmt/fmt.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "core/util/error.h"
#include "core/util/text.h"

#include "harness/triage/confirm.h"
#include "reports/text/snippets.h"

namespace opconform {
namespace {

using Outcome = Replay::Outcome;

std::string title_of(const Expectation& entry) {
  std::vector<std::string> kinds;
  for (const Kind kind : entry.kinds) kinds.emplace_back(kind_name(kind));
  return (entry.executors.empty() ? "any executor" : join(entry.executors, ",")) +
         (entry.skip ? " skip" : "") + (kinds.empty() ? "" : " " + join(kinds, ",")) +
         (entry.trigger && !entry.trigger->empty() ? " [" + join(*entry.trigger, ", ") + "]" : "");
}

/// Sets the outcome and detail from one run of the case.
void run_once(const Expectation& entry, const Witness& witness, Runner& runner, Replay& replay) {
  const Confirmation result = confirm_on(witness.executor, witness, runner);
  replay.outcome = Outcome::Undecided;
  replay.detail = "";
  if (result.verdict == "agree") {
    replay.outcome = Outcome::Passes;
  } else if (result.verdict == "both_reject") {
    // That is how a bug in raising gets fixed. It hides any other, which needs a result to show.
    const bool is_about_errors =
        std::ranges::any_of(std::array{Kind::MissingError, Kind::SpuriousError, Kind::StrayWrite,
                                       Kind::Crash, Kind::Hang, Kind::SideEffect},
                            [&](Kind kind) { return std::ranges::count(entry.kinds, kind) > 0; });
    if (is_about_errors) replay.outcome = Outcome::Passes;
    if (!is_about_errors) replay.detail = "both sides now reject its case";
  } else if (result.verdict == "mismatch") {
    const auto kind = parse_kind(result.detail);
    if (kind && entry.has_kind(*kind)) replay.outcome = Outcome::Fails;
    if (replay.outcome != Outcome::Fails) replay.detail = "its case now shows " + result.detail;
  } else {
    replay.detail = "undecided (" + result.detail + ")";
  }
}

}  // namespace

Gate::Gate(std::vector<Expectation> entries, RunInfo run, const std::vector<const OpSpec*>& ops,
           const Suits& suits)
    : entries_(std::move(entries)), run_(std::move(run)) {
  for (const Expectation& entry : entries_) {
    if (entry.skip && entry.applies_to(run_)) skips_.push_back(results_.size());
    results_.push_back({entry.line, title_of(entry), entry.ops, entry.reason, entry.links});
  }
  apply_skips(ops, suits);
  plan_replays(ops);
}

std::optional<size_t> Gate::skip_for(const std::string& op, const std::string& executor) const {
  for (const size_t index : skips_) {
    if (entries_[index].has_executor(executor) && entries_[index].has_op(op)) return index;
  }
  return std::nullopt;
}

void Gate::apply_skips(const std::vector<const OpSpec*>& ops, const Suits& suits) {
  if (ops.empty()) groups_.push_back({{}, run_.executors, run_.confirm});
  for (const OpSpec* op : ops) {
    OpGroup own{{}, {}, run_.confirm};
    std::erase_if(own.confirm,
                  [&](const std::string& other) { return skip_for(op->name, other).has_value(); });
    for (const std::string& executor : run_.executors) {
      if (suits && !suits(*op, executor)) continue;
      if (const auto skip = skip_for(op->name, executor)) {
        ++results_[*skip].skipped;
        results_[*skip].covered = true;
        skipped_.push_back(
            {op->name, executor, run_.device, op->topic(), {}, entries_[*skip].reason});
      } else {
        own.executors.push_back(executor);
      }
    }
    if (own.executors.empty()) continue;
    const auto alike = std::ranges::find_if(groups_, [&](const OpGroup& group) {
      return group.executors == own.executors && group.confirm == own.confirm;
    });
    (alike == groups_.end() ? groups_.emplace_back(std::move(own)) : *alike).ops.push_back(op);
  }
}

void Gate::plan_replays(const std::vector<const OpSpec*>& ops) {
  std::set<std::string> selected;
  for (const OpSpec* op : ops) selected.insert(op->name);
  const auto is_covered = [&](const Expectation& entry, const std::string& executor) {
    const auto runs = [&](const std::string& op) {
      return selected.contains(op) && !skip_for(op, executor);
    };
    const auto names_one_that_runs = [&](const std::string& pattern) {
      if (!is_glob(pattern)) return runs(pattern);
      return std::ranges::any_of(
          selected, [&](const std::string& op) { return op_matches(pattern, op) && runs(op); });
    };
    // `--op` keeps a program for any op that it uses.
    const auto uses_one_that_runs = [&](const StoredCase& stored) {
      return run_.has_programs() &&
             std::ranges::any_of(stored.witness.program.calls, runs, &Call::op);
    };
    return entry.has_executor(executor) && (std::ranges::any_of(entry.ops, names_one_that_runs) ||
                                            std::ranges::any_of(entry.cases, uses_one_that_runs));
  };
  int64_t dealt = 0;
  for (size_t index = 0; index < entries_.size(); ++index) {
    const Expectation& entry = entries_[index];
    if (entry.skip || !entry.applies_to(run_)) continue;
    std::vector<std::string> executors = run_.executors;
    // Every run has eager in it, and can find its crashes.
    if (std::ranges::count(entry.executors, kEager) > std::ranges::count(executors, kEager))
      executors.emplace_back(kEager);
    std::erase_if(executors, [&](const std::string& name) { return !is_covered(entry, name); });
    // Each entry is replayed by one shard, so that merging counts it once.
    if (executors.empty() || dealt++ % run_.shard.count != run_.shard.index - 1) continue;
    results_[index].covered = true;
    for (const StoredCase& stored : entry.cases) {
      if (std::ranges::count(executors, stored.witness.executor) == 0) continue;
      results_[index].replays.push_back({stored.id, stored.witness.program.op(), Outcome::Undecided,
                                         "the run had no time to replay it"});
    }
    if (!results_[index].replays.empty()) to_replay_.push_back(index);
  }
}

void Gate::replay(size_t index, const std::vector<Schema>& schemas, Runner& first, Runner& second) {
  const Expectation& entry = entries_[to_replay_.at(index)];
  bool is_new = false;
  for (Replay& recorded : results_[to_replay_[index]].replays) {
    Witness witness = std::ranges::find(entry.cases, recorded.id, &StoredCase::id)->witness;
    witness.device = run_.device;
    const auto obstacle = skip_for(recorded.op, witness.executor)
                              ? "its op is skipped"
                              : obstacle_to(witness, schemas, run_.imports);
    if (obstacle) {
      recorded.detail = *obstacle;
      continue;
    }
    // The run may be stopped between the two tries, and one pass alone is not to be recorded.
    Replay replay = recorded;
    try {
      run_once(entry, witness, first, replay);
      if (replay.outcome == Outcome::Passes) {
        if (!std::exchange(is_new, true)) second.restart();
        run_once(entry, witness, second, replay);
      }
    } catch (const InputError& error) {
      replay.outcome = Outcome::Undecided;
      replay.detail = one_line(error.what());
    }
    recorded = std::move(replay);
  }
}

std::vector<bool> Gate::known_in(const Report& report) const {
  std::vector<bool> known;
  for (const auto& match : best_matches(entries_, report)) known.push_back(match.has_value());
  return known;
}

void Gate::judge(Report& report) const {
  report.skipped.insert(report.skipped.end(), skipped_.begin(), skipped_.end());
  report.expectations = results_;
  const auto matches = best_matches(entries_, report);
  for (size_t i = 0; i < matches.size(); ++i) {
    const std::optional<size_t>& match = matches[i];
    if (!match) continue;
    Finding& finding = report.findings[i];
    finding.expected = true;
    finding.reason = entries_[*match].reason;
    finding.links = entries_[*match].links;
    report.expectations[*match].findings.push_back(finding.id());
  }
  for (ExpectationResult& result : report.expectations) std::ranges::sort(result.findings);
}

std::optional<std::string> obstacle_to(const Witness& witness, const std::vector<Schema>& schemas,
                                       const std::vector<std::string>& imports) {
  const Case& program = witness.program;
  const std::string advice = import_advice(witness, imports);
  for (const Call& call : program.calls) {
    const OpName name = OpName::parse(call.op).value_or(OpName{});
    const auto is_its_op = [&](const Schema& schema) {
      return schema.name.name == name.name && schema.name.full() == call.op;
    };
    if (std::ranges::none_of(schemas, is_its_op))
      return "this PyTorch has no op " + call.op + advice;
  }
  // A case is data, so it may not bring in a module that the user did not ask for.
  if (const std::string module = module_of(witness.executor);
      !module.empty() && std::ranges::count(imports, module) == 0)
    return fmt::format("its executor is a function of {0}; add --import {0}", module);
  for (const Call& call : program.calls) {
    const std::string needed = foreign_module(call);
    if (!needed.empty() && !brings_in(imports, needed))
      return fmt::format("it calls a function of {0}, but {0} is not imported{1}", needed, advice);
  }
  return std::nullopt;
}

}  // namespace opconform
