#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace opconform {

/// What the Python under test says about its PyTorch.
struct TorchBuild {
  std::string python;
  std::string version;
  std::string include;
  std::vector<std::string> libraries;
  bool cxx11_abi = true;
  bool has_cuda = false;
  std::string commit;
  std::string packages = {};  ///< The folder that has the package `torch`.
  std::vector<std::string> environment = {};
};

/// Loads a library that must say it is for the build named `identity`. Returns why it could not.
using LoadLibrary = std::function<std::optional<std::string>(const std::filesystem::path& library,
                                                             const std::string& identity)>;

/// Has `load` load the worker's library for this PyTorch, compiling it unless it is cached.
/// Runs may share the cache. Throws InputError if no compiler can make one that loads.
void provide_worker_library(const TorchBuild& torch, const LoadLibrary& load);

}  // namespace opconform
