#include "harness/op_sweep.h"

#include <algorithm>

#include "core/error.h"
#include "core/text.h"
#include "harness/confirm.h"
#include "harness/minimise.h"

namespace opconform {
namespace {

/// How many runs minimising may take. A crash costs two new workers, a hang two timeouts, and a
/// compiled case as much as a thousand others.
int budget_for(const Trial& trial, const OpResult& op) {
  const auto* death = std::get_if<Death>(&trial.result);
  if (death == nullptr) return find_executor(op.executor).calling == Calling::Compiled ? 8 : 60;
  return death->fault == Fault::Hang || op.device != "cpu" ? 3 : 10;
}

bool is_bad(const Trial& trial) {
  const auto* judgement = std::get_if<Judgement>(&trial.result);
  return judgement == nullptr || std::holds_alternative<Mismatch>(judgement->verdict);
}

}  // namespace

/// Works out what one bad trial is: a finding, an incident, or nothing that can be shown again.
class OpSweep::Triage {
 public:
  Triage(OpSweep& sweep, const SampleSource& source, Crew& crew, const Trial& trial)
      : sweep_(sweep),
        source_(source),
        crew_(crew),
        trial_(trial),
        budget_(budget_for(trial, sweep.result_)) {}

  Judgement run(const Recipe& recipe) {
    const auto* death = std::get_if<Death>(&trial_.result);
    const bool reference_ok =
        death != nullptr ? death->reference_ok : std::get<Judgement>(trial_.result).reference_ok;
    if (auto mismatch = mismatch_in(trial_)) {
      return {file_finding(recipe, mismatch->kind) ? Verdict(std::move(*mismatch))
                                                   : Undecided{"not_reproducible"},
              reference_ok};
    }
    const auto& fatal = std::get<Death>(trial_.result);
    file_incident(recipe, fatal);
    return {Undecided{reason_for(fatal)}, reference_ok};
  }

 private:
  std::optional<Mismatch> mismatch_in(const Trial& trial) const {
    return mismatch_of(trial, sweep_.result_.executor, sweep_.result_.device);
  }

  /// Whichever dtype it is, and whatever else the case has, this needs one fix in the compiler.
  std::vector<std::string> trigger_of(const Recipe& recipe) const {
    const auto mismatch = mismatch_in(trial_);
    if (mismatch && mismatch->aspect == Aspect::UnsupportedDType) return {"unsupported_dtype"};
    return source_.trigger(recipe);
  }

  /// What must stay the same while minimising; "" for a trial that shows nothing.
  std::string symptom(const Trial& trial) const {
    if (const auto mismatch = mismatch_in(trial)) return signature(*mismatch);
    const auto* death = std::get_if<Death>(&trial.result);
    return death != nullptr ? "incident: " + death->how : "";
  }

  Trial try_on(Runner& runner, Draft draft, bool announce, bool subject_only = false) const {
    Request request{sweep_.result_.executor, {}, announce, subject_only};
    request.drafts.push_back(std::move(draft));
    return std::move(runner.run(request)[0]);
  }

  StillFails still_fails() {
    return [this, wanted = symptom(trial_)](const Recipe& recipe) -> std::optional<Recipe> {
      std::optional<Sample> sample;
      try {
        sample = source_.sample(recipe);
      } catch (const InputError&) {
        return std::nullopt;
      }
      Trial trial = try_on(crew_.sweeper, std::move(sample->draft),
                           std::holds_alternative<Death>(trial_.result));
      if (symptom(trial) != wanted) return std::nullopt;
      smallest_ = std::move(trial.program);
      return std::move(sample->recipe);
    };
  }

  Witness witness(Case program) const {
    return {std::move(program), sweep_.result_.executor, sweep_.result_.device, sweep_.imports_};
  }

  std::optional<size_t> known_finding(const Recipe& recipe, Kind kind) const {
    const auto trigger = trigger_of(recipe);
    for (size_t i = 0; i < sweep_.findings_.size(); ++i) {
      if (sweep_.findings_[i].mismatch.kind == kind && sweep_.findings_[i].trigger == trigger)
        return i;
    }
    return std::nullopt;
  }

  bool file_finding(const Recipe& original, Kind kind) {
    const std::string key = symptom(trial_) + "|" + join(trigger_of(original), ",");
    auto known = sweep_.explained_.find(key);
    if (known == sweep_.explained_.end()) {
      const auto index = investigate(original, kind);
      if (!index) return false;
      known = sweep_.explained_.emplace(key, *index).first;
    }
    ++sweep_.findings_[known->second].count;
    return true;
  }

  std::optional<size_t> investigate(const Recipe& original, Kind kind) {
    const StillFails test = still_fails();
    Recipe recipe = remove_traits(original, test, budget_);
    if (const auto index = known_finding(recipe, kind)) return index;
    const Recipe before = recipe;
    recipe = simplify_draws(std::move(recipe), test, budget_);
    // A trait may have been needed only by the sizes or values that the case happened to have.
    int last_tries = recipe == before ? 0 : 4;
    recipe = remove_traits(std::move(recipe), test, last_tries);
    if (const auto index = known_finding(recipe, kind)) return index;
    return confirm(recipe);
  }

  std::optional<size_t> confirm(const Recipe& recipe) {
    // A new worker for each finding would cost more than the whole sweep. This one has run only
    // a few cases that were confirmed themselves.
    constexpr int kConfirmationsPerWorker = 64;
    if (std::holds_alternative<Death>(trial_.result) || ++crew_.confirmed > kConfirmationsPerWorker)
      restart_confirmer();
    Trial replay = try_on(crew_.confirmer, source_.sample(recipe).draft, true);
    const auto mismatch = mismatch_in(replay);
    bool confirmed = mismatch && replay.program && symptom(replay) == symptom(trial_);
    if (confirmed && mismatch->kind == Kind::Crash && mismatch->aspect != Aspect::DeviceError) {
      // Eager ran first, and may have been the one to damage the heap.
      confirmed =
          symptom(try_on(crew_.confirmer, {*replay.program}, true, true)) == symptom(trial_);
    }
    if (!confirmed) {
      restart_confirmer();
      return std::nullopt;
    }
    Finding finding{witness(std::move(*replay.program)), *mismatch, trigger_of(recipe), 0};
    for (const std::string& executor : sweep_.confirm_on_) {
      if (executor != sweep_.result_.executor)
        finding.confirmations.push_back(confirm_on(executor, finding.witness, crew_.sweeper));
    }
    sweep_.findings_.push_back(std::move(finding));
    return sweep_.findings_.size() - 1;
  }

  void restart_confirmer() {
    crew_.confirmer.restart();
    crew_.confirmed = 0;
  }

  void file_incident(Recipe recipe, const Death& death) {
    const auto is_known = [&] {
      const auto trigger = source_.trigger(recipe);
      return std::ranges::any_of(sweep_.incidents_, [&](const Incident& known) {
        return known.fault == death.fault &&
               std::ranges::all_of(known.trigger, [&](const auto& name) {
                 return std::ranges::count(trigger, name) > 0;
               });
      });
    };
    if (is_known()) return;
    smallest_ = trial_.program;
    if (death.fault != Fault::Hang) {
      const StillFails test = still_fails();
      recipe = remove_traits(std::move(recipe), test, budget_);
      budget_ = std::min(budget_, 1);
      recipe = simplify_draws(std::move(recipe), test, budget_);
    }
    if (!smallest_) smallest_ = try_on(crew_.sweeper, source_.sample(recipe).draft, true).program;
    if (smallest_)
      sweep_.incidents_.push_back(
          {witness(std::move(*smallest_)), death.fault,
           died_in_reference(death, sweep_.result_.executor, sweep_.result_.device), death.how,
           source_.trigger(recipe)});
  }

  OpSweep& sweep_;
  const SampleSource& source_;
  Crew& crew_;
  const Trial& trial_;
  int budget_;
  std::optional<Case> smallest_;  ///< The last case that still killed a worker.
};

void OpSweep::try_redraws(const SampleSource& source, Runner& runner, Recipe& recipe,
                          Trial& trial) {
  const auto* judgement = std::get_if<Judgement>(&trial.result);
  if (judgement == nullptr || !std::holds_alternative<Agree>(judgement->verdict)) return;
  for (const Recipe& redraw : source.redraws(recipe)) {
    Sample sample = source.sample(redraw);
    Trial other = std::move(runner.run({result_.executor, {std::move(sample.draft)}})[0]);
    ++result_.counts.redraws;
    if (!is_bad(other)) continue;
    recipe = std::move(sample.recipe);
    trial = std::move(other);
    return;
  }
}

void OpSweep::advance(const SampleSource& source, Crew& crew, int64_t count) {
  Request request{result_.executor, {}};
  std::vector<Sample> samples;
  samples.reserve(count);
  request.drafts.reserve(count);
  for (int64_t i = 0; i < count; ++i) {
    samples.push_back(source.sample(source.recipe(result_.counts.cases + i)));
    request.drafts.push_back(std::move(samples.back().draft));
  }
  std::vector<Trial> trials = crew.sweeper.run(request);
  for (size_t i = 0; i < trials.size(); ++i) {
    Trial& trial = trials[i];
    Sample& sample = samples[i];
    if (sample.meant_valid) try_redraws(source, crew.sweeper, sample.recipe, trial);
    const Judgement judgement = is_bad(trial)
                                    ? Triage(*this, source, crew, trial).run(sample.recipe)
                                    : std::get<Judgement>(std::move(trial.result));
    result_.counts.add(judgement, sample.meant_valid);
    const auto* death = std::get_if<Death>(&trial.result);
    if (death != nullptr && death->fault != Fault::HeapOverflow)
      ++(death->fault == Fault::Hang ? hangs_ : crashes_);
  }
  const bool mostly_dies = 2 * (crashes_ + hangs_) > result_.counts.cases;
  if (mostly_dies && (hangs_ >= 3 || crashes_ >= 16)) {
    give_up("given up after " + std::to_string(crashes_ + hangs_) + " of " +
            count_of(result_.counts.cases, "case") + " crashed or hung");
  }
}

}  // namespace opconform
