#include "core/refusal.h"

#include <algorithm>
#include <initializer_list>

#include "core/text.h"

namespace opconform {
namespace {

bool says(const Raised& error, std::initializer_list<std::string_view> phrases) {
  return std::ranges::any_of(
      phrases, [&](std::string_view phrase) { return contains(error.message, phrase); });
}

bool is_finite(const Binding& binding) {
  return std::ranges::all_of(binding.storages, [](const Storage& storage) {
    for (int64_t i = 0; i < storage.size(); ++i) {
      if (!std::isfinite(magnitude(storage.get(i)))) return false;
    }
    return true;
  });
}

bool needs_data(const Raised& error) {
  return error.type == "DataDependentOutputException" ||
         error.type == "DynamicOutputShapeException" ||
         says(error, {"cannot be called on meta tensors", "Cannot copy out of meta tensor",
                      "data-dependent", "data dependent", "data-independent", "without output_size",
                      "its data is not allocated yet", "Cannot access data pointer",
                      "to be on CPU, got meta", "scalar tensor and on CPU", "should be a 1D CPU"});
}

}  // namespace

bool is_missing_kernel(const Raised& error) {
  return error.type == "NotImplementedError" || error.type == "UnsupportedOperatorException" ||
         says(error, {"not implemented for", "DispatchStub: unsupported device type",
                      "DispatchStub: missing kernel", "not implemented on the CPU", "dtypes on CPU",
                      "(CPU): ", "could not create a primitive", "get_mkldnn_dtype",
                      "itensor_view_from_dense", "no fake impl", "no abstract impl"});
}

bool is_out_of_memory(const Raised& error) {
  return error.type == "MemoryError" || error.type == "OutOfMemoryError" ||
         says(error, {"can't allocate memory", "std::bad_alloc", "Cannot allocate memory"});
}

std::optional<std::string> intended_refusal(const Raised& error, const Case& program,
                                            const Checks& checks) {
  if ((!checks.values || checks.any_dtype) && needs_data(error)) return "data_dependent";
  if (checks.tangents &&
      (error.type == "NotImplementedError" ||
       says(error, {"forward AD", "forward-mode", "Forward AD", "derivative for", "differentiable",
                    "The derivative of", "During a grad", "cannot resize variables",
                    "negative slope which is not supported", "Can't detach views",
                    "jvp(f, primals, tangents)"}))) {
    return "no_forward_formula";
  }
  // Functionalization asks the meta kernel first.
  if (is_missing_kernel(error) && (checks.own_kernels || says(error, {"with Meta tensors"})))
    return "missing_kernel";
  // PyTorch's notes on accuracy leave linear algebra on such values undefined.
  if (says(error, {"linalg."}) && !is_finite(program.bindings[0])) return "undefined_result";
  if (says(error, {"encountered a mutation on a view chain", "internal overlap to be mutated"})) {
    return "overlapping_view";
  }
  if (program.calls.size() > 1 && says(error, {"cannot mutate tensors with frozen storage"}))
    return "write_after_set";
  const auto is_custom = [](const Call& call) { return !call.op.starts_with("aten::"); };
  if (says(error, {"Found a custom (non-ATen) operator"}) &&
      std::ranges::any_of(program.calls, is_custom)) {
    return "custom_mutation";
  }
  return std::nullopt;
}

}  // namespace opconform
