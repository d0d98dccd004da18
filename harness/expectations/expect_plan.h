#pragma once

// What `expect update` changes, worked out on plain data.

#include <optional>
#include <string>
#include <vector>

#include "reports/expectations/expectation.h"

namespace opconform {

struct UpdatePlan {
  /// For each old entry, what it becomes; nothing if it goes. Only `ops`, `cases` and `torch`
  /// change, and only by losing items and gaining others at the end.
  std::vector<std::optional<Expectation>> revised;
  std::vector<Expectation> added;

  int64_t new_ops = 0;    ///< Added to old entries.
  int64_t fixed_ops = 0;  ///< No longer expected to fail on the run's PyTorch.

  /// The old entries that seem fixed and stay all the same, by index, with the reason.
  std::vector<std::pair<size_t, std::string>> held = {};
};

/// Makes every finding of the report known, and removes what the report proves fixed. Entries that
/// are not `editable` stay as they are. Throws InputError if it needs a case that is lost.
UpdatePlan plan_update(const std::vector<Expectation>& entries, const std::vector<bool>& editable,
                       const Report& report);

/// Why the report can prove nothing fixed, or "" if it can.
std::string why_nothing_is_removed(const RunInfo& run);

}  // namespace opconform
