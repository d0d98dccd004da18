#include "core/case/geometry.h"

#include <algorithm>

namespace opconform {

int64_t product(const Dims& sizes) {
  int64_t count = 1;
  for (const int64_t size : sizes) {
    if (__builtin_mul_overflow(count, size, &count)) count = INT64_MAX;
  }
  return count;
}

Dims contiguous_strides(const Dims& sizes) {
  Dims strides(sizes.size(), 1);
  for (size_t d = sizes.size(); d > 1; --d) {
    strides[d - 2] = strides[d - 1] * std::max<int64_t>(sizes[d - 1], 1);
  }
  return strides;
}

int64_t Geometry::extent() const {
  if (numel() == 0) return 0;
  int64_t end = offset;
  for (size_t d = 0; d < sizes.size(); ++d) {
    int64_t step = 0;
    if (__builtin_mul_overflow(sizes[d] - 1, strides[d], &step) ||
        __builtin_add_overflow(end, step, &end)) {
      return INT64_MAX;
    }
  }
  return end == INT64_MAX ? end : end + 1;
}

int64_t Geometry::position(int64_t index) const {
  int64_t at = offset;
  for (size_t d = sizes.size(); d > 0 && index > 0; --d) {
    at += index % sizes[d - 1] * strides[d - 1];
    index /= sizes[d - 1];
  }
  return at;
}

bool Geometry::is_contiguous() const {
  int64_t expected = 1;
  for (size_t d = sizes.size(); d > 0; --d) {
    if (sizes[d - 1] > 1 && strides[d - 1] != expected) return numel() == 0;
    expected *= sizes[d - 1];
  }
  return true;
}

bool Geometry::overlaps_itself() const {
  std::vector<bool> taken(extent());
  for (int64_t i = 0, count = numel(); i < count; ++i) {
    if (taken[position(i)]) return true;
    taken[position(i)] = true;
  }
  return false;
}

bool Geometry::overlaps(const Geometry& other) const {
  std::vector<bool> taken(std::max(extent(), other.extent()));
  for (int64_t i = 0, count = numel(); i < count; ++i) taken[position(i)] = true;
  for (int64_t i = 0, count = other.numel(); i < count; ++i) {
    if (taken[other.position(i)]) return true;
  }
  return false;
}

}  // namespace opconform
