#include "harness/campaign/sweep.h"

#include <algorithm>
#include <map>

#include "core/facts/executors.h"
#include "core/util/hash.h"
#include "harness/campaign/crew.h"

namespace opconform {
namespace {

class Sweep {
 public:
  Sweep(Target& target, const std::vector<const OpSpec*>& ops, const Options& options,
        Clock::time_point start, Journal& journal, const RunInfo& run)
      : options_(options),
        executors_(options.executors),
        crew_(target, options, start, journal, run),
        workload_(target, ops, options, crew_.studies()) {
    for (const std::string& executor : options.confirm) {
      if (std::ranges::count(executors_, executor) == 0) executors_.push_back(executor);
    }
    if (!options.confirm.empty()) crew_.settings().confirm_on = executors_;
    crew_.take_on(workload_);
  }

  void run_into(Report& report) {
    crew_.run_into(report, [&] { run(); }, [&] { workload_.add_results(report); });
  }

 private:
  void run() {
    // The result of a check names the executors that tested nothing, and it is to be quick.
    crew_.prepare(options_.check ? 0 : executors_.size(), [&](size_t index, JobWorkers& workers) {
      if (const auto problem = crew_.problem_with(executors_[index], workers.sweeper))
        throw InputError(*problem);
      crew_.look_for_general_faults(workload_, executors_[index], workers.sweeper);
    });
    auto queues = unfinished_units();
    while (!queues.empty() && crew_.can_go_on()) {
      double claims_left = 0;
      for (const auto& [name, units] : queues) claims_left += claim_of(units);
      for (auto& [name, units] : queues) {
        const double claim = claim_of(units);
        const double later = options_.time ? crew_.time_left() * (1 - (claim / claims_left)) : 0;
        claims_left -= claim;
        work_through(units, later);
      }
      std::erase_if(queues, [](const auto& queue) { return queue.second.empty(); });
    }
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
  void work_through(std::vector<Unit*>& units, double reserve) {
    for (int round = 0; !units.empty() && crew_.can_go_on(reserve); ++round) {
      // Each round shares out what time is left. The first is brief, so that every op is reached
      // even if minimising overruns many shares.
      const size_t together = units_in_a_group(units);
      const size_t groups = (units.size() + together - 1) / together;
      const double share = (crew_.time_left() - reserve) * options_.jobs /
                           static_cast<double>(groups) * (round == 0 ? 0.1 : 0.6);
      crew_.work(groups, [&](size_t index, JobWorkers& workers) {
        const auto rest = std::span(units).subspan(index * together);
        if (crew_.can_go_on(reserve))
          work_on(
              {rest.begin(), rest.begin() + static_cast<int64_t>(std::min(together, rest.size()))},
              workers, share);
      });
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

  void work_on(const std::vector<Unit*>& units, JobWorkers& workers, double share) {
    const auto began = Clock::now();
    Crew::Turn turn(crew_, units, workers);
    const auto sources = workload_.sources_of(units, workers.sweeper);
    do {
      turn.take([&] { turn.advance(workload_, sources, crew_.settings()); });
    } while (!turn.is_finished() && seconds_since(began) < share);
    turn.save();
  }

  const Options& options_;
  std::vector<std::string> executors_;  ///< Those that sweep, and those that confirm.
  Crew crew_;
  Workload workload_;
};

}  // namespace

void sweep(Target& target, const std::vector<const OpSpec*>& ops, const Options& options,
           Clock::time_point start, Journal& journal, Report& report) {
  Sweep(target, ops, options, start, journal, report.run).run_into(report);
}

}  // namespace opconform
