#pragma once

#include <c10/util/Exception.h>

#include "core/case/observation.h"

namespace opconform {

/// Turns off PyTorch's warnings and the stack traces in its errors, which cost more than most ops.
void silence_pytorch();

Raised raised_from(const c10::Error& error);

/// Describes the exception that is being handled, whether it came from C++ or from a kernel in
/// Python. Rethrows opconform's own errors.
Raised current_error();

}  // namespace opconform
