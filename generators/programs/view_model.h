#pragma once

// What PyTorch's view ops do to a tensor's place in its storage. Dimensions count from 0.

#include <optional>

#include "core/case/geometry.h"
#include "core/facts/dtype.h"

namespace opconform {

Geometry sliced(Geometry from, int64_t dim, int64_t start, int64_t length, int64_t step = 1);
Geometry selected(Geometry from, int64_t dim, int64_t index);
Geometry unsqueezed(Geometry from, int64_t dim);
Geometry transposed(Geometry from, int64_t first, int64_t second);
Geometry permuted(const Geometry& from, const Dims& order);
Geometry diagonal_of(Geometry from, int64_t offset, int64_t first, int64_t second);
Geometry unfolded(Geometry from, int64_t dim, int64_t size, int64_t step);

/// A new tensor whose dimensions lie in memory in the order of `like`'s.
Geometry dense_like(const Geometry& like);
Geometry contiguous(const Dims& sizes);

// These give nothing where PyTorch has no such view.
std::optional<Geometry> expanded(const Geometry& from, const Dims& sizes);
std::optional<Geometry> reshaped(const Geometry& from, const Dims& sizes);
std::optional<Geometry> reinterpreted(Geometry from, DType before, DType after);

}  // namespace opconform
