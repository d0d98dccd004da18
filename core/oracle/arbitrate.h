#pragma once

#include "core/oracle/dispute.h"

namespace opconform {

/// Decides what one difference means. It stands unless eager is unstable there, or undefined
/// behaviour, a tie, chance, rounding or data that the subject lacks explains it. Values are
/// decided element by element, so an excuse for one element is none for the next. With `explain`,
/// more runs are spent on eager's stability, and the mismatch gets its excerpt.
Verdict arbitrate(const Dispute& dispute, Mismatch mismatch, bool explain);

}  // namespace opconform
