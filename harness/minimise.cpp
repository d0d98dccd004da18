#include "harness/minimise.h"

#include <algorithm>

#include "generators/shrink.h"

namespace opconform {
namespace {

Recipe descend(Recipe failing, rc::Seq<Recipe> (*simpler)(const Recipe&),
               const StillFails& still_fails, int& budget) {
  std::vector<Recipe> tried{failing};
  rc::Seq<Recipe> candidates = simpler(failing);
  while (budget > 0) {
    const auto candidate = candidates.next();
    if (!candidate) break;
    if (std::ranges::count(tried, *candidate) > 0) continue;
    tried.push_back(*candidate);
    --budget;
    auto smaller = still_fails(*candidate);
    if (!smaller || *smaller == failing) continue;
    failing = std::move(*smaller);
    candidates = simpler(failing);
  }
  return failing;
}

}  // namespace

Recipe remove_traits(Recipe failing, const StillFails& still_fails, int& budget) {
  return descend(std::move(failing), &with_fewer_traits, still_fails, budget);
}

Recipe simplify_draws(Recipe failing, const StillFails& still_fails, int& budget) {
  return descend(std::move(failing), &with_simpler_draws, still_fails, budget);
}

}  // namespace opconform
