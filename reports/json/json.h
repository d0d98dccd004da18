#pragma once

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <filesystem>
#include <string>
#include <string_view>
#include "core/util/names.h"

namespace opconform {

using Json = nlohmann::ordered_json;

/// Text with one line for each member down to `levels` deep, which keeps large files small and
/// still lets them be searched and compared by line.
std::string to_text(const Json& json, int levels);

/// Copying and printing JSON recurse, so the depth is checked before any is built. The parser's
/// own callback would do, but takes quadratic time on a list of objects.
bool is_too_deep(std::string_view text);

/// Throws InputError with `file`, the line and the cause.
Json parse_json(std::string_view text, const std::string& file);

/// Reads a file that has `"format": 1`. `what` says what it should be, as in "a stored case".
/// Throws InputError with the file and the cause.
Json load_versioned(const std::filesystem::path& path, const std::string& what);

// These throw InputError that shows the JSON and says what it should have been.

[[noreturn]] void refuse_json(const Json& json, const std::string& wanted);
const Json& member(const Json& json, const char* key);
const Json& array_at(const Json& json, const char* key);
int64_t integer_from(const Json& json);

template <class T>
T member_as(const Json& json, const char* key) {
  try {
    return member(json, key).get<T>();
  } catch (const Json::type_error&) {
    refuse_json(json[key], std::string("of the type that \"") + key + "\" has");
  }
}

template <class Table>
auto enum_from(const Json& json, const Table& names, const std::string& what) {
  const auto found = value_in(names, json.is_string() ? json.get<std::string>() : "");
  if (!found) refuse_json(json, what);
  return *found;
}

/// Throws InputError that says "WHERE: CAUSE".
[[noreturn]] void refuse_at(const std::string& where, const std::exception& error);

/// Calls `read`, and turns whatever it throws into InputError about `where`.
template <class Read>
auto reading(const std::string& where, const Read& read) {
  try {
    return read();
  } catch (const std::exception& error) {
    refuse_at(where, error);
  }
}

}  // namespace opconform
