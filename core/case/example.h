#pragma once

// A call that a user's own code made, and that is therefore valid.

#include <string>
#include <vector>

#include "core/case/case.h"

namespace opconform {

/// Of a tensor with more elements, only the first `kPeriod` are ever kept.
inline constexpr int64_t kMostKeptElements = int64_t{1} << 16;

struct GivenTensor {
  Geometry geometry;
  Storage values;  ///< Its first elements in row-major order: all, some or none.
  bool requires_grad = false;

  // Of an integer tensor, over all the calls that the example stands for.
  int64_t low = 0;
  int64_t high = 0;
  bool sorted = false;
  bool distinct = false;

  DType dtype() const { return values.dtype; }
  bool operator==(const GivenTensor&) const = default;
};

struct Example {
  Call call;  ///< Its `TensorRef`s are into `tensors`. Defaults are left out.
  std::vector<GivenTensor> tensors = {};
  int64_t count = 1;
  std::string obstacle = {};  ///< Why no case can be made of it, if none can.

  /// Makes it stand for the calls of another too, which has the same `outline`.
  void absorb(const Example& other);

  /// What its calls have in common. Fractions such as a learning rate change at every step, so they
  /// do not tell calls apart.
  Example outline() const;

  bool operator==(const Example&) const = default;
};

}  // namespace opconform
