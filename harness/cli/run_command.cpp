#include <spdlog/spdlog.h>

#include <algorithm>

#include "core/facts/executors.h"
#include "core/results/matrix.h"
#include "core/util/text.h"
#include "harness/campaign/confirm_causes.h"
#include "harness/campaign/hunt.h"
#include "harness/campaign/run_settings.h"
#include "harness/campaign/sweep.h"
#include "harness/cli/commands.h"
#include "harness/expectations/expectations_file.h"
#include "harness/expectations/gate.h"
#include "harness/system/interrupt.h"
#include "harness/workers/pool.h"
#include "opdb/hunt_plan.h"
#include "reports/expectations/expectation.h"
#include "reports/folder/output_folder.h"
#include "reports/json/report_json.h"

namespace opconform {
namespace {

/// The ops of the examples that this PyTorch lacks; or with `--op`, the ops that it names and that
/// have no example, unless they are aten's and it has a wildcard.
std::vector<OpResult> unmatched_ops(const Options& options, const Target& target) {
  std::vector<OpResult> rows;
  for (const auto& [op, examples] : target.examples()) {
    if (options.ops.empty() &&
        !std::ranges::binary_search(target.catalog().ops(), op, {}, &OpSpec::name))
      rows.push_back({op,
                      "",
                      "",
                      op.substr(0, op.find(':')),
                      {},
                      "this PyTorch has no such op; a custom op needs --import"});
  }
  for (const std::string& pattern :
       options.has_examples() ? options.ops : std::vector<std::string>()) {
    const std::vector<const OpSpec*> named = target.select({pattern});
    for (const OpSpec* op : named) {
      if (!target.examples().contains(op->name) &&
          std::ranges::count(rows, op->name, &OpResult::op) == 0 &&
          (op->schema.name.space != "aten" || named.size() == 1))
        rows.push_back({op->name, "", "", op->topic(), {}, "no call of it was recorded"});
    }
  }
  return rows;
}

/// The default executors, and then those that only custom ops get.
std::vector<std::string> with_those_for_custom_ops() {
  std::vector<std::string> executors = default_executors();
  std::ranges::copy(executors_for("custom_ops"), std::back_inserter(executors));
  return executors;
}

std::map<std::string, int64_t> recorded_calls(const Options& options, const Target& target) {
  std::map<std::string, int64_t> calls;
  for (const OpSpec* op :
       options.has_examples() ? target.selection_of(options) : std::vector<const OpSpec*>()) {
    for (const Example& example : target.examples().at(op->name)) calls[op->name] += example.count;
  }
  return calls;
}

/// For each `--op` with no wildcard, its overloads; and each selected one outside aten, alone.
std::vector<std::vector<std::string>> required_ops(const Options& options, const Target& target) {
  std::vector<std::vector<std::string>> groups;
  if (options.allow_untested) return groups;
  const std::vector<const OpSpec*> selected = target.selection_of(options);
  const auto require = [&](const std::vector<const OpSpec*>& ops) {
    std::vector<std::string> names;
    for (const OpSpec* op : ops) {
      const bool has_skip = (op->entry && (!op->entry->skip.empty() ||
                                           (!op->entry->only_on.empty() && !op->skip.empty()))) ||
                            !target.claims()->has(op->name);
      if (!has_skip && std::ranges::binary_search(selected, op)) names.push_back(op->name);
    }
    if (!names.empty() && std::ranges::count(groups, names) == 0)
      groups.push_back(std::move(names));
  };
  for (const std::string& pattern : options.ops) {
    if (!is_glob(pattern)) require(target.select({pattern}));
  }
  for (const OpResult& row : unmatched_ops(options, target)) {
    if (!row.op.starts_with("aten::")) groups.push_back({row.op});
  }
  // Without `--op`, programs are not meant to use every op.
  for (const OpSpec* op : selected) {
    if (op->schema.name.space != "aten" &&
        !((options.programs || options.graphs) && options.ops.empty()))
      require({op});
  }
  return groups;
}

RunInfo describe_run(const Options& options, Target& target) {
  const Host& host = target.host();
  return {.torch = host.torch().version,
          .python = host.torch().python,
          .command = options.command_line,
          .seed = options.seed,
          .case_timeout = options.limits.case_timeout,
          .memory = options.limits.memory,
          .device = options.device,
          .device_description = host.device().description,
          .reduced_precision = options.reduced_precision,
          .compared_on_device = options.compare_on_device && host.device().can_compare,
          .shard = options.shard,
          .programs = options.programs,
          .cases = options.cases,
          .time = options.time,
          .executors = options.executors,
          .confirm = options.confirm,
          .ops = options.ops,
          .families = options.families,
          .imports = options.imports,
          .version = options.version,
          .torch_fingerprint = target.torch_fingerprint(),
          .database_fingerprint = target.database_fingerprint(),
          .expectations_file = options.expect,
          .required = required_ops(options, target),
          .graphs = options.graphs,
          .recorded = recorded_calls(options, target),
          .environment = host.torch().environment,
          .all = options.all};
}

void describe_backend(const Options& options, const Target& target, RunInfo& run) {
  run.backend = options.backend;

  for (const OpClaim& claim : target.claims()->ops) run.claims[claim.op] = claim.dtypes;
  const auto measures = [&](const std::string& name) {
    return checks_for(name, options.device).measures;
  };
  if (std::ranges::any_of(options.executors, measures)) run.core_aten = target.host().core_ops();
}

/// Runs the stored cases of the expectations. They may take up to half of `--time`.
void replay_stored_cases(Gate& gate, Target& target, const Options& options,
                         Clock::time_point start) {
  if (gate.replay_count() == 0) return;
  const double spent = seconds_since(start);
  Pool pool(target.host(), options.limits, options.jobs, [&] {
    return was_interrupted() ||
           (options.time && seconds_since(start) > (spent + *options.time) / 2);
  });
  pool.for_each(gate.replay_count(), [&](size_t index, JobWorkers& workers) {
    gate.replay(index, target.host().schemas(), workers.sweeper, workers.confirmer);
  });
}

/// Sweeps each group with its own executors, and with its share of the time that is left.
void sweep_groups(Target& target, const std::vector<OpGroup>& groups, Options options,
                  Clock::time_point start, Journal& journal, Report& report) {
  const auto size_of = [](const OpGroup& group) {
    return static_cast<double>(group.ops.size() * group.executors.size());
  };
  double size_left = 0;
  for (const OpGroup& group : groups) size_left += size_of(group);
  const std::optional<double> time = options.time;
  for (const OpGroup& group : groups) {
    options.executors = group.executors;
    options.confirm = group.confirm;
    if (time && size_of(group) < size_left) {
      const double spent = seconds_since(start);
      options.time = spent + ((*time - spent) * size_of(group) / size_left);
    } else {
      options.time = time;
    }
    size_left -= size_of(group);
    sweep(target, group.ops, options, start, journal, report);
  }
}

void require_same_run(const RunInfo& earlier, const RunInfo& run, const std::string& folder) {
  std::string difference = settings_difference(run, earlier);
  if (difference.empty() && earlier.shard.index != run.shard.index) difference = "another --shard";
  if (!difference.empty()) {
    throw InputError("--resume: the run in " + folder + " had " + difference +
                     "; repeat its command, or leave out --resume to start anew");
  }
}

/// The report in the folder, if that is of a run that ended by itself.
std::optional<Report> finished_run(const std::string& folder) {
  if (std::error_code error;
      !std::filesystem::exists(std::filesystem::path(folder) / kReportFile, error))
    return std::nullopt;
  Report report = load_report(folder);
  return report.run.complete ? std::optional(std::move(report)) : std::nullopt;
}

}  // namespace

Status run_command(Options options) {
  const auto launched = Clock::now();
  auto start = launched;
  if (options.check) {
    if (options.executors.empty())
      options.executors = executors_for(options.check->function.empty() ? "ops" : "functions");
    std::ranges::copy(options.check->also, std::back_inserter(options.executors));
  }
  if (options.all && !options.time && !options.cases) options.time = kDefaultHuntSeconds;
  const bool confirms = confirms_causes(options);
  if (!options.backend.empty() && options.executors.empty()) {
    if (options.device == "cpu")
      throw InputError("--backend needs the --device or the --executor that it describes");
    options.executors = {kEager};
  }
  const bool names_executors = !options.executors.empty();
  const HuntPlan plan = options.all ? load_hunt_plan() : HuntPlan{};
  if (!names_executors) options.executors = plan.executors;
  const bool picks_executors = options.executors.empty();
  // Which ops are custom ones is known only once the host has warmed the executors up.
  const bool may_have_custom_ops = !options.programs && !options.graphs && !options.imports.empty();
  if (picks_executors)
    options.executors = may_have_custom_ops ? with_those_for_custom_ops() : default_executors();

  std::vector<Expectation> expectations;
  if (!options.expect.empty()) expectations = load_expectations(options.expect).entries;
  refuse_foreign_journal(options.out);
  OutputFolder folder(options.out);
  std::optional<JournalContents> earlier =
      options.resume ? read_journal(options.out) : std::nullopt;
  catch_interrupts();
  Target target(options);
  options.limits.claims = target.claims();
  if (const int most = target.host().device().most_jobs;
      most > 0 && most < options.jobs && !options.chose_jobs) {
    spdlog::info("Using {}, as no more fit on {}; --jobs overrides that", count_of(most, "job"),
                 options.device);
    options.jobs = most;
  }
  const auto is_custom = [&](const OpSpec* op) { return target.is_custom(*op); };
  if (picks_executors && std::ranges::none_of(target.selection_of(options), is_custom))
    options.executors = default_executors();

  Report report;
  report.run = describe_run(options, target);
  describe_backend(options, target, report.run);
  if (!options.expect.empty()) report.run.expectations_fingerprint = fingerprint_of(expectations);
  if (earlier) {
    require_same_run(earlier->run, report.run, options.out);
    spdlog::info("Resuming after {}", count_of(report_of(*earlier).totals().cases, "case"));
    start -= std::chrono::duration_cast<Clock::duration>(
        std::chrono::duration<double>(earlier->run.seconds));
  } else if (const auto finished = options.resume ? finished_run(options.out) : std::nullopt) {
    require_same_run(finished->run, report.run, options.out);
    spdlog::info("The run in {} is complete already", options.out);
    return conclude(*finished, options.out);
  }
  if (options.compare_on_device && !report.run.compared_on_device)
    spdlog::warn("{} has no support library; comparing on the host", options.device);
  report.skipped = unmatched_ops(options, target);
  std::vector<const OpSpec*> ops;
  for (const OpSpec* op : target.selection_of(options)) {
    if (!target.claims()->has(op->name)) {
      report.skipped.push_back({op->name, "", "", op->topic(), {}, kUnclaimedOp});
    } else if (op->skip.empty()) {
      ops.push_back(op);
    } else {
      report.skipped.push_back({op->name, "", "", op->topic(), {}, op->skip});
    }
  }
  spdlog::info("Testing {} of torch {} with {}", count_of(std::ssize(ops), "overload"),
               report.run.torch, join(options.executors, ", "));
  Gate gate(std::move(expectations), report.run, ops,
            [&](const OpSpec& op, const std::string& executor) {
              return !picks_executors || is_custom(&op) || find_executor(executor).default_rank > 0;
            });

  Journal journal(options.out, report, std::move(earlier));
  report.run.timing.startup = seconds_since(launched);
  try {
    // Compiling the worker happens once for a PyTorch, and must not use up the run's time.
    const auto began = start + target.host().compile_time();
    replay_stored_cases(gate, target, options, began);
    constexpr double kShareToConfirm = 0.07;
    constexpr double kMostSecondsToConfirm = 120;
    Options sweeping = options;
    if (confirms && options.time)
      sweeping.time =
          *options.time - std::min(kShareToConfirm * *options.time, kMostSecondsToConfirm);
    // Programs must use one of the ops only if `ops` says that some were chosen.
    if (options.ops.empty() &&
        (!options.families.empty() || !options.backend.empty() || options.has_examples()))
      sweeping.ops = {"*"};
    if (options.all) {
      hunt(target, gate.groups(), sweeping, plan, names_executors, began, journal, report);
    } else {
      sweep_groups(target, gate.groups(), sweeping, began, journal, report);
    }
    if (confirms) {
      confirm_causes(report, target, options, gate, [&] {
        return was_interrupted() || seconds_since(began) > options.time.value_or(HUGE_VAL);
      });
    }
  } catch (const InputError&) {
    journal.drop_if_empty();
    throw;
  } catch (const DeviceUnready& error) {
    spdlog::error("{}", error.what());
    report.run.complete = false;
  } catch (const std::exception& error) {
    spdlog::error("a fault of opconform ended the run: {}", error.what());
    report.run.complete = false;
  }
  if (was_interrupted()) report.run.complete = false;
  journal.add_unclaimed(report);
  gate.judge(report);
  report.run.seconds = seconds_since(start);
  folder.write(report);
  journal.close(report.run.complete);
  return conclude(report, options.out);
}

}  // namespace opconform
