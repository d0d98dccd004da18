#include "generators/single_op/tangents.h"

#include <algorithm>

#include "core/util/hash.h"
#include "generators/constraints/contents.h"

namespace opconform {
namespace {

constexpr uint64_t kKey = hash_text("tangent");

std::vector<int> differentiable_inputs(const Solution& solution, const Case& program) {
  const Binding& binding = program.bindings[0];
  std::vector<int> found;
  for_each_value(program, [&](const Value& value) {
    const auto* ref = value.get_if<TensorRef>();
    if (ref == nullptr || std::ranges::count(found, ref->index) > 0) return;
    const SolvedTensor& tensor = solution.tensors[ref->index];
    const Tensor& placed = binding.tensors[ref->index];
    // PyTorch copies a tangent into the primal's layout, which an expanded tensor does not allow.
    if (is_inexact(tensor.dtype) && !tensor.is_derived() &&
        tensor.slot->constraint.differentiable.value_or(true) &&
        binding.users(placed.storage) == 1 && !placed.geometry.overlaps_itself()) {
      found.push_back(ref->index);
    }
  });
  return found;
}

Layout layout_for(TangentLayout variant, const SolvedTensor& primal, Draws& draws) {
  Layout layout{.on_cpu = primal.layout.on_cpu};
  const bool can_repeat = primal.slot->constraint.values.structure == Structure{};
  if (variant == TangentLayout::Transposed) layout.arrangement = Arrangement::Transposed;
  if (variant == TangentLayout::Gapped) layout.arrangement = Arrangement::Gapped;
  if (variant == TangentLayout::Expanded && can_repeat) layout.arrangement = Arrangement::Expanded;
  if (variant == TangentLayout::Offset) layout.offset = 2;
  if (variant == TangentLayout::StorageSize) return primal.layout;
  layout.variant = static_cast<uint8_t>(draws.pick(mix(kKey, primal.key), 24));
  layout.conj = variant == TangentLayout::Conj;
  layout.neg = variant == TangentLayout::Neg || (layout.conj && !is_complex(primal.dtype));
  return layout;
}

/// Formulas for symmetric and triangular matrices are only meant for steps that keep them so.
std::vector<Element> tangent_contents(const SolvedTensor& primal, Draws& draws) {
  const Structure& structure = primal.slot->constraint.values.structure;
  Slot slot;
  slot.constraint.values.structure = {
      .symmetric = structure.symmetric || structure.positive_definite,
      .lower_triangular = structure.lower_triangular,
      .upper_triangular = structure.upper_triangular};
  return draw_contents({&slot, "", mix(primal.key, kKey), primal.sizes, primal.dtype}, 0, draws);
}

}  // namespace

void add_tangents(const OpModel& model, const Recipe& recipe, const Solution& solution,
                  Draws& draws, Case& program) {
  // What a forward call saved is a function of the other inputs, which a step would leave behind.
  if (std::ranges::any_of(solution.tensors, [](const SolvedTensor& tensor) {
        return tensor.slot->constraint.shape.result.has_value();
      }))
    return;
  // A formula holds only on its op's domain.
  const Trait* invalid = recipe.find(Property::Invalid);
  if (invalid != nullptr && model.violations[invalid->variant].of_contents) return;
  const std::vector<int> inputs = differentiable_inputs(solution, program);
  const size_t surely = draws.pick(kKey, inputs.size());
  const Trait* trait = recipe.find(Property::TangentLayout);
  Binding& binding = program.bindings[0];
  for (size_t i = 0; i < inputs.size(); ++i) {
    if (i != surely && !draws.chance(mix(kKey, i), 60)) continue;
    const SolvedTensor& primal = solution.tensors[inputs[i]];
    const Layout layout =
        trait != nullptr ? layout_for(static_cast<TangentLayout>(trait->variant), primal, draws)
                         : Layout{.on_cpu = primal.layout.on_cpu};
    const int index = place(binding, primal.name + "_tangent", primal.dtype, primal.sizes, layout);
    Tensor& given = binding.tensors[inputs[i]];
    Tensor& tangent = binding.tensors[index];
    if (trait != nullptr &&
        static_cast<TangentLayout>(trait->variant) == TangentLayout::StorageSize) {
      // The same view of both, with unused memory before it, and more behind it for the primal.
      const int64_t shift = draws.between(mix(kKey, primal.key), 1, 3, 1);
      for (Tensor* tensor : {&given, &tangent}) {
        Storage& storage = binding.storages[tensor->storage];
        const int64_t before = storage.size();
        storage.grow(before + shift, kSentinel);
        std::ranges::rotate(
            storage.bytes,
            storage.bytes.begin() + static_cast<int64_t>(before * element_size(storage.dtype)));
        tensor->geometry.offset += shift;
      }
      binding.storages[given.storage].grow(binding.storages[given.storage].size() + 2, kSentinel);
    }
    // PyTorch takes a tangent in a storage of the primal's size as it is, unused memory and all.
    Storage& storage = binding.storages[tangent.storage];
    if (storage.size() == binding.storages[given.storage].size())
      std::ranges::fill(storage.bytes, std::byte{0});
    const std::vector<Element> contents = tangent_contents(primal, draws);
    for (int64_t at = 0; at < std::ssize(contents); ++at) binding.set(index, at, contents[at]);
    program.tangents.push_back({inputs[i], index});
  }
  program.rules.second_order =
      recipe.has(Property::SecondOrder) && !program.tangents.empty() && !model.spec.schema.writes();
}

}  // namespace opconform
