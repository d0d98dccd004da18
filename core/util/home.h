#pragma once

#include <filesystem>

namespace opconform {

/// The running program, with links resolved.
std::filesystem::path own_program();

/// The folder with the op database, the worker's sources and the templates: `share/opconform`
/// beside the folder of the running program.
std::filesystem::path home();

}  // namespace opconform
