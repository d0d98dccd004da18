#pragma once

// Making an example of the arguments that the dispatcher was given.

#include <ATen/core/ivalue.h>

#include <optional>

#include "core/case/example.h"
#include "core/case/schema.h"

namespace opconform {

struct Captured {
  Example example;                  ///< It says nothing of its tensors' elements yet.
  std::vector<at::Tensor> tensors;  ///< Those of the example.
};

/// Nothing for a call that is only being traced, or whose tensors wrap others.
std::optional<Captured> capture(const Schema& schema, c10::ArrayRef<const c10::IValue> arguments);

/// Adds the ranges of the integer tensors, and if `with_values` the elements of all.
void read_contents(Captured& captured, bool with_values);

}  // namespace opconform
