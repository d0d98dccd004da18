#pragma once

// Completing a differentiated case, whose cotangents have the shapes of its results.

#include <functional>
#include <string>

#include "core/case/observation.h"
#include "core/case/placement.h"

namespace opconform {

struct BackwardPlan {
  int order = 1;
  Layout layout = {};   ///< Of the cotangents.
  uint64_t seed = 0;    ///< Of their values; 0 is plainest.
  bool scaled = false;  ///< Those of the first pass are large and positive, as under loss scaling.
  bool one_result = false;    ///< Only one of the results is used,
  bool one_gradient = false;  ///< or of the gradients of a pass.
  bool overwrites = false;
  uint32_t choice = 0;  ///< Says which are used, and which tensor is overwritten.
  bool operator==(const BackwardPlan&) const = default;
};

/// Why a case was not differentiated, as docs/comparison.md lists them.
inline constexpr const char* kNotDifferentiable = "not_differentiable";
inline constexpr const char* kNoBackwardFormula = "no_backward_formula";

using RunEagerly = std::function<Observation(const Case&, const Binding&)>;

/// Gives cotangents to a case that has leaves, unless its calls then raise. Returns false if no
/// result requires grad.
bool add_cotangents(Case& program, const BackwardPlan& plan, const RunEagerly& eager);

/// The same, but if eager cannot differentiate the case, it gets fewer leaves or none. Returns why
/// it has none, or "".
std::string add_cotangents_that_eager_takes(Case& program, const BackwardPlan& plan,
                                            const RunEagerly& eager);

/// The case with nothing overwritten between its calls and its backward passes.
Case undisturbed(Case program);

}  // namespace opconform
