#include "harness/triage/filing.h"

#include <spdlog/spdlog.h>
#include "core/util/text.h"
#include "generators/random/trait.h"
#include "harness/triage/confirm.h"
#include "harness/triage/locate.h"

namespace opconform {
namespace {

/// Whether the report lists such a death among its incidents too.
bool is_incident(const Mismatch& death) {
  return death.blames_eager || death.aspect == Aspect::OutOfMemory ||
         (death.kind != Kind::Crash && death.kind != Kind::Hang);
}

}  // namespace

std::vector<std::string> trigger_for(const Mismatch& mismatch, std::vector<std::string> names) {
  // Whichever dtype it is, and whatever else the case has, this needs one fix in the compiler.
  if (mismatch.aspect == Aspect::UnsupportedDType) return {"unsupported_dtype"};
  if (mismatch.aspect == Aspect::ZeroSign) return {kZeroSign};
  if (mismatch.aspect == Aspect::Tie) return {"tie"};
  if (mismatch.kind == Kind::Gradient) std::erase(names, kBackward);
  if (mismatch.aspect == Aspect::NanGradient) names.emplace_back("nan_gradient");
  return names;
}

std::string symptom_of(const Trial& trial, const OpResult& row, bool is_program) {
  if (const auto mismatch = mismatch_of(trial, row.executor, row.device))
    return is_program ? program_signature(*mismatch) : signature(*mismatch);
  const auto* death = std::get_if<Death>(&trial.result);
  return death != nullptr ? "incident: " + death->how : "";
}

Filer::Filer(const Trial& trial, bool is_program, JobWorkers& workers,
             const TriageSettings& settings, UnitResults& results)
    : trial_(trial),
      is_program_(is_program),
      workers_(workers),
      settings_(settings),
      results_(results) {}

Witness Filer::witness(Case program) const {
  std::vector<std::string> imports = settings_.imports;
  const std::string module = module_of(results_.result.executor);
  if (!module.empty() && std::ranges::count(imports, module) == 0) imports.push_back(module);
  return {std::move(program), results_.result.executor, results_.result.device, std::move(imports)};
}

Judgement Filer::judgement(bool is_filed) const {
  const auto* death = std::get_if<Death>(&trial_.result);
  Judgement counted = death != nullptr
                          ? Judgement{Undecided{reason_for(*death)}, death->reference_ok}
                          : std::get<Judgement>(trial_.result);
  const std::string& executor = results_.result.executor;
  if (death != nullptr && trial_.program && checks_for(executor, results_.result.device).measures)
    counted.mark = mark_for(*trial_.program);
  if (const auto mismatch = mismatch_of(trial_, executor, results_.result.device)) {
    const bool is_compared =
        !mismatch->is_eagers_alone() || executor == kEager || find_executor(executor).checks.audits;
    counted.verdict = !is_filed     ? Undecided{"not_reproducible"}
                      : is_compared ? Verdict(*mismatch)
                                    : Undecided{reason_for(*mismatch)};
  }
  return counted;
}

Trial Filer::replay(const Draft& draft, bool subject_only) const {
  return std::move(
      workers_.confirmer.run({results_.result.executor, {draft}, true, subject_only})[0]);
}

bool Filer::shows_it(const Trial& trial) const {
  return symptom_of(trial, results_.result, is_program_) ==
         symptom_of(trial_, results_.result, is_program_);
}

/// Eager ran first, and may have been the one to damage the heap.
bool Filer::shows_alone(const Mismatch& mismatch, const Case& program) const {
  const bool may_be_eagers = !mismatch.blames_eager && mismatch.aspect == Aspect::Whole &&
                             (mismatch.kind == Kind::Crash || mismatch.kind == Kind::StrayWrite);
  return !may_be_eagers || shows_it(replay({program}, true));
}

void Filer::restart_confirmer() {
  workers_.confirmer.restart();
  workers_.confirmed = 0;
}

void Filer::study(Finding& finding, const Source& source) const {
  constexpr double kSecondsToLocate = 1;
  Runner& runner = workers_.sweeper;
  const Knowledge* knowledge = settings_.knowledge;
  if (knowledge != nullptr) find_public_names(finding, *knowledge, runner);
  for (const std::string& other : settings_.confirm_on) {
    if (other != results_.result.executor && !finding.mismatch.is_eagers_alone())
      finding.confirmations.push_back(confirm_on(other, as_called(finding), runner));
  }
  locate(finding, runner, [&] { return settings_.time_left() > kSecondsToLocate; });
  if (knowledge != nullptr) diagnose(finding, source, *knowledge, runner);
}

std::optional<size_t> Filer::confirm(const Candidate& candidate, int tries) {
  // A new worker for each finding would cost more than the whole sweep. This one has run only
  // a few cases that were confirmed themselves.
  constexpr int kConfirmationsPerWorker = 64;
  const std::string& executor = results_.result.executor;
  const auto* death = std::get_if<Death>(&trial_.result);
  if ((death != nullptr && death->fault != Fault::HeapOverflow) ||
      ++workers_.confirmed > kConfirmationsPerWorker)
    restart_confirmer();
  Trial last = replay(candidate.draft);
  int runs = 1;
  for (; runs < tries && !shows_it(last); ++runs) last = replay(candidate.draft);
  auto mismatch = mismatch_of(last, executor, results_.result.device);
  if (!mismatch || !last.program || !shows_it(last) || !shows_alone(*mismatch, *last.program)) {
    restart_confirmer();
    return std::nullopt;
  }
  if (runs > 1)
    mismatch->warnings.push_back("It took " + count_of(runs, "run") + " in one process to show.");
  Finding finding{witness(std::move(*last.program)), *mismatch, candidate.trigger, 0};
  if (const auto* again = std::get_if<Death>(&last.result);
      again != nullptr && is_incident(*mismatch))
    results_.incidents.push_back(
        {finding.witness, again->fault, mismatch->blames_eager, again->how, finding.trigger});
  if (mismatch->is_eagers_alone()) {
    finding.witness.executor = kEager;
    // The mismatch may name a storage by its index, which dropping the tangents would change.
    if (mismatch->place.in == Place::In::Outcome) adapt(finding.witness.program, kEager);
  }
  const auto* judgement = std::get_if<Judgement>(&last.result);
  try {
    study(finding, judgement != nullptr ? judgement->source : Source{});
  } catch (const Stopped&) {
    spdlog::debug("no time to study {}", finding.op());  // The next request will stop too.
  }
  results_.findings.push_back(std::move(finding));
  return results_.findings.size() - 1;
}

}  // namespace opconform
