#include "generators/constraints/shape_source.h"

#include <algorithm>

#include "core/util/hash.h"
#include "generators/constraints/evaluate.h"

namespace opconform {

bool ShapeSource::needs_aim(const Recipe& recipe) {
  return recipe.has(Property::Empty) || recipe.has(Property::Large) || recipe.has(Property::Huge) ||
         recipe.has(Property::ZeroDim) || recipe.has(Property::Broadcast);
}

ShapeSource::Aim ShapeSource::choose_aim(Draws& draws) const {
  const auto choose = [&](Property property, int count) {
    return recipe_.has(property)
               ? static_cast<int>(
                     draws.pick(mix(hash_text("aim"), static_cast<uint64_t>(property)), count))
               : -1;
  };
  return {choose(Property::Empty, sizes_),
          choose(recipe_.has(Property::Huge) ? Property::Huge : Property::Large, sizes_),

          choose(Property::ZeroDim, scalars_), choose(Property::Broadcast, operands_)};
}

int64_t ShapeSource::size(uint64_t key) {
  const int index = sizes_++;
  if (index == aim_.empty) return 0;
  for (const Dims* sizes : {lender_, more_}) {
    const uint64_t own = mix(key, hash_text(sizes == lender_ ? "borrowed" : "more"));
    if (sizes == nullptr || sizes->empty()) continue;
    const int64_t size = (*sizes)[draws_.pick(own, sizes->size())];
    if (draws_.chance(mix(own, 1), size == 1 ? 25 : 65)) return size;
  }
  const bool grows = recipe_.has(Property::SymbolicSize);
  const int64_t growth = grows ? recipe_.variation : 0;
  if (index == aim_.large && recipe_.has(Property::Huge)) {
    // Reductions change their method at powers of two, and threads start at 32,768 elements.
    const int64_t power = draws_.between(mix(key, 1), 11, 20, 11);
    return growth + ((int64_t{1} << power) >> aim_.halvings) - (power == 20 ? 40 : 0) +
           draws_.near_edges(mix(key, 2), -1, 37, 0);
  }
  // From past one AVX2 vector of floats to past two AVX-512 vectors of bytes.
  if (index == aim_.large)
    return growth + draws_.between(mix(key, 1), 9, draws_.chance(mix(key, 2), 25) ? 140 : 70, 9);
  if (recipe_.has(Property::Wide)) return growth + draws_.between(key, 2, 9, 2);
  // A size of 1 would hide most layouts and all broadcasting, and is never a symbol.
  const bool needs_extent = grows || recipe_.has(Property::InPlaceShape) ||
                            recipe_.has(Property::Broadcast) || recipe_.has(Property::Expanded);
  // Where all sizes are equal, a mix-up of dimensions raises no error and a shape can be misread.
  constexpr uint64_t kEqual = hash_text("equal sizes");
  if (!common_size_)
    common_size_ = draws_.chance(kEqual, 8) ? draws_.between(kEqual + 1, 2, 3, 2) : 0;
  if (*common_size_ > 0) return growth + *common_size_;
  return growth + draws_.between(key, needs_extent ? 2 : 1, 4, 2);
}

Dims ShapeSource::sizes(uint64_t key, int64_t rank) {
  Dims result(std::max<int64_t>(rank, 0));
  for (size_t d = 0; d < result.size(); ++d) result[d] = size(mix(key, d));
  return result;
}

Dims ShapeSource::shape(uint64_t key, int64_t lowest_rank, int64_t highest_rank) {
  if (lowest_rank <= 0 && scalars_++ == aim_.zero_dim) return {};
  if (lender_ != nullptr && std::ssize(*lender_) >= lowest_rank &&
      std::ssize(*lender_) <= highest_rank && draws_.chance(mix(key, hash_text("borrowed")), 90)) {
    Dims borrowed = *lender_;
    // Or one that it broadcasts to.
    if (draws_.chance(mix(key, hash_text("as it is")), 25)) return borrowed;
    for (size_t d = 0; d < borrowed.size(); ++d) {
      if (borrowed[d] == 1) borrowed[d] = size(mix(key, d));
    }
    if (std::ssize(borrowed) < highest_rank && draws_.chance(mix(key, hash_text("more")), 60))
      borrowed.insert(borrowed.begin(), size(mix(key, hash_text("front"))));
    return borrowed;
  }
  int64_t low = recipe_.has(Property::ChannelsLast) ? 4 : 1;
  low = std::min(std::max(low, lowest_rank), highest_rank);
  // High ranks cost the most elements, so they are the rarest.
  const int64_t high = highest_rank > low + 2 && !draws_.chance(mix(key, hash_text("high")), 30)
                           ? low + 2
                           : highest_rank;
  return sizes(key, draws_.between(key, low, high, low));
}

Dims ShapeSource::batch(uint64_t key) {
  const bool wanted =
      recipe_.has(Property::Broadcast) || draws_.chance(mix(key, hash_text("any")), 50);
  return sizes(key, wanted ? draws_.between(key, 1, 2, 1) : 0);
}

Dims ShapeSource::operand(uint64_t key, Dims sizes, bool is_written, bool may_be_scalar) {
  if (is_written)
    return recipe_.has(Property::InPlaceShape) ? broadcastable(std::move(sizes), draws_, key, true)
                                               : sizes;
  if (may_be_scalar && scalars_++ == aim_.zero_dim) return {};
  const bool aimed_at = operands_++ == aim_.broadcast;
  if (aimed_at || (aim_.broadcast >= 0 && draws_.chance(mix(key, hash_text("too")), 30))) {
    return broadcastable(std::move(sizes), draws_, key, aimed_at);
  }
  return sizes;
}

}  // namespace opconform
