#pragma once

#include <memory>
#include <string>

#include "core/error.h"

namespace opconform {

/// A place in a file that a user wrote. Lines and columns count from 1.
struct Location {
  std::shared_ptr<const std::string> file;
  int line = 1;
  int column = 1;

  /// "my_ops.yaml:14:9: MESSAGE"
  std::string say(const std::string& message) const {
    if (!file) return message;
    return *file + ":" + std::to_string(line) + ":" + std::to_string(column) + ": " + message;
  }

  [[noreturn]] void fail(const std::string& message) const { throw InputError(say(message)); }
};

}  // namespace opconform
