#pragma once

// Files of recorded calls. docs/formats.md describes the format.

#include <filesystem>
#include <string>
#include <vector>

#include "core/case/example.h"

namespace opconform {

/// Each call has a line of its own.
std::string examples_text(const std::vector<Example>& examples);

/// Throws InputError with the file, the line and the cause.
std::vector<Example> load_examples(const std::filesystem::path& path);

}  // namespace opconform
