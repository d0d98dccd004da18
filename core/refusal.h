#pragma once

// Errors that say what an executor cannot do, rather than what is wrong with a call.

#include <optional>
#include <string>

#include "core/case.h"
#include "core/executors.h"
#include "core/observation.h"

namespace opconform {

bool is_missing_kernel(const Raised& error);
bool is_out_of_memory(const Raised& error);

/// The reason for `undecided`, if the subject's error is one that PyTorch means it to raise.
std::optional<std::string> intended_refusal(const Raised& error, const Case& program,
                                            const Checks& checks);

}  // namespace opconform
