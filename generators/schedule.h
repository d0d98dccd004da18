#pragma once

#include <vector>

#include "generators/op_model.h"
#include "generators/trait.h"

namespace opconform {

/// Decides the traits of each case of an op. Of every ten cases two are plain, six have one
/// trait and two have two, so that a frequent mismatch cannot hide a rare one. Single traits are
/// taken in turn rather than drawn, so that a short run already meets each kind.
class Schedule {
 public:
  Schedule(const OpModel& model, uint64_t seed, const Appetite& appetite);

  /// `bits` must be random, and the same whenever `index` is.
  std::vector<Trait> traits(int64_t index, uint64_t bits) const;

 private:
  std::vector<Trait> unusual_traits(int64_t index, uint64_t bits) const;

  bool public_names_;
  std::vector<Trait> menu_;
  std::vector<Trait> valid_dtypes_;
};

}  // namespace opconform
