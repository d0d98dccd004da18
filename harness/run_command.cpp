#include <spdlog/spdlog.h>
#include <unistd.h>

#include <algorithm>
#include <iostream>

#include "core/executors.h"
#include "core/text.h"
#include "harness/commands.h"
#include "harness/interrupt.h"
#include "harness/sweep.h"
#include "reports/output_folder.h"
#include "reports/summary.h"

namespace opconform {

Status run_command(Options options) {
  using Clock = std::chrono::steady_clock;
  const auto start = Clock::now();
  if (options.executors.empty()) options.executors = {"functionalize", "meta"};
  for (const auto* executors : {&options.executors, &options.confirm}) {
    for (const std::string& executor : *executors) find_executor(executor);
  }
  OutputFolder folder(options.out);
  Target target(options);

  const TorchBuild& torch = target.host().torch();
  Report report;
  report.run = {torch.version,
                torch.python,
                options.command_line,
                options.seed,
                true,
                0,
                options.limits.case_timeout,
                options.limits.memory,
                options.device,
                target.host().device().description,
                options.reduced_precision,
                options.compare_on_device && target.host().device().can_compare};
  if (options.compare_on_device && !report.run.compared_on_device)
    spdlog::warn("{} has no support library; comparing on the host", options.device);
  std::vector<const OpSpec*> ops;
  for (const OpSpec* op : target.select(options.ops)) {
    if (op->skip.empty()) {
      ops.push_back(op);
    } else {
      report.skipped.push_back({op->name, "", "", op->topic(), {}, op->skip});
    }
  }
  spdlog::info("Testing {} of torch {} with {}", count_of(std::ssize(ops), "overload"),
               torch.version, join(options.executors, ", "));

  catch_interrupts();
  try {
    // Compiling the worker happens once for a PyTorch, and must not use up the run's time.
    sweep(target, ops, options, start + target.host().compile_time(), report);
  } catch (const InputError&) {
    throw;
  } catch (const std::exception& error) {
    spdlog::error("a fault of opconform ended the run: {}", error.what());
    report.run.complete = false;
  }
  if (was_interrupted()) report.run.complete = false;
  report.run.seconds = std::chrono::duration<double>(Clock::now() - start).count();
  folder.write(report);

  const bool colour = isatty(STDOUT_FILENO) != 0 && environment_variable("NO_COLOR").empty();
  std::cout << summary_text(report, options.out, colour);
  if (!report.run.complete || !report.totals().tested()) return Status::Incomplete;
  return report.findings.empty() ? Status::Clean : Status::Findings;
}

}  // namespace opconform
