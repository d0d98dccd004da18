#pragma once

#include "core/case/claims.h"
#include "generators/single_op/sampler.h"

namespace opconform {

/// The samples of one overload, kept within what a backend claims. The first are a plain call for
/// each claimed dtype, so that a short run fills the op's whole row of the matrix.
class ClaimedSampler final : public ChoosingSource {
 public:
  ClaimedSampler(const Claims& claims, const OpSpec& op, uint64_t seed,
                 const Capabilities& capabilities, int64_t first);

  Recipe recipe(int64_t index) const override;

 private:
  bool is_ruled_out(const Trait& trait) const;
  bool is_covered(const Recipe& recipe) const;

  const Claims& claims_;

  DType plain_ = DType::Float32;
  std::vector<DType> dtypes_;  ///< Those that are both valid and claimed.
};

}  // namespace opconform
