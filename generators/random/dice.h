#pragma once

#include <rapidcheck/Random.h>

#include <vector>

namespace opconform {

/// Random choices that are not recorded.
class Dice {
 public:
  explicit Dice(uint64_t seed) : random_(seed) {}

  uint64_t bits() { return random_.next(); }
  int below(size_t count) { return static_cast<int>(random_.next() % count); }
  bool chance(int percent) { return below(100) < percent; }

  /// -1 if there is none.
  int one_of(const std::vector<int>& items) {
    return items.empty() ? -1 : items[below(items.size())];
  }

  /// There must be one.
  template <class Items>
  Items::value_type any(const Items& items) {
    return items.at(below(items.size()));
  }

 private:
  rc::Random random_;
};

}  // namespace opconform
