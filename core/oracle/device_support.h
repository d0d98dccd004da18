#pragma once

// What a device's own toolkit adds to PyTorch's API, as a small C library. runners/cuda is the one
// for CUDA; docs/devices.md says how another backend provides one.

#include <array>

#include "core/case/element.h"

namespace opconform {

/// Two tensors of one shape and dtype, in device memory.
struct StridedPair {
  static constexpr int kMostDims = 8;
  struct Side {
    const std::byte* first = nullptr;
    std::array<int64_t, kMostDims> strides{};
    bool conj = false;
    bool neg = false;
  };
  DType dtype = DType::Float32;
  int rank = 0;
  int64_t count = 0;
  std::array<int64_t, kMostDims> sizes{};
  Side reference;
  Side subject;
  Tolerance tolerance;
};

OPCONFORM_ANYWHERE Element element_of(const StridedPair& pair, const StridedPair::Side& side,
                                      int64_t index) {
  int64_t position = 0;
  for (int d = pair.rank - 1; d >= 0; --d) {
    position += index % pair.sizes[d] * side.strides[d];
    index /= pair.sizes[d];
  }
  return apply_bits(load(pair.dtype, side.first + (position * element_size(pair.dtype))), side.conj,
                    side.neg);
}

OPCONFORM_ANYWHERE bool differs_at(const StridedPair& pair, int64_t index) {
  return !is_close(pair.dtype, element_of(pair, pair.reference, index),
                   element_of(pair, pair.subject, index), pair.tolerance);
}

}  // namespace opconform

extern "C" {

/// Lines of text about the devices and their driver.
const char* opconform_device_describe();

/// Waits for all work on the device. Returns null, or the error that it is now in.
const char* opconform_device_synchronize(int device);

/// 0 if no element of any pair differs, 1 if one does, and -1 on an error.
int opconform_device_compare(int device, const opconform::StridedPair* pairs, int count);
}
