#pragma once

#include <optional>

#include "core/case/case.h"
#include "core/case/observation.h"

namespace opconform {

/// What one call adds to the support matrix, beside its verdict.
struct Mark {
  DType dtype = DType::Float32;
  bool is_typical =
      true;         ///< It has one dtype and no backward pass, so a lack is that of its cell.
  double ulps = 0;  ///< The largest error of its results against eager's.
  bool operator==(const Mark&) const = default;
};

/// Nothing for a case of several calls.
std::optional<Mark> mark_for(const Case& program);

/// In units of the last place of eager's element, over the finite elements that are determined.
double worst_ulps(const Case& program, const Returned& reference, const Returned& subject);

}  // namespace opconform
