#include "harness/campaign/confirm_causes.h"

#include <spdlog/spdlog.h>

#include "core/util/text.h"
#include "harness/triage/causes.h"
#include "harness/triage/confirm.h"
#include "harness/triage/consolidate.h"
#include "harness/triage/control.h"
#include "harness/workers/pool.h"

namespace opconform {

bool confirms_causes(const Options& options) {
  constexpr double kShortest = 60;
  return !options.check && options.backend.empty() &&
         (options.executors.empty() || options.ops.empty()) &&
         options.time.value_or(kShortest) >= kShortest;
}

void confirm_causes(Report& report, Target& target, const Options& options, const Gate& gate,
                    const std::function<bool()>& should_stop) {
  const std::string executor = executors_for("causes").at(0);
  std::vector<Finding*> waiting;
  const std::vector<bool> known = gate.known_in(report);
  for (const Cause& cause : report.causes) {
    if (std::ranges::all_of(cause.findings, [&](size_t index) { return known[index]; })) continue;
    for (const size_t index : spokesmen_of(cause, report.findings)) {
      Finding& finding = report.findings[index];
      if (std::ranges::count(finding.confirmations, executor, &Confirmation::executor) == 0 &&
          !gate.skip_for(finding.op(), executor))
        waiting.push_back(&finding);
    }
  }
  if (waiting.empty() || should_stop()) return;
  spdlog::info("Trying {} under torch.compile", count_of(std::ssize(waiting), "finding"));
  target.host().warm_up({executor});
  Pool pool(target.host(), options.limits, options.jobs, should_stop);
  std::optional<std::string> problem;
  pool.for_each(1, [&](size_t, JobWorkers& workers) {
    problem = control_problem(executor, target.catalog(), workers.sweeper);
  });
  if (problem) return spdlog::warn("torch.compile does not work here: {}", one_line(*problem));
  pool.for_each(waiting.size(), [&](size_t index, JobWorkers& workers) {
    Finding& finding = *waiting[index];
    finding.confirmations.push_back(confirm_on(executor, as_called(finding), workers.sweeper));
  });
  consolidate(report);
}

}  // namespace opconform
