#pragma once

// Errors that say what an executor cannot do, rather than what is wrong with a call.

#include <optional>
#include <string>

#include "core/case/case.h"
#include "core/facts/executors.h"
#include "core/case/observation.h"
#include "core/oracle/verdict.h"

namespace opconform {

bool is_missing_kernel(const Raised& error);
bool is_out_of_memory(const Raised& error);

/// Whether the error may be that of linear algebra on values that are not finite.
bool is_from_linear_algebra(const Raised& error);

/// The verdict on two sides of which at least one did not return.
Verdict compare_outcomes(const Case& program, const Observation& reference,
                         const Observation& subject, const Checks& checks);

}  // namespace opconform
