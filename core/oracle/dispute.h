#pragma once

// What the ways of arbitrating a difference have in common.

#include <optional>
#include <vector>

#include "core/case/case.h"
#include "core/case/observation.h"
#include "core/facts/executors.h"
#include "core/oracle/sides.h"
#include "core/oracle/verdict.h"

namespace opconform {

/// One binding of a case that both sides have run, and the means to run more.
struct Dispute {
  const Case& program;
  const Binding& binding;
  const Checks& checks;
  Sides& sides;
  const Observation& reference;
  const Observation& subject;
};

/// One tensor whose values differ, as the mismatch has compared them.
struct DisputedTensor {
  Place place;
  Aspect aspect;
  Dims sizes;
  DType dtype;
  Tolerance tolerance;
  std::vector<Element> eager;
  std::vector<Element> subject;
  Dims open;  ///< The indices of the elements that differ, and that nothing has excused yet.

  /// Its elements in some other run, if that has such a tensor.
  std::optional<std::vector<Element>> elements_in(const Observation& side) const;
};

}  // namespace opconform
