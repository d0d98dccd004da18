#include "harness/expectations/expectations_file.h"

#include <algorithm>

#include "core/case/schema.h"
#include "core/util/files.h"
#include "core/util/hash.h"
#include "core/util/text.h"
#include "harness/system/options.h"
#include "reports/expectations/expectation_text.h"
#include "reports/json/case_file.h"
#include "reports/json/case_line.h"

namespace opconform {
namespace {

namespace fs = std::filesystem;
using Names = std::vector<std::string>;

/// What `read` makes of the node's text. An InputError of its gets the node's place.
template <class Read>
auto read_scalar(const Yaml& node, const std::string& key, const Read& read) {
  const std::string& text = node.scalar("'" + key + "'");
  try {
    return read(text);
  } catch (const InputError& error) {
    node.where.fail(error.what());
  }
}

/// The same for each item under `key`, which has one value or a list of them.
template <class Read>
auto read_each(const Yaml& entry, const std::string& key, const Read& read) {
  std::vector<decltype(read(key))> values;
  const Yaml* node = entry.find(key);
  if (node == nullptr) return values;
  const bool may_be_empty = key == "trigger" || key == "links" || key == "cases";
  if (node->kind == Yaml::Kind::Null && may_be_empty) return values;
  if (node->kind == Yaml::Kind::Sequence && node->items.empty() && !may_be_empty)
    node->where.fail("'" + key + "' is an empty list, which nothing matches");
  for (const Yaml* item : node->one_or_many()) values.push_back(read_scalar(*item, key, read));
  return values;
}

std::string read_word(const std::string& text) {
  if (text.empty() || one_line(text) != text || text.find_first_of(" ,") != std::string::npos ||
      contains(text, kNoBreakSpace))
    throw InputError("'" + one_line(text, 60) + "' is not one name; write several as [a, b]");
  return text;
}

std::string read_op(const std::string& text) {
  std::string op = normal_op(read_word(text));
  if (!is_glob(op) && !OpName::parse(op))
    throw InputError("'" + text + "' is not an op or a glob, as aten::add.out and aten::add.* are");
  return op;
}

std::string read_executor(const std::string& text) {
  if (!is_glob(read_word(text))) find_executor(text);
  return text;
}

std::string read_device(const std::string& text) {
  if (!is_device_name(text))
    throw InputError("'" + one_line(text, 60) + "' is not a device, as cpu and cuda are");
  return device_type(text);
}

Kind read_kind(const std::string& text) {
  if (const auto kind = parse_kind(text)) return *kind;
  const Names kinds = names_in(kKinds);
  const std::string hint = suggestion(text, kinds);
  throw InputError("there is no kind '" + one_line(text, 60) + "'" +
                   (hint.empty() ? "; there are " + join(kinds, ", ") : hint));
}

Origin read_origin(const Yaml& node) {
  const Names keys{"torch", "seed", "cases"};
  node.require_keys("'found_with'", keys);
  if (node.keys.size() < keys.size()) node.where.fail("'found_with' needs " + join(keys, ", "));
  const auto number = [&](const std::string& key, uint64_t highest) {
    return read_scalar(*node.find(key), key, [&](const std::string& text) {
      return parse_count("'" + key + "'", text, 0, highest);
    });
  };
  return {node.find("torch")->scalar("'torch'"), number("seed", UINT64_MAX),
          static_cast<int64_t>(number("cases", INT64_MAX))};
}

bool read_flag(const Yaml& entry, const std::string& key) {
  const Yaml* node = entry.find(key);
  return node != nullptr && node->boolean("'" + key + "'");
}

Expectation read_entry(const Yaml& node, const fs::path& folder) {
  node.require_keys("an expectation",
                    {"reason", "links", "skip", "executor", "device", "kind", "trigger", "programs",
                     "torch", "ops", "found_with", "cases"});
  const auto read_case = [&](const std::string& text) {
    StoredCase stored =
        stored_case(contains(text, "{") ? case_from_line(text) : load_case(folder / text));
    stored.text = text;
    return stored;
  };
  Expectation entry{
      .ops = read_each(node, "ops", read_op),
      .executors = read_each(node, "executor", read_executor),
      .devices = read_each(node, "device", read_device),
      .kinds = read_each(node, "kind", read_kind),
      .torch = read_each(node, "torch", [](const std::string& text) { return VersionRange(text); }),
      .programs = read_flag(node, "programs"),
      .skip = read_flag(node, "skip"),
      .links = read_each(node, "links", [](const std::string& text) { return text; }),
      .cases = read_each(node, "cases", read_case),
      .line = node.where.line};
  if (node.find("trigger") != nullptr) entry.trigger = read_each(node, "trigger", read_word);
  if (const Yaml* origin = node.find("found_with")) entry.origin = read_origin(*origin);
  if (const Yaml* reason = node.find("reason");
      reason != nullptr && reason->kind != Yaml::Kind::Null)
    entry.reason = reason->scalar("'reason'");
  entry.reason.erase(entry.reason.find_last_not_of(" \t\n") + 1);
  if (entry.reason.empty())
    node.where.fail(std::string(entry.skip ? "a skip" : "an expectation") + " needs a 'reason'");
  if (entry.ops.empty()) node.where.fail("an expectation needs 'ops'; '*' stands for all");
  for (const std::string key : {"kind", "trigger", "cases", "programs"}) {
    if (entry.skip && node.find(key) != nullptr) {
      node.find(key)->where.fail(
          "a skip keeps whole ops out of a run of single ops, so it has no '" + key + "'");
    }
  }
  return entry;
}

/// A file of nothing but pasted entries is a list itself.
Yaml list_in(Yaml root) {
  if (root.kind == Yaml::Kind::Sequence) return root;
  const std::string start = "an expectations file starts with 'format: 1' and 'expectations:'";
  if (root.kind == Yaml::Kind::Null) root.where.fail("the file is empty; " + start);
  if (root.kind != Yaml::Kind::Map) root.where.fail(start);
  const Yaml* format = root.checked_format();
  root.require_keys("an expectations file", {"format", "expectations"});
  const Yaml* list = root.find("expectations");
  if (format == nullptr || list == nullptr) root.where.fail(start);
  if (list->kind != Yaml::Kind::Sequence && list->kind != Yaml::Kind::Null)
    list->where.fail("'expectations' must be a list; start each entry with '- '");
  return std::move(root.items[list - root.items.data()]);
}

}  // namespace

ExpectationsFile parse_expectations(const std::string& text, const fs::path& path) {
  ExpectationsFile file{list_in(parse_yaml(text, path.string())), {}};
  for (const Yaml& item : file.list.items)
    file.entries.push_back(read_entry(item, path.parent_path()));
  return file;
}

ExpectationsFile load_expectations(const fs::path& path) {
  return parse_expectations(read_file(path, kMaxExpectationsBytes), path);
}

std::string fingerprint_of(const std::vector<Expectation>& entries) {
  uint64_t hash = 0;
  for (const Expectation& entry : entries) {
    hash = mix(hash, hash_text(entry_text(entry)));
    for (const StoredCase& stored : entry.cases) hash = mix(hash, hash_text(stored.id));
  }
  return hex(hash);
}

}  // namespace opconform
