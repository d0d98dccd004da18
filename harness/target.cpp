#include "harness/target.h"

#include <spdlog/spdlog.h>

#include <set>

#include "core/home.h"
#include "opdb/database.h"

namespace opconform {

Target::Target(const Options& options, bool quietly) : host_(options.python) {
  // Python is importing PyTorch meanwhile.
  Database database;
  database.add_path(home() / "opdb/entries", true);
  for (const std::string& path : options.databases) database.add_path(path, false);
  std::vector<Entry> entries = database.entries();
  host_.prepare(options);
  catalog_ = std::make_unique<Catalog>(std::move(entries), host_.schemas());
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

}  // namespace opconform
