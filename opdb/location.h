#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/util/error.h"

namespace opconform {

inline constexpr std::string_view kNoBreakSpace = "\xc2\xa0";

struct SourceFile {
  std::string name;
  std::string text;

  /// Without its line feed. Lines count from 1.
  std::string_view line(int number) const;
};

/// A place in a file that a user wrote. Lines and columns count from 1.
struct Location {
  std::shared_ptr<const SourceFile> file;
  int line = 1;
  int column = 1;

  /// "my_ops.yaml:14:9: MESSAGE", with a note if the line has a no-break space.
  std::string say(const std::string& message) const;

  [[noreturn]] void fail(const std::string& message) const { throw InputError(say(message)); }
};

}  // namespace opconform
