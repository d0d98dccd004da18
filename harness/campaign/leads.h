#pragma once

// How what a cheap executor has seen gets to a dear one.

#include <map>
#include <memory>

#include "generators/single_op/sampler.h"
#include "harness/triage/filing.h"

namespace opconform {

/// The cases of a source, with a scout's leads in the place of three in four.
class LedSampler final : public ChoosingSource {
 public:
  /// Takes the leads that `results` has not followed, the most urgent first, for its next cases.
  LedSampler(std::unique_ptr<SampleSource> own, const SampleSource& scout,
             const std::map<int64_t, int>& leads, const UnitResults& results);

  /// Enters the leads that have run since.
  void mark_followed(UnitResults& results) const;

  Recipe recipe(int64_t index) const override;

 private:
  int64_t leads_before(int64_t index) const;

  std::vector<std::pair<int64_t, Recipe>> leads_;
  int64_t first_;
  int64_t earlier_leads_ = 0;
};

/// The most that any lead has which `results` has not followed, or 0.
int urgency_of(const std::map<int64_t, int>& leads, const UnitResults& results);

/// Findings that wait for another executor. The most harmful come first, though each makes the
/// next of its cause wait longer.
class FindingQueue {
 public:
  void add(const Finding& finding);
  bool empty() const { return waiting_.empty(); }
  Finding take();

 private:
  std::multimap<int, Finding, std::greater<>> waiting_;
  std::map<std::string, int> by_cause_;
};

/// Runs the minimal case of a finding under the executor of `results`, and files it there too if it
/// shows the same fault.
void follow_finding(const Finding& lead, JobWorkers& workers, const TriageSettings& settings,
                    UnitResults& results);

}  // namespace opconform
