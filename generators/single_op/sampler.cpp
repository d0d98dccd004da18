#include "generators/single_op/sampler.h"

#include <rapidcheck/Random.h>
#include <rapidcheck/Shrinkable.h>
#include <rapidcheck/shrinkable/Create.h>

#include <algorithm>
#include <array>

#include "core/facts/executors.h"
#include "core/util/error.h"
#include "core/util/hash.h"
#include "generators/constraints/solver.h"
#include "generators/random/shrink.h"
#include "generators/single_op/assemble.h"
#include "generators/single_op/gradients.h"
#include "generators/single_op/symbols.h"
#include "generators/single_op/tangents.h"

namespace opconform {
namespace {

std::string dtype_class(DType dtype) {
  if (is_complex(dtype)) return "complex";
  if (is_integer(dtype)) return "integer";
  if (is_float8(dtype)) return "float8";
  if (dtype == DType::Float16 || dtype == DType::BFloat16) return "half";
  return dtype == DType::Bool ? "bool" : dtype == DType::Float64 ? "double" : "float";
}

/// Two, until minimising finds that fewer will do.
int64_t further_bindings(Draws& draws) {
  constexpr uint64_t kKey = hash_text("further binding");
  return (draws.chance(kKey, 100) ? 1 : 0) + (draws.chance(kKey + 1, 100) ? 1 : 0);
}

/// Valid cases with all the decisions of a pinned recipe, and other sizes or integers.
std::vector<Case> variants_of(const OpModel& model, Recipe recipe, int64_t count) {
  std::vector<Case> variants;
  for (recipe.variation = 1; recipe.variation <= count; ++recipe.variation) {
    try {
      Draws draws(recipe);
      Solution solution = solve(model, recipe, draws);
      Draft draft = assemble(model, recipe, solution, draws);
      if (solution.meant_valid) variants.push_back(std::move(draft.program));
    } catch (const InputError&) {
      break;  // Its sizes have passed a limit.
    }
  }
  return variants;
}

/// The recipe with other ordinary contents, and then with each kind of special value.
std::vector<Recipe> with_other_values(const Recipe& recipe) {
  // Decisions have keys, so the case's own come out as before, and those of where special values go
  // are free.
  std::vector<Recipe> others{{recipe.seed, recipe.traits, {}, 1}};
  auto specials = std::to_array<Trait>({{Property::Nan},
                                        {Property::Extreme},
                                        {Property::Inf},
                                        {Property::NegativeZero},
                                        {Property::Extreme},
                                        {Property::Inf},
                                        {Property::Extreme, static_cast<int>(Magnitudes::Large)}});
  // Only the first that goes wrong is looked into, so each must come first now and then.
  std::ranges::rotate(specials, specials.begin() + recipe.seed % specials.size());
  for (const Trait& special : specials)
    others.emplace_back(Recipe{recipe.seed, recipe.traits, {}, others.size() + 1}).add(special);
  return others;
}

}  // namespace

std::string trait_name(const Trait& trait) {
  const std::string name(name_in(kProperties, trait.property));
  return trait.property == Property::DType
             ? name + ":" + dtype_class(static_cast<DType>(trait.variant))
             : name;
}

Capabilities capabilities_of(std::string_view executor, std::string_view device) {
  const ExecutorInfo& info = find_executor(executor);
  // A device checks contents with an assert, which costs its context.
  return {info.checks.values,
          info.checks.values && device == "cpu",
          info.native.empty(),
          info.checks.tangents,
          info.checks.compiles,
          info.checks.symbols,
          info.always_dynamic,
          info.checks.plain_reference,
          info.variants,
          checks_for(executor, device).gradients,
          info.autocast && device == "cpu"};
}

int draw_variant(const Capabilities& capabilities, Draws& draws) {
  return static_cast<int>(draws.pick(hash_text("variant"), capabilities.variants));
}

Sampler::Sampler(const OpSpec& op, uint64_t seed, const Capabilities& capabilities, int64_t first)
    : model_(op),
      schedule_(model_, seed, capabilities),
      seed_(seed),
      capabilities_(capabilities),
      name_hash_(hash_text(op.name)),
      first_(first) {}

std::vector<Recipe> Sampler::redraws(const Recipe& recipe) const {
  std::vector<Recipe> others;
  // A case with several bindings has a graph of its own, which no redraw would find.
  if (!capabilities_.redraws || recipe.is_symbolic() || recipe.has(Property::Huge) ||
      model_.tensor_inputs == 0 ||
      std::ranges::any_of(recipe.traits, is_special_value, &Trait::property))
    return others;
  others = with_other_values(recipe);
  if (!recipe.has(Property::Backward) || recipe.has(Property::SecondOrder)) return others;
  // What happens after the forward call needs no other graph either. A second pass or an
  // overwritten tensor may raise, which keeps a case out of packs, so few have those.
  std::vector<Trait> later{some_cotangent_layout(capabilities_, recipe.seed)};
  const uint64_t roll = mix(recipe.seed, 1) % 5;
  if (roll == 0) later.push_back({Property::SecondOrder});
  // What the gradient of one input needs is mostly another input.
  if (roll < (model_.tensor_inputs > 1 ? 2U : 1U)) later.push_back({Property::Overwritten});
  for (const Trait& trait : later) {
    if (!recipe.has(trait.property))
      others.emplace_back(Recipe{recipe.seed, recipe.traits, {}, 1}).add(trait);
  }
  return others;
}

Recipe Sampler::recipe(int64_t index) const {
  constexpr int64_t kScheduled = 1'000'000'000;
  index += first_;
  rc::Random random({seed_, name_hash_, static_cast<uint64_t>(index), 0});
  const uint64_t seed = random.next();
  return {seed, schedule_.traits(index % kScheduled, random.next())};
}

Sample Sampler::sample(const Recipe& recipe) const {
  Draws draws(recipe);
  Solution solution = solve(model_, recipe, draws);
  Draft draft = assemble(model_, recipe, solution, draws);
  if (capabilities_.tangents) add_tangents(model_, recipe, solution, draws, draft.program);
  if (recipe.has(Property::PublicName)) {
    for (const Located& name : model_.spec.public_names) draft.public_names.push_back({name.text});
  }
  draft.program.rules.variant = draw_variant(capabilities_, draws);
  // A formula holds only for a valid call.
  if (wants_leaves(recipe) && !draft.program.rules.invalid)
    plan_backward(possible_leaves(solution, draft.program), recipe, draws, draft);
  // The worker completes only one binding of a draft.
  const bool can_vary = recipe.is_symbolic() && solution.meant_valid && draft.pending.empty();
  const int64_t further = can_vary ? further_bindings(draws) : 0;
  Recipe pinned{recipe.seed, recipe.traits, draws.take_record(), recipe.redraw};
  if (further > 0) add_bindings(draft.program, variants_of(model_, pinned, further));
  return {std::move(draft), std::move(pinned), solution.meant_valid};
}

std::vector<std::string> Sampler::trigger(const Recipe& recipe) const {
  std::vector<std::string> names;
  for (const Trait& trait : recipe.traits) {
    names.push_back(trait_name(trait));
    if (trait.property == Property::Invalid)
      names.back() += ":" + model_.name_of(model_.violations[trait.variant]);
  }
  names.erase(std::ranges::unique(names).begin(), names.end());
  return names;
}

rc::Seq<Recipe> Sampler::shorter(const Recipe& recipe) const { return with_fewer_traits(recipe); }

}  // namespace opconform
