#include "generators/single_op/claimed_sampler.h"

#include <algorithm>

namespace opconform {

ClaimedSampler::ClaimedSampler(const Claims& claims, const OpSpec& op, uint64_t seed,
                               const Capabilities& capabilities, int64_t first)
    : ChoosingSource(std::make_unique<Sampler>(op, seed, capabilities, first)),
      claims_(claims),
      dtypes_(OpModel(op).dtypes) {
  plain_ = dtypes_[0];
  const OpClaim* claim = claims.find(op.name);
  std::erase_if(dtypes_, [&](DType dtype) { return claim == nullptr || !claim->has(dtype); });
}

/// The worker makes `out=` tensors and cotangents, so a draft does not show what becomes of those.
bool ClaimedSampler::is_ruled_out(const Trait& trait) const {
  const Property property = trait.property;
  if (property == Property::OutDType) return dtypes_.size() < kOrdinaryDTypes.size();
  if (property == Property::CotangentLayout && claims_.lacks(Lack::Noncontiguous)) return true;
  if (is_of_backward(property)) return claims_.lacks(Lack::Gradients);
  const auto lack = is_arrangement(property) ? Lack::Noncontiguous
                                             : value_in(kLacks, name_in(kProperties, property));
  return lack && claims_.lacks(*lack);
}

bool ClaimedSampler::is_covered(const Recipe& recipe) const {
  return claims_.cover(sample(recipe).draft.program,
                       recipe.has(Property::MixedDType) || recipe.has(Property::Invalid));
}

Recipe ClaimedSampler::recipe(int64_t index) const {
  const bool is_first_of_dtype = index < std::ssize(dtypes_);
  Recipe recipe = inner().recipe(std::max<int64_t>(index - std::ssize(dtypes_), 0));
  std::erase_if(recipe.traits, [&](const Trait& trait) { return is_ruled_out(trait); });
  const auto named = std::ranges::find(recipe.traits, Property::DType, &Trait::property);
  const DType own = named != recipe.traits.end() ? static_cast<DType>(named->variant) : plain_;
  if (!dtypes_.empty() && (is_first_of_dtype || std::ranges::count(dtypes_, own) == 0)) {
    if (named != recipe.traits.end()) recipe.traits.erase(named);
    if (const DType dtype = dtypes_[index % std::ssize(dtypes_)]; dtype != plain_)
      recipe.add({Property::DType, static_cast<int>(dtype)});
  }
  for (size_t i = recipe.traits.size(); i-- > 0 && !is_covered(recipe);) {
    if (recipe.traits[i].property != Property::DType)
      recipe.traits.erase(recipe.traits.begin() + static_cast<int64_t>(i));
  }
  return recipe;
}

}  // namespace opconform
