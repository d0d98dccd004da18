#pragma once

#include <functional>
#include <optional>

#include "core/case/case.h"
#include "core/case/observation.h"

namespace opconform {

/// The plain tensors that a case returned, as they lie in their storages and share those.
struct Snapshot {
  Binding binding;
  std::vector<Dims> paths;    ///< For each tensor, the subscripts that reach it.
  std::vector<int> memories;  ///< For each, a number that is equal for those that share memory.
  Dims gradients = {};        ///< The leaves that the first backward pass gave one, by position.

  bool operator==(const Snapshot&) const = default;
};

/// Runs eager on the first binding of a case. Gives nothing if that raises.
using Look = std::function<std::optional<Snapshot>(const Case&)>;

Snapshot snapshot_of(const Returned& returned);

/// Gives `binding` a tensor like one of `from`, in a copy of its storage, and returns its index.
int copy_tensor(Binding& binding, const Binding& from, int tensor);

}  // namespace opconform
