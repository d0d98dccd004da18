#include "opdb/scaffold.h"

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "core/util/text.h"

namespace opconform {
namespace {

/// A line for one argument. Where only the author can know, it is a comment with an example.
std::string argument_line(const Parameter& parameter, const std::string& first_tensor) {
  const Type& type = parameter.type;
  const std::string& name = parameter.name;
  const std::string length = type.list && type.length == 0 ? ", length: [1, 3]" : "";
  switch (type.base) {
    case BaseType::Tensor:
      return name + ": {shape: [...sizes]" + length + "}";
    case BaseType::Int:
      if (name == "dim" && !first_tensor.empty()) return name + ": {dim_of: " + first_tensor + "}";
      return "# " + name + ": {min: 1, draw: [1, 4]" + length + "}";
    case BaseType::Float:
    case BaseType::Scalar:
      return "# " + name + ": {range: [0, 1]" + length + "}";
    case BaseType::String:
      return "# " + name + ": {one_of: [first, second]}";
    default:
      return "";
  }
}

}  // namespace

std::string scaffold(std::span<const Schema* const> overloads) {
  std::map<std::string, std::vector<const Schema*>> families;
  for (const Schema* schema : overloads) families[schema->name.family()].push_back(schema);
  std::string text = "format: 1\nops:\n";
  for (const auto& [family, schemas] : families) {
    std::set<std::string> seen;
    std::string first_tensor;
    std::string arguments;
    for (const Schema* schema : schemas) {
      text += "  # " + one_line(schema->text, 2000) + "\n";
      for (const Parameter& parameter : schema->arguments) {
        if (parameter.is_out || !seen.insert(parameter.name).second) continue;
        if (first_tensor.empty() && parameter.type.base == BaseType::Tensor)
          first_tensor = parameter.name;
        const std::string line = argument_line(parameter, first_tensor);
        if (!line.empty()) arguments += "      " + line + "\n";
      }
    }
    text += "  - name: " + family +
            "\n    dtypes: all  # or floating, inexact, real, integer, [float32, int64], ...\n";
    if (!arguments.empty())
      text +=
          "    args:  # Name sizes to relate shapes: [...batch, n, k] and [k, m].\n" + arguments;
  }
  return text;
}

}  // namespace opconform
