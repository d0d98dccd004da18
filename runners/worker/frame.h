#pragma once

#include <ATen/core/Tensor.h>
#include <ATen/core/ivalue.h>

#include <vector>

#include "core/case/case.h"
#include "core/case/observation.h"

namespace opconform {

/// The input tensors of one side, and the storages that they were built in.
struct LiveInputs {
  std::vector<at::Tensor> tensors;
  std::vector<c10::Storage> storages;
};

/// Builds the inputs of a case as `PythonSource` prints them.
struct Frame : LiveInputs {
  /// Builds the roots. `make_views` must follow.
  Frame(const Binding& binding, c10::Device device);

  /// Fills `tensors` from `roots`, which an executor may have wrapped in the meantime.
  void make_views();

  const Binding& binding;
  c10::Device device;
  /// For each storage, the input in it, or a vector if there is not just one.
  std::vector<at::Tensor> roots;
};

/// Gives the tensor that holds the values of a wrapper.
using Unwrap = at::Tensor (*)(const at::Tensor&);

/// What some sides have beside their result. `Returned` says what each is.
struct Besides {
  c10::IValue tangents = {};
  c10::IValue traced = {};
  c10::IValue gradients = {};
};

/// Records `result`, what is beside it, and the state of the inputs.
/// Identity and aliasing are read before `unwrap` is applied, and all else after.
/// Memory stays where it is.
Returned observe(const LiveInputs& inputs, const c10::IValue& result, Unwrap unwrap = nullptr,
                 const Besides& besides = {});

/// Copies what `observe` left on a device to the host, where it can be read.
void bring_to_host(Returned& returned);

/// The tensor within a wrapper of functionalization; any other tensor itself.
at::Tensor unwrap_functional(const at::Tensor& tensor);

c10::ScalarType to_scalar_type(DType dtype);
DType from_scalar_type(c10::ScalarType type);

}  // namespace opconform
