#pragma once

#include "core/sides.h"
#include "core/verdict.h"

namespace opconform {

/// One binding of a case in float64, with each input moved up or down by the fraction `shake`.
Case widened(const Case& program, const Binding& binding, double shake = 0,
             uint64_t directions = 0);

/// Whether rounding explains a difference in values. Eager in float64 arbitrates: the subject is
/// wrong only where it is clearly further from that result than eager is, and further than
/// rounding the inputs once would move the result. `same_kernels` says that the subject runs
/// PyTorch's own eager kernels, if perhaps on other layouts.
bool is_rounding(const Case& program, const Binding& binding, const Returned& reference,
                 const Returned& subject, const Mismatch& mismatch, Sides& sides,
                 bool same_kernels);

}  // namespace opconform
