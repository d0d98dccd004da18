#include "harness/campaign/crew.h"

#include <unistd.h>

#include <spdlog/spdlog.h>
#include <algorithm>
#include <bit>
#include <cmath>
#include <exception>
#include <iostream>
#include <utility>

#include "core/util/text.h"
#include "harness/campaign/general_faults.h"
#include "harness/campaign/op_sweep.h"
#include "harness/system/interrupt.h"
#include "harness/triage/consolidate.h"
#include "harness/triage/control.h"
#include "harness/triage/lost_workers.h"
#include "reports/words/terminal.h"

namespace opconform {
namespace {

/// Batches grow, so that an op that hangs or is slow is noticed early. Where they end depends on
/// the case number alone, and so does the point at which an op is given up on.
int64_t batch_size(const Unit& unit, int64_t together, bool has_deadline) {
  constexpr int64_t kFullPacks = 80;
  const ExecutorInfo& executor = find_executor(unit.results.result.executor);
  const int64_t done = unit.results.result.counts.cases;
  const auto grown = static_cast<int64_t>(std::bit_floor(static_cast<uint64_t>(done)));
  int64_t size =
      std::clamp<int64_t>(grown, 4, unit.op != nullptr && !executor.native.empty() ? 256 : 64);
  if (executor.packs && unit.op != nullptr) {
    size = has_deadline
               ? std::clamp(grown, std::max<int64_t>(16 / together, 4), kFullPacks / together)
               : kFullPacks / together;
  } else if (unit.compiles()) {
    size = executor.packs ? std::min(size, kGraphsInABlock) : 1;
  }
  return std::min(size - (done % size), unit.cases - done);
}

struct Tally {
  explicit Tally(const std::vector<Unit*>& units) {
    for (const Unit* unit : units) {
      if (unit->results.trail.is_scout) continue;
      cases += unit->results.result.counts.cases;
      findings += std::ssize(unit->results.findings);
      incidents += std::ssize(unit->results.incidents);
    }
  }

  int64_t cases = 0;
  int64_t findings = 0;
  int64_t incidents = 0;
};

}  // namespace

Crew::Crew(Target& target, const Options& options, Clock::time_point start, Journal& journal,
           const RunInfo& run)
    : target_(target),
      journal_(journal),
      options_(options),
      start_(start),
      knowledge_{[this](const std::string& op) { return target_.documented_names(op); },
                 TorchSources(target.host().torch().packages)},
      settings_{options.imports},
      pool_(target.host(), options.limits, options.jobs, [this] { return !can_go_on(); }) {
  for (const auto& group : run.required) settings_.required.insert(group.begin(), group.end());
  settings_.knowledge = &knowledge_;
  settings_.time_left = [this] { return time_left(); };
}

double Crew::time_left() const {
  return options_.time ? *options_.time - seconds_since(start_) : HUGE_VAL;
}

bool Crew::can_go_on(double reserve) const { return !was_interrupted() && time_left() > reserve; }

void Crew::take_on(Workload& workload) {
  for (Unit& unit : workload.units()) {
    journal_.restore(unit.results);
    if (!unit.is_finished())
      all_cases_ += static_cast<double>(unit.cases - unit.results.result.counts.cases);
    findings_ += Tally({&unit}).findings;
  }
}

std::optional<std::string> Crew::problem_with(const std::string& executor, Runner& runner) const {
  const auto problem = control_problem(executor, target_.catalog(), runner);
  if (!problem) return std::nullopt;
  return "the executor '" + executor + "' does not work here: " + one_line(*problem) +
         "; see `opconform doctor`";
}

void Crew::look_for_general_faults(Workload& workload, const std::string& executor,
                                   Runner& runner) {
  constexpr int64_t kWorthIt = 20;
  if (!find_executor(executor).packs || options_.programs || options_.graphs ||
      options_.has_examples() || std::ranges::count(options_.executors, executor) == 0 ||
      options_.cases.value_or(kWorthIt) < kWorthIt)
    return;
  std::vector<Property> faults =
      general_faults(executor, options_.device, target_.catalog(), runner);
  for (const Property fault : faults) {
    spdlog::info(
        "Under {}, every op that was tried is wrong with the trigger {}; only a few will get it",
        executor, name_in(kProperties, fault));
  }
  const std::scoped_lock lock(mutex_);
  workload.set_general_faults(executor, std::move(faults));
}

void Crew::work(size_t count, const std::function<void(size_t, JobWorkers&)>& task) {
  if (!progress_) {
    progress_.emplace(std::cerr, takes_escapes(STDERR_FILENO));
    began_ = Clock::now();
  }
  pool_.for_each(count, task, [&] {
    if (seconds_since(synced_at_) > 60) {
      journal_.sync();
      synced_at_ = Clock::now();
    }
    const double seconds = seconds_since(began_);
    const double by_cases = static_cast<double>(cases_done_) / all_cases_;
    progress_->update(seconds, std::max(by_cases, seconds / (seconds + time_left())), cases_done_,
                      findings_);
  });
}

void Crew::run_into(Report& report, const std::function<void()>& run,
                    const std::function<void()>& add_results) {
  std::exception_ptr failure;
  try {
    run();
  } catch (...) {
    failure = std::current_exception();
  }
  add_results();
  progress_.reset();
  report.run.timing.jobs += job_seconds_;
  report.run.timing.triage += triage_seconds_;
  enter_lost_workers(pool_.take_lost_workers(), report);
  consolidate(report);
  if (failure) std::rethrow_exception(failure);
}

Crew::Turn::Turn(Crew& crew, std::vector<Unit*> units, JobWorkers& workers)
    : crew_(crew), units_(std::move(units)), workers_(workers) {}

void Crew::Turn::take(const std::function<void()>& step) {
  const Tally before(units_);
  try {
    step();
  } catch (const Stopped&) {
    save();
    throw;
  }
  const Tally after(units_);
  crew_.cases_done_ += after.cases - before.cases;
  crew_.findings_ += after.findings - before.findings;
  // Counts alone are saved ever more seldom, or a night's journal would be mostly those.
  if (!is_finished() &&
      (after.findings + after.incidents > before.findings + before.incidents ||
       seconds_since(saved_at_) > std::max(1.0, seconds_since(crew_.start_) / 200)))
    save();
}

void Crew::Turn::save() {
  for (const Unit* unit : units_) crew_.journal_.record(unit->results, seconds_since(crew_.start_));
  crew_.job_seconds_ += seconds_since(std::exchange(saved_at_, Clock::now()));
  triage_seconds_ += workers_.triage_seconds;
  crew_.triage_seconds_ += std::exchange(workers_.triage_seconds, 0);
}

void Crew::Turn::advance(const Workload& workload,
                         std::span<const std::unique_ptr<SampleSource>> sources,
                         const TriageSettings& settings) {
  if (!workload.has_graphs()) return advance(units_, sources, settings);
  Unit& lane = *units_[0];
  opconform::advance(lane.results, workload.graphs_of(lane), workers_, settings,
                     batch_size(lane, 1, false));
}

void Crew::Turn::advance(std::span<Unit* const> units,
                         std::span<const std::unique_ptr<SampleSource>> sources,
                         const TriageSettings& settings) {
  const Options& options = crew_.options_;
  try {
    std::vector<Portion> portions;
    for (size_t i = 0; i < sources.size(); ++i) {
      constexpr int64_t kHeavyCases = 2;
      if (units[i]->is_finished()) continue;
      const int64_t size = batch_size(*units[i], std::ssize(units), options.time.has_value());
      const bool is_heavy = sources[i]->is_heavy(units[i]->results.result.counts.cases);
      portions.push_back(
          {units[i]->results, *sources[i], is_heavy ? std::min(size, kHeavyCases) : size});
    }
    if (!portions.empty()) opconform::advance(portions, workers_, settings);
  } catch (const InputError& error) {
    for (size_t i = 0; units.size() > 1 && i < units.size(); ++i)
      advance(units.subspan(i, 1), sources.subspan(i, 1), settings);
    if (units.size() > 1) return;
    const OpSpec* op = units[0]->op;
    if (op == nullptr || (op->entry && !op->entry->built_in && !options.has_examples())) throw;
    units[0]->results.result.note =
        std::string(options.has_examples() ? "" : "its entry does not fit this PyTorch: ") +
        error.what();
  }
}

}  // namespace opconform
