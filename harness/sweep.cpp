#include "harness/sweep.h"

#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <iostream>

#include "core/executors.h"
#include "core/hash.h"
#include "core/text.h"
#include "harness/control.h"
#include "harness/interrupt.h"
#include "harness/op_sweep.h"
#include "harness/pool.h"
#include "harness/progress_line.h"
#include "harness/workload.h"

namespace opconform {
namespace {

using Clock = std::chrono::steady_clock;

double seconds_since(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

class Sweep {
 public:
  Sweep(Target& target, const std::vector<const OpSpec*>& ops, const Options& options,
        Clock::time_point start)
      : target_(target),
        options_(options),
        start_(start),
        executors_(options.executors),
        workload_(target, ops, options),
        settings_{options.imports} {
    for (const std::string& executor : options.confirm) {
      if (std::ranges::count(executors_, executor) == 0) executors_.push_back(executor);
    }
    if (!options.confirm.empty()) settings_.confirm_on = executors_;
    for (const Unit& unit : workload_.units()) all_cases_ += static_cast<double>(unit.cases);
  }

  void run() {
    Pool pool(target_.host(), options_.limits, options_.jobs,
              [this] { return was_interrupted() || time_left() <= 0; });
    pool.for_each(executors_.size(), [&](size_t index, Crew& crew) {
      if (const auto problem =
              control_problem(executors_[index], target_.catalog(), crew.sweeper)) {
        throw InputError("the executor '" + executors_[index] + "' does not work here: " +
                         one_line(*problem) + "; see `opconform doctor`");
      }
    });
    // Neighbours cost alike, so a shuffled order gives a truer estimate of the time left.
    std::vector<Unit*> waiting;
    for (Unit& unit : workload_.units()) waiting.push_back(&unit);
    std::ranges::stable_sort(
        waiting, {}, [](const Unit* unit) { return mix(hash_text(unit->ledger.result.op), 0); });
    ProgressLine progress(std::cerr, isatty(STDERR_FILENO) != 0);
    const auto began = Clock::now();
    const auto tick = [&] {
      const double seconds = seconds_since(began);
      const double by_cases = static_cast<double>(cases_done_) / all_cases_;
      progress.update(seconds, std::max(by_cases, seconds / (seconds + time_left())), cases_done_,
                      findings_);
    };
    for (int round = 0; !waiting.empty() && !was_interrupted() && time_left() > 0; ++round) {
      // Each round shares out what time is left. The first is brief, so that every op gets a turn
      // even if minimising overruns many shares.
      const double share = time_left() * options_.jobs / static_cast<double>(waiting.size()) *
                           (round == 0 ? 0.1 : 0.6);
      pool.for_each(
          waiting.size(), [&](size_t index, Crew& crew) { work_on(*waiting[index], crew, share); },
          tick);
      std::erase_if(waiting, [&](const Unit* unit) { return unit->is_finished(); });
    }
  }

  void add_results(Report& report) const { workload_.add_results(report); }

 private:
  double time_left() const {
    return options_.time ? *options_.time - seconds_since(start_) : HUGE_VAL;
  }

  void work_on(Unit& unit, Crew& crew, double share) {
    const auto began = Clock::now();
    const std::unique_ptr<SampleSource> source = workload_.source_of(unit);
    Ledger& ledger = unit.ledger;
    do {
      // Batches grow, so that an op that hangs or is slow is noticed early. Their sizes depend on
      // the case number alone, and so does the point at which an op is given up on.
      const int64_t done = ledger.result.counts.cases;
      // A worker keeps only its last graph, which redraws must find there.
      const int64_t count =
          unit.compiles() ? 1 : std::min(std::clamp<int64_t>(done, 4, 64), unit.cases - done);
      const auto known = std::ssize(ledger.findings);
      try {
        advance(ledger, *source, crew, settings_, count);
      } catch (const InputError& error) {
        if (unit.op == nullptr || (unit.op->entry && !unit.op->entry->built_in)) throw;
        ledger.result.note = std::string("its entry does not fit this PyTorch: ") + error.what();
      }
      cases_done_ += ledger.result.counts.cases - done;
      findings_ += std::ssize(ledger.findings) - known;
    } while (!unit.is_finished() && seconds_since(began) < share);
  }

  Target& target_;
  const Options& options_;
  Clock::time_point start_;
  std::vector<std::string> executors_;  ///< Those that sweep, and those that confirm.
  double all_cases_ = 0;
  Workload workload_;
  TriageSettings settings_;
  std::atomic<int64_t> cases_done_ = 0;
  std::atomic<int64_t> findings_ = 0;
};

}  // namespace

void sweep(Target& target, const std::vector<const OpSpec*>& ops, const Options& options,
           Clock::time_point start, Report& report) {
  Sweep all(target, ops, options, start);
  try {
    all.run();
  } catch (...) {
    all.add_results(report);
    throw;
  }
  all.add_results(report);
}

}  // namespace opconform
