#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace opconform {

std::string join(std::span<const std::string> parts, std::string_view separator);

/// Formats numbers as a Python list: "[2, 3]".
std::string list_text(std::span<const int64_t> numbers);

/// "1 case", "1,200 cases".
std::string count_of(int64_t count, std::string_view noun);

/// `digits` lower-case hexadecimal digits of `value`.
std::string hex(uint64_t value, int digits = 16);

bool contains(std::string_view text, std::string_view part);

/// Whether `text` is an ASCII identifier, as Python and op schemas have them.
bool is_identifier(std::string_view text);

/// Whether `text` is identifiers joined by dots.
bool is_dotted_name(std::string_view text);

/// Matches the whole of `text` against a pattern with `*`, `?` and `[set]`.
bool glob_matches(std::string_view pattern, std::string_view text);

/// The candidate with the least edit distance from `word`, or "" if none is plausibly meant.
std::string nearest(std::string_view word, std::span<const std::string> candidates);

/// "; did you mean 'dim'?", or "" if no candidate is near.
std::string suggestion(std::string_view word, std::span<const std::string> candidates);

/// Why a file whose format is `found` cannot be read.
std::string unknown_format(std::string_view found);

/// `text` on one line of at most `limit` bytes, without control characters or broken UTF-8.
std::string one_line(std::string_view text, size_t limit = 400);

}  // namespace opconform
