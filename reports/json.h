#pragma once

#include <nlohmann/json.hpp>

#include <filesystem>
#include <string>

namespace opconform {

using Json = nlohmann::ordered_json;

/// Text with one line for each member down to `levels` deep, which keeps large files small and
/// still lets them be searched and compared by line.
std::string to_text(const Json& json, int levels);

/// Reads a file that has `"format": 1`. `what` says what it should be, as in "a stored case".
/// Throws InputError with the file and the cause.
Json load_versioned(const std::filesystem::path& path, const std::string& what);

}  // namespace opconform
