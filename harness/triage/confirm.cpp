#include "harness/triage/confirm.h"

#include <array>

namespace opconform {

bool died_in_reference(const Death& death, const std::string& executor, const std::string& device) {
  const ExecutorInfo& info = find_executor(executor);
  return death.phase != Phase::Subject ||
         (info.runs_eagerly() && info.checks.gradients != Gradients::All &&
          (device == "cpu" || executor != kEager));
}

std::optional<Mismatch> mismatch_of(const Trial& trial, const std::string& executor,
                                    const std::string& device) {
  if (const auto* judgement = std::get_if<Judgement>(&trial.result)) {
    const auto* mismatch = std::get_if<Mismatch>(&judgement->verdict);
    return mismatch != nullptr ? std::optional(*mismatch) : std::nullopt;
  }
  const auto& death = std::get<Death>(trial.result);
  const bool is_eagers = died_in_reference(death, executor, device);
  Mismatch mismatch{Kind::Crash,
                    is_eagers            ? death.how
                    : death.reference_ok ? "returned"
                                         : kEagerRaised,
                    is_eagers ? "did not run" : death.how};
  mismatch.blames_eager = is_eagers;
  switch (death.fault) {
    case Fault::Crash:
      return mismatch;
    case Fault::Hang:
      mismatch.kind = Kind::Hang;
      return mismatch;
    case Fault::HeapOverflow:
      mismatch.kind = Kind::StrayWrite;
      return mismatch;
    case Fault::SideEffect:
      // Some ops are there to change a setting.
      mismatch.kind = Kind::SideEffect;
      return is_eagers ? std::nullopt : std::optional(mismatch);
    case Fault::OutOfMemory:
      // A device's memory is shared with other workers.
      if (device != "cpu") return std::nullopt;
      mismatch.aspect = Aspect::OutOfMemory;
      break;
    case Fault::DeviceError:
      mismatch.aspect = Aspect::DeviceError;
      break;
  }
  // An assert is how a device refuses what eager refused with an error, and a call that is refused
  // may ask for any amount of memory.
  return !is_eagers && death.reference_ok ? std::optional(mismatch) : std::nullopt;
}

std::string reason_for(const Death& death) {
  return std::string(kFaults.at(row_of(kFaults, death.fault)).reason);
}

std::string reason_for(const Mismatch& of_eager) {
  if (of_eager.aspect == Aspect::Undeclared) return "breaks_schema";
  return of_eager.kind == Kind::StrayWrite ? "heap_overflow"
                                           : "reference_" + std::string(kind_name(of_eager.kind));
}

Confirmation confirm_on(const std::string& executor, const Witness& witness, Runner& runner) {
  const Trial trial = runner.run({executor, {{program_as_found(witness)}}, true})[0];
  const auto mismatch = mismatch_of(trial, executor, witness.device);
  if (mismatch && mismatch->is_eagers_alone() && executor != kEager)
    return {executor, "undecided", reason_for(*mismatch)};
  if (mismatch) return {executor, "mismatch", std::string(kind_name(mismatch->kind)), mismatch};
  if (const auto* death = std::get_if<Death>(&trial.result))
    return {executor, "undecided", reason_for(*death)};
  const Verdict& verdict = std::get<Judgement>(trial.result).verdict;
  if (const auto* open = std::get_if<Undecided>(&verdict))
    return {executor, "undecided", open->reason};
  return {executor, std::holds_alternative<Agree>(verdict) ? "agree" : "both_reject", ""};
}

}  // namespace opconform
