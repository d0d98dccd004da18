#pragma once

#include "generators/constraints/solution.h"
#include "generators/random/recipe.h"

namespace opconform {

/// Draws an int, float or Scalar within `bounds`. The parameter's default is simplest, and the
/// bounds themselves, 0, 1 and -1 are frequent. `dtype` is that of the tensors beside it.
/// Returns nothing if no number is within the bounds.
std::optional<Value> draw_number(const Parameter& parameter, const Bounds& bounds, bool nonzero,
                                 DType dtype, Draws& draws, uint64_t key);

/// An integer that is `distance` from `number` and could have been drawn too, or else `number`.
int64_t neighbour(int64_t number, int64_t distance, const Bounds& bounds, bool nonzero);

/// `number` rounded so that it reads well in a repro, unless that takes it out of `bounds`.
double tidy(double number, const Bounds& bounds);

/// A number that `dtype` cannot hold, if a Scalar can: just or far above or below its range.
std::optional<Value> beyond_range(DType dtype, uint64_t variant);

}  // namespace opconform
