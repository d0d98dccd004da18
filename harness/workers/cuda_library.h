#pragma once

#include <string>

namespace opconform {

/// nvcc from `CUDA_HOME` or PATH, or "".
std::string find_nvcc();

/// The path of the support library for CUDA, which is compiled unless it is cached. It is "" if
/// there is no nvcc or that fails: runs then do without it.
std::string provide_cuda_library();

}  // namespace opconform
