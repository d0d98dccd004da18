#pragma once

// The backward passes of a case, as `PythonSource` prints them.

#include "runners/worker/frame.h"

namespace opconform {

/// Makes roots require grad, which must come before `Frame::make_views`. Returns the leaves of the
/// last pass. This and `differentiate` throw what PyTorch throws.
std::vector<at::Tensor> make_leaves(const Case& program, const Frame& frame);

/// Returns a tuple with the gradients of each pass.
c10::IValue differentiate(const Case& program, const Frame& frame,
                          const std::vector<at::Tensor>& leaves, const c10::IValue& result);

}  // namespace opconform
