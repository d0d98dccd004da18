#pragma once

#include <string>

#include "core/results/report.h"

namespace opconform {

inline constexpr const char* kJunitFile = "junit.xml";

/// A suite for each executor, with a test for each overload. A run that is incomplete or tested
/// nothing also has a test that ends in an error, so that it cannot pass.
std::string junit_text(const Report& report);

}  // namespace opconform
