#include "generators/examples/example_sampler.h"

#include <rapidcheck/seq/Create.h>

#include <algorithm>
#include <ranges>

#include "core/util/error.h"
#include "core/util/hash.h"
#include "generators/examples/filling.h"
#include "generators/examples/sizes.h"
#include "generators/single_op/gradients.h"
#include "generators/single_op/symbols.h"

namespace opconform {
namespace {

/// A variant that has two parts is `first * kParts + second`.
constexpr int kParts = 16;
constexpr int kAllMoves = -1;

constexpr uint64_t kMoveKey = hash_text("move");
constexpr uint64_t kWholeKey = hash_text("as large as given");

bool is_of_sizes(Property property) {
  return property == Property::Resized || property == Property::Large ||
         property == Property::Empty;
}

bool is_as_given(const Recipe& recipe) { return recipe.seed % 2 == 1; }

Property property_of(const Layout& layout) {
  return layout.conj                                   ? Property::Conj
         : layout.offset > 0                           ? Property::Offset
         : layout.arrangement == Arrangement::Expanded ? Property::Expanded
                                                       : Property::Noncontiguous;
}

int64_t place_of(const Move& move, int64_t value) {
  return std::ranges::lower_bound(move.ordinary, value) - move.ordinary.begin();
}

int64_t simplest_place(const Move& move) {
  return std::min(place_of(move, 2), place_of(move, move.usual));
}

/// Squares that overflow float16, and sums too long for bfloat16, are the commonest faults of
/// kernels that take them.
std::vector<std::vector<Trait>> straining_half_precision(
    const Freedom& freedom, const std::vector<std::vector<Trait>>& groups) {
  std::vector<std::vector<Trait>> pairs;
  for (int cast = 0; cast < std::ssize(freedom.casts); ++cast) {
    const DType dtype = freedom.casts[cast].to;
    for (const Trait& trait : std::views::join(groups)) {
      const int part = trait.variant % kParts;
      const bool strains =
          dtype == DType::Float16
              ? trait.property == Property::Extreme && part == 0
              : dtype == DType::BFloat16 && trait.property == Property::Large &&
                    part + 1 == std::ssize(freedom.moves[trait.variant / kParts].large);
      if (strains) pairs.push_back({{Property::DType, cast}, trait});
    }
  }
  return pairs;
}

Resizing resizing_of(const Studied& studied, const Recipe& recipe, Draws& draws) {
  const Freedom* freedom = studied.freedom ? &*studied.freedom : nullptr;
  if (freedom == nullptr || draws.given(kWholeKey, is_as_given(recipe) ? 1 : 0, 0, 1, 0) == 1)
    return studied.fit;
  Resizing resizing = freedom->base;
  if (const Trait* empty = recipe.find(Property::Empty))
    freedom->moves[empty->variant].apply(0, freedom->base, resizing);
  if (const Trait* large = recipe.find(Property::Large)) {
    const Move& move = freedom->moves[large->variant / kParts];
    move.apply(move.large[draws.given(mix(kMoveKey, kParts), large->variant % kParts, 0,
                                      std::ssize(move.large) - 1, 0)],
               freedom->base, resizing);
  }
  const Trait* resized = recipe.find(Property::Resized);
  const bool wants_small =
      recipe.has(Property::Large) ||
      (resized != nullptr && studied.basis.largest_tensor(freedom->base) > kSmallTensor);
  const int count = static_cast<int>(freedom->moves.size());
  // Of two moves with a quantity in common, the first has its way.
  const int first = resized != nullptr && resized->variant >= 0 ? resized->variant / kParts
                    : count > 0 ? static_cast<int>(draws.bits(kMoveKey) % count)
                                : 0;
  for (int i = 0; i < count; ++i) {
    const int index = (first + i) % count;
    const Move& move = freedom->moves[index];
    const uint64_t key = mix(kMoveKey, index);
    int64_t place = place_of(move, wants_small ? move.small : move.usual);
    if (resized != nullptr && resized->variant >= 0 && i == 0) place = resized->variant % kParts;
    if (resized != nullptr && resized->variant == kAllMoves) {
      const int64_t places =
          wants_small ? place_of(move, (8 * move.step) + 1) : std::ssize(move.ordinary);
      if (places > 0) place = static_cast<int64_t>(draws.bits(key) % places);
    }
    place = draws.given(key, place, 0, std::ssize(move.ordinary) - 1, simplest_place(move));
    move.apply(move.ordinary[place], freedom->base, resizing);
  }
  return resizing;
}

}  // namespace

ExampleSampler::ExampleSampler(const Study& study, std::string function, uint64_t seed,
                               Capabilities capabilities, int64_t first)
    : study_(study),
      function_(std::move(function)),
      seed_(mix(seed, hash_text(study.model->spec.name))),
      capabilities_(std::move(capabilities)),
      first_(first) {
  // Nobody's cotangent has a lazy bit.
  capabilities_.general_faults.insert(capabilities_.general_faults.end(),
                                      {Property::Neg, Property::Conj});
  for (size_t i = 0; i < study.examples.size(); ++i) {
    const auto& freedom = study.examples[i].freedom;
    if (!freedom) continue;
    Varied& varied =
        varied_.emplace_back(Varied{i, groups_of(study.examples[i].basis, *freedom), {}});
    size_t longest = 0;
    for (Group& group : varied.groups) {
      std::ranges::sort(group, {}, [&](const Trait& trait) {
        return mix(mix(seed_, static_cast<uint64_t>(trait.property)), trait.variant);
      });
      longest = std::max(longest, group.size());
    }
    for (size_t round = 0; round < longest; ++round) {
      for (const Group& group : varied.groups) {
        if (round < group.size() &&
            (!capabilities_.only_layouts || is_layout(group[round].property)))
          varied.menu.push_back({group[round]});
      }
      if (round == 1 && !capabilities_.only_layouts)
        std::ranges::copy(straining_half_precision(*freedom, varied.groups),
                          std::back_inserter(varied.menu));
    }
  }
}

/// A function runs PyTorch's own kernels on both sides, unless one is its reference. What those
/// make of a NaN can depend on the one that is picked, which is not for the function's author to
/// fix.
bool ExampleSampler::takes_special_values() const {
  return capabilities_.special_values && capabilities_.gradients != Gradients::All &&
         !capabilities_.only_layouts && (function_.empty() || !capabilities_.redraws);
}

std::vector<ExampleSampler::Group> ExampleSampler::groups_of(const Basis& basis,
                                                             const Freedom& freedom) const {
  using enum Property;
  Group layouts, sizes, casts, arguments, larges, empties,
      specials;  // NOLINT(readability-isolate-declaration)
  for (int i = 0; i < std::ssize(freedom.layouts); ++i) {
    const auto& [tensor, layout] = freedom.layouts[i];
    // A module lays out its own parameters and buffers.
    if (function_.empty() || !basis.described(tensor).name.starts_with("module_"))
      layouts.push_back({property_of(layout), i});
  }
  for (int m = 0; m < std::ssize(freedom.moves); ++m) {
    const Move& move = freedom.moves[m];
    for (int i = 0; i < std::ssize(move.ordinary); ++i) {
      if (move.ordinary[i] != move.usual) sizes.push_back({Resized, (m * kParts) + i});
    }
    // Finite differences take many runs, of an op whose time may grow with the square of a size.
    const int64_t count = capabilities_.gradients == Gradients::All
                              ? std::min<int64_t>(std::ssize(move.large), 2)
                              : std::ssize(move.large);
    for (int i = 0; i < count; ++i) larges.push_back({Large, (m * kParts) + i});
    if (move.may_be_empty) empties.push_back({Empty, m});
  }
  for (int i = 0; i < std::ssize(freedom.casts); ++i) {
    // Most custom kernels compute in float32 whatever they are given, and nobody holds that against
    // them.
    const opconform::DType to = real_dtype(freedom.casts[i].to);
    if (to != opconform::DType::Float64 || !capabilities_.special_values ||
        study_.model->spec.entry)
      casts.push_back({DType, i});
  }
  for (int i = 0; i < std::ssize(freedom.arguments); ++i) arguments.push_back({OtherArgument, i});
  for (const int tensor : freedom.take_specials) {
    const int variant = tensor * kParts;
    if (takes_special_values())
      specials.insert(specials.end(), {{Nan, variant},
                                       {Inf, variant},
                                       {Inf, variant + 1},
                                       {NegativeZero, variant},
                                       {Extreme, variant},
                                       {Extreme, variant + 1},
                                       {Extreme, variant + 2}});
  }
  std::vector<Group> groups{layouts, sizes, casts, arguments, larges, empties, specials};
  std::erase(groups, Group{});
  return groups;
}

std::vector<Trait> ExampleSampler::traits_of(const Varied& varied, int64_t turn,
                                             uint64_t bits) const {
  Recipe chosen;
  const auto add = [&](Trait trait) {
    const auto clashes = [&](const Trait& other) {
      return (is_special_value(trait.property) && is_special_value(other.property)) ||
             (is_of_sizes(trait.property) && is_of_sizes(other.property));
    };
    if (std::ranges::none_of(chosen.traits, clashes)) chosen.add(trait);
  };
  const auto any_of = [&](const auto& items) -> const auto& {
    return items[(bits = mix(bits, 1)) % items.size()];
  };
  // Single traits come in turn, so that a short run meets each. A compiled case is too dear for
  // that.
  const int64_t single = turn - (turn / 4);
  const bool is_single = turn % 4 != 3 && single < std::ssize(varied.menu);
  if (!varied.menu.empty())
    std::ranges::for_each(is_single ? varied.menu[single] : any_of(varied.menu), add);
  for (int more = is_single ? (capabilities_.redraws ? 1 : 0) : 1 + static_cast<int>(bits % 3);
       more > 0 && !varied.groups.empty(); --more) {
    const Trait trait = any_of(any_of(varied.groups));
    add(trait.property == Property::Resized ? Trait{Property::Resized, kAllMoves} : trait);
  }
  const Studied& studied = study_.examples[varied.example];
  const auto& freedom = studied.freedom;
  if (freedom && !freedom->moves.empty() &&
      studied.basis.largest_tensor(freedom->base) > kSmallTensor)
    chosen.add({Property::Resized, kAllMoves});
  return chosen.traits;
}

void ExampleSampler::differentiate(Recipe& recipe, int64_t index) const {
  if (example_of(recipe).leaves.empty() ||
      std::ranges::any_of(recipe.traits, is_special_value, &Trait::property))
    return;
  add_backward_traits(recipe.traits, capabilities_, index, mix(recipe.seed, 7));
  // Few formulas of custom ops are meant to be differentiated again.
  std::erase_if(recipe.traits, [](const Trait& trait) {
    using enum Property;
    return is_of_backward(trait.property) && trait.property != Backward &&
           trait.property != CotangentLayout && trait.property != UnusedResult;
  });
}

uint64_t ExampleSampler::seed_for(uint64_t bits, size_t example, bool is_given) const {
  return ((((bits >> 24) * study_.examples.size()) + example) * 2) + (is_given ? 1 : 0);
}

const Studied& ExampleSampler::example_of(const Recipe& recipe) const {
  return study_.examples[recipe.seed / 2 % study_.examples.size()];
}

bool ExampleSampler::is_heavy(int64_t index) const {
  const auto is_large = [](const Studied& studied, const Resizing& resizing) {
    return studied.basis.largest_tensor(resizing) > 4 * kMostDrawnElements;
  };
  if (index + first_ < std::ssize(study_.examples) || varied_.empty())
    return std::ranges::any_of(study_.examples,
                               [&](const Studied& one) { return is_large(one, one.fit); });
  return std::ranges::any_of(study_.examples, [&](const Studied& one) {
    return one.freedom && is_large(one, all_small(one.freedom->moves, one.freedom->base));
  });
}

Recipe ExampleSampler::recipe(int64_t index) const {
  if (study_.examples.empty()) throw InputError(study_.obstacle);
  index += first_;
  const uint64_t bits = mix(seed_, index);
  const int64_t given = std::ssize(study_.examples);
  Recipe recipe;
  if (index < given || varied_.empty()) {
    const Studied& studied = study_.examples[index % given];
    recipe.seed = seed_for(bits, index % given, index < given);
    // A cotangent has no period, and a finite difference takes two runs for a few elements.
    if (studied.basis.largest_tensor(studied.fit) <= kMostDrawnElements) differentiate(recipe, 0);
  } else {
    const Varied& varied = varied_[(index - given) % varied_.size()];
    const int64_t turn = (index - given) / std::ssize(varied_);
    recipe = {seed_for(bits, varied.example, false), traits_of(varied, turn, bits)};
    if (!is_heavy(index - first_)) differentiate(recipe, turn + 1);
  }
  if (capabilities_.always_symbolic || (capabilities_.symbols && index >= given && index % 8 == 5))
    recipe.add({Property::SymbolicSize});
  return recipe;
}

std::vector<Recipe> ExampleSampler::redraws(const Recipe& recipe) const {
  const auto& freedom = example_of(recipe).freedom;
  std::vector<Recipe> others;
  if (!capabilities_.redraws || is_as_given(recipe) || recipe.is_symbolic() || !freedom ||
      freedom->take_specials.empty() || !takes_special_values() || recipe.has(Property::Backward) ||
      is_heavy(INT32_MAX) || std::ranges::any_of(recipe.traits, is_special_value, &Trait::property))
    return others;
  for (const Property special : {Property::Extreme, Property::Inf, Property::Nan}) {
    const uint64_t bits = mix(recipe.seed, others.size());
    const int tensor = freedom->take_specials[bits % freedom->take_specials.size()];
    others.emplace_back(Recipe{recipe.seed, recipe.traits, {}, others.size() + 1})
        .add({special, (tensor * kParts) + static_cast<int>((bits >> 8) % 4)});
  }
  return others;
}

Change ExampleSampler::change_of(const Recipe& recipe, Draws& draws) const {
  constexpr uint64_t kKey = hash_text("filling");
  const Studied& studied = example_of(recipe);
  const Filling filling =
      is_as_given(recipe) || draws.bits(kKey) % 4 == 0 ? Filling::Own : Filling::Drawn;
  Change change{resizing_of(studied, recipe, draws),
                static_cast<Filling>(draws.given(kKey, static_cast<int64_t>(filling), 0, 2, 0))};
  if (!studied.freedom) return change;
  for (const Trait& trait : recipe.traits) {
    if (trait.property == Property::DType) change.cast = studied.freedom->casts[trait.variant];
    if (trait.property == Property::OtherArgument)
      change.argument = studied.freedom->arguments[trait.variant];
    if (is_layout(trait.property)) change.layouts.insert(studied.freedom->layouts[trait.variant]);
    if (is_special_value(trait.property))
      change.special = {trait.variant / kParts, trait.property, trait.variant % kParts};
  }
  return change;
}

/// One graph must then serve them all. Sizes of 0 and 1 get graphs of their own.
void ExampleSampler::add_other_sizes(Draft& draft, const Change& change,
                                     const Recipe& pinned) const {
  const Studied& studied = example_of(pinned);
  if (!studied.freedom || !draft.pending.empty()) return;
  const Freedom& freedom = *studied.freedom;
  Change other = change;
  other.resizing = freedom.base;
  std::set<int64_t> taken{0, 1};
  for (const Move& move : freedom.moves) {
    const int64_t now = value_after(move.members[0], change.resizing);
    int64_t value = now;
    for (const int64_t next : move.ordinary) {
      if (now > 1 && next != now && !taken.contains(next) &&
          (value == now || next <= 7 * move.step))
        value = next;
    }
    if (move.apply(value, freedom.base, other.resizing)) taken.insert(value);
  }
  Draws draws(pinned);
  if (auto variant = studied.basis.build(other, study_.habits, pinned, draws)) {
    variant->program.rules = draft.program.rules;
    add_bindings(draft.program, std::array{std::move(variant->program)});
  }
}

Sample ExampleSampler::sample(const Recipe& recipe) const {
  constexpr uint64_t kFurther = hash_text("further binding");
  const Studied& studied = example_of(recipe);
  Draws draws(recipe);
  Change change = change_of(recipe, draws);
  auto draft = studied.basis.build(change, study_.habits, recipe, draws);
  if (!draft) {
    // Sizes that eager takes one at a time can together leave the integers no room.
    change.resizing = studied.freedom ? studied.freedom->base : studied.fit;
    draft = studied.basis.build(change, study_.habits, recipe, draws);
  }
  if (!draft) draft = studied.basis.build(change = {studied.fit}, study_.habits, recipe, draws);
  if (!draft) throw InputError("no integers can be like those of the example");
  Case& program = draft->program;
  program.rules.variant = draw_variant(capabilities_, draws);
  if (recipe.is_symbolic()) program.rules.shapes = Shapes::Dynamic;
  program.rules.dataflow = !function_.empty();
  if (recipe.has(Property::Backward) && program.rules.formula != Formula::None) {
    std::vector<Leaf> leaves = studied.leaves;
    std::erase_if(leaves, [&](const Leaf& leaf) {
      return change.argument && studied.basis.described(leaf.tensor).slot ==
                                    &study_.model->slots[change.argument->slot];
    });
    plan_backward(leaves, recipe, draws, *draft);
  }
  const bool goes_on = recipe.is_symbolic() && draws.chance(kFurther, 100);
  Recipe pinned{recipe.seed, recipe.traits, draws.take_record(), recipe.redraw};
  if (goes_on) add_other_sizes(*draft, change, pinned);
  if (capabilities_.redraws) program.calls[0].python = function_;
  const auto given = !is_as_given(recipe)  ? Sample::Given::No
                     : studied.fit.empty() ? Sample::Given::Whole
                                           : Sample::Given::Cut;
  return {std::move(*draft), std::move(pinned), true, given};
}

std::vector<std::string> ExampleSampler::trigger(const Recipe& recipe) const {
  const Studied& studied = example_of(recipe);
  std::vector<std::string> names;
  for (Trait trait : recipe.traits) {
    const int variant = trait.variant;
    if (trait.property == Property::DType && studied.freedom)
      trait.variant = static_cast<int>(studied.freedom->casts[variant].to);
    names.push_back(trait.property == Property::NegativeZero ? "zeros" : trait_name(trait));
    if (trait.property == Property::OtherArgument && studied.freedom)
      names.back() +=
          ":" + study_.model->slots[studied.freedom->arguments[variant].slot].parameter.name;
  }
  return names;
}

rc::Seq<Recipe> ExampleSampler::shorter(const Recipe& recipe) const {
  const auto& freedom = example_of(recipe).freedom;
  std::vector<Recipe> fewer;
  for (const Trait& trait : recipe.traits) {
    Recipe& without = fewer.emplace_back(recipe);
    std::erase(without.traits, trait);
    if (!is_of_sizes(trait.property) || !freedom || !without.pinned) continue;
    // The fault is not one of sizes only if it shows at the example's own.
    if (std::ranges::any_of(without.traits, is_of_sizes, &Trait::property)) continue;
    for (size_t m = 0; m < freedom->moves.size(); ++m) {
      const Move& move = freedom->moves[m];
      std::erase_if(*without.pinned,
                    [&](const Draw& draw) { return draw.key == mix(kMoveKey, m); });
      without.pinned->push_back(
          {mix(kMoveKey, m), place_of(move, move.usual), simplest_place(move)});
    }
    if (trait.property == Property::Resized) continue;
    fewer.push_back(recipe);
    std::ranges::replace(fewer.back().traits, trait, Trait{Property::Resized, kAllMoves});
    std::ranges::sort(fewer.back().traits);
  }
  return rc::seq::fromContainer(std::move(fewer));
}

}  // namespace opconform
