#pragma once

#include <memory>
#include <vector>

#include "core/case/example.h"
#include "harness/system/options.h"
#include "harness/workers/host.h"
#include "opdb/catalog.h"

namespace opconform {

/// The built-in entries, then those of `--db`. It needs no Python. Throws InputError.
std::vector<Entry> load_entries(const Options& options);

/// The PyTorch under test, with the op database resolved against it.
class Target {
 public:
  /// Throws InputError for a broken database, or a Python that cannot host workers.
  /// Unless `quietly`, it warns of users' entries for ops that this PyTorch lacks.
  explicit Target(const Options& options, bool quietly = false);

  Host& host() { return host_; }
  const Host& host() const { return host_; }
  const Catalog& catalog() const { return *catalog_; }

  /// Those of `--backend`, and what `--reduced-precision` allows.
  const std::shared_ptr<const Claims>& claims() const { return claims_; }

  /// The overloads that `--op` names, in order and each once. Without it: aten's, those that the
  /// imported modules define, and those with an entry.
  std::vector<const OpSpec*> select(const std::vector<std::string>& patterns) const;

  /// Those of `--examples`, by op.
  const std::map<std::string, std::vector<Example>>& examples() const { return examples_; }

  /// Those of the public names of an op that users are meant to call.
  std::vector<std::string> documented_names(const std::string& op) const;

  /// Whether one of the user's modules defined the op, or it is outside aten and has examples.
  bool is_custom(const OpSpec& op) const;

  /// The overloads that `--op`, `--family` and `--examples` all select. Throws InputError if there
  /// are none.
  std::vector<const OpSpec*> selection_of(const Options& options) const;

  // Each is the same on two machines that have the same package or files, wherever those are.
  std::string torch_fingerprint() const;
  const std::string& database_fingerprint() const { return database_fingerprint_; }

 private:
  Host host_;
  std::map<std::string, std::vector<Example>> examples_;
  std::string database_fingerprint_;
  std::unique_ptr<Catalog> catalog_;
  std::shared_ptr<const Claims> claims_;
};

}  // namespace opconform
