#include "harness/confirm.h"

#include <array>

namespace opconform {

bool died_in_reference(const Death& death, const std::string& executor, const std::string& device) {
  return death.phase != Phase::Subject || (executor == "eager" && device == "cpu");
}

std::optional<Mismatch> mismatch_of(const Trial& trial, const std::string& executor,
                                    const std::string& device) {
  if (const auto* judgement = std::get_if<Judgement>(&trial.result)) {
    const auto* mismatch = std::get_if<Mismatch>(&judgement->verdict);
    return mismatch != nullptr ? std::optional(*mismatch) : std::nullopt;
  }
  const auto& death = std::get<Death>(trial.result);
  // An assert is how a device refuses what eager refused with an error.
  const bool is_device_bug = death.fault == Fault::DeviceError && death.reference_ok;
  if (died_in_reference(death, executor, device) || (death.fault > Fault::Hang && !is_device_bug))
    return std::nullopt;
  return Mismatch{death.fault == Fault::Hang ? Kind::Hang : Kind::Crash,
                  death.reference_ok ? "returned" : kEagerRaised,
                  death.how,
                  {},
                  is_device_bug ? Aspect::DeviceError : Aspect::Whole};
}

std::string reason_for(const Death& death) {
  static constexpr std::array kReasons{"reference_crash", "reference_hang", "out_of_memory",
                                       "heap_overflow",   "device_assert",  "side_effect"};
  return kReasons.at(static_cast<size_t>(death.fault));
}

Confirmation confirm_on(const std::string& executor, const Witness& witness, Runner& runner) {
  const Trial trial = runner.run({executor, {{witness.program}}, true})[0];
  if (const auto mismatch = mismatch_of(trial, executor, witness.device))
    return {executor, "mismatch", std::string(kind_name(mismatch->kind))};
  if (const auto* death = std::get_if<Death>(&trial.result))
    return {executor, "undecided", reason_for(*death)};
  const Verdict& verdict = std::get<Judgement>(trial.result).verdict;
  if (const auto* open = std::get_if<Undecided>(&verdict))
    return {executor, "undecided", open->reason};
  return {executor, std::holds_alternative<Agree>(verdict) ? "agree" : "both_reject", ""};
}

}  // namespace opconform
