#pragma once

// The last steps of triage, which all sources of cases share.

#include <cmath>
#include <functional>
#include <set>

#include "harness/triage/diagnose.h"
#include "harness/triage/unit_results.h"
#include "harness/workers/runner.h"

namespace opconform {

/// What a stored case says about its run, the executors that each finding is also run on, and
/// how long the run has left.
struct TriageSettings {
  std::vector<std::string> imports;
  std::vector<std::string> confirm_on = {};

  /// Minimising stops early enough for a finding to be confirmed within these seconds.
  std::function<double()> time_left = [] { return HUGE_VAL; };
  std::set<std::string> required = {};   ///< The ops that the run must test.
  const Knowledge* knowledge = nullptr;  ///< Without it, findings get no names and no site.
};

/// The reason for `Undecided` with which triage gives back a mismatch of a pack that is none alone.
inline constexpr const char* kOnlyInPack = "only in its pack";

/// A case as it would be filed.
struct Candidate {
  Draft draft;
  std::vector<std::string> trigger;
};

/// The trigger of a finding whose case has the unusual properties `names`.
std::vector<std::string> trigger_for(const Mismatch& mismatch, std::vector<std::string> names);

/// What must stay the same while minimising; "" for a trial that shows nothing.
std::string symptom_of(const Trial& trial, const OpResult& row, bool is_program);

/// Confirms the minimal cases of one bad trial, and enters them in the results.
class Filer {
 public:
  Filer(const Trial& trial, bool is_program, JobWorkers& workers, const TriageSettings& settings,
        UnitResults& results);

  /// Runs the case up to `tries` times in a clean worker, as a user's compiler would. If it fails
  /// there, files it and returns its index.
  std::optional<size_t> confirm(const Candidate& candidate, int tries);

  /// What the trial counts as, once it is known whether it is a finding.
  Judgement judgement(bool is_filed) const;

  Witness witness(Case program) const;

 private:
  Trial replay(const Draft& draft, bool subject_only = false) const;
  bool shows_it(const Trial& trial) const;
  bool shows_alone(const Mismatch& mismatch, const Case& program) const;
  void restart_confirmer();
  void study(Finding& finding, const Source& source) const;

  const Trial& trial_;
  bool is_program_;
  JobWorkers& workers_;
  const TriageSettings& settings_;
  UnitResults& results_;
};

}  // namespace opconform
