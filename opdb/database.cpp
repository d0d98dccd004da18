#include "opdb/database.h"

#include <algorithm>
#include <set>

#include "core/util/text.h"
#include "opdb/entry_reader.h"

namespace opconform {
namespace {

constexpr size_t kLongestChain = 64;

std::string cycle_text(std::vector<std::string> path, const std::string& again) {
  path.erase(path.begin(), std::ranges::find(path, again));
  path.push_back(again);
  return join(path, " -> ");
}

void refuse_cycles(const Entry& entry, const std::string& name, std::vector<std::string>& path,
                   std::set<std::string>& cleared) {
  const auto found = entry.constraints.find(name);
  if (found == entry.constraints.end() || cleared.contains(name)) return;
  path.push_back(name);
  found->second.for_each_expression([&](const Expr& expression) {
    for_each_free_name(expression, [&](const Expr& used) {
      if (std::ranges::count(path, used.name) > 0) {
        used.where.fail("these constraints depend on each other: " + cycle_text(path, used.name) +
                        "; give one of them a value or shape of its own");
      }
      if (path.size() > kLongestChain)
        used.where.fail("this ends a chain of more than " + count_of(kLongestChain, "constraint"));
      refuse_cycles(entry, used.name, path, cleared);
    });
  });
  path.pop_back();
  cleared.insert(name);
}

}  // namespace

void Database::add_path(const std::filesystem::path& path, bool built_in) {
  std::vector<std::filesystem::path> files;
  std::error_code error;
  if (!std::filesystem::is_directory(path, error)) {
    files.push_back(path);
  } else {
    for (const auto& item : std::filesystem::recursive_directory_iterator(path, error)) {
      const auto& file = item.path();
      const bool hidden = file.filename().string().starts_with('.');
      if (!hidden && (file.extension() == ".yaml" || file.extension() == ".yml"))
        files.push_back(file);
    }
    if (files.empty())
      throw InputError(path.string() + ": " +
                       (error ? error.message() : "this folder has no .yaml files"));
    std::ranges::sort(files);
  }
  for (const auto& file : files) add_document(load_yaml(file), file.stem().string(), built_in);
}

void Database::add_document(const Yaml& document, const std::string& topic, bool built_in) {
  if (document.kind == Yaml::Kind::Null)
    document.where.fail("the file is empty; an op database starts with 'format: 1'");
  document.require_map("an op database");
  const Yaml* format = document.checked_format();
  document.require_keys("an op database", {"format", "python", "sums", "families", "ops"});
  if (format == nullptr) document.where.fail("an op database starts with 'format: 1'");

  const auto read = [&](const Yaml& node, bool is_family) {
    Entry entry = read_entry(node, is_family);
    entry.topic = topic;
    entry.built_in = built_in;
    return entry;
  };
  if (const Yaml* families = document.find("families");
      families != nullptr && families->kind != Yaml::Kind::Null) {
    families->require_map("'families'");
    for (size_t i = 0; i < families->keys.size(); ++i) {
      const Yaml& name = families->keys[i];
      // A user's family hides a built-in one from users' entries only, so that a release may add
      // families without breaking anyone's files.
      const auto [other, is_new] =
          families_.emplace((built_in ? "" : "user ") + name.text, read(families->items[i], true));
      if (!is_new)
        name.where.fail("the family '" + name.text + "' is also at " +
                        other->second.where.say("rename one"));
    }
  }
  if (const Yaml* ops = document.find("ops"); ops != nullptr && ops->kind != Yaml::Kind::Null) {
    if (ops->kind != Yaml::Kind::Sequence)
      ops->where.fail("'ops' must be a list; start each entry with '- name:'");
    const Yaml* python = document.find("python");
    for (const Yaml& item : ops->items) {
      Entry& entry = entries_.emplace_back(read(item, false));
      if (python != nullptr) entry.file_python = read_public_names(*python);
      if (const Yaml* sums = document.find("sums")) entry.file_sums = sums->boolean("'sums'");
    }
  }
}

Entry Database::with_families(Entry entry, std::vector<std::string>& within) const {
  for (const Located& like : entry.like) {
    auto family = entry.built_in ? families_.end() : families_.find("user " + like.text);
    if (family == families_.end()) family = families_.find(like.text);
    if (family == families_.end()) {
      std::vector<std::string> names;
      for (const auto& [name, body] : families_) names.push_back(name.substr(name.rfind(' ') + 1));
      like.where.fail("there is no family '" + one_line(like.text) + "'" +
                      suggestion(like.text, names));
    }
    if (std::ranges::count(within, like.text) > 0) {
      like.where.fail("these families are like each other: " + cycle_text(within, like.text) +
                      "; remove one 'like'");
    }
    constexpr size_t kDeepestFamily = 8;
    if (within.size() >= kDeepestFamily)
      like.where.fail("families may build on each other only " + std::to_string(kDeepestFamily) +
                      " deep");
    within.push_back(like.text);
    entry.inherit(with_families(family->second, within));
    within.pop_back();
  }
  return entry;
}

std::vector<Entry> Database::entries() const {
  std::vector<std::string> path;
  for (const auto& [name, family] : families_) with_families(family, path);
  std::vector<Entry> merged;
  for (const Entry& written : entries_) {
    const Entry& entry = merged.emplace_back(with_families(written, path));
    std::set<std::string> cleared;
    for (const auto& [name, constraint] : entry.constraints)
      refuse_cycles(entry, name, path, cleared);
  }
  return merged;
}

}  // namespace opconform
