#include "reports/json/examples_file.h"

#include <regex>

#include "core/case/schema.h"
#include "core/util/error.h"
#include "core/util/files.h"
#include "core/util/text.h"
#include "reports/json/value_json.h"

namespace opconform {
namespace {

constexpr auto kTensorFlags = std::to_array<std::pair<bool GivenTensor::*, const char*>>(
    {{&GivenTensor::requires_grad, "requires_grad"},
     {&GivenTensor::sorted, "sorted"},
     {&GivenTensor::distinct, "distinct"}});

Json given_json(const GivenTensor& tensor) {
  const Geometry& geometry = tensor.geometry;
  Json json{{"dtype", dtype_name(tensor.dtype())},
            {"sizes", geometry.sizes},
            {"strides", geometry.strides}};
  if (geometry.offset != 0) json["offset"] = geometry.offset;
  if (geometry.conj) json["conj"] = true;
  if (tensor.values.on_cpu) json["on_cpu"] = true;
  if (is_integer(tensor.dtype())) json["range"] = {tensor.low, tensor.high};
  for (const auto& [flag, name] : kTensorFlags) {
    if (tensor.*flag) json[name] = true;
  }
  for (int64_t i = 0; i < tensor.values.size(); ++i)
    json["values"].push_back(element_json(tensor.dtype(), tensor.values.get(i)));
  return json;
}

Geometry geometry_from(const Json& json) {
  constexpr int64_t kLongest = int64_t{1} << 40;
  Geometry geometry{dims_at(json, "sizes"), {}};
  const auto is_sane = [](int64_t number) { return number >= 0 && number <= kLongest; };
  Dims steps = geometry.sizes;
  std::erase(steps, 0);
  if (!std::ranges::all_of(steps, is_sane) || !is_sane(product(steps)))
    refuse_json(json["sizes"], "the shape of a tensor");
  geometry.strides =
      json.contains("strides") ? dims_at(json, "strides") : contiguous_strides(geometry.sizes);
  if (geometry.strides.size() != geometry.sizes.size() ||
      !std::ranges::all_of(geometry.strides, is_sane))
    refuse_json(json["strides"], "one stride for each size");
  geometry.offset = json.contains("offset") ? integer_from(json["offset"]) : 0;
  if (!is_sane(geometry.offset)) refuse_json(json["offset"], "an offset");
  return geometry;
}

GivenTensor given_from(const Json& json) {
  const auto is_set = [&](const char* key) {
    return json.contains(key) && member_as<bool>(json, key);
  };
  GivenTensor tensor{geometry_from(json),
                     {dtype_from(member(json, "dtype")), {}, is_set("on_cpu")}};
  tensor.geometry.conj = is_set("conj") && is_complex(tensor.dtype());
  for (const auto& [flag, name] : kTensorFlags) tensor.*flag = is_set(name);
  if (is_integer(tensor.dtype())) {
    const Json& range = array_at(json, "range");
    const auto end = [&](size_t i) {
      return range[i].is_number_integer() ? range[i].get<int64_t>() : integer_from(range[i]);
    };
    if (range.size() != 2 || end(0) > end(1)) refuse_json(range, "a range, [lowest, highest]");
    tensor.low = end(0);
    tensor.high = end(1);
  }
  if (!json.contains("values")) return tensor;
  const Json& values = array_at(json, "values");
  if (std::ssize(values) > std::min(tensor.geometry.numel(), kMostKeptElements))
    refuse_json(values,
                "at most the elements of its tensor, and " + count_of(kMostKeptElements, ""));
  tensor.values.grow(std::ssize(values), {});
  for (int64_t i = 0; i < std::ssize(values); ++i) {
    const Element value = element_from(tensor.dtype(), values[i]);
    if (is_integer(tensor.dtype()) && (value.integer < tensor.low || value.integer > tensor.high))
      refuse_json(values[i], "within the range of its tensor");
    tensor.values.set(i, value);
  }
  return tensor;
}

Example example_from(const Json& json) {
  constexpr int64_t kMostCalls = int64_t{1} << 48;
  Example example{{member_as<std::string>(json, "op"), {}}};
  if (!OpName::parse(example.call.op)) refuse_json(json["op"], "the name of an op");
  if (json.contains("count")) example.count = integer_from(json["count"]);
  if (example.count < 0 || example.count > kMostCalls) refuse_json(json["count"], "a count");
  if (json.contains("obstacle")) {
    example.obstacle = member_as<std::string>(json, "obstacle");
    return example;
  }
  for (const Json& tensor : array_at(json, "tensors"))
    example.tensors.push_back(given_from(tensor));
  if (!member(json, "arguments").is_object()) refuse_json(json["arguments"], "arguments by name");
  for (const auto& item : json["arguments"].items()) {
    example.call.arguments.push_back({item.key(), value_from(item.value())});
    for_each_leaf(example.call.arguments.back().value, [&](const Value& leaf) {
      const auto* ref = leaf.get_if<TensorRef>();
      if (leaf.is<StorageRef>() || leaf.is<SymbolRef>() || leaf.is<ResultRef>() ||
          (ref != nullptr && (ref->index < 0 || ref->index >= std::ssize(example.tensors))))
        refuse_json(item.value(), "a value of this call");
    });
  }
  return example;
}

/// The line on which the `index`th call has its "op", or else the first.
int64_t line_of_call(const std::string& text, size_t index) {
  static const std::regex key(R"("op"\s{0,80}:)");
  auto found = std::sregex_iterator(text.begin(), text.end(), key);
  for (; index > 0 && found != std::sregex_iterator(); --index) ++found;
  return 1 + std::count(text.begin(),
                        text.begin() + (found != std::sregex_iterator() ? found->position() : 0),
                        '\n');
}

}  // namespace

std::string examples_text(const std::vector<Example>& examples) {
  Json calls = Json::array();
  for (const Example& example : examples) {
    Json json{{"op", example.call.op}, {"count", example.count}};
    if (example.obstacle.empty()) {
      json.update({{"arguments", Json::object()}, {"tensors", Json::array()}});
    } else {
      json["obstacle"] = example.obstacle;
    }
    for (const Argument& argument : example.call.arguments)
      json["arguments"][argument.name] = value_json(argument.value);
    for (const GivenTensor& tensor : example.tensors) json["tensors"].push_back(given_json(tensor));
    calls.push_back(std::move(json));
  }
  return to_text({{"format", 1}, {"examples", std::move(calls)}}, 2);
}

std::vector<Example> load_examples(const std::filesystem::path& path) {
  const Json json = load_versioned(path, "a file of examples");
  if (!json.contains("examples"))
    throw InputError(path.string() +
                     ": is not a file of examples; `opconform record` writes those");
  std::vector<Example> examples;
  const Json* calls = reading(path.string(), [&] { return &array_at(json, "examples"); });
  for (const Json& call : *calls) {
    try {
      examples.push_back(example_from(call));
    } catch (const std::exception& error) {
      refuse_at(
          path.string() + ":" + std::to_string(line_of_call(read_file(path), examples.size())),
          error);
    }
  }
  return examples;
}

}  // namespace opconform
