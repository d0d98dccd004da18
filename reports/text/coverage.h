#pragma once

// The lines of a summary that say how much was tested.

#include <string>

#include "core/results/report.h"

namespace opconform {

/// If it `is_brief`, many executors share one line.
std::string coverage_text(const Report& report, bool is_brief);

/// Answers whether the recorded calls work, and names each op that the run says nothing about.
std::string examples_summary(const Report& report);

}  // namespace opconform
