#pragma once

// A stored case on one short line, as expectations hold it: the JSON of a case file without the
// members that have their usual values.

#include <string>

#include "core/results/report.h"

namespace opconform {

/// The line is ASCII.
std::string case_line(const Witness& witness);

/// Also reads the whole text of a case file. Throws InputError with the cause.
Witness case_from_line(const std::string& line);

}  // namespace opconform
