#include "harness/triage/unit_results.h"

#include <algorithm>

#include "reports/words/trigger_detail.h"

namespace opconform {

bool repeats_error(const Mismatch& mismatch, const std::vector<std::string>& trigger,
                   const Finding& known) {
  const auto is_in_trigger = [&](const std::string& name) {
    return std::ranges::count(trigger, name) > 0;
  };
  return (mismatch.kind == Kind::MissingError || mismatch.kind == Kind::SpuriousError ||
          mismatch.is_eagers_alone()) &&
         mismatch.kind == known.mismatch.kind &&
         std::ranges::all_of(without_detail(known.trigger), is_in_trigger) &&
         signature(mismatch) == signature(known.mismatch);
}

void enter_in(Report& report, const UnitResults& results) {
  if (results.trail.is_scout) return;
  const bool are_programs = results.result.topic == kProgramsTopic;
  if (!are_programs) report.ops.push_back(results.result);
  for (const auto& [op, counts] : results.by_op) {
    report.ops.push_back({op, results.result.executor, results.result.device, kProgramsTopic,
                          counts, results.result.note});
  }
  if (!results.reach.empty()) add_reach(report.reach[results.result.executor], results.reach);
  std::vector<Finding> findings = results.findings;
  for (auto next = findings.begin(); next != findings.end(); ++next) {
    const auto same = std::find_if(next + 1, findings.end(), [&](const Finding& later) {
      return !are_programs && next->op() == later.op() &&
             repeats_error(next->mismatch, next->trigger, later);
    });
    if (same == findings.end()) {
      report.findings.push_back(std::move(*next));
    } else {
      same->count += next->count;
    }
  }
  report.incidents.insert(report.incidents.end(), results.incidents.begin(),
                          results.incidents.end());
}

}  // namespace opconform
