#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/case/schema.h"
#include "opdb/entry.h"

namespace opconform {

/// What in `entry` does not fit the overloads that it covers, each with its location.
/// `forward` is the schema of its forward op, if this PyTorch has that.
std::vector<std::string> check_entry(const Entry& entry, std::span<const Schema* const> overloads,
                                     const Schema* forward);

/// The names that a shape uses and nothing defines: `n` and `batch` in `[...batch, n, n]`.
struct ShapeVariable {
  std::string name;
  bool is_list = false;
  bool stands_alone = false;  ///< Somewhere it is all of a shape.
  int uses = 0;
};
std::vector<ShapeVariable> shape_variables(const Entry& entry);

/// The result with this name or index. An `out=` argument names its result too.
std::optional<size_t> result_index(const Schema& schema, const std::string& name);

}  // namespace opconform
