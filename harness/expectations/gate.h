#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/case/schema.h"
#include "harness/workers/runner.h"
#include "opdb/catalog.h"
#include "reports/expectations/expectation.h"

namespace opconform {

/// Ops that skips leave the same executors.
struct OpGroup {
  std::vector<const OpSpec*> ops;
  std::vector<std::string> executors;
  std::vector<std::string> confirm;
};

/// What the expectations mean for one run: what it skips, what it replays, and what is known.
class Gate {
 public:
  /// `ops` are those of the whole run, also for a shard of it.
  /// `suits`, if given, says which of the run's executors an op gets.
  using Suits = std::function<bool(const OpSpec&, const std::string& executor)>;
  Gate(std::vector<Expectation> entries, RunInfo run, const std::vector<const OpSpec*>& ops,
       const Suits& suits = {});

  /// What is left to sweep. Without skips, it is one group of everything.
  const std::vector<OpGroup>& groups() const { return groups_; }

  /// How many entries have cases for this run, or this shard of it, to replay.
  size_t replay_count() const { return to_replay_.size(); }

  /// Replays the cases of one of those. A case passes only if it also does on `second`, in a new
  /// worker. Calls with different indices may run at the same time.
  void replay(size_t index, const std::vector<Schema>& schemas, Runner& first, Runner& second);

  /// For each finding, whether an entry matches it.
  std::vector<bool> known_in(const Report& report) const;

  /// Marks the known findings, and adds the skipped ops and how each entry fared.
  void judge(Report& report) const;

  /// The index of the skip for an op and executor.
  std::optional<size_t> skip_for(const std::string& op, const std::string& executor) const;

 private:
  void apply_skips(const std::vector<const OpSpec*>& ops, const Suits& suits);
  void plan_replays(const std::vector<const OpSpec*>& ops);

  std::vector<Expectation> entries_;
  RunInfo run_;
  std::vector<size_t> skips_;
  std::vector<OpGroup> groups_;
  std::vector<OpResult> skipped_;
  std::vector<size_t> to_replay_;
  std::vector<ExpectationResult> results_;
};

/// Why a stored case cannot run on a PyTorch with these ops and modules, if it cannot.
std::optional<std::string> obstacle_to(const Witness& witness, const std::vector<Schema>& schemas,
                                       const std::vector<std::string>& imports);

}  // namespace opconform
