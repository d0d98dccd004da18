#pragma once

// The elements of a tensor that stands for one of an example.

#include "generators/examples/basis.h"

namespace opconform {

/// The elements of a larger tensor repeat with `kPeriod`.
inline constexpr int64_t kMostDrawnElements = int64_t{1} << 14;

struct Wanted {
  const GivenTensor& given;
  const SolvedTensor& solved;  ///< Its sizes, dtype and bounds in this case.
  Filling filling;
  bool is_free;  ///< Floats may be any, and integers may repeat.
  bool is_wild;
  int64_t highest;  ///< For integers.
};

/// Returns false if no elements can be like the example's.
bool fill(Binding& binding, int tensor, const Wanted& wanted, Draws& draws);

void plant_special(Binding& binding, const Special& special, Draws& draws);

/// The sum of a short list of counts, if the example has them; or -1.
int64_t total_of(const GivenTensor& given);

/// Whether it has a few columns and, as far as its elements are known, whole numbers in the first
/// among fractions: as a list of regions does.
bool may_be_table(const GivenTensor& given);

/// Whether the example has elements there that are no measurements: those of a table, or
/// infinities, as in a mask.
bool has_structure(const GivenTensor& given);

/// Whether the example has elements there, and none is negative.
bool is_never_negative(const GivenTensor& given);

}  // namespace opconform
