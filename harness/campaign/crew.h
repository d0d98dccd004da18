#pragma once

#include <atomic>
#include <mutex>
#include <span>

#include "harness/campaign/journal.h"
#include "harness/campaign/progress_line.h"
#include "harness/campaign/workload.h"
#include "harness/system/clock.h"
#include "harness/triage/filing.h"
#include "harness/workers/pool.h"

namespace opconform {

/// The workers of a run, and what they need in order to work on units in any order.
class Crew {
 public:
  /// `--time` counts from `start`.
  Crew(Target& target, const Options& options, Clock::time_point start, Journal& journal,
       const RunInfo& run);

  TriageSettings& settings() { return settings_; }
  Studies& studies() { return studies_; }
  double time_left() const;
  bool can_go_on(double reserve = 0) const;

  /// Gives the units what the journal has of them.
  void take_on(Workload& workload);

  /// Why the executor does not work here, if it does not.
  std::optional<std::string> problem_with(const std::string& executor, Runner& runner) const;
  void look_for_general_faults(Workload& workload, const std::string& executor, Runner& runner);

  /// As `Pool::for_each`, with or without a line that shows how far the run is.
  void prepare(size_t count, const std::function<void(size_t, JobWorkers&)>& task) {
    pool_.for_each(count, task);
  }
  void work(size_t count, const std::function<void(size_t, JobWorkers&)>& task);

  /// Some units of one executor, in the hands of one job. Their results are saved when it ends.
  class Turn {
   public:
    Turn(Crew& crew, std::vector<Unit*> units, JobWorkers& workers);

    /// Runs `step`, and saves the results now and then, and if the run is stopped in it.
    void take(const std::function<void()>& step);
    void save();

    /// Runs the next batch of each unit. Graphs have no `sources`.
    void advance(const Workload& workload, std::span<const std::unique_ptr<SampleSource>> sources,
                 const TriageSettings& settings);
    double triage_seconds() const { return triage_seconds_ + workers_.triage_seconds; }
    bool is_finished() const { return std::ranges::all_of(units_, &Unit::is_finished); }

   private:
    void advance(std::span<Unit* const> units,
                 std::span<const std::unique_ptr<SampleSource>> sources,
                 const TriageSettings& settings);

    Crew& crew_;
    std::vector<Unit*> units_;
    JobWorkers& workers_;
    Clock::time_point saved_at_ = Clock::now();
    double triage_seconds_ = 0;
  };

  /// Calls `run`. Even if that throws, it then has `add_results` fill the report, adds the time and
  /// the workers that were spent, and consolidates it.
  void run_into(Report& report, const std::function<void()>& run,
                const std::function<void()>& add_results);

 private:
  Target& target_;
  Journal& journal_;
  const Options& options_;
  Clock::time_point start_;
  Studies studies_{target_};
  Knowledge knowledge_;
  TriageSettings settings_;
  std::mutex mutex_;
  std::optional<ProgressLine> progress_;
  Clock::time_point began_;
  Clock::time_point synced_at_ = Clock::now();
  double all_cases_ = 0;
  std::atomic<int64_t> cases_done_ = 0;
  std::atomic<int64_t> findings_ = 0;
  std::atomic<double> job_seconds_ = 0;
  std::atomic<double> triage_seconds_ = 0;
  Pool pool_;
};

}  // namespace opconform
