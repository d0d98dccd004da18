#include "harness/system/options.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <map>

#include "core/util/error.h"
#include "core/util/text.h"

namespace opconform {
namespace {

/// The sum of numbers with units, or nothing.
std::optional<double> quantity(std::string_view text, const std::map<std::string, double>& units) {
  double total = 0;
  for (bool first = true; first || !text.empty(); first = false) {
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || !(number >= 0)) return std::nullopt;
    text.remove_prefix(end - text.data());
    std::string unit;
    for (; !text.empty() && std::isdigit(static_cast<unsigned char>(text[0])) == 0;
         text.remove_prefix(1)) {
      if (text[0] != ' ')
        unit += static_cast<char>(std::tolower(static_cast<unsigned char>(text[0])));
    }
    const auto scale = units.find(unit);
    if (scale == units.end() || (unit.empty() && !first)) return std::nullopt;
    total += number * scale->second;
  }
  return total;
}

[[noreturn]] void refuse(const std::string& flag, const std::string& text,
                         const std::string& wanted) {
  throw InputError(flag + " takes " + wanted + ", not '" + one_line(text, 40) + "'");
}

}  // namespace

double parse_duration(const std::string& flag, const std::string& text) {
  constexpr double kYear = 365 * 24 * 3600;
  const auto seconds = quantity(
      text, {{"", 1}, {"ms", 1e-3}, {"s", 1}, {"sec", 1}, {"m", 60}, {"min", 60}, {"h", 3600}});
  if (!seconds || *seconds <= 0 || *seconds > kYear)
    refuse(flag, text, "a time such as 90s, 10m or 2h");
  return *seconds;
}

int64_t parse_bytes(const std::string& flag, const std::string& text) {
  std::map<std::string, double> units{{"", 1}, {"b", 1}};
  double scale = 1;
  for (const std::string prefix : {"k", "m", "g", "t"}) {
    scale *= 1024;
    for (const char* suffix : {"", "b", "ib"}) units[prefix + suffix] = scale;
  }
  const auto bytes = quantity(text, units);
  if (!bytes || *bytes < 0x1p26 || *bytes > 0x1p50)
    refuse(flag, text, "a size of 64M or more, such as 4G");
  return static_cast<int64_t>(*bytes);
}

Shard parse_shard(const std::string& flag, const std::string& text) {
  constexpr int kMostShards = 100'000;
  Shard shard{0, 0};
  const char* const end = text.data() + text.size();
  const char* const slash = std::from_chars(text.data(), end, shard.index).ptr;
  if (slash == end || *slash != '/' || std::from_chars(slash + 1, end, shard.count).ptr != end ||
      shard.count < 1 || shard.count > kMostShards) {
    refuse(flag, text, "I/N, as in 2/8, with N from 1 to " + count_of(kMostShards, ""));
  }
  if (shard.index < 1 || shard.index > shard.count)
    refuse(flag, text, "I/N with I from 1 to N (shards count from 1)");
  return shard;
}

uint64_t parse_count(const std::string& flag, const std::string& text, uint64_t lowest,
                     uint64_t highest) {
  uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size() || number < lowest ||
      number > highest) {
    refuse(flag, text,
           "a whole number from " + std::to_string(lowest) + " to " + std::to_string(highest));
  }
  return number;
}

}  // namespace opconform
