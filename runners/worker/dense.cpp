#include "runners/worker/dense.h"

#include <ATen/ops/_validate_sparse_compressed_tensor_args.h>
#include <ATen/ops/_validate_sparse_coo_tensor_args.h>
#include <ATen/ops/cat.h>

#include "core/case/case.h"
#include "runners/worker/errors.h"

namespace opconform {
namespace {

/// `to_dense` trusts the indices, and most ops that take them do not check them. Of a tensor with
/// invalid ones, there is only what it is made of.
at::Tensor from_sparse(const at::Tensor& tensor) {
  const c10::Layout layout = tensor.layout();
  const bool by_rows = layout == c10::kSparseCsr || layout == c10::kSparseBsr;
  std::vector<at::Tensor> parts =
      layout == c10::kSparse ? std::vector{tensor._indices(), tensor._values()}
      : by_rows ? std::vector{tensor.crow_indices(), tensor.col_indices(), tensor.values()}
                : std::vector{tensor.ccol_indices(), tensor.row_indices(), tensor.values()};
  try {
    if (layout == c10::kSparse) {
      at::_validate_sparse_coo_tensor_args(parts[0], parts[1], tensor.sizes());
    } else {
      at::_validate_sparse_compressed_tensor_args(parts[0], parts[1], parts[2], tensor.sizes(),
                                                  layout);
    }
    return tensor.to_dense();
  } catch (const c10::Error&) {
    for (at::Tensor& part : parts) part = part.flatten().to(c10::kComplexDouble);
    return at::cat(parts);
  }
}

at::Tensor densified(const at::Tensor& tensor) {
  if (tensor.is_nested()) {
    std::vector<at::Tensor> parts;
    for (const at::Tensor& part : tensor.unbind()) parts.push_back(part.flatten());
    return at::cat(parts);
  }
  if (tensor.is_quantized()) return tensor.dequantize();
  if (tensor.is_mkldnn()) return tensor.to_dense();
  if (tensor.layout() != c10::kStrided) return from_sparse(tensor);
  if (tensor._is_zerotensor()) return tensor.new_zeros(tensor.sizes());
  if (c10::isFloat8Type(tensor.scalar_type())) return tensor.to(c10::kFloat);
  return tensor.view(tensor.element_size() == 1 ? c10::kByte : c10::kShort);
}

}  // namespace

std::optional<at::Tensor> dense_values(const at::Tensor& tensor) {
  try {
    if (!tensor.is_nested() && tensor.numel() > kMaxElements) return std::nullopt;
    return densified(tensor).cpu();
  } catch (...) {
    current_error();
    return std::nullopt;
  }
}

}  // namespace opconform
