#include "reports/html/packed_table.h"

namespace opconform {

void PackedTable::add(Json row) {
  Json values = Json::array();
  for (const auto& member : row.items()) {
    if (rows_.empty()) keys_.push_back(member.key());
    values.push_back(std::move(member.value()));
  }
  pack(values);
  rows_.push_back(std::move(values));
}

void PackedTable::pack(Json& value) {
  if (value.is_array()) {
    for (Json& item : value) pack(item);
  } else if (value.is_string()) {
    const auto [known, is_new] =
        indices_.try_emplace(value.get_ref<const std::string&>(), std::ssize(strings_));
    if (is_new) strings_.push_back(value);
    value = -1 - known->second;
  }
}

Json PackedTable::json() const { return {{"keys", keys_}, {"strings", strings_}, {"rows", rows_}}; }

}  // namespace opconform
