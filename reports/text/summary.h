#pragma once

#include <filesystem>
#include <string>

#include "core/results/report.h"

namespace opconform {

/// What a run prints at its end: the worst new causes, in full if they are few, the expectations
/// that no longer hold, then how much was and was not tested.
std::string summary_text(const Report& report, const std::filesystem::path& folder, bool colour);

}  // namespace opconform
