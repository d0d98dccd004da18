#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

namespace opconform {

/// Shares time among strands of work. Each gets its given share, times a factor from a half to two
/// for how much it has found lately in a second, compared with all of them.
class Shares {
 public:
  /// Returns its index. `seconds` are those that it had in an earlier part of the run.
  size_t add(double share, double seconds = 0);

  /// The one that is furthest behind its share. One with no work saves nothing up for later.
  std::optional<size_t> next(const std::function<bool(size_t)>& has_work);

  /// Enters a turn that took `seconds`, and what the new things in it are worth.
  void report(size_t strand, double seconds, double worth);

 private:
  struct Strand {
    double share;
    double pass = 0;  ///< Its seconds, each divided by its weight at the time.
    double seconds = 0;
    double longest = 0;  ///< Of its turns, as they were charged.
    double recent_seconds = 0;
    double recent_worth = 0;

    double rate() const { return recent_seconds > 0 ? recent_worth / recent_seconds : 0; }
  };

  double weight_of(const Strand& strand) const;

  std::vector<Strand> strands_;
};

}  // namespace opconform
