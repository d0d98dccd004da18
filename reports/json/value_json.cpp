#include "reports/json/value_json.h"

#include <cmath>

#include "core/source/python_literal.h"

namespace opconform {
namespace {

/// JSON has no NaN or infinities, so those are strings.
Json real_json(double number) {
  return std::isfinite(number) ? Json(number)
                               : Json(element_text(DType::Float64, number_element(number)));
}

double real_from(const Json& json) {
  if (json.is_number()) return json.get<double>();
  if (json != "nan" && json != "inf" && json != "-inf") refuse_json(json, "a number");
  return std::stod(json.get<std::string>());
}

}  // namespace

int index_from(const Json& json) {
  return static_cast<int>(std::clamp<int64_t>(integer_from(json), -2, kMaxElements));
}

Dims dims_at(const Json& json, const char* key) {
  Dims numbers;
  for (const Json& item : array_at(json, key)) numbers.push_back(integer_from(item));
  return numbers;
}

DType dtype_from(const Json& json) {
  const auto dtype = parse_dtype(json.is_string() ? json.get<std::string>() : "");
  if (!dtype) refuse_json(json, "a dtype");
  return *dtype;
}

Json element_json(DType dtype, const Element& value) {
  const auto part = [&](double number) {
    return real_json(shortest_equivalent(real_dtype(dtype), number));
  };
  if (is_complex(dtype)) return Json::array({part(value.real), part(value.imag)});
  return is_floating(dtype) ? part(value.real) : Json(value.integer);
}

Element element_from(DType dtype, const Json& json) {
  if (!is_inexact(dtype)) return integer_element(integer_from(json));
  if (!is_complex(dtype)) return number_element(real_from(json));
  if (!json.is_array() || json.size() != 2)
    refuse_json(json, "a complex number, [real, imaginary]");
  return number_element(real_from(json[0]), real_from(json[1]));
}

Json value_json(const Value& value) {
  const auto tagged = [](const char* tag, Json content) {
    return Json::object({{tag, std::move(content)}});
  };
  return std::visit(
      Overloaded{[](None) { return Json(); },
                 [&](double number) { return tagged("float", real_json(number)); },
                 [&](std::complex<double> z) {
                   return tagged("complex",
                                 element_json(DType::Complex128, {z.real(), z.imag(), 0}));
                 },
                 [&](DType dtype) { return tagged("dtype", dtype_name(dtype)); },
                 [&](Constant constant) { return tagged("constant", constant_name(constant)); },
                 [&](Seed seed) { return tagged("generator", seed.value); },
                 [&](OwnDevice) { return tagged("device", "own"); },
                 [&](TensorRef ref) { return tagged("tensor", ref.index); },
                 [&](StorageRef ref) { return tagged("storage", ref.index); },
                 [&](SymbolRef ref) { return tagged("symbol", ref.index); },
                 [&](ResultRef ref) {
                   return ref.item < 0 ? tagged("result", ref.call)
                                       : Json{{"result", ref.call}, {"item", ref.item}};
                 },
                 [](const List& list) {
                   Json items = Json::array();
                   for (const Value& item : list) items.push_back(value_json(item));
                   return items;
                 },
                 [](const auto& plain) { return Json(plain); }},
      value.data);
}

Value value_from(const Json& json, int depth) {
  if (json.is_null()) return None{};
  if (json.is_boolean()) return json.get<bool>();
  if (json.is_number_integer()) return json.get<int64_t>();
  if (json.is_number()) return json.get<double>();
  if (json.is_string()) return json.get<std::string>();
  if (json.is_array() && depth < 2) {
    List items;
    for (const Json& item : json) items.push_back(value_from(item, depth + 1));
    return items;
  }
  if (json.contains("float")) return real_from(json["float"]);
  if (json.contains("dtype")) return dtype_from(json["dtype"]);
  if (json.contains("generator")) return Seed{integer_from(json["generator"])};
  if (json.contains("device")) return OwnDevice{};
  if (json.contains("tensor")) return TensorRef{index_from(json["tensor"])};
  if (json.contains("storage")) return StorageRef{index_from(json["storage"])};
  if (json.contains("symbol")) return SymbolRef{index_from(json["symbol"])};
  if (json.contains("result"))
    return ResultRef{index_from(json["result"]),
                     json.contains("item") ? index_from(json["item"]) : -1};
  if (json.contains("complex")) {
    const Element number = element_from(DType::Complex128, json["complex"]);
    return std::complex(number.real, number.imag);
  }
  const auto constant = json.contains("constant")
                            ? parse_constant(json["constant"].get<std::string>())
                            : std::nullopt;
  if (!constant) refuse_json(json, "a value");
  return *constant;
}

}  // namespace opconform
