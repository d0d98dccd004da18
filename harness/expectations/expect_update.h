#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/results/report.h"

namespace opconform {

struct UpdatedText {
  std::string text;
  std::vector<std::string> notes;  ///< Lines that say what changed, and what was held back.
};

/// The text of the expectations file at `path` after `expect update`. `text` is what it has now,
/// which may be nothing. Throws InputError.
UpdatedText update_expectations(std::string text, const std::filesystem::path& path,
                                const Report& report);

}  // namespace opconform
