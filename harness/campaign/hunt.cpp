#include "harness/campaign/hunt.h"

#include <spdlog/spdlog.h>
#include <algorithm>
#include <cmath>
#include <condition_variable>
#include <deque>

#include "core/results/blame.h"
#include "harness/campaign/crew.h"
#include "harness/campaign/leads.h"
#include "harness/campaign/promise.h"
#include "harness/campaign/shares.h"
#include "harness/campaign/strand.h"
#include "harness/triage/causes.h"

namespace opconform {
namespace {

class Hunt {
 public:
  Hunt(Target& target, const std::vector<OpGroup>& groups, const Options& options,
       const HuntPlan& plan, bool named, Clock::time_point start, Journal& journal,
       const RunInfo& run)
      : target_(target),
        groups_(groups),
        options_(options),
        plan_(plan),
        named_(named),
        crew_(target, options, start, journal, run) {
    for (const std::string& executor : options.executors) add_sources(executor);
    for (const HuntPlan::Scout& scout : plan.scouts) add_scout(scout);
    for (Part& part : parts_) part.leads_to = follower_of(part);
    for (const OpGroup& group : groups) {
      for (const OpSpec* op : group.ops) confirm_on_[op] = &group.confirm;
    }
  }

  void run_into(Report& report) {
    crew_.run_into(report, [&] { run(); }, [&] { add_results(report); });
  }

 private:
  void run() {
    check_executors();
    open();
    crew_.work(options_.jobs, [&](size_t, JobWorkers& workers) {
      while (crew_.can_go_on() && take_a_turn(workers)) {
      }
    });
  }

  void add_results(Report& report) {
    for (Part& part : parts_) {
      part.strand->workload().add_results(report);
      spdlog::debug("{:.0f} s went on {} under {}", seconds_of(part), part.strand->source(),
                    part.strand->executor());
    }
  }

  struct Part {
    std::unique_ptr<Strand> strand;
    double share;
    Part* scouts_for = nullptr;
    Part* scout = nullptr;
    Part* leads_to = nullptr;  ///< Where its findings are tried too.
    FindingQueue leads = {};   ///< From others.
  };

  /// What gets a share: the cases of a part, or the findings that wait for it.
  struct Claim {
    Part* part;
    bool is_for_leads;
  };

  HuntPlan::Share share_of(const std::string& executor) const {
    HuntPlan::Share share =
        plan_.shares.contains(executor) ? plan_.shares.at(executor) : plan_.other;
    for (double* source : {&share.programs, &share.graphs})
      *source = std::max(*source, named_ ? share.ops / 5 : 0);
    return share;
  }

  std::vector<const OpSpec*> ops_of(const std::string& executor) const {
    std::vector<const OpSpec*> ops;
    for (const OpGroup& group : groups_) {
      if (std::ranges::count(group.executors, executor) > 0)
        std::ranges::copy(group.ops, std::back_inserter(ops));
    }
    return ops;
  }

  /// Each lane minimises the common faults for itself, so there are only as many as twice the share
  /// can keep busy.
  int lanes_for(double share) const {
    double all = 0;
    for (const std::string& executor : options_.executors) {
      const HuntPlan::Share own = share_of(executor);
      all += own.ops + own.programs + own.graphs;
    }
    return std::min(static_cast<int>(std::ceil(2 * options_.jobs * share / all)), options_.jobs);
  }

  Part* add_part(const std::string& executor, const std::vector<const OpSpec*>& ops, double share,
                 bool Options::* source = nullptr) {
    if (share == 0 || ops.empty()) return nullptr;
    Options own = options_;
    own.executors = {executor};
    if (source != nullptr) {
      own.*source = true;
      own.jobs = lanes_for(share);
    }
    // A scout is of use only if it sees far more than the executor that it serves can take.
    constexpr int64_t kScoutedForEach = 25;
    if (own.cases && std::ranges::count(options_.executors, executor) == 0)
      *own.cases *= kScoutedForEach;
    auto strand = std::make_unique<Strand>(target_, ops, std::move(own), crew_.studies());
    if (strand->workload().units().empty()) return nullptr;
    crew_.take_on(strand->workload());
    return &parts_.emplace_back(Part{std::move(strand), share});
  }

  void add_sources(const std::string& executor) {
    const HuntPlan::Share share = share_of(executor);
    const std::vector<const OpSpec*> ops = ops_of(executor);
    add_part(executor, ops, share.ops);
    add_part(executor, ops, share.programs, &Options::programs);
    add_part(executor, ops, share.graphs, &Options::graphs);
  }

  void add_scout(const HuntPlan::Scout& scout) {
    const auto served = std::ranges::find_if(parts_, [&](const Part& part) {
      return part.strand->executor() == scout.serves && part.strand->is_of_ops();
    });
    // Examples say which calls matter, and a scout would only vary them.
    if (served == parts_.end() || std::ranges::count(options_.executors, scout.name) > 0 ||
        options_.has_examples())
      return;
    Part& target = *served;
    std::vector<const OpSpec*> ops = ops_of(scout.serves);
    std::erase_if(ops, [](const OpSpec* op) {
      return op->schema.writes() || op->schema.name.space != "aten";
    });
    target.scout = add_part(scout.name, ops, scout.share);
    if (target.scout == nullptr) return;
    target.scout->scouts_for = &target;
    for (Unit& unit : target.scout->strand->workload().units()) unit.results.trail.is_scout = true;
  }

  Part* follower_of(const Part& from) {
    const auto next = plan_.leads.find(from.strand->executor());
    for (const std::string& executor :
         next != plan_.leads.end() ? next->second : std::vector<std::string>()) {
      for (Part& part : parts_) {
        if (part.strand->executor() == executor && part.strand->source() == from.strand->source())
          return &part;
      }
    }
    return nullptr;
  }

  void check_executors() {
    std::vector<std::string> names = options_.confirm;
    for (const Part& part : parts_) {
      if (std::ranges::count(names, part.strand->executor()) == 0)
        names.push_back(part.strand->executor());
    }
    crew_.prepare(names.size(), [&](size_t index, JobWorkers& workers) {
      const std::string& name = names[index];
      const auto problem = crew_.problem_with(name, workers.sweeper);
      if (problem && (index < options_.confirm.size() ||
                      (named_ && std::ranges::count(options_.executors, name) > 0)))
        throw InputError(*problem);
      if (problem) spdlog::warn("going on without it, since {}", *problem);
      for (Part& part : parts_) {
        if (part.strand->executor() != name) continue;
        if (problem) {
          part.strand->give_up(*problem);
        } else if (part.strand->is_of_ops()) {
          crew_.look_for_general_faults(part.strand->workload(), name, workers.sweeper);
        }
      }
    });
  }

  static double seconds_of(const Part& part) {
    double seconds = 0;
    for (const Unit& unit : part.strand->workload().units()) seconds += unit.results.trail.seconds;
    return seconds;
  }

  void open() {
    for (Part& part : parts_) {
      part.strand->open();
      claims_.push_back({&part, false});
      shares_.add(part.share, seconds_of(part));
      if (std::ranges::count(parts_, &part, &Part::leads_to) == 0) continue;
      claims_.push_back({&part, true});
      shares_.add(std::max(share_of(part.strand->executor()).leads, part.share / 10));
    }
    for (Part& part : parts_) {
      for (const Unit& unit : part.strand->workload().units()) pass_on(part, unit, 0);
    }
  }

  /// Hands out what a unit has found, from its finding `first` on. Returns what is new in that.
  double pass_on(Part& part, const Unit& unit, size_t first) {
    double worth = 0;
    for (const Finding& finding : std::span(unit.results.findings).subspan(first)) {
      if (causes_.insert(lone_cause_of(finding)).second) worth += worth_of(finding);
      if (part.leads_to != nullptr && part.leads_to->strand->has_unit_for(finding.op()) &&
          !is_eagers_fault(finding) && finding.mismatch.kind != Kind::Hang)
        part.leads_to->leads.add(finding);
    }
    if (part.scouts_for != nullptr) part.scouts_for->strand->set_leads(unit);
    return worth;
  }

  /// Of a unit before a turn.
  struct Standing {
    size_t findings;
    int64_t mismatches;
    double reach;
  };

  /// Minimising is charged to the units that had mismatches, and only in part: an op with one fault
  /// is the likeliest to have another.
  static void charge(const std::vector<Unit*>& units, const std::vector<Standing>& before,
                     double seconds, double triage) {
    const double part = units[0]->op == nullptr ? 1 : units[0]->compiles() ? 0.5 : 0.2;
    std::vector<Unit*> wrong;
    for (size_t i = 0; i < units.size(); ++i) {
      if (units[i]->results.result.counts.mismatch > before[i].mismatches)
        wrong.push_back(units[i]);
    }
    const double shared = wrong.empty() ? seconds : std::max(seconds - triage, 0.0);
    for (Unit* unit : units)
      unit->results.trail.seconds += shared / static_cast<double>(units.size());
    for (Unit* unit : wrong)
      unit->results.trail.seconds += part * triage / static_cast<double>(wrong.size());
  }

  /// Returns false if there is nothing left to do.
  bool take_a_turn(JobWorkers& workers) {
    std::unique_lock lock(mutex_);
    const auto index = shares_.next([&](size_t i) {
      const auto& [part, is_for_leads] = claims_[i];
      // A few cases would be spent before the scout had anything to show.
      const bool waits =
          options_.cases && part->scout != nullptr && part->scout->strand->has_work();
      return is_for_leads ? !part->leads.empty() : part->strand->has_work() && !waits;
    });
    // Whoever still has a unit will see to what comes of it.
    if (!index) return false;
    Part& part = *claims_[*index].part;
    std::optional<Finding> lead;
    std::vector<Unit*> units;
    if (claims_[*index].is_for_leads) {
      lead = part.leads.take();
      Unit* unit = part.strand->take_for(lead->op());
      if (unit == nullptr) {
        constexpr double kSecondsToWait = 0.5;
        part.leads.add(*lead);
        shares_.report(*index, kSecondsToWait, 0);
        returned_.wait_for(lock, std::chrono::milliseconds(5));
        return true;
      }
      units = {unit};
    } else {
      units = part.strand->take();
    }
    std::vector<std::pair<const Unit*, Strand::Leads>> scouted;
    std::vector<Standing> before;
    for (const Unit* unit : units) {
      scouted.push_back(part.strand->leads_for(*unit));
      before.push_back({unit->results.findings.size(), unit->results.result.counts.mismatch,
                        worth_of_reach(*unit)});
    }
    lock.unlock();

    const auto began = Clock::now();
    Crew::Turn turn(crew_, units, workers);
    if (!lead) {
      run_cases(part, units, scouted, turn, workers);
    } else if (UnitResults& results = units[0]->results;
               results.result.note.empty() && results.trail.followed.insert(lead->id()).second) {
      turn.take([&] { follow_finding(*lead, workers, settings_for(*units[0]), results); });
    }
    const double seconds = seconds_since(began);

    if (!lead) charge(units, before, seconds, turn.triage_seconds());
    turn.save();

    lock.lock();
    double worth = 0;
    for (size_t i = 0; i < units.size(); ++i) {
      const double own = pass_on(part, *units[i], before[i].findings) + worth_of_reach(*units[i]) -
                         before[i].reach;
      units[i]->results.trail.worth = (units[i]->results.trail.worth / 2) + own;
      worth += own;
      part.strand->give_back(*units[i]);
    }
    shares_.report(*index, seconds, worth);
    returned_.notify_all();
    return true;
  }

  TriageSettings settings_for(const Unit& unit) {
    TriageSettings settings = crew_.settings();
    if (unit.results.trail.is_scout) {
      settings.knowledge = nullptr;
      // Its findings are only leads, which are not worth a long search for a smaller case.
      constexpr double kSecondsOfATurn = 5;
      if (options_.time) {
        settings.time_left = [this, began = Clock::now()] {
          return std::min(crew_.time_left(), kSecondsOfATurn - seconds_since(began));
        };
      }
    } else {
      settings.confirm_on = unit.op != nullptr ? *confirm_on_.at(unit.op) : options_.confirm;
    }
    return settings;
  }

  void run_cases(Part& part, const std::vector<Unit*>& units,
                 const std::vector<std::pair<const Unit*, Strand::Leads>>& scouted,
                 Crew::Turn& turn, JobWorkers& workers) {
    Workload& workload = part.strand->workload();
    auto sources = workload.sources_of(units, workers.sweeper);
    std::vector<std::pair<const LedSampler*, Unit*>> led;
    for (size_t i = 0; i < sources.size(); ++i) {
      const auto& [scout, leads] = scouted[i];
      if (scout == nullptr) continue;
      auto source = std::make_unique<LedSampler>(
          std::move(sources[i]), *part.scout->strand->workload().source_of(*scout, workers.sweeper),
          leads, units[i]->results);
      led.emplace_back(source.get(), units[i]);
      sources[i] = std::move(source);
    }
    // Turns grow, so that the journal has few lines for each unit.
    const double enough = units[0]->compiles() && units[0]->op != nullptr
                              ? 0
                              : std::clamp(units[0]->results.trail.seconds, 0.008, 1.0);
    const TriageSettings settings = settings_for(*units[0]);
    const auto began = Clock::now();
    do {
      turn.take([&] {
        turn.advance(workload, sources, settings);
        for (const auto& [source, unit] : led) source->mark_followed(unit->results);
      });
    } while (!turn.is_finished() && seconds_since(began) < enough);
  }

  Target& target_;
  const std::vector<OpGroup>& groups_;
  const Options& options_;
  const HuntPlan& plan_;
  bool named_;
  Crew crew_;
  std::deque<Part> parts_;
  std::map<const OpSpec*, const std::vector<std::string>*> confirm_on_;
  std::mutex mutex_;  ///< For the strands, the queues, and all that follows.
  std::condition_variable returned_;
  std::vector<Claim> claims_;
  Shares shares_;
  std::set<std::string> causes_;
};

}  // namespace

void hunt(Target& target, const std::vector<OpGroup>& groups, const Options& options,
          const HuntPlan& plan, bool named, Clock::time_point start, Journal& journal,
          Report& report) {
  for (const HuntPlan::Scout& scout : plan.scouts) {
    if (std::ranges::count(options.executors, scout.serves) > 0)
      target.host().warm_up({scout.name});
  }
  Hunt(target, groups, options, plan, named, start, journal, report.run).run_into(report);
}

}  // namespace opconform
