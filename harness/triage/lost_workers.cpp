#include "harness/triage/lost_workers.h"

#include <set>

namespace opconform {

void enter_lost_workers(std::vector<LostWorker> deaths, Report& report) {
  std::set<std::string> crashing;
  for (const Finding& finding : report.findings) {
    if (finding.mismatch.kind == Kind::Crash) crashing.insert(finding.op());
  }
  for (LostWorker& lost : deaths) {
    const bool is_erratic =
        lost.case_in_hand &&
        (lost.is_its_fault || crashing.contains(lost.case_in_hand->witness.program.op()));
    std::optional<Incident>& named = is_erratic ? lost.case_in_hand : lost.damaging_case;
    if (!named) {
      ++report.run.lost_workers[lost.how];
      continue;
    }
    named->witness.device = report.run.device;
    named->witness.imports = report.run.imports;
    if (!is_erratic)
      report.findings.push_back(
          {named->witness, {Kind::StrayWrite, "returned", named->how}, {"later_case"}});
    report.incidents.push_back(std::move(*named));
  }
}

}  // namespace opconform
