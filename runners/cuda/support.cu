// core/oracle/device_support.h for CUDA. It needs the CUDA runtime but not PyTorch, with which it
// shares each device's primary context. It links the runtime as a shared library, so where PyTorch
// has loaded one of that version, the process has no second.

#include <cuda_runtime.h>

#include <algorithm>
#include <map>
#include <string>

#include "core/oracle/device_support.h"

namespace {

constexpr int kThreads = 128;
constexpr int64_t kMostBlocks = 1024;

__global__ void mark_difference(const opconform::StridedPair pair, int* differs) {
  const int64_t stride = static_cast<int64_t>(gridDim.x) * blockDim.x;
  for (int64_t i = static_cast<int64_t>(blockIdx.x) * blockDim.x + threadIdx.x; i < pair.count;
       i += stride) {
    if (opconform::differs_at(pair, i)) atomicOr(differs, 1);
  }
}

std::string version_text(int version) {
  return std::to_string(version / 1000) + "." + std::to_string(version % 1000 / 10);
}

std::string devices_text() {
  int driver = 0;
  int count = 0;
  cudaDriverGetVersion(&driver);
  const cudaError_t status = cudaGetDeviceCount(&count);
  if (status != cudaSuccess) return std::string("no CUDA device: ") + cudaGetErrorString(status);
  std::string text =
      "driver for CUDA " + version_text(driver) + ", toolkit " + version_text(CUDART_VERSION);
  for (int i = 0; i < count; ++i) {
    cudaDeviceProp device{};
    if (cudaGetDeviceProperties(&device, i) != cudaSuccess) continue;
    text += "\ncuda:" + std::to_string(i) + ": " + device.name + ", capability " +
            std::to_string(device.major) + "." + std::to_string(device.minor) + ", " +
            std::to_string(device.totalGlobalMem >> 20) + " MiB";
  }
  return text;
}

}  // namespace

const char* opconform_device_describe() {
  static const std::string text = devices_text();
  return text.c_str();
}

const char* opconform_device_synchronize(int device) {
  cudaError_t status = cudaSetDevice(device);
  if (status == cudaSuccess) status = cudaDeviceSynchronize();
  return status == cudaSuccess ? nullptr : cudaGetErrorString(status);
}

int opconform_device_compare(int device, const opconform::StridedPair* pairs, int count) {
  static std::map<int, int*> flags;
  int*& flag = flags[device];
  if (cudaSetDevice(device) != cudaSuccess ||
      (flag == nullptr && cudaMalloc(&flag, sizeof *flag) != cudaSuccess))
    return -1;
  cudaMemsetAsync(flag, 0, sizeof *flag);
  for (int i = 0; i < count; ++i) {
    const auto blocks = static_cast<unsigned>(
        std::clamp<int64_t>((pairs[i].count + kThreads - 1) / kThreads, 1, kMostBlocks));
    mark_difference<<<blocks, kThreads>>>(pairs[i], flag);
  }
  int differs = 0;
  const cudaError_t launched = cudaGetLastError();
  const cudaError_t copied = cudaMemcpy(&differs, flag, sizeof differs, cudaMemcpyDeviceToHost);
  return launched == cudaSuccess && copied == cudaSuccess ? differs : -1;
}
