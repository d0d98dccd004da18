#pragma once

#include <ATen/core/Tensor.h>
#include <ATen/core/ivalue.h>

#include <vector>

#include "core/case.h"
#include "core/observation.h"

namespace opconform {

/// The live tensors of one side of a case. It builds them as `PythonSource` prints them.
struct Frame {
  /// Builds the roots. `make_views` must follow.
  Frame(const Binding& binding, c10::Device device);

  /// Fills `tensors` from `roots`, which an executor may have wrapped in the meantime.
  void make_views();

  const Binding& binding;
  c10::Device device;
  std::vector<c10::Storage> storages;
  std::vector<at::Tensor>
      roots;  ///< For each storage, the input in it, or a vector if there is not just one.
  std::vector<at::Tensor> tensors;  ///< The inputs.
};

/// Gives the tensor that holds the values of a wrapper.
using Unwrap = at::Tensor (*)(const at::Tensor&);

/// Records `result` and the state of the inputs. Identity and aliasing are read before `unwrap`
/// is applied, and all else after.
Returned observe(const Frame& frame, const c10::IValue& result, Unwrap unwrap = nullptr);

c10::ScalarType to_scalar_type(DType dtype);

}  // namespace opconform
