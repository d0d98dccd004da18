#include "generators/single_op/schedule.h"

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <span>

#include "core/case/draft.h"
#include "core/facts/facts.h"
#include "core/util/hash.h"
#include "generators/constraints/numbers.h"
#include "generators/single_op/gradients.h"
#include "generators/single_op/sampler.h"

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

bool takes_autocast(const OpModel& model, const Capabilities& capabilities) {
  return capabilities.autocast && model.tensor_inputs > 0 && model.dtypes[0] == DType::Float32 &&
         !model.spec.schema.writes();
}

bool is_general_fault(const Trait& trait, const Capabilities& capabilities) {
  return std::ranges::count(capabilities.general_faults, trait.property) > 0;
}

/// The traits that apply to an op, in groups of like ones.
std::vector<Group> trait_groups(const OpModel& model, const Capabilities& capabilities) {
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
      return slot.is_tensor() && !slot.parameter.is_out && slot.parameter.written == written &&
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
  add(capabilities.special_values && (!capabilities.redraws || model.has_real_arguments),
      {{Property::Nan},
       {Property::Inf},
       {Property::NegativeZero},
       {Property::Extreme},
       {Property::Nan}});
  // These show little where the worker's own loop calls eager's kernels on both sides.
  const bool computes_otherwise =
      capabilities.public_names || capabilities.gradients != Gradients::None;
  add(computes_otherwise && capabilities.special_values && !capabilities.redraws &&
          model.tensor_inputs > 0 && is_inexact(model.dtypes[0]),
      group(Property::Extreme, Magnitudes::Large, Magnitudes::Mixed, Magnitudes::Large));
  add(any_argument([](const Slot& slot) {
        return slot.is_tensor() && slot.constraint.python_scalar.value_or(false);
      }),
      group(Property::PythonScalar, 0, 0));
  add(any_argument(std::mem_fn(&Slot::takes_any_number)), group(Property::Overflow, 0, 0));
  add(!model.free_dim_lists.empty(), group(Property::NoDims, 0));
  add(model.tensor_inputs > 1 || has_type(BaseType::Scalar) || has_type(BaseType::DType),
      group(Property::MixedDType, 0, 0, 0, 0));
  Group symbolic = group(Property::SymbolicSize, 0);
  if (has_type(BaseType::Int) || has_type(BaseType::Scalar))
    symbolic.insert(symbolic.end(), 2, {Property::SymbolicInt});
  add(capabilities.symbols, std::move(symbolic));
  using enum TangentLayout;
  add(capabilities.tangents,
      group(Property::TangentLayout, Transposed, Gapped, Expanded, Offset, Conj, Neg));
  // It matters most to an op that can leave its view.
  for (int times = model.addresses_storage ? 4 : 1; times > 0; --times)
    add(capabilities.tangents,
        group(Property::TangentLayout, StorageSize, StorageSize, StorageSize, StorageSize));

  add(!capabilities.redraws && takes_autocast(model, capabilities), group(Property::Autocast, 0));
  const auto is_in = [&](const std::vector<std::string>& topics) {
    return capabilities.redraws && model.tensor_inputs > 0 && !model.spec.forward &&
           std::ranges::count(topics, model.spec.topic()) > 0;
  };
  add(is_in(facts().sampling.huge), group(Property::Huge, 0, 1));
  add(is_in(facts().sampling.wide) && has_type(BaseType::Int), group(Property::Wide, 0, 0, 0));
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
  if (capabilities.redraws && model.accepts(DType::Float16))
    dtypes[0].push_back({Property::DType, static_cast<int>(hash_text(model.spec.name) % 2 == 0
                                                               ? DType::Float8E4M3
                                                               : DType::Float8E5M2)});
  for (Group& kind : dtypes) add(has_tensors || has_type(BaseType::DType), std::move(kind));
  std::array<Group, 3> invalid;
  for (size_t i = 0; i < model.violations.size(); ++i) {
    if (!capabilities.invalid_values && model.violations[i].of_contents) continue;
    // Twice, since most constraints can be broken in two directions.
    invalid.at(i % invalid.size())
        .insert(invalid.at(i % invalid.size()).end(), 2, {Property::Invalid, static_cast<int>(i)});
  }
  for (Group& some : invalid) add(true, std::move(some));
  for (Group& traits : groups) {
    std::erase_if(traits, [&](const Trait& trait) {
      return !capabilities.shows_general_faults && is_general_fault(trait, capabilities);
    });
  }
  return groups;
}

/// Whether eager is likely to refuse any call that has the trait.
bool spoils(const Trait& trait, const OpModel& model) {
  using enum Property;
  return trait.property == DType
             ? !model.accepts(static_cast<opconform::DType>(trait.variant))
             : std::ranges::count(std::array{OutDType, OutShape, Overflow, InPlaceShape, Invalid},
                                  trait.property) > 0;
}

bool has_no_gradient(const Trait& trait) {
  return trait.property == Property::DType && !is_inexact(static_cast<DType>(trait.variant));
}

template <class T>
const T& one_of(const std::vector<T>& items, uint64_t bits) {
  return items[bits % items.size()];
}

}  // namespace

Schedule::Schedule(const OpModel& model, uint64_t seed, const Capabilities& capabilities)
    : public_names_(capabilities.public_names && !model.spec.public_names.empty()),
      is_dear_(capabilities.redraws),
      nests_tangents_(capabilities.tangents && !model.spec.schema.writes()),
      capabilities_(capabilities) {
  if (is_dear_ && model.tensor_inputs > 0) {
    if (takes_autocast(model, capabilities))
      modes_ = {{4, Property::Autocast}, {33, Property::Autocast}};
    modes_.insert({{13, Property::InferenceMode}, {17, Property::NoGrad}});
  }
  std::vector<Group> groups = trait_groups(model, capabilities);
  const bool always_differentiates = capabilities.gradients == Gradients::All;
  for (Group& traits : groups) {
    if (!capabilities.only_layouts && !always_differentiates) break;
    std::erase_if(traits, [&](const Trait& trait) {
      return spoils(trait, model) || (always_differentiates && has_no_gradient(trait));
    });
    if (capabilities.only_layouts)
      std::ranges::copy_if(traits, std::back_inserter(layouts_), is_layout, &Trait::property);
  }
  std::erase(groups, Group{});
  uint64_t state = mix(seed, hash_text(model.spec.name));
  shuffle(groups, state);
  size_t longest = 0;
  for (Group& traits : groups) {
    shuffle(traits, state);
    longest = std::max(longest, traits.size());
  }
  // A wider `out=` is the wrong one that people really pass, as accumulators and by promotion.
  if (model.spec.schema.has_out() && !capabilities.only_layouts)
    menu_.assign(2, {Property::OutDType, static_cast<int>(DTypeChange::Wider)});
  for (size_t round = 0; round < longest; ++round) {
    for (const Group& traits : groups) {
      if (round < traits.size()) menu_.push_back(traits[round]);
    }
  }
  std::ranges::copy_if(groups, std::back_inserter(partners_), [&](const Group& traits) {
    return traits[0].property != Property::DType && traits[0].property != Property::Huge &&
           !spoils(traits[0], model) && !is_general_fault(traits[0], capabilities);
  });
  std::map<std::string, Group> by_class;
  for (const DType dtype : std::span(model.dtypes).subspan(1)) {
    const Trait trait{Property::DType, static_cast<int>(dtype)};
    if (always_differentiates && has_no_gradient(trait)) continue;
    by_class[trait_name(trait)].push_back(trait);
    if (beyond_range(dtype, 0)) narrow_dtypes_.push_back(trait);
  }
  for (auto& [name, traits] : by_class) valid_dtypes_.push_back(std::move(traits));
  for (const Trait& trait : menu_) spoils_.push_back(spoils(trait, model));
}

std::vector<Trait> Schedule::traits(int64_t index, uint64_t bits) const {
  std::vector<Trait> chosen = unusual_traits(index, bits);
  if (const auto general = std::ranges::find_if(
          chosen, [&](const Trait& trait) { return is_general_fault(trait, capabilities_); });
      general != chosen.end())
    return {*general};
  // Every other case, and the others in the next round of the menu.
  const int64_t round = index * 6 / 10 / std::ssize(menu_);
  const auto add = [&](Trait trait) {
    if (std::ranges::count(chosen, trait) == 0)
      chosen.insert(std::ranges::upper_bound(chosen, trait), trait);
  };
  const auto has = [&](Property property) {
    return std::ranges::count(chosen, property, &Trait::property) > 0;
  };
  if (!layouts_.empty() && std::ranges::none_of(chosen, is_layout, &Trait::property))
    add(one_of(layouts_, mix(bits, 6)));
  if (has(Property::Huge)) {
    std::erase_if(chosen, [](const Trait& trait) {
      return is_special_value(trait.property) || trait.property == Property::Large ||
             trait.property == Property::Wide;
    });
    if (std::ranges::count(chosen, Trait{Property::Huge, 1}) > 0) add({Property::Threads});
  } else if (is_dear_ && index > 0 && mix(bits, 8) % 4 == 0 && !has(Property::Wide)) {
    // Compiled code for full vectors is other code, which the special values of redraws then reach.
    add({Property::Large});
  }
  if (const auto mode = modes_.find(index % 40); mode != modes_.end()) {
    // These cases are too few to spend one on a result with no elements.
    std::erase(chosen, Trait{Property::Empty});
    add({mode->second});
  }
  // Few numbers overflow float32.
  if (has(Property::Overflow) && !has(Property::DType) && !narrow_dtypes_.empty())
    add(one_of(narrow_dtypes_, mix(bits, 5)));
  if (public_names_ && (index + round) % 2 == 1) add({Property::PublicName});
  if (nests_tangents_ && !has(Property::TangentLayout) && index % 10 > 1 && mix(bits, 9) % 3 == 0)
    add({Property::SecondOrder});
  // The third case is left its redraws.
  if (capabilities_.always_symbolic && index % 3 != 2) add({Property::SymbolicSize});
  add_backward_traits(chosen, capabilities_, index, mix(bits, 7));
  // What overflows on the way to a gradient that is in range is mostly a quotient.
  if (has(Property::ScaledCotangent) && mix(bits, 10) % 2 == 0 &&
      std::ranges::none_of(chosen, is_special_value, &Trait::property))
    add({Property::Extreme, static_cast<int>(Magnitudes::Mixed)});
  return chosen;
}

std::vector<Trait> Schedule::unusual_traits(int64_t index, uint64_t bits) const {
  // For each place in ten, how many traits it has.
  static constexpr std::array kEarly{0, 1, 1, 1, 1, 2, 1, 0, 1, 2};
  static constexpr std::array kLate{0, 1, 2, 3, 2, 1, 3, 2, 1, 3};
  const int64_t early_tens = (std::ssize(menu_) + 5) / 6;
  const int64_t tens = index / 10;
  const auto& pattern = tens < early_tens ? kEarly : kLate;
  const int count = pattern.at(index % 10);
  if (count == 0) return {};
  if (count > 1) {
    // A call that eager refuses shows little of its other traits.
    const bool any_first = count == 2 && (tens < early_tens || mix(bits, 1) % 2 == 0);
    return with_partners(any_first ? one_of(menu_, mix(bits, 2))
                                   : one_of(one_of(partners_, mix(bits, 2)), mix(bits, 3)),
                         count - 1, bits);
  }
  const int64_t singles = (3 * (tens + std::min(tens, early_tens))) +
                          std::count(pattern.begin(), pattern.begin() + (index % 10), 1);
  const size_t next = singles % menu_.size();
  const bool has_company = is_dear_ && !spoils_[next] && mix(bits, 1) % 2 == 0;
  return with_partners(menu_[next], has_company ? 2 : 0, bits);
}

std::vector<Trait> Schedule::with_partners(Trait first, int more, uint64_t bits) const {
  std::vector<Trait> chosen{first};
  for (int tries = 0; tries < 8 && std::ssize(chosen) <= more; ++tries) {
    bits = mix(bits, 4);
    // Most traits act differently on other dtypes, so that is the most frequent partner.
    const auto& groups = bits % 5 < 2 && !valid_dtypes_.empty() ? valid_dtypes_ : partners_;
    const Trait next = one_of(one_of(groups, mix(bits, 1)), mix(bits, 2));
    if (std::ranges::count(chosen, next.property, &Trait::property) == 0)
      chosen.insert(std::ranges::upper_bound(chosen, next), next);
  }
  return chosen;
}

}  // namespace opconform
