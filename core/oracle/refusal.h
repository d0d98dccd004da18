#pragma once

// Errors that say what an executor cannot do, rather than what is wrong with a call.

#include <optional>
#include <string>

#include "core/case/case.h"
#include "core/case/observation.h"
#include "core/facts/executors.h"
#include "core/facts/facts.h"
#include "core/oracle/verdict.h"

namespace opconform {

inline bool is_one_of(const Raised& error, const ErrorClass& errors) {
  return matches(errors, error.type, error.message);
}

/// The verdict on two sides of which at least one did not return.
Verdict compare_outcomes(const Case& program, const Observation& reference,
                         const Observation& subject, const Checks& checks);

}  // namespace opconform
