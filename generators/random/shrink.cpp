#include "generators/random/shrink.h"

#include <rapidcheck/seq/Create.h>
#include <rapidcheck/seq/Transform.h>
#include <rapidcheck/shrink/Shrink.h>

#include <algorithm>

#include "core/case/placement.h"

namespace opconform {
namespace {

std::vector<Trait> more_general(const Trait& trait) {
  const Trait transposed{Property::Noncontiguous, static_cast<int>(Arrangement::Transposed)};
  const Trait gapped{Property::Noncontiguous, static_cast<int>(Arrangement::Gapped)};
  if (trait.property == Property::ChannelsLast) return {transposed};
  if (trait.property == Property::Expanded) return {gapped};
  if (trait.property == Property::Huge) return {{Property::Large}};
  if (trait.property == Property::Overflow) return {{Property::PythonScalar}};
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
      replaced.emplace_back(without).add(general);
    }
  }
  return rc::seq::concat(rc::seq::fromContainer(std::move(removed)),
                         rc::seq::fromContainer(std::move(replaced)));
}

std::vector<Chunk> chunks_of(size_t count) {
  // RapidCheck's `removeChunks` would try every run, which is too many to run.
  std::vector<Chunk> chunks;
  for (size_t length = count; length > 0; length = length == 1 ? 0 : (length + 1) / 2) {
    for (size_t start = 0; start < count; start += length)
      chunks.push_back({start, std::min(start + length, count)});
  }
  return chunks;
}

rc::Seq<Recipe> with_simpler_draws(const Recipe& recipe) {
  const std::vector<Draw> draws = recipe.pinned.value_or(std::vector<Draw>());
  auto fewer = rc::seq::map(rc::seq::fromContainer(chunks_of(draws.size())), [draws](Chunk chunk) {
    std::vector<Draw> kept = draws;
    kept.erase(kept.begin() + static_cast<int64_t>(chunk.start),
               kept.begin() + static_cast<int64_t>(chunk.end));
    return kept;
  });
  auto nearer = rc::shrink::eachElement(draws, [](const Draw& draw) {
    return rc::seq::map(rc::seq::drop(1, rc::shrink::towards(draw.value, draw.simplest)),
                        [draw](int64_t value) { return Draw{draw.key, value, draw.simplest}; });
  });
  return rc::seq::map(
      rc::seq::concat(std::move(fewer), std::move(nearer)), [recipe](std::vector<Draw> pinned) {
        return Recipe{recipe.seed, recipe.traits, std::move(pinned), recipe.redraw, recipe.plan};
      });
}

}  // namespace opconform
