#include "reports/json/case_line.h"

#include <cmath>

#include "core/util/error.h"
#include "core/util/text.h"
#include "reports/json/case_file.h"

namespace opconform {
namespace {

/// Calls `visit` on each object of a case, with the members that it may leave out. Where that adds
/// an object, it is visited too. These values are part of the format.
template <class Visit>
void for_each_part(Json& json, const Visit& visit) {
  const Json none = Json::array();
  static const Json kCase{{"format", 1},
                          {"device", "cpu"},
                          {"imports", none},
                          {"returns", {{"result", 0}}},
                          {"rules", Json::object()},
                          {"tangents", none}};
  static const Json kRules{{"results", none},
                           {"random", false},
                           {"invalid", false},
                           {"addresses_storage", false},
                           {"second_order", false}};
  static const Json kBinding{{"storages", none}, {"tensors", none}, {"symbols", none}};
  static const Json kStorage{{"dtype", "float32"}, {"on_cpu", false}};
  static const Json kTensor{{"offset", 0}, {"conj", false}, {"neg", false}};
  static const Json kCall{{"python", ""}};
  static const Json kArgument{{"access", "read"}, {"keyword", false}};
  const auto each = [](Json& parent, const char* key, const auto& action) {
    if (!parent.contains(key) || !parent[key].is_array()) return;
    for (Json& item : parent[key]) {
      if (item.is_object()) action(item);
    }
  };
  visit(json, kCase);
  if (json.contains("rules") && json["rules"].is_object()) visit(json["rules"], kRules);
  each(json, "bindings", [&](Json& binding) {
    visit(binding, kBinding);
    each(binding, "storages", [&](Json& storage) { visit(storage, kStorage); });
    each(binding, "tensors", [&](Json& tensor) { visit(tensor, kTensor); });
  });
  each(json, "calls", [&](Json& call) {
    visit(call, kCall);
    each(call, "arguments", [&](Json& argument) { visit(argument, kArgument); });
  });
}

/// Writes 2.0 as 2. Among the values of a storage, the dtype tells them apart.
void shorten_number(Json& json) {
  if (json.is_array()) std::ranges::for_each(json, shorten_number);
  if (!json.is_number_float()) return;
  const double number = json.get<double>();
  if (number == std::trunc(number) && std::abs(number) < 1e6 &&
      (number != 0 || !std::signbit(number)))
    json = static_cast<int64_t>(number);
}

/// Most long storages repeat a few values; `size` then says how many there are in all.
void fold_values(Json& storage) {
  constexpr size_t kLongestPeriod = 256;
  constexpr size_t kLeastSaving = 8;
  Json& values = storage["values"];
  shorten_number(values);
  std::vector<std::string> texts;
  for (const Json& value : values) texts.push_back(value.dump());
  for (size_t period = 1; period <= kLongestPeriod && period + kLeastSaving <= texts.size();
       ++period) {
    const auto repeat = static_cast<int64_t>(period);
    if (!std::equal(texts.begin() + repeat, texts.end(), texts.begin())) continue;
    values.erase(values.begin() + repeat, values.end());
    storage.emplace("size", texts.size());
    return;
  }
}

}  // namespace

std::string case_line(const Witness& witness) {
  Json json = witness_json(witness);
  for_each_part(json, [](Json& part, const Json& usual) {
    for (const auto& item : usual.items()) {
      if (part[item.key()] == item.value()) part.erase(item.key());
    }
    if (part.contains("values")) fold_values(part);
  });
  if (json["rules"].empty()) json.erase("rules");
  return json.dump(-1, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace);
}

Witness case_from_line(const std::string& line) {
  const std::string what = "the stored case";
  Json json;
  try {
    json = parse_json(line, "");
  } catch (const InputError&) {
    throw InputError(what + " is cut short, or is not valid JSON");
  }
  return reading(what, [&] {
    if (!json.is_object()) refuse_json(json, "a case");
    if (json.value("format", Json(1)) != 1) throw InputError(unknown_format(json["format"].dump()));
    for_each_part(json, [&](Json& part, const Json& usual) {
      for (const auto& item : usual.items()) part.emplace(item.key(), Json(item.value()));
    });
    return witness_from(json);
  });
}

}  // namespace opconform
