#pragma once

#include <ATen/core/Tensor.h>

#include <optional>

namespace opconform {

/// The values of a sparse, MKLDNN, quantized, nested or float8 tensor in a strided one of an
/// ordinary dtype, and the bits of any other. Nothing if PyTorch cannot say what they are.
std::optional<at::Tensor> dense_values(const at::Tensor& tensor);

}  // namespace opconform
