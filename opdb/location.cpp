#include "opdb/location.h"

#include <algorithm>

namespace opconform {

std::string_view SourceFile::line(int number) const {
  std::string_view rest = text;
  for (; number > 1 && !rest.empty(); --number)
    rest.remove_prefix(std::min(rest.find('\n'), rest.size() - 1) + 1);
  return rest.substr(0, rest.find('\n'));
}

std::string Location::say(const std::string& message) const {
  if (!file) return message;
  std::string said =
      file->name + ":" + std::to_string(line) + ":" + std::to_string(column) + ": " + message;
  // To YAML it is a letter, so it shows as a wrong key or value that looks right.
  if (const size_t at = file->line(line).find(kNoBreakSpace); at != std::string_view::npos) {
    said += " (column " + std::to_string(at + 1) +
            " has a no-break space, U+00A0; replace it with a plain space)";
  }
  return said;
}

}  // namespace opconform
