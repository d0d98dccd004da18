#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "reports/json/json.h"

namespace opconform {

/// Rows of JSON in which each key and each distinct string is written once, as the messages and
/// script lines of a report repeat thousands of times. reports/html/page/data.js reads it.
class PackedTable {
 public:
  /// `row` has the keys of the first row, in their order. Its values are strings, booleans,
  /// numbers that are not negative, and arrays of these.
  void add(Json row);

  size_t size() const { return rows_.size(); }

  /// `{"keys", "strings", "rows"}`. In a row, the string at index i is the number -1 - i.
  Json json() const;

 private:
  void pack(Json& value);

  std::vector<std::string> keys_;
  Json strings_ = Json::array();
  Json rows_ = Json::array();
  std::unordered_map<std::string, int64_t> indices_;
};

}  // namespace opconform
