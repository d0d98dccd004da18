#include "reports/text/versions.h"

#include <algorithm>

#include "reports/expectations/torch_version.h"

namespace opconform {

std::string versions_text(std::vector<VersionOutcome> outcomes) {
  const auto is_older = [](const VersionOutcome& one, const VersionOutcome& other) {
    const auto first = TorchVersion::parse(one.torch);
    const auto second = TorchVersion::parse(other.torch);
    return first && (!second || std::is_lt(compare_releases(*first, *second)));
  };
  std::ranges::stable_sort(outcomes, is_older);
  std::string lines;
  std::string changes;
  const VersionOutcome* last = nullptr;
  for (const VersionOutcome& outcome : outcomes) {
    lines += "torch " + outcome.torch +
             (!outcome.shows   ? ": undecided\n"
              : *outcome.shows ? ": shows it\n"
                               : ": does not show it\n");
    if (!outcome.shows) continue;
    if (last != nullptr && last->shows != outcome.shows && is_older(*last, outcome))
      changes += (*outcome.shows ? "It is a regression" : "It was fixed") +
                 (" between " + last->torch + " and " + outcome.torch + ".\n");
    last = &outcome;
  }
  return lines + changes;
}

}  // namespace opconform
