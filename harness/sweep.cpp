#include "harness/sweep.h"

#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <iostream>

#include <set>

#include "core/executors.h"
#include "core/hash.h"
#include "core/text.h"
#include "harness/causes.h"
#include "harness/control.h"
#include "harness/interrupt.h"
#include "harness/pool.h"
#include "harness/progress_line.h"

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
      : target_(target), options_(options), start_(start), executors_(options.executors) {
    for (const std::string& executor : options.confirm) {
      if (std::ranges::count(executors_, executor) == 0) executors_.push_back(executor);
    }
    for (const OpSpec* op : ops) {
      for (const std::string& executor : options.executors) {
        const bool compiles = find_executor(executor).calling == Calling::Compiled;
        const int64_t cases = options.cases.value_or(options.time ? INT64_MAX
                                                     : compiles   ? kDefaultCompiledCases
                                                                  : kDefaultCases);
        const OpResult result{op->name, executor, options.device, op->topic()};
        units_.push_back({op,
                          OpSweep(result, options.imports,
                                  options.confirm.empty() ? options.confirm : executors_),
                          cases, compiles});
        all_cases_ += static_cast<double>(cases);
      }
    }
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
    for (Unit& unit : units_) waiting.push_back(&unit);
    std::ranges::stable_sort(waiting, {},
                             [](const Unit* unit) { return mix(hash_text(unit->op->name), 0); });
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
      std::erase_if(waiting, [&](const Unit* unit) { return is_finished(*unit); });
    }
  }

  void add_results(Report& report) const {
    std::set<std::string> ids;
    // A crash while resolving `out=` belongs to the functional overload, which may have it too.
    for (const bool own : {true, false}) {
      for (const Unit& unit : units_) {
        const auto is_new = [&](const auto& item) {
          return (item.witness.program.op() == unit.op->name) == own &&
                 ids.insert(item.id()).second;
        };
        if (own) report.ops.push_back(unit.sweep.result());
        std::ranges::copy_if(unit.sweep.findings(), std::back_inserter(report.findings), is_new);
        std::ranges::copy_if(unit.sweep.incidents(), std::back_inserter(report.incidents), is_new);
      }
    }
    report.causes = group_into_causes(report.findings);
  }

 private:
  struct Unit {
    const OpSpec* op;
    OpSweep sweep;
    int64_t cases;
    bool compiles;
  };

  double time_left() const {
    return options_.time ? *options_.time - seconds_since(start_) : HUGE_VAL;
  }

  static bool is_finished(const Unit& unit) {
    return unit.sweep.has_given_up() || unit.sweep.result().counts.cases >= unit.cases;
  }

  void work_on(Unit& unit, Crew& crew, double share) {
    const auto began = Clock::now();
    const Sampler sampler(*unit.op, options_.seed,
                          appetite_of(unit.sweep.result().executor, options_.device));
    do {
      // Batches grow, so that an op that hangs or is slow is noticed early. Their sizes depend on
      // the case number alone, and so does the point at which an op is given up on.
      const int64_t done = unit.sweep.result().counts.cases;
      // A worker keeps only its last graph, which redraws must find there.
      const int64_t count =
          unit.compiles ? 1 : std::min(std::clamp<int64_t>(done, 4, 64), unit.cases - done);
      const auto known = std::ssize(unit.sweep.findings());
      try {
        unit.sweep.advance(sampler, crew, count);
      } catch (const InputError& error) {
        if (unit.op->entry && !unit.op->entry->built_in) throw;
        unit.sweep.give_up(std::string("its entry does not fit this PyTorch: ") + error.what());
      }
      cases_done_ += unit.sweep.result().counts.cases - done;
      findings_ += std::ssize(unit.sweep.findings()) - known;
    } while (!is_finished(unit) && seconds_since(began) < share);
  }

  Target& target_;
  const Options& options_;
  Clock::time_point start_;
  std::vector<std::string> executors_;  ///< Those that sweep, and those that confirm.
  double all_cases_ = 0;
  std::vector<Unit> units_;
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
