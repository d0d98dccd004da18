#include "generators/sampler.h"

#include <rapidcheck/Random.h>
#include <rapidcheck/Shrinkable.h>
#include <rapidcheck/shrinkable/Create.h>

#include <algorithm>
#include <array>

#include "core/hash.h"
#include "generators/assemble.h"
#include "generators/shrink.h"
#include "generators/solver.h"

namespace opconform {
namespace {

std::string dtype_class(DType dtype) {
  if (is_complex(dtype)) return "complex";
  if (is_integer(dtype)) return "integer";
  if (dtype == DType::Float16 || dtype == DType::BFloat16) return "half";
  return dtype == DType::Bool ? "bool" : dtype == DType::Float64 ? "double" : "float";
}

}  // namespace

std::string_view property_name(Property property) {
  // Channels-last is one more non-contiguous layout: with a name of its own, most bugs of either
  // would be reported twice.
  static constexpr std::array<std::string_view, 22> kNames{
      "out_dtype",   "out_shape",     "overlap",       "empty",         "zero_dim", "broadcast",
      "expanded",    "noncontiguous", "noncontiguous", "offset",        "conj",     "neg",
      "large",       "nan",           "inf",           "negative_zero", "extreme",  "python_scalar",
      "mixed_dtype", "dtype",         "inplace_shape", "invalid"};
  return kNames.at(static_cast<size_t>(property));
}

std::vector<std::string> SampleSource::trigger(const Recipe& recipe) const {
  std::vector<std::string> names;
  for (const Trait& trait : recipe.traits) names.push_back(name_of(trait));
  names.erase(std::ranges::unique(names).begin(), names.end());
  return names;
}

Sampler::Sampler(const OpSpec& op, uint64_t seed, bool values)
    : model_(op), schedule_(model_, seed, values), seed_(seed) {}

Recipe Sampler::draw_recipe(rc::Random random, int64_t index) const {
  const uint64_t seed = random.next();
  return {seed, schedule_.traits(index, random.next())};
}

rc::Gen<Recipe> Sampler::recipes() const {
  return [this](const rc::Random& random, int size) {
    return rc::shrinkable::shrinkRecur(draw_recipe(random, size), &with_fewer_traits);
  };
}

Recipe Sampler::recipe(int64_t index) const {
  constexpr int64_t kSizes = 1'000'000'000;
  const rc::Random random({seed_, hash_text(model_.spec.name), static_cast<uint64_t>(index), 0});
  return recipes()(random, static_cast<int>(index % kSizes)).value();
}

Sample Sampler::sample(const Recipe& recipe) const {
  Draws draws(recipe);
  Sketch sketch = solve(model_, recipe, draws);
  Draft draft = assemble(model_, recipe, sketch, draws);
  return {std::move(draft), {recipe.seed, recipe.traits, draws.take_record()}, sketch.meant_valid};
}

std::string Sampler::name_of(const Trait& trait) const {
  std::string name(property_name(trait.property));
  if (trait.property == Property::DType)
    name += ":" + dtype_class(static_cast<DType>(trait.variant));
  if (trait.property == Property::Invalid)
    name += ":" + model_.name_of(model_.violations[trait.variant]);
  return name;
}

}  // namespace opconform
