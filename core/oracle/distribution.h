#pragma once

#include "core/oracle/dispute.h"

namespace opconform {

/// How many seeds each side gets.
inline constexpr int kSeeds = 48;

/// By how many draws the two sides may differ in how many lie below some value. Draws from one
/// distribution reach it about twice in 10^10 elements.
inline constexpr int kMostDrawsApart = 31;

/// For random values that the two sides need not draw alike. It closes the elements that vary with
/// the seed and are distributed alike, and returns the first that is not. Those that are the same
/// for every seed stay open.
std::optional<int64_t> compare_distributions(const Dispute& dispute, DisputedTensor& tensor);

}  // namespace opconform
