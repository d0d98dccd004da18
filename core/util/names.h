#pragma once

// Tables that give each value of an enum its name, whatever the order of either.

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace opconform {

template <class Enum>
struct Named {
  Enum value;
  std::string_view name;
};

/// The index of the row for `value`.
template <class Table, class Enum>
constexpr size_t row_of(const Table& table, Enum value) {
  return std::ranges::find(table, value, &Table::value_type::value) - table.begin();
}

template <class Table, class Enum>
constexpr std::string_view name_in(const Table& table, Enum value) {
  return table.at(row_of(table, value)).name;
}

template <class Table>
auto value_in(const Table& table, std::string_view name) {
  const auto found = std::ranges::find(table, name, &Table::value_type::name);
  return found == table.end() ? std::nullopt : std::optional(found->value);
}

template <class Table>
std::vector<std::string> names_in(const Table& table) {
  std::vector<std::string> names;
  for (const auto& row : table) names.emplace_back(row.name);
  return names;
}

}  // namespace opconform
