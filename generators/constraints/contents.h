#pragma once

#include <vector>

#include "generators/constraints/solution.h"
#include "generators/random/recipe.h"

namespace opconform {

/// The elements of a tensor in row-major order, within its bounds and with its structure, unless
/// it must break one of them. The simplest contents count up from `ordinal` + 1.
std::vector<Element> draw_contents(const SolvedTensor& tensor, int ordinal, Draws& draws);

/// A value of `dtype` for a trait such as `nan`, or nothing if the dtype has none.
/// `variant` chooses among several.
std::optional<Element> special_value(Property property, DType dtype, uint64_t variant);

}  // namespace opconform
