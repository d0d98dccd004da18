#include "core/oracle/distribution.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>

namespace opconform {
namespace {

using Draws = std::vector<double>;

Case with_seed(Case program, int64_t seed) {
  program.rules.seed = seed;
  for_each_value(program, [&](Value& value) {
    if (auto* generator = value.get_if<Seed>()) generator->value ^= seed;
  });
  return program;
}

/// The most by which more of `a` than of `b` lie at or below some value.
int64_t most_ahead(const Draws& a, const Draws& b, const Tolerance& tolerance) {
  int64_t most = 0;
  for (const double limit : a) {
    const double slack =
        std::isfinite(limit) ? tolerance.absolute + (tolerance.relative * std::fabs(limit)) : 0;
    most =
        std::max(most, std::ranges::count_if(a, [&](double x) { return x <= limit; }) -
                           std::ranges::count_if(b, [&](double x) { return x <= limit + slack; }));
  }
  return most;
}

}  // namespace

std::optional<int64_t> compare_distributions(const Dispute& dispute, DisputedTensor& tensor) {
  std::vector<std::vector<Element>> eager;
  std::vector<std::vector<Element>> subject;
  for (int64_t seed = 1; seed <= kSeeds; ++seed) {
    const Case reseeded = with_seed(dispute.program, seed);
    auto ours = tensor.elements_in(dispute.sides.reference(reseeded, dispute.binding, 0));
    auto theirs = tensor.elements_in(dispute.sides.subject(reseeded, dispute.binding));
    if (!ours || !theirs) continue;
    eager.push_back(std::move(*ours));
    subject.push_back(std::move(*theirs));
  }
  std::optional<int64_t> wrong;
  std::erase_if(tensor.open, [&](int64_t i) {
    const auto draws = [&](const std::vector<std::vector<Element>>& runs) {
      Draws numbers;
      for (const std::vector<Element>& run : runs) {
        const double number = run[i].real + run[i].imag;
        numbers.push_back(std::isnan(number) ? std::numeric_limits<double>::infinity() : number);
      }
      return numbers;
    };
    const Draws ours = draws(eager);
    const Draws theirs = draws(subject);
    const size_t our_values = std::set(ours.begin(), ours.end()).size();
    const size_t their_values = std::set(theirs.begin(), theirs.end()).size();
    const bool are_apart = std::max(most_ahead(ours, theirs, tensor.tolerance),
                                    most_ahead(theirs, ours, tensor.tolerance)) > kMostDrawsApart;
    if (our_values == 1 && their_values == 1) return !are_apart;
    // A constant in the middle of a distribution is never far from half of it.
    const bool is_stuck = their_values == 1 && 2 * our_values > kSeeds;
    if (!wrong && (are_apart || is_stuck)) wrong = i;
    return !are_apart && !is_stuck;
  });
  return wrong;
}

}  // namespace opconform
