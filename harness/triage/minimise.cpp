#include "harness/triage/minimise.h"

#include <rapidcheck/seq/Transform.h>

#include <algorithm>
#include <utility>

namespace opconform {

Recipe descend(Recipe failing, const Simpler& simpler, const StillFails& still_fails,
               const int& budget) {
  // Edits that change nothing cost no budget, so their number needs a limit of its own.
  constexpr size_t kMostTries = 1000;
  std::vector<Recipe> tried{failing};
  rc::Seq<Recipe> candidates = simpler(failing);
  size_t position = 0;
  bool skipped_some = false;
  while (budget > 0 && tried.size() < kMostTries) {
    const auto candidate = candidates.next();
    if (!candidate) {
      if (!std::exchange(skipped_some, false)) break;
      candidates = simpler(failing);
      position = 0;
      continue;
    }
    const bool is_new = std::ranges::count(tried, *candidate) == 0;
    if (is_new) tried.push_back(*candidate);
    auto smaller = is_new ? still_fails(*candidate) : std::nullopt;
    if (!smaller || *smaller == failing) {
      ++position;
      continue;
    }
    failing = std::move(*smaller);
    // The edits that failed just before will most likely fail again, so they wait for another pass.
    position = position / 2;
    skipped_some = position > 0;
    candidates = rc::seq::drop(position, simpler(failing));
  }
  return failing;
}

}  // namespace opconform
