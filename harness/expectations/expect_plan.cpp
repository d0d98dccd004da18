#include "harness/expectations/expect_plan.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/case/schema.h"
#include "core/util/error.h"
#include "core/util/text.h"
#include "harness/triage/causes.h"
#include "reports/expectations/expectation_text.h"
#include "reports/words/wording.h"

namespace opconform {
namespace {

using Findings = std::vector<const Finding*>;
using Names = std::vector<std::string>;

const std::string& op_of(const StoredCase& stored) { return stored.witness.program.op(); }

/// Whether what one run shows of it holds for all of it.
bool is_specific(const Expectation& entry) {
  return entry.executors.size() == 1 && !is_glob(entry.executors[0]) && entry.devices.size() == 1;
}

/// Whether the entry would match the finding if it had its op.
bool fits(const Expectation& entry, const Finding& finding) {
  return Expectation{.ops = {finding.op()},
                     .executors = entry.executors,
                     .kinds = entry.kinds,
                     .trigger = entry.trigger}
      .matches(finding);
}

/// Whether the finding would share its cause with one like it on `op`.
bool shares_cause(const Finding& finding, const std::string& op) {
  const auto family = [](const std::string& name) { return op_family(name); };
  return !is_glob(op) && finding.witness.program.calls.size() == 1 &&
         (is_in_shared_code(finding) || family(op) == family(finding.op()));
}

void add_cases(Expectation& entry, const std::vector<StoredCase>& cases) {
  for (const StoredCase& stored : cases) {
    if (std::ranges::count(entry.cases, stored.id, &StoredCase::id) == 0)
      entry.cases.push_back(stored);
  }
}

std::vector<StoredCase> case_for_each(const Findings& findings) {
  std::vector<StoredCase> cases;
  for (const Finding* finding : findings) {
    if (finding->witness.lost.empty()) cases.push_back(stored_case(finding->witness));
  }
  return cases;
}

class Planner {
 public:
  Planner(const std::vector<Expectation>& entries, const std::vector<bool>& editable,
          const Report& report)
      : entries_(entries),
        editable_(editable),
        report_(report),
        version_(TorchVersion::parse(report.run.torch)),
        matches_(best_matches(entries, report)),
        matched_(entries.size()),
        joining_(entries.size()) {
    for (const OpResult& row : report.ops) rows_[{row.op, row.executor}] = &row.counts;
    // Eager's own faults are met under any executor.
    for (const OpResult& row : report.ops) rows_.try_emplace({row.op, kEager}, &row.counts);
    for (size_t i = 0; i < matches_.size(); ++i) {
      if (const auto& match = matches_[i]) matched_[*match].push_back(&report.findings[i]);
    }
    for (const ExpectationResult& result : report.expectations) {
      for (const Replay& replay : result.replays) {
        bool& passes = passes_.try_emplace(replay.id, true).first->second;
        passes = passes && replay.outcome == Replay::Outcome::Passes;
      }
    }
  }

  UpdatePlan plan() && {
    for (const Cause& cause : report_.causes) place(cause);
    for (size_t index = 0; index < entries_.size(); ++index) plan_.revised.push_back(revise(index));
    return std::move(plan_);
  }

 private:
  const Counts& row(const std::string& op, const std::string& executor) const {
    static const Counts none;
    const auto found = rows_.find({op, executor});
    return found == rows_.end() ? none : *found->second;
  }

  bool passes(const StoredCase& stored) const {
    const auto found = passes_.find(stored.id);
    return found != passes_.end() && found->second;
  }

  bool all_pass(const std::vector<StoredCase>& cases) const {
    return !cases.empty() &&
           std::ranges::all_of(cases, [&](const StoredCase& stored) { return passes(stored); });
  }

  /// How the run's release compares with the one that the entry was found with.
  std::strong_ordering against_origin(const Expectation& entry) const {
    const auto origin = entry.origin ? TorchVersion::parse(entry.origin->torch) : std::nullopt;
    return origin && version_ ? compare_releases(*version_, *origin) : std::strong_ordering::equal;
  }

  /// The entry of the same cause that a new finding joins. One from another release will not do,
  /// since it would claim the op for that release too.
  std::optional<size_t> entry_to_join(const Finding& finding, const Cause& cause) const {
    const auto can_take = [&](size_t index) {
      const Expectation& entry = entries_[index];
      return editable_[index] && !entry.skip && entry.trigger &&
             entry.has_kind(finding.mismatch.kind) && entry.applies_to(report_.run) &&
             std::is_eq(against_origin(entry)) && fits(entry, finding);
    };
    for (const size_t sibling : cause.findings) {
      if (const auto& match = matches_[sibling]; match && can_take(*match)) return match;
    }
    for (size_t index = 0; index < entries_.size(); ++index) {
      if (entries_[index].trigger == finding.trigger && can_take(index) &&
          shares_cause(finding, entries_[index].ops[0]))
        return index;
    }
    return std::nullopt;
  }

  void place(const Cause& cause) {
    // The findings of one cause may differ in executor, kind or trigger, and then need an entry
    // each.
    std::vector<std::pair<Expectation, Findings>> groups;
    for (const size_t index : cause.findings) {
      const Finding& finding = report_.findings[index];
      if (matches_[index]) continue;
      if (!finding.witness.lost.empty())
        throw InputError(finding.witness.lost + "; a new finding needs its stored case");
      if (const auto joined = entry_to_join(finding, cause)) {
        joining_[*joined].push_back(&finding);
        continue;
      }
      const auto group =
          std::ranges::find_if(groups, [&](const auto& made) { return fits(made.first, finding); });
      if (group == groups.end()) {
        groups.emplace_back(entry_for({&finding}, cause.title, report_.run), Findings{&finding});
      } else {
        group->second.push_back(&finding);
      }
    }
    for (const auto& [first, findings] : groups) {
      const bool is_first = findings[0] == &report_.findings[cause.findings[0]];
      Expectation& entry = plan_.added.emplace_back(
          entry_for(findings, is_first ? cause.title : what_is_wrong(*findings[0]), report_.run));
      Origin origin{report_.run.torch, report_.run.seed};
      for (const std::string& op : entry.ops)
        origin.cases = std::max(origin.cases, row(op, entry.executors[0]).cases);
      entry.origin = origin;
      if (report_.run.has_programs()) entry.cases = case_for_each(findings);
    }
  }

  /// Whether the run had the samples of the op that the entry was made from.
  bool drew_again(const Expectation& entry, const Counts& counts) const {
    return counts.tested() && !report_.run.all &&
           (!entry.origin ||
            (entry.origin->seed == report_.run.seed && counts.cases >= entry.origin->cases));
  }

  bool drew_all_again(const Expectation& entry, const std::string& glob) const {
    const RunInfo& run = report_.run;
    const bool was_selected = run.families.empty() &&
                              (run.ops.empty() || std::ranges::count(run.ops, glob, normal_op) > 0);
    const auto is_in_glob = [&](const OpResult& op) {
      return op.executor == entry.executors[0] && op_matches(glob, op.op);
    };
    return was_selected && std::ranges::none_of(report_.skipped, is_in_glob) &&
           std::ranges::any_of(report_.ops, [&](const OpResult& op) {
             return is_in_glob(op) && drew_again(entry, op.counts);
           });
  }

  /// An op is fixed if the run covered it, found nothing, and its own cases pass. One with none
  /// needs all of the entry's to pass, and its samples to have been drawn again.
  bool is_fixed(size_t index, const std::string& pattern) const {
    const Expectation& entry = entries_[index];
    if (std::ranges::any_of(matched_[index],
                            [&](const Finding* found) { return op_matches(pattern, found->op()); }))
      return false;
    if (is_glob(pattern)) return all_pass(entry.cases) && drew_all_again(entry, pattern);
    const Counts& counts = row(pattern, entry.executors[0]);
    bool has_own = false;
    for (const StoredCase& stored : entry.cases) {
      if (op_of(stored) != pattern) continue;
      if (!passes(stored)) return false;
      has_own = true;
    }
    return has_own ? counts.cases > 0 || entry.programs
                   : all_pass(entry.cases) && drew_again(entry, counts);
  }

  /// The entry's versions without the run's. A fix is taken to last, unless the entry was found
  /// with a later release.
  std::vector<VersionRange> other_versions(const Expectation& entry) const {
    if (!version_) return {};
    const std::string release = version_->release_text();
    const bool is_older = std::is_lt(against_origin(entry));
    std::vector<VersionRange> untouched;
    std::vector<VersionRange> narrowed;
    if (entry.torch.empty() && is_older) narrowed.emplace_back("!=" + release);
    for (const VersionRange& range : entry.torch) {
      if (!range.contains(*version_)) {
        untouched.push_back(range);
      } else if (!range.is_only(*version_) && (is_older || !range.starts_at(*version_))) {
        narrowed.emplace_back(range.text() + (is_older ? ", !=" : ", <") + release);
      }
    }
    untouched.insert(untouched.end(), narrowed.begin(), narrowed.end());
    return untouched;
  }

  Names fixed_ops(size_t index) {
    const Expectation& entry = entries_[index];
    Names fixed;
    if (editable_[index] && is_specific(entry))
      std::ranges::copy_if(entry.ops, std::back_inserter(fixed),
                           [&](const std::string& op) { return is_fixed(index, op); });
    if (all_pass(entry.cases) && matched_[index].empty() && fixed.size() < entry.ops.size()) {
      plan_.held.emplace_back(
          index, !editable_[index] ? "it is written with anchors or braces"
                 : !is_specific(entry)
                     ? "it is not for just one executor and device"
                     : "this run did not have the samples that its other ops failed on");
    }
    return fixed;
  }

  void extend(Expectation& entry, const Findings& findings) {
    for (const Finding* finding : findings) {
      if (entry.has_op(finding->op())) continue;
      entry.ops.push_back(finding->op());
      ++plan_.new_ops;
    }
    // An op needs a case of its own unless a run like the entry's first would find it again.
    const bool is_like_origin =
        entry.origin && !report_.run.has_programs() && entry.origin->seed == report_.run.seed &&
        std::ranges::all_of(findings, [&](const Finding* finding) {
          return row(finding->op(), finding->witness.executor).cases <= entry.origin->cases;
        });
    add_cases(entry, is_like_origin ? cases_to_store(findings) : case_for_each(findings));
  }

  /// A case that passes gives way to one that fails. If there is none, it stays as the evidence
  /// for the ops that are left.
  void renew_cases(Expectation& entry, size_t index, const Names& fixed) const {
    std::vector<StoredCase> fresh;
    std::set<std::string> outdated(fixed.begin(), fixed.end());
    for (const Finding* finding : matched_[index]) {
      const auto is_outdated = [&](const StoredCase& stored) {
        return op_of(stored) == finding->op() && passes(stored);
      };
      if (finding->witness.lost.empty() && std::ranges::any_of(entry.cases, is_outdated)) {
        fresh.push_back(stored_case(finding->witness));
        outdated.insert(finding->op());
      }
    }
    if (fresh.empty() && all_pass(entry.cases)) fresh = cases_to_store(matched_[index]);
    const auto goes = [&](const StoredCase& stored) {
      return passes(stored) && std::ranges::count(fresh, stored.id, &StoredCase::id) == 0 &&
             (outdated.contains(op_of(stored)) || !entry.has_op(op_of(stored)));
    };
    if (!fresh.empty() || !std::ranges::all_of(entry.cases, goes)) std::erase_if(entry.cases, goes);
    add_cases(entry, fresh);
  }

  std::optional<Expectation> revise(size_t index) {
    Expectation entry = entries_[index];
    if (entry.skip || !entry.applies_to(report_.run)) return entry;
    extend(entry, joining_[index]);
    if (editable_[index] && entry.cases.empty()) entry.cases = cases_to_store(matched_[index]);
    if (!why_nothing_is_removed(report_.run).empty()) return entry;
    const Names fixed = fixed_ops(index);
    plan_.fixed_ops += std::ssize(fixed);
    Expectation elsewhere = entries_[index];
    elsewhere.torch = other_versions(entry);
    if (fixed.size() == entry.ops.size())
      return elsewhere.torch.empty() ? std::nullopt : std::optional(elsewhere);
    if (!fixed.empty() && !elsewhere.torch.empty()) {
      elsewhere.ops = fixed;
      std::erase_if(elsewhere.cases, [&](const StoredCase& stored) { return !passes(stored); });
      plan_.added.push_back(std::move(elsewhere));
    }
    std::erase_if(entry.ops, [&](const auto& op) { return std::ranges::count(fixed, op) > 0; });
    if (editable_[index]) renew_cases(entry, index, fixed);
    return entry;
  }

  const std::vector<Expectation>& entries_;
  const std::vector<bool>& editable_;
  const Report& report_;
  std::optional<TorchVersion> version_;
  std::vector<std::optional<size_t>> matches_;  ///< By finding.
  std::vector<Findings> matched_;               ///< By entry.
  std::vector<Findings> joining_;
  std::map<std::pair<std::string, std::string>, const Counts*> rows_;
  std::map<std::string, bool> passes_;
  UpdatePlan plan_;
};

}  // namespace

UpdatePlan plan_update(const std::vector<Expectation>& entries, const std::vector<bool>& editable,
                       const Report& report) {
  return Planner(entries, editable, report).plan();
}

std::string why_nothing_is_removed(const RunInfo& run) {
  if (!run.complete) return "the run is incomplete";
  if (run.shard.count > 1) return "the run is one shard; merge them first";
  if (run.expectations_file.empty())
    return "the run had no --expect, so it replayed no stored case";
  return "";
}

}  // namespace opconform
