#pragma once

#include <map>
#include <mutex>
#include <string>

#include "core/oracle/lead.h"
#include "opdb/yaml.h"

namespace opconform {

/// Where aten's ops are declared, by the YAML files that a PyTorch ships in its package `torchgen`.
/// Each answer is empty if they lack the op, or are not there. Threads may ask at once.
class TorchSources {
 public:
  /// `packages` is the folder that has the package `torch`.
  explicit TorchSources(std::string packages) : packages_(std::move(packages)) {}

  /// The C++ function for a dispatch key such as "CPU", with no name if it is the op's own.
  Source kernel(const std::string& op, const std::string& key) const;

  /// Whether the op is one C++ function for all backends and transforms, which calls other ops.
  bool is_composite(const std::string& op) const;

  Source formula(const std::string& op) const;

  /// A path that means the same on any machine, if the file is PyTorch's.
  std::string portable(const std::string& file) const;

 private:
  struct Table {
    const char* file;
    const char* key;
    std::once_flag once = {};
    Yaml document = {};
    std::map<std::string, const Yaml*> by_op = {};
  };

  const Yaml* find(Table& table, const std::string& op) const;

  std::string packages_;
  mutable Table kernels_{"torchgen/packaged/ATen/native/native_functions.yaml", "func"};
  mutable Table formulas_{"torchgen/packaged/autograd/derivatives.yaml", "name"};
};

}  // namespace opconform
