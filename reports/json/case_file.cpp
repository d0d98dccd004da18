#include "reports/json/case_file.h"

#include <algorithm>
#include <array>

#include "core/util/error.h"
#include "core/util/text.h"
#include "reports/json/value_json.h"

namespace opconform {
namespace {

constexpr auto kAccesses = std::to_array<Named<Access>>(
    {{Access::Read, "read"}, {Access::Write, "write"}, {Access::Out, "out"}});
constexpr auto kRules =
    std::to_array<Named<Determined>>({{Determined::Fully, "exact"},
                                      {Determined::UpToSign, "up_to_sign"},
                                      {Determined::UpToOrder, "any_order"},
                                      {Determined::UnlessTied, "unless_tied"},
                                      {Determined::Permutation, "permutation"},
                                      {Determined::InDistribution, "distribution"},
                                      {Determined::Metadata, "metadata"},
                                      {Determined::Nothing, "ignore"}});

constexpr auto kShapes = std::to_array<Named<Shapes>>({{Shapes::AsExecutor, "as_executor"},
                                                       {Shapes::Dynamic, "dynamic"},
                                                       {Shapes::TurnDynamic, "turn_dynamic"}});

constexpr auto kPlaceNames = std::to_array<Named<Place::In>>({{Place::In::Outcome, "outcome"},
                                                              {Place::In::Result, "result"},
                                                              {Place::In::Input, "input"},
                                                              {Place::In::Tangent, "tangent"},
                                                              {Place::In::Gradient, "gradient"},
                                                              {Place::In::Storage, "storage"},
                                                              {Place::In::Traced, "traced"}});

constexpr auto kStepNames = std::to_array<Named<Steps>>({{Steps::Any, "any"},
                                                         {Steps::Symmetric, "symmetric"},
                                                         {Steps::Lower, "lower"},
                                                         {Steps::Upper, "upper"}});

constexpr auto kBackwardFlags = std::to_array<std::pair<bool Backward::*, const char*>>(
    {{&Backward::inner, "inner"},
     {&Backward::constant_cotangents, "constant_cotangents"},
     {&Backward::compared_first, "compared_first"}});

Json binding_json(const Binding& binding) {
  Json json{{"storages", Json::array()}, {"tensors", Json::array()}, {"symbols", binding.symbols}};
  for (const Storage& storage : binding.storages) {
    Json values = Json::array();
    const int64_t period = storage.period();
    for (int64_t i = 0; i < period; ++i)
      values.push_back(element_json(storage.dtype, storage.get(i)));
    json["storages"].push_back({{"dtype", dtype_name(storage.dtype)},
                                {"on_cpu", storage.on_cpu},
                                {"values", std::move(values)}});
    if (period < storage.size()) json["storages"].back()["size"] = storage.size();
  }
  for (const Tensor& tensor : binding.tensors) {
    const Geometry& geometry = tensor.geometry;
    json["tensors"].push_back({{"name", tensor.name},
                               {"storage", tensor.storage},
                               {"sizes", geometry.sizes},
                               {"strides", geometry.strides},
                               {"offset", geometry.offset},
                               {"conj", geometry.conj},
                               {"neg", geometry.neg}});
  }
  return json;
}

/// `room` is how many more elements the case may get by repeating values.
Binding binding_from(const Json& json, int64_t& room) {
  Binding binding;
  for (const Json& item : array_at(json, "storages")) {
    Storage& storage = binding.storages.emplace_back(
        Storage{dtype_from(member(item, "dtype")), {}, member_as<bool>(item, "on_cpu")});
    const Json& values = array_at(item, "values");
    const auto period = static_cast<int64_t>(values.size());
    const int64_t size = item.contains("size") ? integer_from(item["size"]) : period;
    if (size != period && (period == 0 || size < period || size > room))
      refuse_json(item["size"], "a size from that of \"values\" to " + count_of(room, ""));
    room -= size - period;
    storage.grow(size, {});
    for (int64_t i = 0; i < period; ++i) storage.set(i, element_from(storage.dtype, values[i]));
    storage.repeat_first(period);
  }
  for (const Json& item : array_at(json, "tensors")) {
    binding.tensors.push_back(
        {member_as<std::string>(item, "name"),
         index_from(member(item, "storage")),
         {dims_at(item, "sizes"), dims_at(item, "strides"), integer_from(member(item, "offset")),
          member_as<bool>(item, "conj"), member_as<bool>(item, "neg")}});
  }
  binding.symbols = dims_at(json, "symbols");
  return binding;
}

Json backward_json(const Backward& backward) {
  Json json{{"leaves", Json::array()}, {"cotangents", Json::array()}};
  for (const Leaf& leaf : backward.leaves)
    json["leaves"].push_back({{"tensor", leaf.tensor}, {"steps", name_in(kStepNames, leaf.steps)}});
  for (const Cotangent& cotangent : backward.cotangents)
    json["cotangents"].push_back({{"of", place_json(cotangent.of)}, {"tensor", cotangent.tensor}});
  if (backward.overwritten != Place{}) json["overwritten"] = place_json(backward.overwritten);
  for (const auto& [flag, name] : kBackwardFlags) {
    if (backward.*flag) json[name] = true;
  }
  return json;
}

Backward backward_from(const Json& json) {
  Backward backward;
  for (const Json& item : array_at(json, "leaves")) {
    backward.leaves.push_back({index_from(member(item, "tensor")),
                               enum_from(member(item, "steps"), kStepNames, "a kind of steps")});
  }
  for (const Json& item : array_at(json, "cotangents")) {
    const int tensor = index_from(member(item, "tensor"));
    backward.cotangents.push_back({place_from(member(item, "of")), tensor});
  }
  if (json.contains("overwritten")) backward.overwritten = place_from(json["overwritten"]);
  for (const auto& [flag, name] : kBackwardFlags)
    backward.*flag = json.contains(name) && member_as<bool>(json, name);
  return backward;
}

}  // namespace

Json place_json(const Place& place) {
  return {{"in", name_in(kPlaceNames, place.in)}, {"path", place.path}};
}

Place place_from(const Json& json) {
  return {enum_from(member(json, "in"), kPlaceNames, "a place"), dims_at(json, "path")};
}

Witness witness_from(const Json& json) {
  // With these in one initializer, GCC 15 destroys a member that it never made if one throws.
  Witness witness;
  witness.executor = member_as<std::string>(json, "executor");
  witness.device = member_as<std::string>(json, "device");
  witness.imports = member_as<std::vector<std::string>>(json, "imports");
  for (const std::string& module : witness.imports) {
    if (!is_dotted_name(module) || contains(module, "__main__"))
      refuse_json(module, "a module's name");
  }
  Case& program = witness.program;
  int64_t room = kMaxElements;
  for (const Json& item : array_at(json, "bindings"))
    program.bindings.push_back(binding_from(item, room));
  for (const Json& item : array_at(json, "calls")) {
    Call& call = program.calls.emplace_back(
        Call{member_as<std::string>(item, "op"), {}, member_as<std::string>(item, "python")});
    if (item.contains("spelling"))
      call.spelling = enum_from(item["spelling"], kSpellings, "a way to spell a call");
    call.is_view = item.value("view", false);
    for (const Json& argument : array_at(item, "arguments")) {
      call.arguments.push_back(
          {member_as<std::string>(argument, "name"), value_from(member(argument, "value")),
           enum_from(member(argument, "access"), kAccesses, "a kind of access"),
           member_as<bool>(argument, "keyword")});
    }
  }
  program.returns = value_from(member(json, "returns"));
  const Json& rules = member(json, "rules");
  for (const Json& rule : array_at(rules, "results"))
    program.rules.results.push_back(enum_from(rule, kRules, "a rule for results"));
  program.rules.random = member_as<bool>(rules, "random");
  program.rules.invalid = member_as<bool>(rules, "invalid");
  program.rules.addresses_storage = member_as<bool>(rules, "addresses_storage");
  program.rules.second_order = member_as<bool>(rules, "second_order");
  program.rules.sums = rules.value("sums", false);
  if (rules.contains("variant")) program.rules.variant = std::max(index_from(rules["variant"]), 0);
  if (rules.contains("shapes"))
    program.rules.shapes = enum_from(rules["shapes"], kShapes, "a rule for shapes");
  for (const Json& item : array_at(json, "tangents"))
    program.tangents.push_back(
        {index_from(member(item, "primal")), index_from(member(item, "tangent"))});
  if (json.contains("backward")) program.backward = backward_from(json["backward"]);
  if (rules.contains("gradient"))
    program.rules.formula = enum_from(rules["gradient"], kFormulas, "a rule for gradients");
  program.rules.autocast = rules.value("autocast", false);
  program.rules.dataflow = rules.value("dataflow", false);
  program.rules.claimed = rules.value("claimed", false);
  program.rules.reduced_precision = rules.value("reduced_precision", false);
  if (rules.contains("tolerance")) {
    program.rules.tolerance = {member_as<double>(rules["tolerance"], "relative"),
                               member_as<double>(rules["tolerance"], "absolute")};
  }
  if (rules.contains("threads")) program.rules.threads = index_from(rules["threads"]);
  if (rules.contains("grad_mode"))
    program.rules.grad_mode = enum_from(rules["grad_mode"], kGradModes, "a mode of autograd");
  if (!is_device_name(witness.device)) refuse_json(witness.device, "a device");
  find_executor(witness.executor);
  validate(program);
  return witness;
}

Json witness_json(const Witness& witness) {
  const Case& program = witness.program;
  Json json{{"format", 1},
            {"executor", witness.executor},
            {"device", witness.device},
            {"imports", witness.imports}};
  for (const Binding& binding : program.bindings) json["bindings"].push_back(binding_json(binding));
  for (const Call& call : program.calls) {
    Json arguments = Json::array();
    for (const Argument& argument : call.arguments) {
      arguments.push_back({{"name", argument.name},
                           {"value", value_json(argument.value)},
                           {"access", name_in(kAccesses, argument.access)},
                           {"keyword", argument.keyword}});
    }
    json["calls"].push_back(
        {{"op", call.op}, {"python", call.python}, {"arguments", std::move(arguments)}});
    if (call.spelling != Spelling::Op)
      json["calls"].back()["spelling"] = name_in(kSpellings, call.spelling);
    if (call.is_view) json["calls"].back()["view"] = true;
  }
  json["returns"] = value_json(program.returns);
  const Rules& rules = program.rules;
  json["rules"] = {{"results", Json::array()},
                   {"random", rules.random},
                   {"invalid", rules.invalid},
                   {"addresses_storage", rules.addresses_storage},
                   {"second_order", rules.second_order}};
  if (rules.sums) json["rules"]["sums"] = true;
  if (rules.variant != 0) json["rules"]["variant"] = rules.variant;
  if (rules.shapes != Shapes::AsExecutor) json["rules"]["shapes"] = name_in(kShapes, rules.shapes);
  if (rules.formula != Formula::Exact)
    json["rules"]["gradient"] = name_in(kFormulas, rules.formula);
  if (rules.autocast) json["rules"]["autocast"] = true;
  if (rules.dataflow) json["rules"]["dataflow"] = true;
  if (rules.claimed) json["rules"]["claimed"] = true;
  if (rules.reduced_precision) json["rules"]["reduced_precision"] = true;
  if (const auto& own = rules.tolerance)
    json["rules"]["tolerance"] = {{"relative", own->relative}, {"absolute", own->absolute}};
  if (rules.threads != 0) json["rules"]["threads"] = rules.threads;
  if (rules.grad_mode != GradMode::Usual)
    json["rules"]["grad_mode"] = name_in(kGradModes, rules.grad_mode);
  if (!program.backward.empty()) json["backward"] = backward_json(program.backward);
  json["tangents"] = Json::array();
  for (const Tangent& pair : program.tangents)
    json["tangents"].push_back({{"primal", pair.primal}, {"tangent", pair.tangent}});
  for (const Determined rule : rules.results)
    json["rules"]["results"].push_back(name_in(kRules, rule));
  return json;
}

std::string case_text(const Witness& witness) { return to_text(witness_json(witness), 4); }

Witness load_case(const std::filesystem::path& path) {
  const Json json = load_versioned(path, "a stored case");
  if (!json.contains("calls"))
    throw InputError(path.string() +
                     ": is not a stored case; those are in the cases/ folder of a run");
  return reading(path.string(), [&] { return witness_from(json); });
}

}  // namespace opconform
