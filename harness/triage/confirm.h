#pragma once

#include <string>

#include "core/results/blame.h"
#include "harness/workers/runner.h"

namespace opconform {

/// The mismatch that a trial of `executor` shows, if it shows one. That may be a fault of eager
/// alone.
std::optional<Mismatch> mismatch_of(const Trial& trial, const std::string& executor,
                                    const std::string& device);

/// Whether eager was the one to die. Some executors are eager on both sides, on one device.
bool died_in_reference(const Death& death, const std::string& executor, const std::string& device);

/// The reason for `undecided` of a death that is no finding.
std::string reason_for(const Death& death);

/// The same for a subject that was not compared, since eager failed alone.
std::string reason_for(const Mismatch& of_eager);

/// Runs a stored case on another executor.
Confirmation confirm_on(const std::string& executor, const Witness& witness, Runner& runner);

}  // namespace opconform
