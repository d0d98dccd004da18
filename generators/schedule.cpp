#include "generators/schedule.h"

#include <algorithm>
#include <array>
#include <span>

#include "core/draft.h"
#include "core/hash.h"

namespace opconform {
namespace {

using Group = std::vector<Trait>;

template <class... Variants>
Group group(Property property, Variants... variants) {
  return {Trait{property, static_cast<int>(variants)}...};
}

template <class T>
void shuffle(std::vector<T>& items, uint64_t& state) {
  for (size_t i = items.size(); i > 1; --i) {
    state = mix(state, i);
    std::swap(items[i - 1], items[state % i]);
  }
}

/// The traits that apply to an op, in groups of like ones.
std::vector<Group> trait_groups(const OpModel& model, const Appetite& appetite) {
  const Schema& schema = model.spec.schema;
  const auto any_argument = [&](const auto& test) {
    return std::ranges::any_of(std::span(model.slots).first(model.argument_count()), test);
  };
  const auto has_type = [&](BaseType type) {
    return any_argument([&](const Slot& slot) { return slot.parameter.type.base == type; });
  };
  const bool has_tensors = model.tensor_inputs > 0 || schema.has_out();
  const bool guesses = !model.spec.entry && model.tensor_inputs > 1;
  const auto broadcasts = [&](bool written) {
    return any_argument([&](const Slot& slot) {
      return slot.is_tensor() && !slot.parameter.is_out() && slot.parameter.written == written &&
             (guesses || slot.constraint.shape.broadcasts_to);
    });
  };
  std::vector<Group> groups;
  const auto add = [&](bool applies, Group traits) {
    if (applies && !traits.empty()) groups.push_back(std::move(traits));
  };
  add(schema.has_out(), group(Property::OutDType, DTypeChange::Wider, DTypeChange::Narrower,
                              DTypeChange::LowerKind, DTypeChange::HigherKind));
  add(schema.has_out(), group(Property::OutShape, ShapeChange::Nudged, ShapeChange::Empty,
                              ShapeChange::Flat, ShapeChange::ExtraDim));
  add(model.tensor_inputs > (schema.has_out() ? 0 : 1),
      group(Property::Overlap, Sharing::Same, Sharing::Shifted, Sharing::Disjoint,
            Sharing::Identical));
  add(true, group(Property::Empty, 0, 0, 0));
  add(true, group(Property::ZeroDim, 0, 0));
  add(true, group(Property::Large, 0, 0));
  add(broadcasts(false), group(Property::Broadcast, 0, 0, 0));
  add(broadcasts(true) && model.tensor_inputs > 1, group(Property::InPlaceShape, 0, 0));
  add(has_tensors, group(Property::Noncontiguous, Arrangement::Transposed, Arrangement::Transposed,
                         Arrangement::Gapped));
  add(has_tensors, {{Property::Expanded, static_cast<int>(Arrangement::Expanded)},
                    {Property::ChannelsLast, static_cast<int>(Arrangement::ChannelsLast)},
                    {Property::Offset}});
  add(has_tensors && model.accepts(DType::Complex64), group(Property::Conj, 0));
  add(has_tensors && is_inexact(model.dtypes[0]), group(Property::Neg, 0));
  // Redraws bring special values to tensors for less, but not to scalars.
  add(appetite.special_values &&
          (!appetite.redraws || has_type(BaseType::Scalar) || has_type(BaseType::Float)),
      {{Property::Nan},
       {Property::Inf},
       {Property::NegativeZero},
       {Property::Extreme},
       {Property::Nan}});
  add(any_argument([](const Slot& slot) {
        return slot.is_tensor() && slot.constraint.python_scalar.value_or(false);
      }),
      group(Property::PythonScalar, 0, 0));
  add(model.tensor_inputs > 1 || has_type(BaseType::Scalar) || has_type(BaseType::DType),
      group(Property::MixedDType, 0, 0, 0, 0));
  using enum TangentLayout;
  add(appetite.tangents,
      group(Property::TangentLayout, Transposed, Gapped, Expanded, Offset, Conj, Neg));
  add(appetite.tangents,
      group(Property::TangentLayout, StorageSize, StorageSize, StorageSize, StorageSize));
  add(appetite.tangents && !schema.writes(), group(Property::SecondOrder, 0, 0, 0, 0));
  std::array<Group, 3> dtypes;
  for (const DType dtype : kOrdinaryDTypes) {
    if (dtype != model.dtypes[0])
      dtypes.at(!model.accepts(dtype) ? 0
                : is_inexact(dtype)   ? 1
                                      : 2)
          .push_back({Property::DType, static_cast<int>(dtype)});
  }
  // Within a kind, an op that refuses one integer dtype refuses the others alike.
  std::erase_if(dtypes[0], [](Trait trait) {
    return is_integer(static_cast<DType>(trait.variant)) &&
           element_size(static_cast<DType>(trait.variant)) < 8 &&
           trait.variant != static_cast<int>(DType::UInt8);
  });
  for (Group& kind : dtypes) add(has_tensors || has_type(BaseType::DType), std::move(kind));
  std::array<Group, 3> invalid;
  for (size_t i = 0; i < model.violations.size(); ++i) {
    if (!appetite.invalid_values && model.violations[i].of_contents) continue;
    // Twice, since most constraints can be broken in two directions.
    invalid.at(i % invalid.size())
        .insert(invalid.at(i % invalid.size()).end(), 2, {Property::Invalid, static_cast<int>(i)});
  }
  for (Group& some : invalid) add(true, std::move(some));
  return groups;
}

}  // namespace

Schedule::Schedule(const OpModel& model, uint64_t seed, const Appetite& appetite)
    : public_names_(appetite.public_names && !model.spec.public_names.empty()) {
  std::vector<Group> groups = trait_groups(model, appetite);
  uint64_t state = mix(seed, hash_text(model.spec.name));
  shuffle(groups, state);
  size_t longest = 0;
  for (Group& traits : groups) {
    shuffle(traits, state);
    longest = std::max(longest, traits.size());
  }
  // A wider `out=` is the wrong one that people really pass, as accumulators and by promotion.
  if (model.spec.schema.has_out())
    menu_.assign(2, {Property::OutDType, static_cast<int>(DTypeChange::Wider)});
  for (size_t round = 0; round < longest; ++round) {
    for (const Group& traits : groups) {
      if (round < traits.size()) menu_.push_back(traits[round]);
    }
  }
  for (size_t i = 1; i < model.dtypes.size(); ++i)
    valid_dtypes_.push_back({Property::DType, static_cast<int>(model.dtypes[i])});
}

std::vector<Trait> Schedule::traits(int64_t index, uint64_t bits) const {
  std::vector<Trait> chosen = unusual_traits(index, bits);
  // Every other case, and the others in the next round of the menu.
  const int64_t round = index * 6 / 10 / std::ssize(menu_);
  if (public_names_ && (index + round) % 2 == 1) chosen.push_back({Property::PublicName});
  return chosen;
}

std::vector<Trait> Schedule::unusual_traits(int64_t index, uint64_t bits) const {
  // For each place in ten: -1 is plain, -2 is a pair, and the rest number the singles.
  static constexpr std::array kPattern{-1, 0, 1, 2, 3, -2, 4, -1, 5, -2};
  constexpr int kSingles = 6;
  const int place = kPattern.at(index % kPattern.size());
  if (place == -1) return {};
  if (place >= 0) return {menu_[((index / kPattern.size() * kSingles) + place) % menu_.size()]};
  // Most traits act differently on other dtypes, so that is the most frequent partner.
  const Trait first = menu_[mix(bits, 1) % menu_.size()];
  const auto& partners = mix(bits, 2) % 2 == 0 && !valid_dtypes_.empty() ? valid_dtypes_ : menu_;
  const Trait second = partners[mix(bits, 3) % partners.size()];
  if (first.property == second.property) return {first};
  return {std::min(first, second), std::max(first, second)};
}

}  // namespace opconform
