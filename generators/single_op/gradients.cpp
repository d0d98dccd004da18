#include "generators/single_op/gradients.h"

#include <algorithm>
#include <array>
#include <set>

#include "core/util/hash.h"

namespace opconform {
namespace {

constexpr uint64_t kGradientKey = hash_text("gradient");

/// A variant of the trait `Backward`.
constexpr int kComparedFirst = 1;

/// Expanded twice, since it is what `sum().backward()` gives.
constexpr std::array kCotangentLayouts{Layout{Arrangement::Transposed},
                                       Layout{Arrangement::Expanded},
                                       Layout{Arrangement::Gapped},
                                       Layout{Arrangement::Expanded},
                                       Layout{Arrangement::ChannelsLast},
                                       Layout{.offset = 2},
                                       Layout{.conj = true},
                                       Layout{.neg = true}};

Steps steps_of(const Structure& structure) {
  return structure.symmetric || structure.positive_definite ? Steps::Symmetric
         : structure.lower_triangular                       ? Steps::Lower
         : structure.upper_triangular                       ? Steps::Upper
                                                            : Steps::Any;
}

/// The order of one call's writes to the same memory is open.
bool is_written_with_another(const Case& program, int tensor) {
  const std::vector<Tensor>& tensors = program.bindings[0].tensors;
  const Tensor& ours = tensors[tensor];
  for (int t = 0; program.may_write(tensor) && t < std::ssize(tensors); ++t) {
    if (t != tensor && tensors[t].storage == ours.storage && program.may_write(t) &&
        tensors[t].geometry.offset < ours.geometry.extent() &&
        ours.geometry.offset < tensors[t].geometry.extent())
      return true;
  }
  return false;
}

}  // namespace

void add_backward_traits(std::vector<Trait>& traits, const Capabilities& capabilities,
                         int64_t index, uint64_t bits) {
  const bool is_own = capabilities.gradients == Gradients::All;
  if (!is_own && (capabilities.gradients == Gradients::None || index % 3 != 0)) return;
  // A huge cotangent would have no period.
  for (const Property bar : {Property::Huge, Property::NoGrad, Property::InferenceMode}) {
    if (std::ranges::count(traits, bar, &Trait::property) > 0) return;
  }
  const auto add = [&](Property property, uint64_t percent) {
    const uint64_t own = mix(bits, row_of(kProperties, property));
    // The first case stays plain.
    if (index == 0 || own % 100 >= percent) return false;
    const Trait trait = property == Property::CotangentLayout
                            ? some_cotangent_layout(capabilities, own >> 32)
                            : Trait{property};
    traits.insert(std::ranges::upper_bound(traits, trait), trait);
    return true;
  };
  using enum Property;
  const bool is_half =
      std::ranges::count(traits, Trait{DType, static_cast<int>(DType::Float16)}) > 0;
  const Trait backward{Backward, !is_own && index % 2 == 1 ? kComparedFirst : 0};
  traits.insert(std::ranges::upper_bound(traits, backward), backward);
  add(CotangentLayout, 30);
  add(UnusedResult, 30);
  if (is_own && is_half) add(ScaledCotangent, 50);
  if (add(SecondOrder, is_own ? 40 : 6)) {
    // Some third derivatives take seconds for each run on a long dimension.
    if (is_own && std::ranges::count(traits, Trait{Large}) == 0) add(ThirdOrder, 20);
  } else if (capabilities.redraws) {
    add(InnerGradient, 15);
    // The others have this among their redraws.
    if (std::ranges::count(traits, SymbolicSize, &Trait::property) > 0) add(Overwritten, 15);
  } else {
    add(Overwritten, 25);
  }
}

Trait some_cotangent_layout(const Capabilities& capabilities, uint64_t bits) {
  const size_t variant = bits % kCotangentLayouts.size();
  const Layout& layout = kCotangentLayouts.at(variant);
  const auto is_general = [&](Property property) {
    return std::ranges::count(capabilities.general_faults, property) > 0;
  };
  // A backward graph takes its inputs as any other does.
  const bool is_known = (layout.neg && is_general(Property::Neg)) ||
                        (layout.conj && is_general(Property::Conj)) ||
                        (layout.offset > 0 && is_general(Property::Offset));
  return {Property::CotangentLayout, is_known ? 0 : static_cast<int>(variant)};
}

bool wants_leaves(const Recipe& recipe) {
  return recipe.has(Property::Backward) ||
         (recipe.has(Property::NoGrad) && !recipe.has(Property::InferenceMode));
}

std::vector<Leaf> possible_leaves(const Solution& solution, const Case& program) {
  // What a forward call saved is a function of the other inputs, which a step would leave behind.
  if (std::ranges::any_of(solution.tensors,
                          [](const SolvedTensor& tensor) {
                            return tensor.slot->constraint.shape.result.has_value();
                          }) ||
      solution.formula == Formula::None ||
      std::ranges::count(program.calls[0].arguments, Access::Out, &Argument::access) > 0)
    return {};
  const Binding& binding = program.bindings[0];
  std::vector<Leaf> leaves;
  std::set<int> barred;
  for_each_value(program, [&](const Value& value) {
    const auto* ref = value.get_if<TensorRef>();
    if (ref == nullptr) return;
    const SolvedTensor& tensor = solution.tensors[ref->index];
    const int storage = binding.tensors[ref->index].storage;
    const Leaf leaf{ref->index, steps_of(tensor.slot->constraint.values.structure)};
    if (tensor.is_derived() || !tensor.slot->constraint.differentiable.value_or(true) ||
        (leaf.steps != Steps::Any && binding.users(storage) > 1) ||
        is_written_with_another(program, ref->index))
      barred.insert(storage);
    leaves.push_back(leaf);
  });
  std::erase_if(leaves, [&](const Leaf& leaf) {
    return barred.contains(binding.tensors[leaf.tensor].storage);
  });
  return leaves;
}

void plan_backward(std::vector<Leaf> possible, const Recipe& recipe, Draws& draws, Draft& draft) {
  Case& program = draft.program;
  std::set<int> storages;
  std::erase_if(possible, [&](const Leaf& leaf) {
    const auto cannot_be_one = [&](const Binding& binding) {
      return !is_inexact(binding.dtype(leaf.tensor)) ||
             (binding.tensors[leaf.tensor].geometry.overlaps_itself() &&
              program.may_write(leaf.tensor));
    };
    return std::ranges::any_of(program.bindings, cannot_be_one) ||
           !storages.insert(program.bindings[0].tensors[leaf.tensor].storage).second;
  });
  const size_t surely = draws.pick(kGradientKey, possible.size());
  for (size_t i = 0; i < possible.size(); ++i) {
    if (i == surely || draws.chance(mix(kGradientKey, i), 60))
      program.backward.leaves.push_back(possible[i]);
  }
  if (!recipe.has(Property::Backward)) return;
  program.backward.inner = recipe.has(Property::InnerGradient) && !possible.empty() &&
                           program.calls.size() == 1 && !program.calls[0].writes() &&
                           !program.rules.random;
  const auto key = [](const char* name) { return mix(kGradientKey, hash_text(name)); };
  BackwardPlan& plan = draft.backward.emplace();
  plan.order = recipe.has(Property::ThirdOrder) ? 3 : recipe.has(Property::SecondOrder) ? 2 : 1;
  if (const Trait* trait = recipe.find(Property::CotangentLayout)) {
    plan.layout = kCotangentLayouts.at(trait->variant % kCotangentLayouts.size());
    plan.layout.variant = static_cast<uint8_t>(draws.pick(key("arrangement"), 24));
  }
  plan.seed = draws.chance(key("values"), 90) ? draws.content_bits(kGradientKey) : 0;
  plan.scaled = recipe.has(Property::ScaledCotangent);
  plan.one_result = recipe.has(Property::UnusedResult);
  plan.one_gradient = plan.order == 1 || !draws.chance(key("all gradients"), 60);
  if (!program.backward.empty()) {
    program.backward.compared_first = recipe.find(Property::Backward)->variant == kComparedFirst;
    program.backward.constant_cotangents =
        plan.order > 1 && !draws.chance(key("cotangents too"), 50);
  }
  plan.overwrites = recipe.has(Property::Overwritten);
  if (plan.order > 1 || plan.one_result || plan.overwrites)
    plan.choice = draws.pick(key("choice"), 12);
}

}  // namespace opconform
