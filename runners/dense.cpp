#include "runners/dense.h"

#include <ATen/ops/_validate_sparse_compressed_tensor_args.h>
#include <ATen/ops/_validate_sparse_coo_tensor_args.h>
#include <ATen/ops/cat.h>

#include "core/case.h"
#include "runners/errors.h"

namespace opconform {
namespace {

/// `to_dense` trusts the indices, and an op that was given invalid ones does not check them.
void check_indices_of(const at::Tensor& tensor) {
  const c10::Layout layout = tensor.layout();
  if (layout == c10::kSparse) {
    at::_validate_sparse_coo_tensor_args(tensor._indices(), tensor._values(), tensor.sizes());
  } else if (layout != c10::kMkldnn) {
    const bool by_rows = layout == c10::kSparseCsr || layout == c10::kSparseBsr;
    at::_validate_sparse_compressed_tensor_args(
        by_rows ? tensor.crow_indices() : tensor.ccol_indices(),
        by_rows ? tensor.col_indices() : tensor.row_indices(), tensor.values(), tensor.sizes(),
        layout);
  }
}

at::Tensor densified(const at::Tensor& tensor) {
  if (tensor.is_nested()) {
    std::vector<at::Tensor> parts;
    for (const at::Tensor& part : tensor.unbind()) parts.push_back(part.flatten());
    return at::cat(parts);
  }
  if (tensor.is_quantized()) return tensor.dequantize();
  if (tensor.layout() != c10::kStrided) {
    check_indices_of(tensor);
    return tensor.to_dense();
  }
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
