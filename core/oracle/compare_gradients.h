#pragma once

// Comparing the gradients of two runs.

#include <vector>

#include "core/case/observation.h"
#include "core/oracle/verdict.h"

namespace opconform {

/// Half of the digits of `dtype`. A formula has more steps than its op, each of which rounds.
double gradient_digits(DType dtype);

/// Where the subject's gradients are not the reference's: in their presence, shape, dtype, history
/// or values.
std::vector<Verdict> gradient_differences(const Case& program, const Binding& binding,
                                          const Returned& reference, const Returned& subject);

}  // namespace opconform
