#include "core/case/pack.h"

#include <algorithm>
#include <span>
#include <utility>

namespace opconform {
namespace {

/// The outputs below one item of the outermost list.
std::vector<Output> item_of(const std::vector<Output>& outputs, size_t item) {
  std::vector<Output> found;
  for (const Output& output : outputs) {
    if (!output.path.empty() && std::cmp_equal(output.path[0], item))
      found.push_back({{output.path.begin() + 1, output.path.end()}, output.seen});
  }
  return found;
}

/// A pack has one rule for all the results of a member.
Determined loosest_rule(const Rules& rules) {
  const auto is_exact = [](Determined rule) { return rule == Determined::Fully; };
  if (std::ranges::all_of(rules.results, is_exact)) return Determined::Fully;
  return std::ranges::count(rules.results, Determined::Nothing) > 0 ? Determined::Nothing
                                                                    : Determined::Metadata;
}

}  // namespace

bool can_be_packed(const Case& program) {
  bool passes_a_storage = false;
  for_each_value(program, [&](const Value& value) { passes_a_storage |= value.is<StorageRef>(); });
  const Backward& backward = program.backward;
  return program.bindings.size() == 1 && !passes_a_storage && !program.rules.random &&
         !program.rules.invalid && program.tangents.empty() && backward.order() < 2 &&
         !backward.inner && backward.overwritten == Place{};
}

bool run_alike(const Rules& a, const Rules& b) {
  const auto mode = [](const Rules& rules) {
    return std::tuple(rules.shapes, rules.variant, rules.autocast, rules.grad_mode, rules.threads);
  };
  return mode(a) == mode(b);
}

bool compile_alike(const Case& a, const Case& b) {
  return a.calls == b.calls && a.returns == b.returns && a.backward.leaves == b.backward.leaves &&
         a.layout_of_arguments(a.bindings[0]) == b.layout_of_arguments(b.bindings[0]);
}

void Pack::add(const Case& member) {
  const Start start = starts_.back();
  const auto number = std::ssize(starts_) - 1;
  Case moved = member;
  for_each_value(moved, [&](Value& value) {
    if (auto* ref = value.get_if<TensorRef>()) ref->index += start.tensors;
    if (auto* ref = value.get_if<SymbolRef>()) ref->index += start.symbols;
    if (auto* ref = value.get_if<ResultRef>()) ref->call += start.calls;
  });
  Binding& binding = whole_.bindings[0];
  for (Tensor& tensor : moved.bindings[0].tensors) {
    tensor.name = "x" + std::to_string(binding.tensors.size());
    tensor.storage += start.storages;
    binding.tensors.push_back(std::move(tensor));
  }
  std::ranges::move(moved.bindings[0].storages, std::back_inserter(binding.storages));
  std::ranges::copy(moved.bindings[0].symbols, std::back_inserter(binding.symbols));
  std::ranges::move(moved.calls, std::back_inserter(whole_.calls));
  whole_.returns.get_if<List>()->push_back(std::move(moved.returns));
  for (const Leaf& leaf : moved.backward.leaves)
    whole_.backward.leaves.push_back({leaf.tensor + start.tensors, leaf.steps});
  for (Cotangent& cotangent : moved.backward.cotangents) {
    Dims& path = cotangent.of.path;
    if (cotangent.of.in == Place::In::Input) path[0] += start.tensors;
    if (cotangent.of.in == Place::In::Result) path.insert(path.begin(), number);
    cotangent.tensor += start.tensors;
    whole_.backward.cotangents.push_back(std::move(cotangent));
  }
  Rules& rules = whole_.rules;
  if (number == 0) (rules = member.rules).results.clear();
  rules.results.push_back(loosest_rule(member.rules));
  rules.addresses_storage |= member.rules.addresses_storage;
  rules.sums |= member.rules.sums;
  rules.dataflow = true;
  const auto count = [](const auto& items) { return static_cast<int>(items.size()); };
  starts_.push_back({count(whole_.calls), count(binding.tensors), count(binding.storages),
                     count(binding.symbols), count(whole_.backward.leaves)});
}

size_t Pack::member_of_call(int call) const {
  return std::ranges::upper_bound(starts_, call, {}, &Start::calls) - starts_.begin() - 1;
}

Returned Pack::part(const Returned& returned, size_t member) const {
  const Start& start = starts_.at(member);
  const Start& end = starts_.at(member + 1);
  Returned part;
  part.outputs = item_of(returned.outputs, member);
  part.traced = item_of(returned.traced, member);
  part.inputs.assign(returned.inputs.begin() + start.tensors,
                     returned.inputs.begin() + end.tensors);
  part.storages.assign(returned.storages.begin() + start.storages,
                       returned.storages.begin() + end.storages);
  for (const Output& output : returned.gradients) {
    const Dims& path = output.path;
    if (path.size() == 2 && path[1] >= start.leaves && path[1] < end.leaves)
      part.gradients.push_back({{path[0], path[1] - start.leaves}, output.seen});
  }
  part.graph = returned.graph;
  part.owner = returned.owner;
  return part;
}

}  // namespace opconform
