#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "opdb/location.h"

namespace opconform {

inline constexpr size_t kMaxYamlBytes = size_t{4} << 20;
inline constexpr int kMaxYamlDepth = 32;
inline constexpr size_t kMaxYamlNodes = 500'000;  ///< With aliases expanded.

/// A YAML node with aliases and merge keys expanded. No map in it repeats a key.
struct Yaml {
  enum class Kind : uint8_t { Null, Scalar, Sequence, Map };
  Kind kind = Kind::Null;
  Location where;
  std::string text;         ///< Of a scalar.
  bool quoted = false;      ///< A quoted scalar is text, even if it looks like a number.
  std::vector<Yaml> keys;   ///< Of a map.
  std::vector<Yaml> items;  ///< Of a sequence, or the values of a map.

  /// The value for `key` in a map, or null.
  const Yaml* find(std::string_view key) const;

  // These throw InputError if the node is something else. `what` names it in the message.
  const std::string& scalar(std::string_view what) const;
  bool boolean(std::string_view what) const;
  void require_map(std::string_view what) const;
  void require_keys(std::string_view what, const std::vector<std::string>& allowed) const;

  /// The `format` of a document, or null. Throws InputError if this release cannot read it.
  const Yaml* checked_format() const;

  /// The items of a sequence; anything else counts as a sequence of one.
  std::vector<const Yaml*> one_or_many() const;
};

/// Throws InputError with the file, line and column.
Yaml parse_yaml(const std::string& text, const std::string& file);
Yaml load_yaml(const std::filesystem::path& path);

}  // namespace opconform
