#include "harness/triage/triage.h"

#include <algorithm>
#include <bit>

#include "core/case/shrink_case.h"
#include "core/util/error.h"
#include "core/util/hash.h"
#include "core/util/text.h"
#include "generators/programs/step_forms.h"
#include "generators/random/shrink.h"
#include "harness/system/clock.h"
#include "harness/triage/confirm.h"
#include "harness/triage/minimise.h"
#include "reports/words/trigger_detail.h"

namespace opconform {
namespace {

/// How many runs minimising may take.
struct Budget {
  int for_parts;  ///< Traits, and the calls and bindings of a program.
  int for_draws;  ///< For one op, less what its parts took.
  /// A device's small budget is one of workers, so a try at a part costs none if it passes.
  bool passes_are_free = false;
};

/// A crash costs two new workers, a hang two timeouts, and a compiled case as much as a thousand
/// others.
Budget budget_for(const Trial& trial, const OpResult& op, bool is_program) {
  const auto* death = std::get_if<Death>(&trial.result);
  const bool compiles = is_compiled(op.executor);
  if (death != nullptr && (death->fault == Fault::Hang || op.device != "cpu"))
    return is_program ? Budget{12, 0} : Budget{3, 3, op.device != "cpu"};
  if (is_program) return death != nullptr || compiles ? Budget{60, 8} : Budget{300, 100};
  const int runs = death != nullptr ? 10 : compiles ? 12 : 60;
  return {runs, runs};
}

bool has_all(const std::vector<std::string>& names, const std::vector<std::string>& wanted) {
  return std::ranges::all_of(
      wanted, [&](const std::string& name) { return std::ranges::count(names, name) > 0; });
}

class Triage {
 public:
  Triage(const Trial& trial, const Recipe& recipe, const SampleSource& source, JobWorkers& workers,
         const TriageSettings& settings, UnitResults& results)
      : source_(source),
        workers_(workers),
        settings_(settings),
        results_(results),
        trial_(trial),
        is_program_(!recipe.plan.steps.empty()),
        executor_(results.result.executor),
        symptom_(symptom(trial)),
        filer_(trial, is_program_, workers, settings, results),
        budget_(budget_for(trial, results.result, is_program_)) {}

  Judgement run(const Recipe& recipe) {
    if (auto mismatch = mismatch_in(trial_)) {
      first_ = std::move(*mismatch);
      kind_ = first_.kind;
      if (file_finding(recipe)) return filer_.judgement(true);
      if (needs_company_) return {Undecided{kOnlyInPack}, true};
    }
    if (const auto* death = std::get_if<Death>(&trial_.result)) file_incident(recipe, *death);
    return filer_.judgement(false);
  }

 private:
  std::optional<Mismatch> mismatch_in(const Trial& trial) const {
    return mismatch_of(trial, executor_, results_.result.device);
  }

  std::vector<std::string> trigger_of(const Recipe& recipe) const {
    return trigger_for(first_, source_.trigger(recipe));
  }

  /// What tells apart two faults of this kind with one trigger, or "". A broken constraint can meet
  /// several of eager's checks, and strides can be wrong for the layout of each operand.
  std::string detail_of(const Recipe& recipe) const {
    if (is_program_ || first_.aspect == Aspect::UnsupportedDType) return "";
    if (kind_ == Kind::MissingError && recipe.has(Property::Invalid))
      return trigger_detail(first_, {});
    const bool is_laid_out =
        recipe.has(Property::Noncontiguous) || recipe.has(Property::ChannelsLast);
    return kind_ == Kind::Stride && is_laid_out
               ? trigger_detail(first_, source_.sample(recipe).draft.program)
               : "";
  }

  /// The first fault is filed under the plain trigger, and a few more with their details.
  std::vector<std::string> with_detail(std::vector<std::string> trigger,
                                       const Recipe& recipe) const {
    constexpr int kMostFaults = 4;
    const std::string detail = detail_of(recipe);
    if (detail.empty()) return trigger;
    int others = 0;
    for (const Finding& known : results_.findings) {
      if (known.mismatch.kind != kind_ || without_detail(known.trigger) != trigger) continue;
      if (detail == trigger_detail(known.mismatch, known.witness.program)) return known.trigger;
      ++others;
    }
    if (others > 0 && others < kMostFaults) trigger.push_back(detail);
    return trigger;
  }

  std::vector<std::string> filed_trigger(const Recipe& recipe) const {
    return with_detail(trigger_of(recipe), recipe);
  }

  std::string symptom(const Trial& trial) const {
    return symptom_of(trial, {"", executor_, results_.result.device, ""}, is_program_);
  }

  std::string symptom(const Mismatch& mismatch) const {
    return is_program_ ? program_signature(mismatch) : signature(mismatch);
  }

  Trial try_on_sweeper(const Draft& draft, bool announce) const {
    return std::move(workers_.sweeper.run(
        {.executor = executor_,
         .drafts = {draft},
         .announce = announce,
         .tuning = {trial_.quick},
         .is_impatient = first_.kind == Kind::Hang && !is_compiled(executor_)})[0]);
  }

  /// The trial, if there is time for it and it shows the symptom.
  std::optional<Trial> try_in_time(const Draft& draft, bool announce) {
    constexpr double kRunsToFinish = 3;
    is_cut_short_ = is_cut_short_ || settings_.time_left() < kRunsToFinish * slowest_;
    if (is_cut_short_) return std::nullopt;
    const auto start = Clock::now();
    Trial trial = try_on_sweeper(draft, announce);
    slowest_ = std::max(slowest_, seconds_since(start));
    return symptom(trial) == symptom_ ? std::optional(std::move(trial)) : std::nullopt;
  }

  /// Without a trait, a recipe's other draws come out differently, and the bug may need those. An
  /// edit of the case itself leaves them as they are.
  std::optional<Candidate> with_shorter_trigger(const Recipe& recipe) {
    const std::vector<std::string> whole = trigger_of(recipe);
    Draft draft = source_.sample(recipe).draft;
    // What a forward call saved would no longer follow from the other inputs.
    const bool may_change_values = !draft.forward;
    // What eager says of one dtype it may say of another, which is not the plain one for this op.
    const auto is_open = [&](const std::string& name) {
      return can_shrink_away(name, may_change_values) &&
             (kind_ != Kind::MissingError || !name.starts_with("dtype"));
    };
    std::vector<std::string> open;
    std::ranges::copy_if(whole, std::back_inserter(open), is_open);
    if (open.empty() || strided_ || std::holds_alternative<Death>(trial_.result))
      return std::nullopt;
    if (!draft.pending.empty() || !draft.public_names.empty() || draft.backward) {
      const auto trial = try_in_time(draft, true);
      if (!trial || !trial->program) return std::nullopt;
      draft = {*trial->program};
    }
    Candidate shorter{
        {shrink_trigger(draft.program, open,
                        [&](const Case& edited) {
                          const auto trial = try_in_time({edited}, false);
                          return trial && mismatch_in(*trial).value_or(Mismatch{}).kind == kind_;
                        })},
        whole};
    if (std::erase_if(shorter.trigger, [&](const std::string& name) {
          return is_open(name) && !has_all(open, {name});
        }) == 0)
      return std::nullopt;
    shorter.trigger = with_detail(std::move(shorter.trigger), recipe);
    return shorter;
  }

  /// Many edits to a recipe give a case that has run already, which costs nothing from the budget.
  std::optional<Recipe> still_fails(const Recipe& recipe, int& budget) {
    std::optional<Sample> sample;
    try {
      sample = source_.sample(recipe);
    } catch (const InputError&) {
      return std::nullopt;
    }
    // Or wrong strides for one operand would shrink into those for the first.
    if (strided_ && !has_all(*strided_, strided_operands(sample->draft.program)))
      return std::nullopt;
    const std::string op = sample->draft.program.op();
    const auto [seen, is_new] =
        seen_.try_emplace(hash_text(encode(Request{executor_, {sample->draft}})));
    if (is_new) {
      auto trial = try_in_time(sample->draft, std::holds_alternative<Death>(trial_.result));
      budget = is_cut_short_ ? 0 : budget - 1;
      if (!trial) return std::nullopt;
      seen->second = mismatch_in(*trial).value_or(Mismatch{}).kind;
      smallest_ = std::move(trial->program);
    }
    if (!seen->second) return std::nullopt;
    kind_ = *seen->second;
    op_ = op;
    return std::move(sample->recipe);
  }

  Recipe shortened(Recipe recipe, int& budget) {
    const auto shorter = [&](const Recipe& from) { return source_.shorter(from); };
    const auto attempt = [&](const Recipe& next) {
      const int before = budget;
      auto failing = still_fails(next, budget);
      if (budget_.passes_are_free && !failing && !is_cut_short_) budget = before;
      return failing;
    };
    return descend(std::move(recipe), shorter, attempt, budget);
  }

  Recipe simplified(Recipe recipe, int& budget) {
    return descend(
        std::move(recipe), &with_simpler_draws,
        [&](const Recipe& next) { return still_fails(next, budget); }, budget);
  }

  std::optional<size_t> known_finding(const std::vector<std::string>& trigger) const {
    for (size_t i = 0; i < results_.findings.size(); ++i) {
      const Finding& known = results_.findings[i];
      const bool has_its_id = known.mismatch.kind == kind_ &&
                              known.mismatch.is_eagers_alone() == first_.is_eagers_alone() &&
                              known.trigger == trigger && (!is_program_ || known.op() == op_);
      // What more time might have removed is no reason for a finding of its own.
      const bool might_shrink_to_it =
          is_cut_short_ && symptom(known.mismatch) == symptom_ && has_all(trigger, known.trigger);
      if (has_its_id || might_shrink_to_it) return i;
    }
    return std::nullopt;
  }

  std::optional<size_t> known_error(const Recipe& recipe) const {
    const auto trigger = trigger_of(recipe);
    for (size_t i = 0; i < results_.findings.size() && !is_program_; ++i) {
      if (repeats_error(first_, trigger, results_.findings[i])) return i;
    }
    return std::nullopt;
  }

  bool file_finding(const Recipe& original) {
    // No two programs are alike, so nothing is gained by remembering what became of one.
    const std::string key = symptom_ + "|" + join(trigger_of(original), ",") + detail_of(original);
    const auto known = results_.explained.find(key);
    const auto index = is_program_                         ? investigate_program(original)
                       : known != results_.explained.end() ? known->second
                                                           : investigate(original);
    if (!index) return false;
    if (!is_program_) results_.explained[key] = *index;
    ++results_.findings[*index].count;
    return true;
  }

  bool shows_alone(const Recipe& recipe) const {
    return is_bad(try_on_sweeper(source_.sample(recipe).draft, false));
  }

  std::optional<size_t> investigate(const Recipe& original) {
    if (const auto index = known_error(original)) return index;
    needs_company_ = trial_.is_of_pack && !is_program_ && !shows_alone(original);
    if (needs_company_) return std::nullopt;
    if (kind_ == Kind::Stride && !detail_of(original).empty())
      strided_ = strided_operands(source_.sample(original).draft.program);
    int budget = budget_.for_parts;
    Recipe recipe = shortened(original, budget);
    if (const auto index = known_finding(filed_trigger(recipe))) return index;
    // Each try costs a worker, and eager has hundreds of such faults.
    const bool is_dear =
        first_.blames_eager && std::holds_alternative<Death>(trial_.result) && !is_program_;
    if (is_dear) budget = std::min(budget, 1);
    const Recipe before = recipe;
    budget = is_program_ ? budget_.for_draws : budget;
    recipe = simplified(std::move(recipe), budget);
    // A part may have been needed only by the sizes or values that the case happened to have.
    int last_tries = recipe == before || is_dear ? 0 : is_program_ ? budget_.for_parts / 4 : 4;
    recipe = shortened(std::move(recipe), last_tries);
    if (const auto index = known_finding(filed_trigger(recipe))) return index;
    if (const auto shorter = with_shorter_trigger(recipe)) {
      if (const auto index = known_finding(shorter->trigger)) return index;
      if (const auto index = filer_.confirm(*shorter, 1)) return index;
    }
    if (const auto index = filer_.confirm(candidate(recipe), 1)) return index;
    // A fault that comes and goes, or needs an earlier call, can mislead minimising.
    constexpr int kTries = 6;
    kind_ = first_.kind;
    op_ = source_.sample(original).draft.program.op();
    if (const auto index = known_finding(filed_trigger(original))) return index;
    return filer_.confirm(candidate(original),
                          std::holds_alternative<Death>(trial_.result) ? 1 : kTries);
  }

  std::optional<size_t> investigate_program(Recipe recipe) {
    needs_company_ = trial_.is_of_pack && !shows_alone(recipe);
    if (needs_company_) return std::nullopt;
    op_ = source_.sample(recipe).draft.program.op();
    int budget = budget_.for_parts;
    if (first_.binding + 1 < std::ssize(recipe.plan.variations) &&
        !std::holds_alternative<Death>(trial_.result)) {
      Recipe cut = recipe;
      cut.plan.variations.resize(first_.binding + 1);
      recipe = still_fails(cut, budget).value_or(recipe);
    }
    for (size_t i = 0; i < results_.findings.size(); ++i) {
      const auto rest = without_trigger_of(results_.findings[i], recipe);
      if (!rest) continue;
      auto other_fault = still_fails(*rest, budget);
      if (!other_fault) return i;
      recipe = std::move(*other_fault);
    }
    return investigate(shortened_cheaply(std::move(recipe)));
  }

  /// The recipe without what most likely gives it a known finding, if it may have that one. Such a
  /// guess could hide a new fault, so ever more rarely none is made.
  std::optional<Recipe> without_trigger_of(const Finding& known, const Recipe& recipe) const {
    if (program_signature(known.mismatch) != symptom_ ||
        (known.count > 1 && std::has_single_bit(static_cast<uint64_t>(known.count))))
      return std::nullopt;
    std::vector<std::string> needs = known.trigger;
    std::erase(needs, kAnyView);
    if (!has_all(trigger_of(recipe), needs)) return std::nullopt;
    const bool is_about_its_op = needs.empty() || known.witness.program.calls.size() == 1;
    return source_.without(recipe, is_about_its_op ? known.op() : needs.back());
  }

  /// Most faults of a compiled program are functionalization's, which shows them a thousand times
  /// faster.
  Recipe shortened_cheaply(Recipe recipe) {
    const std::string& cheaper = find_executor(executor_).stand_in;
    if (cheaper.empty() || std::holds_alternative<Death>(trial_.result)) return recipe;
    Triage stand_in = *this;
    stand_in.executor_ = cheaper;
    int budget = 300;
    if (!stand_in.still_fails(recipe, budget)) return recipe;
    return still_fails(stand_in.shortened(recipe, budget), budget).value_or(recipe);
  }

  Candidate candidate(const Recipe& recipe) const {
    return {source_.sample(recipe).draft, filed_trigger(recipe)};
  }

  void file_incident(Recipe recipe, const Death& death) {
    const auto trigger = source_.trigger(recipe);
    const std::string op = is_program_ ? source_.sample(recipe).draft.program.op() : "";
    const auto explains_it = [&](const Incident& known) {
      return known.fault == death.fault && has_all(trigger, known.trigger) &&
             (!is_program_ || known.witness.program.op() == op);
    };
    if (std::ranges::any_of(results_.incidents, explains_it)) return;
    smallest_ = trial_.program;
    if (death.fault != Fault::Hang) {
      int budget = budget_.for_parts;
      recipe = shortened(std::move(recipe), budget);
      budget = std::min(budget, 1);
      recipe = simplified(std::move(recipe), budget);
    }
    if (!smallest_) smallest_ = try_on_sweeper(source_.sample(recipe).draft, true).program;
    if (!smallest_) return;
    results_.incidents.push_back({filer_.witness(std::move(*smallest_)), death.fault,
                                  died_in_reference(death, executor_, results_.result.device),
                                  death.how, source_.trigger(recipe)});
  }

  const SampleSource& source_;
  JobWorkers& workers_;
  const TriageSettings& settings_;
  UnitResults& results_;
  const Trial& trial_;
  bool is_program_;
  std::string executor_;
  std::string symptom_;
  Filer filer_;
  Budget budget_;
  Mismatch first_;
  std::optional<std::vector<std::string>> strided_;  ///< If set, no other operand may become so.
  double slowest_ = 0;                               ///< Seconds, of the runs so far.
  bool is_cut_short_ = false;
  bool needs_company_ = false;
  /// From the hash of each draft that has run to its kind, if it showed the symptom.
  std::map<uint64_t, std::optional<Kind>> seen_;
  // Of the last case that showed it.
  Kind kind_ = Kind::Value;
  std::string op_;
  std::optional<Case> smallest_;  ///< Known only if it killed a worker.
};

}  // namespace

bool is_bad(const Trial& trial) {
  const auto* judgement = std::get_if<Judgement>(&trial.result);
  return judgement == nullptr || std::holds_alternative<Mismatch>(judgement->verdict);
}

Judgement triage(const Trial& trial, const Recipe& recipe, const SampleSource& source,
                 JobWorkers& workers, const TriageSettings& settings, UnitResults& results) {
  const auto start = Clock::now();
  Judgement judgement = Triage(trial, recipe, source, workers, settings, results).run(recipe);
  workers.triage_seconds += seconds_since(start);
  return judgement;
}

}  // namespace opconform
