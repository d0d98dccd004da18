#pragma once

#include "core/sides.h"
#include "core/verdict.h"

namespace opconform {

/// Whether rounding explains a difference in values. Eager in float64 arbitrates: the subject is
/// wrong only where it is clearly further from that result than eager is, and further than
/// rounding the inputs once would move the result.
bool is_rounding(const Case& program, const Binding& binding, const Returned& reference,
                 const Returned& subject, const Mismatch& mismatch, Sides& sides);

}  // namespace opconform
