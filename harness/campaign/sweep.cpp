#include "harness/campaign/sweep.h"

#include <unistd.h>

#include <spdlog/spdlog.h>
#include <algorithm>
#include <bit>
#include <cmath>
#include <iostream>
#include <map>
#include <mutex>

#include "core/facts/executors.h"
#include "core/util/hash.h"
#include "core/util/text.h"
#include "harness/campaign/general_faults.h"
#include "harness/campaign/op_sweep.h"
#include "harness/campaign/progress_line.h"
#include "harness/campaign/workload.h"
#include "harness/system/interrupt.h"
#include "harness/triage/control.h"
#include "harness/workers/pool.h"
#include "reports/words/terminal.h"
#include "harness/triage/consolidate.h"
#include "harness/triage/lost_workers.h"

namespace opconform {
namespace {

class Sweep {
 public:
  Sweep(Target& target, const std::vector<const OpSpec*>& ops, const Options& options,
        Clock::time_point start, Journal& journal, const RunInfo& run)
      : target_(target),
        journal_(journal),
        options_(options),
        start_(start),
        executors_(options.executors),
        workload_(target, ops, options),
        settings_{options.imports} {
    for (const std::string& executor : options.confirm) {
      if (std::ranges::count(executors_, executor) == 0) executors_.push_back(executor);
    }
    for (const auto& group : run.required) settings_.required.insert(group.begin(), group.end());
    settings_.knowledge = &knowledge_;
    settings_.time_left = [this] { return time_left(); };
    if (!options.confirm.empty()) settings_.confirm_on = executors_;
    for (Unit& unit : workload_.units()) {
      journal.restore(unit.results);
      if (!unit.is_finished())
        all_cases_ += static_cast<double>(unit.cases - unit.results.result.counts.cases);
      findings_ += std::ssize(unit.results.findings);
    }
  }

  void run() {
    // The result of a check names the executors that tested nothing, and it is to be quick.
    pool_.for_each(options_.check ? 0 : executors_.size(), [&](size_t index, JobWorkers& workers) {
      if (const auto problem =
              control_problem(executors_[index], target_.catalog(), workers.sweeper)) {
        throw InputError("the executor '" + executors_[index] + "' does not work here: " +
                         one_line(*problem) + "; see `opconform doctor`");
      }
      look_for_general_faults(executors_[index], workers.sweeper);
    });
    ProgressLine progress(std::cerr, takes_escapes(STDERR_FILENO));
    const auto began = Clock::now();
    auto synced_at = began;
    const auto tick = [&] {
      if (seconds_since(synced_at) > 60) {
        journal_.sync();
        synced_at = Clock::now();
      }
      const double seconds = seconds_since(began);
      const double by_cases = static_cast<double>(cases_done_) / all_cases_;
      progress.update(seconds, std::max(by_cases, seconds / (seconds + time_left())), cases_done_,
                      findings_);
    };
    auto queues = unfinished_units();
    while (!queues.empty() && can_go_on()) {
      double claims_left = 0;
      for (const auto& [name, units] : queues) claims_left += claim_of(units);
      for (auto& [name, units] : queues) {
        const double claim = claim_of(units);
        const double later = options_.time ? time_left() * (1 - (claim / claims_left)) : 0;
        claims_left -= claim;
        work_through(units, later, tick);
      }
      std::erase_if(queues, [](const auto& queue) { return queue.second.empty(); });
    }
  }

  void add_results(Report& report) {
    report.run.timing.jobs += job_seconds_;
    report.run.timing.triage += triage_seconds_;
    workload_.add_results(report);
    enter_lost_workers(pool_.take_lost_workers(), report);
    consolidate(report);
  }

 private:
  double time_left() const {
    return options_.time ? *options_.time - seconds_since(start_) : HUGE_VAL;
  }

  bool can_go_on(double reserve = 0) const { return !was_interrupted() && time_left() > reserve; }

  void look_for_general_faults(const std::string& executor, Runner& runner) {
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
    workload_.set_general_faults(executor, std::move(faults));
  }

  /// By queue. An executor that compiles could spend all the time on one case of each op, so it has
  /// a queue of its own, after the others. In a check, which has no time limit, it goes first.
  std::map<std::string, std::vector<Unit*>> unfinished_units() {
    std::map<std::string, std::vector<Unit*>> queues;
    for (Unit& unit : workload_.units()) {
      if (!unit.is_finished())
        queues[unit.compiles() && !options_.check ? unit.results.result.executor : ""].push_back(
            &unit);
    }
    // Neighbours cost alike, so a shuffled order gives a truer estimate of the time left.
    for (auto& [name, units] : queues) {
      std::ranges::stable_sort(units, {}, [](const Unit* unit) {
        return std::pair(
            !unit->compiles(),
            mix(hash_text(unit->results.name.substr(0, unit->results.name.find(' '))), 0));
      });
    }
    return queues;
  }

  /// A queue's part of the time. The others have met most of an op's faults long before an executor
  /// that compiles has given each trait a case.
  static double claim_of(const std::vector<Unit*>& units) {
    constexpr double kIfCompiled = 8;
    return static_cast<double>(units.size()) * (units[0]->compiles() ? kIfCompiled : 1);
  }

  /// Works on `units` until they are finished, which removes them, or `reserve` seconds are left.
  void work_through(std::vector<Unit*>& units, double reserve, const std::function<void()>& tick) {
    for (int round = 0; !units.empty() && can_go_on(reserve); ++round) {
      // Each round shares out what time is left. The first is brief, so that every op is reached
      // even if minimising overruns many shares.
      const size_t together = units_in_a_group(units);
      const size_t groups = (units.size() + together - 1) / together;
      const double share = (time_left() - reserve) * options_.jobs / static_cast<double>(groups) *
                           (round == 0 ? 0.1 : 0.6);
      pool_.for_each(
          groups,
          [&](size_t index, JobWorkers& workers) {
            const auto rest = std::span(units).subspan(index * together);
            if (can_go_on(reserve))
              work_on({rest.begin(),
                       rest.begin() + static_cast<int64_t>(std::min(together, rest.size()))},
                      workers, share);
          },
          tick);
      std::erase_if(units, [&](const Unit* unit) { return unit->is_finished(); });
    }
  }

  /// Overloads share their packs, so that each needs only a few cases at a time.
  size_t units_in_a_group(const std::vector<Unit*>& units) const {
    constexpr size_t kMost = 8;
    const bool packs = units[0]->op != nullptr && !options_.check &&
                       find_executor(units[0]->results.result.executor).packs;
    return packs ? std::clamp<size_t>(units.size() / options_.jobs, 1, kMost) : 1;
  }

  /// Batches grow, so that an op that hangs or is slow is noticed early. Where they end depends on
  /// the case number alone, and so does the point at which an op is given up on.
  int64_t batch_size(const Unit& unit, int64_t together) const {
    constexpr int64_t kFullPacks = 80;
    const ExecutorInfo& executor = find_executor(unit.results.result.executor);
    const int64_t done = unit.results.result.counts.cases;
    const auto grown = static_cast<int64_t>(std::bit_floor(static_cast<uint64_t>(done)));
    int64_t size =
        std::clamp<int64_t>(grown, 4, unit.op != nullptr && !executor.native.empty() ? 256 : 64);
    if (executor.packs && unit.op != nullptr) {
      size = options_.time
                 ? std::clamp(grown, std::max<int64_t>(16 / together, 4), kFullPacks / together)
                 : kFullPacks / together;
    } else if (unit.compiles()) {
      size = executor.packs ? std::min(size, kGraphsInABlock) : 1;
    }
    return std::min(size - (done % size), unit.cases - done);
  }

  void advance_once(std::span<Unit* const> units,
                    std::span<const std::unique_ptr<SampleSource>> sources, JobWorkers& workers) {
    try {
      std::vector<Portion> portions;
      for (size_t i = 0; i < sources.size(); ++i) {
        constexpr int64_t kHeavyCases = 2;
        if (units[i]->is_finished()) continue;
        const int64_t size = batch_size(*units[i], std::ssize(units));
        const bool is_heavy = sources[i]->is_heavy(units[i]->results.result.counts.cases);
        portions.push_back(
            {units[i]->results, *sources[i], is_heavy ? std::min(size, kHeavyCases) : size});
      }
      if (!portions.empty()) advance(portions, workers, settings_);
      if (options_.graphs)
        advance(units[0]->results, workload_.graphs_of(*units[0]), workers, settings_,
                batch_size(*units[0], 1));
    } catch (const InputError& error) {
      for (size_t i = 0; units.size() > 1 && i < units.size(); ++i)
        advance_once(units.subspan(i, 1), sources.subspan(i, 1), workers);
      if (units.size() > 1) return;
      const OpSpec* op = units[0]->op;
      if (op == nullptr || (op->entry && !op->entry->built_in && !options_.has_examples())) throw;
      units[0]->results.result.note =
          std::string(options_.has_examples() ? "" : "its entry does not fit this PyTorch: ") +
          error.what();
    }
  }

  void work_on(const std::vector<Unit*>& units, JobWorkers& workers, double share) {
    const auto began = Clock::now();
    std::vector<std::unique_ptr<SampleSource>> sources;
    for (const Unit* unit : units) {
      if (!options_.graphs) sources.push_back(workload_.source_of(*unit, workers.sweeper));
    }
    struct Tally {
      int64_t cases = 0;
      int64_t findings = 0;
      int64_t incidents = 0;
    };
    const auto tally = [&] {
      Tally sum;
      for (const Unit* unit : units) {
        sum.cases += unit->results.result.counts.cases;
        sum.findings += std::ssize(unit->results.findings);
        sum.incidents += std::ssize(unit->results.incidents);
      }
      return sum;
    };
    const auto is_finished = [&] { return std::ranges::all_of(units, &Unit::is_finished); };
    auto saved_at = began;
    const auto save = [&] {
      for (const Unit* unit : units) journal_.record(unit->results, seconds_since(start_));
      job_seconds_ += seconds_since(std::exchange(saved_at, Clock::now()));
      triage_seconds_ += std::exchange(workers.triage_seconds, 0);
    };
    try {
      do {
        const Tally before = tally();
        advance_once(units, sources, workers);
        const Tally after = tally();
        cases_done_ += after.cases - before.cases;
        findings_ += after.findings - before.findings;
        // Counts alone are saved ever more seldom, or a night's journal would be mostly those.
        if (!is_finished() &&
            (after.findings + after.incidents > before.findings + before.incidents ||
             seconds_since(saved_at) > std::max(1.0, seconds_since(start_) / 200)))
          save();
      } while (!is_finished() && seconds_since(began) < share);
    } catch (const Stopped&) {
      save();
      throw;
    }
    save();
  }

  Target& target_;
  Journal& journal_;
  const Options& options_;
  Clock::time_point start_;
  std::vector<std::string> executors_;  ///< Those that sweep, and those that confirm.
  Workload workload_;
  Knowledge knowledge_{[this](const std::string& op) { return target_.documented_names(op); }, TorchSources(target_.host().torch().packages)};
  TriageSettings settings_;
  std::mutex mutex_;
  double all_cases_ = 0;
  std::atomic<int64_t> cases_done_ = 0;
  std::atomic<int64_t> findings_ = 0;
  std::atomic<double> job_seconds_ = 0;
  std::atomic<double> triage_seconds_ = 0;
  Pool pool_{target_.host(), options_.limits, options_.jobs, [this] { return !can_go_on(); }};
};

}  // namespace

void sweep(Target& target, const std::vector<const OpSpec*>& ops, const Options& options,
           Clock::time_point start, Journal& journal, Report& report) {
  Sweep all(target, ops, options, start, journal, report.run);
  try {
    all.run();
  } catch (...) {
    all.add_results(report);
    throw;
  }
  all.add_results(report);
}

}  // namespace opconform
