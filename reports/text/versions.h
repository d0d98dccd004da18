#pragma once

#include <optional>
#include <string>
#include <vector>

namespace opconform {

struct VersionOutcome {
  std::string torch;
  std::optional<bool> shows;  ///< Nothing if that is undecided.
};

/// A line for each version, the oldest first, and one for each regression or fix between two.
std::string versions_text(std::vector<VersionOutcome> outcomes);

}  // namespace opconform
