#pragma once

// Stored cases. docs/formats.md describes the format.

#include <filesystem>
#include <string>

#include "core/report.h"

namespace opconform {

std::string case_text(const Witness& witness);

/// Returns a valid case, or throws InputError with the file and the cause.
Witness load_case(const std::filesystem::path& path);

}  // namespace opconform
