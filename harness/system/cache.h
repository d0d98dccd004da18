#pragma once

#include <filesystem>
#include <string>

#include "harness/system/process.h"

namespace opconform {

/// The path of a file in the folder where compiled libraries are kept, which it makes if need be.
std::filesystem::path cache_path(const std::string& name);

/// Waits until no other run is making what `stem` names, and keeps them from it while the result
/// lives.
Descriptor lock_cache_entry(const std::filesystem::path& stem);

}  // namespace opconform
