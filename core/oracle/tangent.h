#pragma once

// Judging forward derivatives.

#include "core/oracle/sides.h"
#include "core/oracle/verdict.h"

namespace opconform {

/// The step of the central difference that a repro takes.
inline constexpr double kDifferenceStep = 1e-6;

/// The binding with each tangent laid out exactly like its primal, in a zeroed storage of the same
/// size. PyTorch promises to treat every other layout as if it were this one.
Binding with_tangents_like_primals(const Case& program, const Binding& binding);

/// Checks the tangents of a subject whose primal results agree with eager. They must have the
/// shapes and dtypes of those, must not depend on the layout of the input tangents, and must
/// match finite differences in float64 at each element where the op is smooth, and be near those
/// values in the case's own dtype. If no element could be checked so, it is undecided.
Verdict judge_tangents(const Case& program, const Binding& binding, const Returned& subject,
                       Sides& sides);

}  // namespace opconform
