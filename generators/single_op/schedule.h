#pragma once

#include <map>
#include <vector>

#include "generators/constraints/op_model.h"
#include "generators/random/trait.h"

namespace opconform {

/// Decides the traits of each case of an op.
///
/// Single traits are taken in turn rather than drawn, so that a short run already meets each kind.
/// Until all have had a turn, two cases in ten are plain, six have one trait and two have two, so
/// that a frequent mismatch cannot hide a rare one. From then on most have two or three, since
/// what is left to find needs a combination. An executor that compiles gets too few cases to wait
/// for that, so half of its valid single traits come with two more.
class Schedule {
 public:
  Schedule(const OpModel& model, uint64_t seed, const Capabilities& capabilities);

  /// `bits` must be random, and the same whenever `index` is.
  std::vector<Trait> traits(int64_t index, uint64_t bits) const;

 private:
  std::vector<Trait> unusual_traits(int64_t index, uint64_t bits) const;

  /// `first` with up to `more` traits that leave a valid call valid.
  std::vector<Trait> with_partners(Trait first, int more, uint64_t bits) const;

  bool public_names_;
  bool is_dear_;
  bool nests_tangents_;
  Capabilities capabilities_;
  std::vector<Trait> layouts_;  ///< If there are any, each case has one.
  /// By the case's number among forty. It is the same for all ops, whose cases can so share a pack.
  std::map<int64_t, Property> modes_;
  std::vector<Trait> menu_;
  std::vector<bool> spoils_;  ///< For each trait of the menu, whether it makes a call invalid.
  std::vector<std::vector<Trait>> partners_;      ///< In groups of like ones.
  std::vector<std::vector<Trait>> valid_dtypes_;  ///< Likewise.
  std::vector<Trait> narrow_dtypes_;              ///< The valid ones that a Scalar can overflow.
};

}  // namespace opconform
