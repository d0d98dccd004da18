#include "harness/workers/bisect.h"

#include <array>

namespace opconform {

std::optional<Request> find_damaging_case(const std::vector<Request>& history, const Kills& kills) {
  std::vector<Request> cases;
  for (const Request& request : history) {
    for (size_t i = 0; i < request.drafts.size(); ++i)
      cases.push_back({request.executor, request.drafts.part(i, i + 1)});
  }
  if (cases.size() < 2 || !kills(cases)) return std::nullopt;
  // It dies from `first` on, and not from `past` on.
  size_t first = 0;
  for (size_t past = cases.size() - 1; past - first > 1;) {
    const size_t middle = (first + past) / 2;
    (kills(std::span(cases).subspan(middle)) ? first : past) = middle;
  }
  // Damage to a heap shows erratically, and bisecting on chance would name any case.
  const std::array pair{cases[first], cases.back()};
  return kills(pair) && kills(pair) && !kills(std::span(pair).last(1)) ? std::optional(cases[first])
                                                                       : std::nullopt;
}

}  // namespace opconform
