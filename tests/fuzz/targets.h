#pragma once

// Each target gives any bytes to one parser, and checks what must hold for all that it accepts.
// It returns whether they were accepted. Any exception that leaves it is a fault.

#include <array>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "core/util/error.h"

namespace opconform::fuzz {

// In entry_targets.cpp.
bool expression(const std::string& text);
bool schema(const std::string& text);
bool database(const std::string& text);

// In stored_targets.cpp.
bool stored_case(const std::string& text);
bool examples(const std::string& text);
bool protocol(const std::string& bytes);
bool report(const std::string& text);
bool expectations(const std::string& text);

/// Valid input for `protocol`. Its encoding has no versions, so stored seeds would go stale.
std::vector<std::string> some_messages();

struct Target {
  std::string_view name;  ///< Also that of its folder in seeds/, and of its dictionary.
  bool (*run)(const std::string&);
  bool reads_json = false;
};

inline constexpr std::array kTargets{
    Target{"expression", expression},     Target{"schema", schema},
    Target{"database", database},         Target{"case", stored_case, true},
    Target{"protocol", protocol},         Target{"report", report, true},
    Target{"expectations", expectations}, Target{"examples", examples, true}};

inline void require(bool holds, const char* property) {
  if (!holds) throw std::logic_error(std::string("this must hold: ") + property);
}

/// What `parse` returns, or nothing if it refuses with an `Error`.
template <class Error = InputError, class Parse>
auto accepted(const Parse& parse) -> std::optional<decltype(parse())> {
  try {
    return parse();
  } catch (const Error& error) {
    require(*error.what() != '\0', "a refusal has a message");
    return std::nullopt;
  }
}

}  // namespace opconform::fuzz
