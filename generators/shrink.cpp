#include "generators/shrink.h"

#include <rapidcheck/seq/Create.h>
#include <rapidcheck/seq/Transform.h>
#include <rapidcheck/shrink/Shrink.h>

#include <algorithm>

#include "core/placement.h"

namespace opconform {
namespace {

std::vector<Trait> more_general(const Trait& trait) {
  const Trait transposed{Property::Noncontiguous, static_cast<int>(Arrangement::Transposed)};
  const Trait gapped{Property::Noncontiguous, static_cast<int>(Arrangement::Gapped)};
  if (trait.property == Property::ChannelsLast) return {transposed};
  if (trait.property == Property::Expanded) return {gapped};
  if (trait.property == Property::Conj)
    return {{Property::DType, static_cast<int>(DType::Complex64)}};
  return {};
}

}  // namespace

rc::Seq<Recipe> with_fewer_traits(const Recipe& recipe) {
  std::vector<Recipe> removed;
  std::vector<Recipe> replaced;
  for (const Trait& trait : recipe.traits) {
    Recipe& without = removed.emplace_back(recipe);
    std::erase(without.traits, trait);
    for (const Trait& general : more_general(trait)) {
      if (recipe.has(general.property)) continue;
      auto& traits = replaced.emplace_back(without).traits;
      traits.insert(std::ranges::upper_bound(traits, general), general);
    }
  }
  return rc::seq::concat(rc::seq::fromContainer(std::move(removed)),
                         rc::seq::fromContainer(std::move(replaced)));
}

rc::Seq<Recipe> with_simpler_draws(const Recipe& recipe) {
  const std::vector<Draw> draws = recipe.pinned.value_or(std::vector<Draw>());
  std::vector<std::vector<Draw>> fewer;
  // Halves, quarters and so on: `removeChunks` would try every run, which is too many to run.
  for (size_t length = draws.size(); length > 0; length = length == 1 ? 0 : (length + 1) / 2) {
    for (size_t start = 0; start < draws.size(); start += length) {
      auto& kept = fewer.emplace_back(draws);
      kept.erase(kept.begin() + static_cast<int64_t>(start),
                 kept.begin() + static_cast<int64_t>(std::min(start + length, draws.size())));
    }
  }
  auto nearer = rc::shrink::eachElement(draws, [](const Draw& draw) {
    return rc::seq::map(rc::seq::drop(1, rc::shrink::towards(draw.value, draw.simplest)),
                        [draw](int64_t value) { return Draw{draw.key, value, draw.simplest}; });
  });
  return rc::seq::map(rc::seq::concat(rc::seq::fromContainer(std::move(fewer)), std::move(nearer)),
                      [recipe](std::vector<Draw> pinned) {
                        return Recipe{recipe.seed, recipe.traits, std::move(pinned), recipe.redraw};
                      });
}

}  // namespace opconform
