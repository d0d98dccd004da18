#include "generators/graphs/graph_state.h"

#include <algorithm>
#include <span>

#include "generators/constraints/arguments.h"

namespace opconform {

const Node* GraphState::find(const Value& ref) const {
  const auto found = std::ranges::find(nodes_, ref, &Node::ref);
  return found == nodes_.end() ? nullptr : &*found;
}

std::vector<Element> GraphState::elements(const Node& node) const {
  std::vector<Element> all(node.geometry.numel());
  for (int64_t i = 0; i < std::ssize(all); ++i) all[i] = snapshot_->binding.get(node.seen, i);
  return all;
}

const Call* GraphState::producer(const Value& ref) const {
  const auto* result = ref.get_if<ResultRef>();
  return result != nullptr ? &program.calls[result->call] : nullptr;
}

ResultRef GraphState::add_call(const OpSpec& op, const std::map<std::string, Value>& arguments) {
  std::vector<std::optional<Value>> values;
  for (const Parameter& parameter : op.schema.arguments) {
    const auto given = arguments.find(parameter.name);
    values.push_back(given != arguments.end() ? std::optional(given->second) : std::nullopt);
  }
  program.calls.push_back(make_call(op.schema, op.name, values));
  return {static_cast<int>(program.calls.size()) - 1};
}

void GraphState::hide(const Value& ref) {
  hidden_.push_back(ref);
  std::erase_if(nodes_, [&](const Node& node) { return node.ref == ref; });
}

bool GraphState::has_undeclared_write(const Snapshot& after) const {
  if (!snapshot_ ||
      std::ranges::any_of(std::span(program.calls).subspan(calls_run_), &Call::writes))
    return false;
  return !std::ranges::all_of(snapshot_->binding.storages, [&](const Storage& storage) {
    return std::ranges::count(after.binding.storages, storage) > 0;
  });
}

bool GraphState::run(const Look& look) {
  const auto inputs = static_cast<int>(program.bindings[0].tensors.size());
  List all;
  for (int t = 0; t < inputs; ++t) all.emplace_back(TensorRef{t});
  for (int call = 0; call < std::ssize(program.calls); ++call) all.emplace_back(ResultRef{call});
  program.returns = all;
  std::optional<Snapshot> seen = look(program);
  if (!seen || has_undeclared_write(*seen)) return false;
  std::vector<Node> nodes;
  for (int t = 0; t < std::ssize(seen->paths); ++t) {
    const Dims& path = seen->paths[t];
    Node node{all[path[0]], seen->binding.dtype(t), seen->binding.tensors[t].geometry,
              seen->memories[t], t};
    if (auto* result = node.ref.get_if<ResultRef>()) {
      if (path.size() > 1) result->item = static_cast<int>(path[1]);
      Call& call = program.calls[result->call];
      for (const Argument& argument : call.arguments) {
        const auto operand = std::ranges::find(nodes, argument.value, &Node::ref);
        if (operand == nodes.end() || operand->memory != node.memory) continue;
        call.is_view = !call.writes();
        node.writable &= operand->writable;
      }
    }
    const Node* before = find(node.ref);
    node.writable &= before != nullptr ? before->writable : !node.geometry.overlaps_itself();
    if (path.size() <= 2 && std::ranges::count(hidden_, node.ref) == 0)
      nodes.push_back(std::move(node));
  }
  nodes_ = std::move(nodes);
  snapshot_ = std::make_shared<const Snapshot>(std::move(*seen));
  calls_run_ = program.calls.size();
  return true;
}

}  // namespace opconform
