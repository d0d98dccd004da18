// Checks the CUDA comparison against the one on the host, on random strided pairs of every dtype.
// It needs no GoogleTest, so that it can be built on a GPU machine that has only nvcc.
// Exits 77, which ctest reads as skipped, if there is no GPU.

#include <cuda_runtime.h>

#include <cstdio>
#include <random>
#include <vector>

#include "core/oracle/device_support.h"

namespace {

using namespace opconform;

constexpr int64_t kRows = 7;
constexpr int64_t kColumns = 41;

/// A row-major and a column-major matrix, equal but perhaps for one element.
std::vector<std::byte> two_matrices(DType dtype, std::mt19937& random) {
  const std::vector<double> values{0, 1, -2.5, 100, 100.00001, 100.1, NAN, INFINITY, -INFINITY};
  const auto any = [&] {
    return number_element(values[random() % values.size()], values[random() % values.size()]);
  };
  const size_t size = element_size(dtype);
  std::vector<std::byte> bytes(2 * kRows * kColumns * size);
  for (int64_t i = 0; i < kRows * kColumns; ++i) {
    const Element value = any();
    store(dtype, &bytes[i * size], value);
    store(dtype, &bytes[(kRows * kColumns + i % kColumns * kRows + i / kColumns) * size], value);
  }
  if (random() % 2 == 0) store(dtype, &bytes[random() % (kRows * kColumns) * size], any());
  return bytes;
}

StridedPair pair_in(const std::byte* memory, DType dtype, bool conj) {
  return {dtype,
          2,
          kRows * kColumns,
          {kRows, kColumns},
          {memory, {kColumns, 1}, conj},
          {memory + kRows * kColumns * element_size(dtype), {1, kRows}},
          default_tolerance(dtype)};
}

}  // namespace

int main() {
  std::puts(opconform_device_describe());
  int devices = 0;
  if (cudaGetDeviceCount(&devices) != cudaSuccess || devices == 0) return 77;
  std::byte* memory = nullptr;
  cudaMalloc(&memory, 2 * kRows * kColumns * element_size(DType::Complex128));
  std::mt19937 random(1);
  int wrong = 0;
  int different = 0;
  constexpr int kTrials = 2400;
  for (int trial = 0; trial < kTrials; ++trial) {
    const DType dtype = kOrdinaryDTypes[trial % kOrdinaryDTypes.size()];
    const bool conj = is_complex(dtype) && random() % 4 == 0;
    const std::vector<std::byte> bytes = two_matrices(dtype, random);
    int expected = 0;
    for (int64_t i = 0; i < kRows * kColumns; ++i)
      expected |= differs_at(pair_in(bytes.data(), dtype, conj), i);
    cudaMemcpy(memory, bytes.data(), bytes.size(), cudaMemcpyHostToDevice);
    const StridedPair pair = pair_in(memory, dtype, conj);
    wrong += opconform_device_compare(0, &pair, 1) != expected;
    different += expected;
  }
  std::printf("%d pairs, %d of them different; the kernel was wrong on %d\n", kTrials, different,
              wrong);
  return wrong == 0 && different > 0 && different < kTrials &&
                 opconform_device_synchronize(0) == nullptr
             ? 0
             : 1;
}
