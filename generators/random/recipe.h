#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "generators/random/plan.h"
#include "generators/random/trait.h"

namespace opconform {

/// One random decision. It has a key rather than a position, so that changing one decision leaves
/// the others as they were.
struct Draw {
  uint64_t key = 0;
  int64_t value = 0;
  int64_t simplest = 0;
  bool operator==(const Draw&) const = default;
};

/// All that decides a sample. Minimising edits recipes rather than cases, so every case that it
/// tries still meets the entry's constraints.
struct Recipe {
  uint64_t seed = 0;
  std::vector<Trait> traits = {};  ///< In order, and at most one of each property.
  /// If set, these decisions are fixed and all others take their simplest value.
  std::optional<std::vector<Draw>> pinned = {};

  uint64_t redraw = 0;  ///< Changes the contents of tensors and nothing else.

  Plan plan = {};  ///< For a program.

  /// For a further binding of one op: how far its symbolic sizes and integers are from those drawn.
  int64_t variation = 0;

  const Trait* find(Property property) const;
  bool has(Property property) const { return find(property) != nullptr; }
  /// Puts a trait in its place, unless there is one of its property.
  void add(Trait trait);
  bool is_symbolic() const { return has(Property::SymbolicInt) || has(Property::SymbolicSize); }
  bool operator==(const Recipe&) const = default;
};

/// Makes and records the decisions of a recipe.
class Draws {
 public:
  explicit Draws(const Recipe& recipe) : recipe_(&recipe) {}

  /// A number from `low` to `high`, or `low` if there is none. Each is as likely.
  int64_t between(uint64_t key, int64_t low, int64_t high, int64_t simplest);

  /// The same, but often one of the ends, 0, 1 or -1.
  int64_t near_edges(uint64_t key, int64_t low, int64_t high, int64_t simplest);

  /// The same for a number that is `chosen` until minimising changes it.
  int64_t given(uint64_t key, int64_t chosen, int64_t low, int64_t high, int64_t simplest) {
    return settle(key, chosen, low, high, simplest);
  }

  /// An index below `count`; 0 is simplest.
  size_t pick(uint64_t key, size_t count) {
    return between(key, 0, static_cast<int64_t>(count) - 1, 0);
  }

  /// True `percent` times in a hundred; false is simplest.
  bool chance(uint64_t key, int percent);

  /// Random bits that are not recorded, and that pinning does not change.
  uint64_t bits(uint64_t key) const;

  /// The same, for the contents of tensors.
  uint64_t content_bits(uint64_t key) const { return bits(key + recipe_->redraw); }

  /// The decisions that did not take their simplest value.
  std::vector<Draw> take_record() { return std::move(record_); }

 private:
  int64_t settle(uint64_t key, int64_t fresh, int64_t low, int64_t high, int64_t simplest);

  const Recipe* recipe_;
  std::vector<Draw> record_;
};

}  // namespace opconform
