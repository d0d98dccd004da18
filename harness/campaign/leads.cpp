#include "harness/campaign/leads.h"

#include <algorithm>

#include "core/results/blame.h"
#include "harness/system/clock.h"
#include "harness/triage/causes.h"
#include "harness/triage/confirm.h"
#include "harness/triage/harm.h"

namespace opconform {
namespace {

bool has_followed(const UnitResults& results, int64_t lead) {
  return results.trail.followed.contains(std::to_string(lead));
}

}  // namespace

LedSampler::LedSampler(std::unique_ptr<SampleSource> own, const SampleSource& scout,
                       const std::map<int64_t, int>& leads, const UnitResults& results)
    : ChoosingSource(std::move(own)), first_(results.result.counts.cases) {
  for (const auto& [number, urgency] : leads) {
    if (has_followed(results, number)) {
      ++earlier_leads_;
    } else {
      leads_.emplace_back(number, scout.recipe(number));
    }
  }
  std::ranges::stable_sort(leads_, std::greater(),
                           [&](const auto& lead) { return leads.at(lead.first); });
}

int64_t LedSampler::leads_before(int64_t index) const {
  return std::min(index - first_ - ((index - first_) / 4), std::ssize(leads_));
}

Recipe LedSampler::recipe(int64_t index) const {
  const int64_t taken = leads_before(index);
  return leads_before(index + 1) > taken
             ? leads_[taken].second
             : inner().recipe(std::max<int64_t>(index - earlier_leads_ - taken, 0));
}

void LedSampler::mark_followed(UnitResults& results) const {
  for (int64_t i = 0; i < leads_before(results.result.counts.cases); ++i)
    results.trail.followed.insert(std::to_string(leads_[i].first));
}

int urgency_of(const std::map<int64_t, int>& leads, const UnitResults& results) {
  int most = 0;
  for (const auto& [number, urgency] : leads) {
    if (urgency > most && !has_followed(results, number)) most = urgency;
  }
  return most;
}

void FindingQueue::add(const Finding& finding) {
  constexpr int kForRepeating = 12;
  waiting_.emplace(harm_of(finding).points - (kForRepeating * by_cause_[lone_cause_of(finding)]++),
                   finding);
}

Finding FindingQueue::take() { return std::move(waiting_.extract(waiting_.begin()).mapped()); }

void follow_finding(const Finding& lead, JobWorkers& workers, const TriageSettings& settings,
                    UnitResults& results) {
  const std::string& executor = results.result.executor;
  const auto is_known = [&](const Finding& known) {
    return known.op() == lead.op() && known.trigger == lead.trigger &&
           known.mismatch.kind == lead.mismatch.kind;
  };
  if (std::ranges::any_of(results.findings, is_known)) return;
  const auto start = Clock::now();
  const Draft draft{program_as_found(lead.witness)};
  const Trial trial = workers.sweeper.run(
      {.executor = executor, .drafts = {draft}, .announce = true, .tuning = {true}})[0];
  // The trigger is known to be minimal only for that fault.
  if (const auto mismatch = mismatch_of(trial, executor, results.result.device);
      mismatch && is_the_same_fault(lead, executor, *mismatch)) {
    Filer filer(trial, lead.witness.program.calls.size() > 1, workers, settings, results);
    if (const auto index = filer.confirm({draft, lead.trigger}, 1)) {
      results.findings[*index].count = 1;
      results.result.counts.add(filer.judgement(true), false);
      if (results.result.topic == kProgramsTopic)
        results.by_op[lead.op()].add(filer.judgement(true), false);
    }
  }
  workers.triage_seconds += seconds_since(start);
}

}  // namespace opconform
