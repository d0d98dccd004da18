#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/case/schema.h"
#include "opdb/entry.h"

namespace opconform {

/// An entry's rule for one result of an overload, or for all if `index` is -1.
struct ResultRule {
  int index = -1;
  const OutputRule* rule = nullptr;
};

/// One overload of the PyTorch under test, with what the database says about it.
struct OpSpec {
  Schema schema;
  std::string name;
  std::shared_ptr<const Entry> entry = {};  ///< Null if its samples come from the schema alone.
  std::string functional = {};  ///< For an `out=` overload, the one that returns its results.
  std::optional<Schema> forward = {};
  std::vector<ResultRule> results = {};
  std::string skip = {};  ///< Why it is not tested, if it is not.

  std::vector<Located> public_names =
      {};  ///< Functions that may lead to it, and where each is named.

  bool has_in_place_form = false;  ///< As `add` has `add_`.

  std::string topic() const { return entry ? entry->topic : schema.name.space; }
};

/// Private ops are for PyTorch to call, and may break rules that it keeps around them.
inline bool is_private(const OpSpec& op) { return op.name.starts_with("aten::_"); }

/// Something in an entry that does not fit this PyTorch, though it may fit another version.
struct Misfit {
  std::string message;
  bool built_in = false;
};

/// Entries resolved against live schemas.
class Catalog {
 public:
  /// A user's entry replaces the built-in one. Mistakes in users' entries throw InputError;
  /// built-in entries serve many versions, so theirs are only listed in `misfits`.
  Catalog(std::vector<Entry> entries, std::vector<Schema> schemas,
          const std::string& device_type = "cpu");

  /// In the order of their names.
  const std::vector<OpSpec>& ops() const { return ops_; }
  const std::vector<Misfit>& misfits() const { return misfits_; }

  /// The overloads that a pattern of `--op` names. Throws InputError if there are none.
  std::vector<const OpSpec*> select(const std::string& pattern) const;

 private:
  struct Claim {
    int rank = 0;
    Location where;
  };

  std::vector<size_t> covered_by(const std::string& name, int& rank) const;
  void assign(const std::shared_ptr<const Entry>& entry, std::vector<Claim>& claims);
  void finish(OpSpec& op) const;
  const OpSpec* find(const std::string& name) const;
  std::string nearest_op(const std::string& name) const;

  std::vector<OpSpec> ops_;
  std::map<std::string, std::vector<size_t>> families_;
  std::vector<Misfit> misfits_;
};

}  // namespace opconform
