#pragma once

#include "generators/programs/step_catalog.h"
#include "generators/single_op/sampler.h"

namespace opconform {

inline constexpr const char* kNoProgram =
    "no program can use any of the chosen ops; a program takes views, and ops whose first argument "
    "is a tensor and whose results are fully determined";

/// The programs with the numbers `first`, `first + stride` and so on.
struct Lane {
  int64_t first = 0;
  int64_t stride = 1;
};

/// View and mutation programs. Each depends only on its number, the seed, the step catalog, the
/// focus and the capabilities.
class ProgramSampler final : public SampleSource {
 public:
  /// Each program uses one of the forms in `focus`, unless that is empty.
  ProgramSampler(const StepCatalog& step_catalog, std::vector<int> focus, uint64_t seed,
                 Capabilities capabilities, Lane lane = {});

  /// Throws InputError if no program can be made with any of the focus.
  Recipe recipe(int64_t index) const override;
  std::vector<Recipe> redraws(const Recipe& /*recipe*/) const override { return {}; }
  Sample sample(const Recipe& recipe) const override;

  /// The traits, and with more than one call each view as "view:unfold" and each database op as
  /// "call:cumsum".
  std::vector<std::string> trigger(const Recipe& recipe) const override;

  rc::Seq<Recipe> shorter(const Recipe& recipe) const override;
  std::optional<Recipe> without(const Recipe& recipe, const std::string& trigger) const override;

 private:
  std::string trigger_of(const Step& step) const;

  const StepCatalog& step_catalog_;
  std::vector<int> focus_;
  uint64_t seed_;
  Capabilities capabilities_;
  Lane lane_;
};

}  // namespace opconform
