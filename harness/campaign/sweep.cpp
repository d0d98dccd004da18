#include "harness/campaign/sweep.h"

#include <unistd.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <iostream>
#include <map>

#include "core/facts/executors.h"
#include "core/util/hash.h"
#include "core/util/text.h"
#include "harness/campaign/op_sweep.h"
#include "harness/campaign/progress_line.h"
#include "harness/campaign/workload.h"
#include "harness/system/interrupt.h"
#include "harness/triage/control.h"
#include "harness/workers/pool.h"
#include "reports/words/terminal.h"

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
    pool_.for_each(executors_.size(), [&](size_t index, JobWorkers& workers) {
      if (const auto problem =
              control_problem(executors_[index], target_.catalog(), workers.sweeper)) {
        throw InputError("the executor '" + executors_[index] + "' does not work here: " +
                         one_line(*problem) + "; see `opconform doctor`");
      }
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
    for (LostWorker& lost : pool_.take_lost_workers()) {
      ++report.run.lost_workers[lost.how];
      if (!lost.damaging_case) continue;
      lost.damaging_case->witness.device = options_.device;
      lost.damaging_case->witness.imports = options_.imports;
      const Incident& damage = *lost.damaging_case;
      report.findings.push_back(
          {damage.witness, {Kind::StrayWrite, "returned", damage.how}, {"later_case"}});
      report.incidents.push_back(std::move(*lost.damaging_case));
    }
    report.run.timing.jobs += job_seconds_;
    report.run.timing.triage += triage_seconds_;
    workload_.add_results(report);
  }

 private:
  double time_left() const {
    return options_.time ? *options_.time - seconds_since(start_) : HUGE_VAL;
  }

  bool can_go_on(double reserve = 0) const { return !was_interrupted() && time_left() > reserve; }

  /// By queue. An executor that compiles could spend all the time on one case of each op, so it has
  /// a queue of its own, after the others.
  std::map<std::string, std::vector<Unit*>> unfinished_units() {
    std::map<std::string, std::vector<Unit*>> queues;
    for (Unit& unit : workload_.units()) {
      if (!unit.is_finished())
        queues[unit.compiles() ? unit.results.result.executor : ""].push_back(&unit);
    }
    // Neighbours cost alike, so a shuffled order gives a truer estimate of the time left.
    for (auto& [name, units] : queues) {
      std::ranges::stable_sort(units, {}, [](const Unit* unit) {
        return mix(hash_text(unit->results.name.substr(0, unit->results.name.find(' '))), 0);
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
      const double share = (time_left() - reserve) * options_.jobs /
                           static_cast<double>(units.size()) * (round == 0 ? 0.1 : 0.6);
      pool_.for_each(
          units.size(),
          [&](size_t index, JobWorkers& workers) {
            if (can_go_on(reserve)) work_on(*units[index], workers, share);
          },
          tick);
      std::erase_if(units, [&](const Unit* unit) { return unit->is_finished(); });
    }
  }

  /// Batches grow, so that an op that hangs or is slow is noticed early. Where they end depends on
  /// the case number alone, and so does the point at which an op is given up on.
  static int64_t batch_size(const Unit& unit) {
    // A worker keeps only its last graph, which redraws must find there.
    if (unit.compiles()) return 1;
    const int64_t done = unit.results.result.counts.cases;
    const bool is_cheap =
        unit.op != nullptr && !find_executor(unit.results.result.executor).native.empty();
    const int64_t size =
        std::clamp<int64_t>(std::bit_floor(static_cast<uint64_t>(done)), 4, is_cheap ? 256 : 64);
    return std::min(size - (done % size), unit.cases - done);
  }

  void advance_once(Unit& unit, const SampleSource& source, JobWorkers& workers) {
    UnitResults& results = unit.results;
    const int64_t done = results.result.counts.cases;
    const auto known = std::ssize(results.findings);
    try {
      advance(results, source, workers, settings_, batch_size(unit));
    } catch (const InputError& error) {
      if (unit.op == nullptr || (unit.op->entry && !unit.op->entry->built_in)) throw;
      results.result.note = std::string("its entry does not fit this PyTorch: ") + error.what();
    }
    cases_done_ += results.result.counts.cases - done;
    findings_ += std::ssize(results.findings) - known;
  }

  void work_on(Unit& unit, JobWorkers& workers, double share) {
    const auto began = Clock::now();
    const std::unique_ptr<SampleSource> source = workload_.source_of(unit);
    const auto items = [&] { return unit.results.findings.size() + unit.results.incidents.size(); };
    auto saved_at = began;
    const auto save = [&] {
      journal_.record(unit.results, seconds_since(start_));
      job_seconds_ += seconds_since(std::exchange(saved_at, Clock::now()));
      triage_seconds_ += std::exchange(workers.triage_seconds, 0);
    };
    try {
      do {
        const size_t known = items();
        advance_once(unit, *source, workers);
        // Counts alone are saved ever more seldom, or a night's journal would be mostly those.
        if (!unit.is_finished() &&
            (items() > known ||
             seconds_since(saved_at) > std::max(1.0, seconds_since(start_) / 200)))
          save();
      } while (!unit.is_finished() && seconds_since(began) < share);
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
  TriageSettings settings_;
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
