#include "opdb/facts_reader.h"

#include <algorithm>
#include <cctype>
#include <set>

#include "core/util/files.h"
#include "core/util/home.h"
#include "core/util/names.h"
#include "core/util/text.h"
#include "opdb/hunt_plan.h"
#include "opdb/yaml.h"

namespace opconform {
namespace {

const Yaml& required(const Yaml& map, std::string_view key) {
  const Yaml* found = map.find(key);
  if (found == nullptr) map.where.fail("'" + std::string(key) + "' is missing");
  return *found;
}

std::vector<std::string> read_words(const Yaml& node) {
  std::vector<std::string> words;
  for (const Yaml* item : node.one_or_many()) words.push_back(item->scalar("a name"));
  return words;
}

/// Each item is a pattern, or the name of one of `classes`.
ErrorClass read_errors(const Yaml& node, const Yaml& classes) {
  ErrorClass errors;
  for (const Yaml* item : node.one_or_many()) {
    if (item->kind == Yaml::Kind::Scalar) {
      std::ranges::copy(read_errors(required(classes, item->text), classes),
                        std::back_inserter(errors));
      continue;
    }
    item->require_keys("an error", {"type", "says", "unless", "probe", "torch", "from"});
    if (item->find("from") == nullptr) required(*item, "probe");
    const auto text = [&](const char* key) {
      return item->find(key) != nullptr ? item->find(key)->text : "";
    };
    errors.push_back({text("type"), text("says"), text("unless")});
  }
  return errors;
}

template <class Enum>
Enum read_one_of(const Yaml& node, const std::vector<Named<Enum>>& choices) {
  const auto found = value_in(choices, node.scalar("a rule"));
  if (!found) node.where.fail("this must be one of " + join(names_in(choices), ", "));
  return *found;
}

/// Returns false if `key` is not about checks.
bool read_check(const std::string& key, const Yaml& value, const Yaml& classes, Checks& checks) {
  static const std::map<std::string, bool Checks::*> flags{
      {"values", &Checks::values},
      {"identity", &Checks::identity},
      {"storage_addressing", &Checks::storage_addressing},
      {"overlapping_writes", &Checks::overlapping_writes},
      {"own_kernels", &Checks::own_kernels},
      {"compiles", &Checks::compiles},
      {"dynamo", &Checks::dynamo},
      {"value_errors", &Checks::value_errors},
      {"random_values", &Checks::random_values},
      {"devices", &Checks::devices},
      {"tangents", &Checks::tangents},
      {"symbols", &Checks::symbols},
      {"plain_reference", &Checks::plain_reference},
      {"audits", &Checks::audits},
      {"subject_is_truth", &Checks::subject_is_truth}};
  if (const auto flag = flags.find(key); flag != flags.end()) {
    checks.*flag->second = value.boolean("'" + key + "'");
  } else if (key == "strides") {
    using enum StrideCheck;
    checks.strides = read_one_of<StrideCheck>(
        value,
        {{All, "all"}, {NotResized, "not_resized"}, {NotMutated, "not_mutated"}, {None, "none"}});
  } else if (key == "storage") {
    using enum StorageCheck;
    checks.storage = read_one_of<StorageCheck>(
        value, {{LikeReference, "like_reference"}, {Unchanged, "unchanged"}, {None, "none"}});
  } else if (key == "aliasing") {
    using enum AliasCheck;
    checks.aliasing =
        read_one_of<AliasCheck>(value, {{All, "all"}, {NotMutated, "not_mutated"}, {None, "none"}});
  } else if (key == "gradients") {
    using enum Gradients;
    checks.gradients =
        read_one_of<Gradients>(value, {{None, "none"}, {Some, "some"}, {All, "all"}});
  } else if (key == "refuses") {
    value.require_map("'refuses'");
    for (size_t i = 0; i < value.keys.size(); ++i)
      checks.refusals.push_back({value.keys[i].text, read_errors(value.items[i], classes)});
  } else {
    return false;
  }
  return true;
}

void read_executor_key(const Yaml& key, const Yaml& value, ExecutorInfo& info) {
  static const std::map<std::string, std::string ExecutorInfo::*> texts{
      {"native", &ExecutorInfo::native},       {"device", &ExecutorInfo::device},
      {"parameter", &ExecutorInfo::parameter}, {"argument", &ExecutorInfo::argument},
      {"reference", &ExecutorInfo::reference}, {"stand_in", &ExecutorInfo::stand_in},
      {"advice", &ExecutorInfo::advice},       {"layer", &ExecutorInfo::layer},
      {"called", &ExecutorInfo::called},       {"public_form", &ExecutorInfo::public_form}};
  static const std::map<std::string, bool ExecutorInfo::*> flags{
      {"imports", &ExecutorInfo::imports},
      {"autocast", &ExecutorInfo::autocast},
      {"packs", &ExecutorInfo::packs},
      {"takes_storages", &ExecutorInfo::takes_storages},
      {"always_dynamic", &ExecutorInfo::always_dynamic}};
  if (texts.contains(key.text)) {
    info.*texts.at(key.text) = value.scalar("'" + key.text + "'");
  } else if (flags.contains(key.text)) {
    info.*flags.at(key.text) = value.boolean("'" + key.text + "'");
  } else if (key.text == "default" || key.text == "variants") {
    (key.text == "default" ? info.default_rank : info.variants) =
        std::stoi(value.scalar("a number"));
  } else if (key.text == "serves") {
    info.serves = read_words(value);
  } else if (key.text == "built_on") {
    info.built_on = read_words(value);
  } else if (key.text == "settings") {
    info.settings.clear();
    for (size_t i = 0; i < value.keys.size(); ++i)
      info.settings.emplace_back(value.keys[i].text, value.items[i].text);
  } else if (key.text == "stages") {
    for (const Yaml* item : value.one_or_many()) {
      item->require_keys("a stage", {"name", "executor", "of"});
      const Yaml* of = item->find("of");
      info.stages.push_back({required(*item, "name").text, required(*item, "executor").text,
                             of != nullptr ? read_words(*of) : std::vector<std::string>()});
    }
  } else if (key.text != "like" && key.text != "on_device") {
    key.where.fail("an executor's rule has no key '" + one_line(key.text) + "'");
  }
}

ExecutorInfo read_executor(const std::filesystem::path& file, const Yaml& classes) {
  constexpr std::string_view kRule = "\nRULE = \"\"\"";
  constexpr std::string_view kEmbedded = "\n# Repros embed the rest of this file.\n";
  const std::string source = read_file(file);
  const size_t found = source.find(kRule);
  if (found == std::string::npos) throw InputError(file.string() + ": an executor needs a RULE");
  const size_t start = found + kRule.size();
  // Blank lines stand for the Python before it, so that an error has the line of the file.
  const Yaml rule =
      parse_yaml(std::string(std::ranges::count(source.substr(0, start), '\n'), '\n') +
                     source.substr(start, source.find(R"(""")", start) - start),
                 file);
  rule.require_map("a rule");
  ExecutorInfo info;
  info.reference = kEager;
  info.file = file;
  if (const Yaml* like = rule.find("like")) {
    info = read_executor(file.parent_path() / (like->scalar("'like'") + ".py"), classes);
    info.default_rank = 0;
    info.serves.clear();
  }
  if (const size_t marker = source.find(kEmbedded); marker != std::string::npos)
    info.embedded = source.substr(source.find_first_not_of('\n', marker + kEmbedded.size()));
  for (size_t i = 0; i < rule.keys.size(); ++i) {
    if (!read_check(rule.keys[i].text, rule.items[i], classes, info.checks))
      read_executor_key(rule.keys[i], rule.items[i], info);
  }
  info.name = file.stem();
  if (rule.find("parameter") != nullptr) {
    info.name += ":" + std::string(info.imports ? "module." : "") + info.parameter;
    std::ranges::transform(info.name.substr(file.stem().string().size()),
                           info.name.begin() + std::ssize(file.stem().string()),
                           [](unsigned char c) { return static_cast<char>(std::toupper(c)); });
  }
  info.checks.measures = info.checks.values && info.checks.compiles;
  Checks& on_device = info.device_checks = info.checks;
  on_device.measures |= info.name == kEager;
  on_device.own_kernels = true;
  on_device.partial_reference = info.name != kEager;
  if (on_device.values && !on_device.compiles)
    on_device.refusals.push_back(
        {"missing_kernel", read_errors(required(classes, "missing_kernel"), classes)});
  const Yaml* changes = rule.find("on_device");
  for (size_t i = 0; changes != nullptr && i < changes->keys.size(); ++i) {
    if (!read_check(changes->keys[i].text, changes->items[i], classes, on_device))
      changes->keys[i].where.fail("this cannot depend on the device");
  }
  return info;
}

UsageFacts read_usage(const Yaml& file) {
  UsageFacts usage{std::stoi(required(file, "models").text), {}};
  const Yaml& counts = required(file, "called_by");
  for (size_t i = 0; i < counts.keys.size(); ++i) {
    for (const std::string& name : read_words(counts.items[i]))
      usage.called_by["aten::" + name] = std::stoi(counts.keys[i].text);
  }
  return usage;
}

}  // namespace

HuntPlan load_hunt_plan() {
  const Yaml file = load_yaml(home() / "opdb/facts/hunt.yaml");
  const auto read_share = [](const Yaml& list) {
    const auto at = [&](size_t index) { return std::stod(list.items.at(index).text); };
    return HuntPlan::Share{at(0), at(1), at(2), at(3)};
  };
  const auto for_each_in = [&](const char* key, const auto& visit) {
    const Yaml& map = required(file, key);
    for (size_t i = 0; i < map.keys.size(); ++i) visit(map.keys[i].text, map.items[i]);
  };
  HuntPlan plan;
  plan.other = read_share(required(file, "other"));
  for_each_in("shares", [&](const std::string& name, const Yaml& share) {
    plan.executors.push_back(name);
    plan.shares[name] = read_share(share);
  });
  for_each_in("scouts", [&](const std::string& name, const Yaml& scout) {
    plan.scouts.push_back(
        {name, required(scout, "for").text, std::stod(required(scout, "share").text)});
  });
  for_each_in("leads",
              [&](const std::string& name, const Yaml& to) { plan.leads[name] = read_words(to); });
  return plan;
}

Facts load_facts() {
  Facts facts;
  const Yaml errors = load_yaml(home() / "opdb/facts/errors.yaml");
  const Yaml& classes = required(errors, "classes");
  const auto of_class = [&](const char* name) {
    return read_errors(required(classes, name), classes);
  };
  facts.errors = {of_class("missing_kernel"),
                  of_class("needs_data"),
                  of_class("out_of_memory"),
                  of_class("linear_algebra"),
                  of_class("undeclared_alias"),
                  read_words(required(errors, "incidental_words")),
                  read_words(required(errors, "incidental_from"))};
  const Yaml calls = load_yaml(home() / "opdb/facts/calls.yaml");
  const auto names = [&](const char* key) { return read_words(required(calls, key)); };
  const auto lists = [&](const char* key) {
    const Yaml& map = required(calls, key);
    std::map<std::string, CallFacts::Names> read;
    for (size_t i = 0; i < map.keys.size(); ++i) read[map.keys[i].text] = read_words(map.items[i]);
    return read;
  };
  facts.calls = {lists("spelled"),    lists("plainer"),    names("operators"), names("modules"),
                 names("other_work"), names("open_files"), names("map_files")};
  const Yaml sampling = load_yaml(home() / "opdb/facts/sampling.yaml");
  const auto words = [&](const char* key) { return read_words(required(sampling, key)); };
  facts.sampling = {words("huge"),   words("wide"),        words("commonest"),
                    words("common"), words("glue"),        words("probes"),
                    words("tf32"),   words("approximate"), words("selecting")};
  const Yaml places = load_yaml(home() / "opdb/facts/places.yaml");
  facts.plumbing = {read_words(required(places, "plumbing_files")),
                    read_words(required(places, "plumbing_ops"))};
  for (const Yaml* check : required(places, "shared_checks").one_or_many()) {
    const Yaml* trigger = check->find("trigger");
    facts.shared_checks.push_back({required(*check, "of").text,
                                   read_errors(required(*check, "errors"), classes),
                                   trigger != nullptr ? trigger->text : ""});
  }
  for (const Yaml* twins : required(places, "twins").one_or_many())
    facts.twins.push_back(read_words(*twins));
  facts.usage = read_usage(load_yaml(home() / "opdb/facts/usage.yaml"));
  const Yaml& behind = required(places, "behind");
  for (size_t i = 0; i < behind.keys.size(); ++i)
    facts.usage.behind[behind.keys[i].text] = read_words(behind.items[i]);
  std::set<std::filesystem::path> files;
  for (const auto& item : std::filesystem::directory_iterator(home() / "runners/executors")) {
    if (item.path().extension() == ".py") files.insert(item.path());
  }
  for (const auto& file : files) facts.executors.push_back(read_executor(file, classes));
  return facts;
}

}  // namespace opconform
