#pragma once

#include <string>

#include "harness/runner.h"

namespace opconform {

/// The mismatch that a trial of `executor` shows, if it shows one. A death counts only if it is
/// the subject's, and is not for want of memory.
std::optional<Mismatch> mismatch_of(const Trial& trial, const std::string& executor,
                                    const std::string& device);

/// Whether eager was the one to die. On the CPU, the executor `eager` is the reference run again.
bool died_in_reference(const Death& death, const std::string& executor, const std::string& device);

/// The reason for `undecided` of a death that is no finding.
std::string reason_for(const Death& death);

/// Runs a stored case on another executor.
Confirmation confirm_on(const std::string& executor, const Witness& witness, Runner& runner);

}  // namespace opconform
