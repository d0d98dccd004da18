#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace opconform {

/// Throws InputError, naming the file, if it cannot be read or is longer than `limit` bytes.
std::string read_file(const std::filesystem::path& path, size_t limit = size_t{1} << 30);

/// Replaces the file in one step, so that a reader sees all of the old or all of the new.
/// Throws InputError, naming the file and the cause.
void write_file(const std::filesystem::path& path, std::string_view contents);

}  // namespace opconform
