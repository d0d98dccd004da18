#pragma once

#include <cstdint>
#include <vector>

namespace opconform {

using Dims = std::vector<int64_t>;

int64_t product(const Dims& sizes);
Dims contiguous_strides(const Dims& sizes);

/// How a tensor lies in its storage. Strides and offset count elements.
struct Geometry {
  Dims sizes;
  Dims strides;
  int64_t offset = 0;
  bool conj = false;
  bool neg = false;

  int64_t numel() const { return product(sizes); }

  /// How many elements the storage must have; 0 for an empty tensor.
  int64_t extent() const;

  /// The storage position of the element that is `index`th in row-major order.
  int64_t position(int64_t index) const;

  /// Whether the elements follow each other in row-major order.
  bool is_contiguous() const;

  /// Whether two of the elements have one position.
  bool overlaps_itself() const;

  /// Whether an element of this and one of `other` have one position.
  bool overlaps(const Geometry& other) const;

  bool operator==(const Geometry&) const = default;
};

}  // namespace opconform
