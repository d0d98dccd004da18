#include "harness/workers/target.h"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <set>

#include "core/util/files.h"
#include "core/util/hash.h"
#include "core/util/home.h"
#include "core/util/text.h"
#include "core/wire/protocol.h"
#include "core/wire/recording.h"
#include "opdb/backend_file.h"
#include "opdb/database.h"
#include "reports/json/examples_file.h"

namespace opconform {
namespace {

namespace fs = std::filesystem;

fs::path built_in_entries() { return home() / "opdb/entries"; }

/// A sum over the YAML files, so that their order does not count. Their stems do: they name the
/// families.
uint64_t hash_of_database(const fs::path& path) {
  std::error_code error;
  if (!fs::is_directory(path, error)) {
    return fs::is_regular_file(path, error)
               ? mix(hash_text(path.stem().string()), hash_text(read_file(path)))
               : 0;
  }
  uint64_t sum = 0;
  for (const auto& item : fs::recursive_directory_iterator(path, error)) {
    const fs::path& file = item.path();
    if (!file.filename().string().starts_with('.') &&
        (file.extension() == ".yaml" || file.extension() == ".yml"))
      sum += hash_of_database(file);
  }
  return sum;
}

/// Calls that several files have are one example.
std::vector<Example> examples_of(const Options& options) {
  if (options.check) return read_recordings(options.check->recorded);
  std::vector<Example> all;
  for (const std::string& path : options.examples) {
    std::vector<Example> own = load_examples(path);
    if (own.empty()) throw InputError(path + ": has no examples");
    std::ranges::move(own, std::back_inserter(all));
  }
  return options.examples.size() > 1 ? distinct_examples(all) : all;
}

}  // namespace

std::vector<Entry> load_entries(const Options& options) {
  Database database;
  database.add_path(built_in_entries(), true);
  for (const std::string& path : options.databases) database.add_path(path, false);
  return database.entries();
}

Target::Target(const Options& options, bool quietly)
    : host_(options.python, options.check ? options.check->socket : -1) {
  // Python is importing PyTorch meanwhile.
  std::vector<Entry> entries = load_entries(options);
  uint64_t users = 0;
  for (const std::string& path : options.databases) users += hash_of_database(path);
  for (Example& example : examples_of(options)) {
    users += hash_text(encode(example));
    examples_[example.call.op].push_back(std::move(example));
  }
  const Yaml backend = options.backend.empty() ? Yaml{} : load_yaml(options.backend);
  host_.prepare(options);
  if (options.device != "cpu") host_.open_device(options);
  catalog_ =
      std::make_unique<Catalog>(std::move(entries), host_.schemas(), device_type(options.device));
  Claims claims = options.backend.empty() ? Claims{} : read_claims(backend, *catalog_);
  if (claims.are_stated()) users += hash_text(encode(claims));
  database_fingerprint_ = hex(mix(hash_of_database(built_in_entries()), users));
  for (const OpSpec& op : catalog_->ops()) {
    // Nothing is known of what a custom op multiplies.
    if (options.reduced_precision && options.device != "cpu" &&
        (is_custom(op) || std::ranges::count(facts().sampling.tf32, op.topic()) > 0))
      claims.reduced.push_back(op.name);
  }
  claims_ = std::make_shared<Claims>(std::move(claims));
  for (const Misfit& misfit : catalog_->misfits()) {
    if (!misfit.built_in && !quietly) spdlog::warn("{}", misfit.message);
  }
}

std::vector<const OpSpec*> Target::select(const std::vector<std::string>& patterns) const {
  std::set<const OpSpec*> selected;
  for (const std::string& pattern : patterns) {
    for (const OpSpec* op : catalog_->select(pattern)) selected.insert(op);
  }
  for (const OpSpec& op : catalog_->ops()) {
    if (patterns.empty() &&
        (op.schema.name.space == "aten" || op.entry || host_.is_imported(op.name)))
      selected.insert(&op);
  }
  return {selected.begin(), selected.end()};
}

std::vector<const OpSpec*> Target::selection_of(const Options& options) const {
  const bool takes_all = options.has_examples() && options.ops.empty();
  std::vector<const OpSpec*> ops =
      select(takes_all ? std::vector<std::string>{"*::*"} : options.ops);
  if (options.has_examples()) {
    std::erase_if(ops, [&](const OpSpec* op) { return !examples_.contains(op->name); });
    if (ops.empty() && !options.check) {
      throw InputError(takes_all ? "this PyTorch has no op of the examples, such as " +
                                       examples_.begin()->first + "; a custom op needs --import"
                                 : "the examples have no call of --op " +
                                       one_line(join(options.ops, ", ")));
    }
  }
  if (options.families.empty()) return ops;
  std::set<std::string> topics;
  for (const auto& some : {ops, select({})}) {
    for (const OpSpec* op : some) topics.insert(op->topic());
  }
  for (const std::string& family : options.families) {
    if (topics.contains(family)) continue;
    const std::string hint = suggestion(family, std::vector(topics.begin(), topics.end()));
    throw InputError("--family '" + one_line(family) + "' has no op in this PyTorch" +
                     (hint.empty() ? "; `opconform db families` lists the families" : hint));
  }
  std::erase_if(ops, [&](const OpSpec* op) {
    return std::ranges::count(options.families, op->topic()) == 0;
  });
  if (ops.empty()) {
    throw InputError("no op of --op " + one_line(join(options.ops, ", ")) + " is in --family " +
                     one_line(join(options.families, ", ")));
  }
  return ops;
}

std::vector<std::string> Target::documented_names(const std::string& op) const {
  std::vector<std::string> names;
  const auto found = std::ranges::lower_bound(catalog_->ops(), op, {}, &OpSpec::name);
  if (found == catalog_->ops().end() || found->name != op) return names;
  for (const Located& name : found->public_names) {
    if (host_.is_documented(name.text)) names.push_back(name.text);
  }
  return names;
}

bool Target::is_custom(const OpSpec& op) const {
  return host_.is_imported(op.name) ||
         (op.schema.name.space != "aten" && examples_.contains(op.name));
}

std::string Target::torch_fingerprint() const {
  const TorchBuild& torch = host_.torch();
  uint64_t libraries = 0;
  for (const std::string& library : torch.libraries)
    libraries += mix(hash_text(fs::path(library).filename().string()), fs::file_size(library));
  const uint64_t flags = (torch.cxx11_abi ? 1 : 0) + (torch.has_cuda ? 2 : 0);
  return hex(mix(mix(hash_text(torch.version + torch.commit), flags), libraries));
}

}  // namespace opconform
