#include "generators/random/recipe.h"

#include <algorithm>
#include <array>

#include "core/util/hash.h"

namespace opconform {
namespace {

int64_t within(uint64_t bits, int64_t low, int64_t high) {
  const uint64_t span = static_cast<uint64_t>(high) - static_cast<uint64_t>(low) + 1;
  return static_cast<int64_t>(static_cast<uint64_t>(low) + (span == 0 ? bits : bits % span));
}

}  // namespace

const Trait* Recipe::find(Property property) const {
  const auto found = std::ranges::find(traits, property, &Trait::property);
  return found == traits.end() ? nullptr : &*found;
}

void Recipe::add(Trait trait) {
  if (!has(trait.property)) traits.insert(std::ranges::upper_bound(traits, trait), trait);
}

uint64_t Draws::bits(uint64_t key) const { return mix(recipe_->seed, key); }

int64_t Draws::settle(uint64_t key, int64_t fresh, int64_t low, int64_t high, int64_t simplest) {
  simplest = std::clamp(simplest, low, high);
  int64_t value = fresh;
  if (const auto& pinned = recipe_->pinned) {
    const auto found = std::ranges::find(*pinned, key, &Draw::key);
    value = found == pinned->end() ? simplest : std::clamp(found->value, low, high);
  }
  if (value != simplest) record_.push_back({key, value, simplest});
  return value;
}

int64_t Draws::between(uint64_t key, int64_t low, int64_t high, int64_t simplest) {
  return high <= low ? low : settle(key, within(bits(key), low, high), low, high, simplest);
}

int64_t Draws::near_edges(uint64_t key, int64_t low, int64_t high, int64_t simplest) {
  if (high <= low) return low;
  const uint64_t random = bits(key);
  const std::array<int64_t, 5> edges{low, high, 0, 1, -1};
  const size_t edge = (random >> 48) % (3 * edges.size());
  const bool on_edge = edge < edges.size() && edges.at(edge) >= low && edges.at(edge) <= high;
  return settle(key, on_edge ? edges.at(edge) : within(random, low, high), low, high, simplest);
}

bool Draws::chance(uint64_t key, int percent) {
  return settle(key, within(bits(key), 0, 99) < percent ? 1 : 0, 0, 1, 0) == 1;
}

}  // namespace opconform
