#include "generators/graphs/graph_variants.h"

#include <algorithm>

#include "core/case/placement.h"
#include "generators/constraints/contents.h"

namespace opconform {
namespace {

/// A tensor that grows repeats its own elements, which keeps them within their bounds.
Binding grown(const Binding& binding, int64_t from, int64_t to) {
  Binding larger;
  for (int t = 0; t < std::ssize(binding.tensors); ++t) {
    const Geometry& geometry = binding.tensors[t].geometry;
    Dims sizes = geometry.sizes;
    std::ranges::replace(sizes, from, to);
    const Layout layout{geometry.is_contiguous() ? Arrangement::Contiguous
                                                 : Arrangement::Transposed};
    place(larger, binding.tensors[t].name, binding.dtype(t), sizes, layout);
    for (int64_t i = 0, count = product(sizes); i < count; ++i)
      larger.set(t, i, binding.get(t, i % geometry.numel()));
  }
  larger.symbols.assign(binding.symbols.size(), to);
  return larger;
}

}  // namespace

Case redrawn(Case graph, bool special, Dice& dice) {
  const Property kind = dice.any(std::array{Property::Nan, Property::Inf, Property::Extreme});
  for (Storage& storage : graph.bindings[0].storages) {
    for (int64_t i = 0; is_floating(storage.dtype) && i < storage.size(); ++i) {
      const Element plain = number_element(static_cast<double>(dice.below(801) - 400) / 100);
      storage.set(i, special && dice.chance(12)
                         ? special_value(kind, storage.dtype, dice.below(16)).value_or(plain)
                         : plain);
    }
  }
  return graph;
}

std::optional<Case> with_growing_size(Case graph, Dice& dice, const Look& look) {
  Dims sizes;
  for (const Tensor& tensor : graph.bindings[0].tensors)
    std::ranges::copy_if(tensor.geometry.sizes, std::back_inserter(sizes),
                         [](int64_t size) { return size > 1; });
  if (sizes.empty()) return std::nullopt;
  const int64_t size = dice.any(sizes);
  for (Call& call : graph.calls) {
    for (Argument& argument : call.arguments) {
      for_each_leaf(argument.value, [&](Value& leaf) {
        if (!argument.is_shape() || leaf != Value(size)) return;
        leaf = SymbolRef{};
        graph.bindings[0].symbols = {size};
      });
    }
  }
  Case whole = graph;
  whole.bindings.clear();
  whole.rules.shapes = Shapes::Dynamic;
  for (const int64_t growth : {0, 1, 2 + dice.below(16)}) {
    Case one = graph;
    one.bindings = {grown(graph.bindings[0], size, size + growth)};
    if (!look(one)) return std::nullopt;
    whole.bindings.push_back(std::move(one.bindings[0]));
  }
  return whole;
}

Draft draft_of_graph(Case graph) {
  Draft draft{std::move(graph)};
  if (!draft.program.backward.empty() && draft.program.rules.grad_mode == GradMode::Usual)
    draft.backward = BackwardPlan{.seed = 1};
  return draft;
}

}  // namespace opconform
