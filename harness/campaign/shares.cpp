#include "harness/campaign/shares.h"

#include <algorithm>
#include <cmath>

namespace opconform {

size_t Shares::add(double share, double seconds) {
  strands_.push_back({share, seconds / share, seconds});
  return strands_.size() - 1;
}

double Shares::weight_of(const Strand& strand) const {
  constexpr double kMostFactor = 2;
  double shares = 0;
  double mean = 0;
  for (const Strand& other : strands_) {
    shares += other.share;
    mean += other.share * std::sqrt(other.rate());
  }
  if (mean == 0) return strand.share;
  return strand.share *
         std::clamp(std::sqrt(strand.rate()) * shares / mean, 1 / kMostFactor, kMostFactor);
}

std::optional<size_t> Shares::next(const std::function<bool(size_t)>& has_work) {
  std::optional<size_t> chosen;
  for (size_t i = 0; i < strands_.size(); ++i) {
    if ((!chosen || strands_[i].pass < strands_[*chosen].pass) && has_work(i)) chosen = i;
  }
  if (!chosen) return std::nullopt;
  const double now = strands_[*chosen].pass;
  for (Strand& strand : strands_) strand.pass = std::max(strand.pass, now);
  return chosen;
}

void Shares::report(size_t strand, double seconds, double worth) {
  constexpr double kShortestMemory = 10;
  Strand& own = strands_.at(strand);
  own.seconds += seconds;
  // Finds grow rarer, so the longer a strand has run, the longer it remembers one.
  const double kept = std::exp(-seconds / std::max(kShortestMemory, own.seconds / 3));
  own.recent_seconds = (own.recent_seconds * kept) + seconds;
  own.recent_worth = (own.recent_worth * kept) + worth;
  // One freak case must not silence a strand for the rest of the run. Its unit pays in full.
  constexpr double kAlwaysCharged = 10;
  const double charged = std::min(seconds, std::max(kAlwaysCharged, 3 * own.longest));
  own.longest = std::max(own.longest, charged);
  own.pass += charged / weight_of(own);
}

}  // namespace opconform
