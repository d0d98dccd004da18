#pragma once

// Observations in words, for the two sides of a finding.

#include <string>

#include "core/case/case.h"
#include "core/case/observation.h"
#include "core/oracle/verdict.h"

namespace opconform {

/// "result[1]", the name of an input, or "the storage of x".
std::string describe(const Place& place, const Binding& binding);

/// "the gradient for self". `describe` takes any place but a gradient.
std::string describe_gradient(const Place& place, const Case& program, const Binding& binding);

/// "float32[2, 3]"
std::string describe(const SeenTensor& tensor);
std::string describe(const Output& output);

/// "RuntimeError: ...", or "returned float32[2]".
std::string describe(const Observation& observation);

/// A few of the elements, among them the one at `index`.
std::string describe_values(const SeenTensor& tensor, int64_t index);

}  // namespace opconform
