#pragma once

#include <map>
#include <string>

namespace opconform {

/// A file of named pieces of text with `${name}` holes. Each piece follows a line "## NAME".
class TemplateFile {
 public:
  using Values = std::map<std::string, std::string>;

  /// `name` is a file in reports/repro.
  explicit TemplateFile(const std::string& name);

  /// Values are inserted as they are and never searched for holes. One of several lines is
  /// indented like its hole, and a hole that is alone on its line takes the line with it if empty.
  std::string fill(const std::string& piece, const Values& values = {}) const;

 private:
  std::map<std::string, std::string> pieces_;
};

}  // namespace opconform
