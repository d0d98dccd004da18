#pragma once

// Plain values as Python source. No text that goes in can come out as code.

#include <string>
#include <string_view>

#include "core/case/case.h"

namespace opconform {

std::string python_string(std::string_view text);

/// The shortest text that gives `value` back when it is rounded to `dtype`: "0.1", "nan", "1+2j".
std::string element_text(DType dtype, const Element& value);

/// The shortest double that gives `value` back when it is rounded to the real dtype `dtype`.
double shortest_equivalent(DType dtype, double value);

/// A value that refers to nothing in a case.
std::string python_literal(const Value& value);

/// A new contiguous tensor that holds all of `storage`. `device` is Python source, or "".
std::string python_tensor(const Storage& storage, const Dims& sizes, std::string_view device);

/// "(2,)", "(2, 3)"
std::string python_tuple(const Dims& numbers);

}  // namespace opconform
