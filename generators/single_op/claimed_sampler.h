#pragma once

#include "core/case/claims.h"
#include "generators/single_op/sampler.h"

namespace opconform {

/// The samples of one overload, kept within what a backend claims. The first are a plain call for
/// each claimed dtype, so that a short run fills the op's whole row of the matrix.
class ClaimedSampler final : public SampleSource {
 public:
  ClaimedSampler(const Claims& claims, const OpSpec& op, uint64_t seed,
                 const Capabilities& capabilities, int64_t first);

  Recipe recipe(int64_t index) const override;
  std::vector<Recipe> redraws(const Recipe& recipe) const override { return any_.redraws(recipe); }
  Sample sample(const Recipe& recipe) const override { return any_.sample(recipe); }
  std::vector<std::string> trigger(const Recipe& recipe) const override {
    return any_.trigger(recipe);
  }
  rc::Seq<Recipe> shorter(const Recipe& recipe) const override { return any_.shorter(recipe); }

 private:
  bool is_ruled_out(const Trait& trait) const;
  bool is_covered(const Recipe& recipe) const;

  const Claims& claims_;
  Sampler any_;
  DType plain_ = DType::Float32;
  std::vector<DType> dtypes_;  ///< Those that are both valid and claimed.
};

}  // namespace opconform
