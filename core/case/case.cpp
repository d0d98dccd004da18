#include "core/case/case.h"

#include <algorithm>
#include <span>
#include <utility>

#include "core/facts/executors.h"
#include "core/util/text.h"

namespace opconform {
namespace {

/// Each copy doubles the part that is filled.
void repeat_start(std::span<std::byte> bytes, size_t length) {
  for (size_t done = length; done > 0 && done < bytes.size(); done *= 2)
    memcpy(&bytes[done], bytes.data(), std::min(done, bytes.size() - done));
}

/// Keeps the items whose flag is set, and returns the new index of each.
template <class T>
std::vector<int> keep_used(std::vector<T>& items, const std::vector<bool>& used) {
  std::vector<int> moved_to(items.size());
  int kept = 0;
  for (int i = 0; i < std::ssize(items); ++i) {
    moved_to[i] = kept;
    if (!used[i]) continue;
    if (kept != i) items[kept] = std::move(items[i]);
    ++kept;
  }
  items.resize(kept);
  return moved_to;
}

/// Calls `visit` on each index of an input tensor that the tangents and the backward passes have.
template <class Visit>
void for_each_derivative_input(Case& program, const Visit& visit) {
  const auto visit_place = [&](Place& place) {
    if (place.in == Place::In::Input) visit(place.path[0]);
  };
  for (Tangent& pair : program.tangents) {
    visit(pair.primal);
    visit(pair.tangent);
  }
  for (Leaf& leaf : program.backward.leaves) visit(leaf.tensor);
  for (Cotangent& cotangent : program.backward.cotangents) {
    visit(cotangent.tensor);
    visit_place(cotangent.of);
  }
  visit_place(program.backward.overwritten);
}

}  // namespace

void Storage::grow(int64_t count, const Element& filler) {
  const int64_t before = size();
  if (count <= before) return;
  bytes.resize(count * element_size(dtype));
  set(before, filler);
  repeat_start(std::span(bytes).subspan(before * element_size(dtype)), element_size(dtype));
}

void Storage::repeat_first(int64_t count) { repeat_start(bytes, count * element_size(dtype)); }

int64_t Storage::period() const {
  for (int64_t count = 1; count <= kPeriod && size() > kLongestPlainStorage; ++count) {
    const size_t shift = count * element_size(dtype);
    if (memcmp(bytes.data(), &bytes[shift], bytes.size() - shift) == 0) return count;
  }
  return size();
}

Element Binding::get(int tensor, int64_t index) const {
  const Geometry& geometry = tensors[tensor].geometry;
  return apply_bits(storages[tensors[tensor].storage].get(geometry.position(index)), geometry.conj,
                    geometry.neg);
}

void Binding::set(int tensor, int64_t index, const Element& value) {
  const Geometry& geometry = tensors[tensor].geometry;
  storages[tensors[tensor].storage].set(geometry.position(index),
                                        apply_bits(value, geometry.conj, geometry.neg));
}

int Binding::users(int storage) const {
  return static_cast<int>(std::ranges::count(tensors, storage, &Tensor::storage));
}

int Binding::sole_user(int storage) const {
  if (users(storage) != 1) return -1;
  return static_cast<int>(std::ranges::find(tensors, storage, &Tensor::storage) - tensors.begin());
}

bool Binding::fills_storage(int tensor) const {
  const Geometry& geometry = tensors[tensor].geometry;
  int64_t expected = 1;
  for (size_t d = geometry.sizes.size(); d > 0; --d) {
    if (geometry.strides[d - 1] != expected) return false;
    expected *= std::max<int64_t>(geometry.sizes[d - 1], 1);
  }
  return geometry.offset == 0 && geometry.numel() == storages[tensors[tensor].storage].size();
}

Access Case::access(int tensor) const {
  Access strongest = Access::Read;
  for (const Call& call : calls) {
    for (const Argument& argument : call.arguments) {
      if (argument.access == Access::Read || strongest == Access::Out) continue;
      for_each_leaf(argument.value, [&](const Value& leaf) {
        const auto* ref = leaf.get_if<TensorRef>();
        if (ref != nullptr && ref->index == tensor) strongest = argument.access;
      });
    }
  }
  return strongest;
}

bool Call::writes() const {
  return std::ranges::any_of(
      arguments, [](const Argument& argument) { return argument.access != Access::Read; });
}

bool Case::may_write(int tensor) const {
  if (calls.size() == 1) return access(tensor) != Access::Read;
  // The inputs and then the results: those that may lie in the storage of `tensor`.
  const size_t inputs = bindings[0].tensors.size();
  std::vector<bool> aliases(inputs + calls.size());
  aliases[tensor] = true;
  const auto place_of = [&](const Value& leaf) -> std::optional<size_t> {
    if (const auto* input = leaf.get_if<TensorRef>()) return input->index;
    if (const auto* result = leaf.get_if<ResultRef>()) return inputs + result->call;
    return std::nullopt;
  };
  for (size_t i = 0; i < calls.size(); ++i) {
    bool uses = false;
    bool writes = false;
    for (const Argument& argument : calls[i].arguments) {
      for_each_leaf(argument.value, [&](const Value& leaf) {
        const auto place = place_of(leaf);
        if (!place || !aliases[*place]) return;
        uses = true;
        writes |= argument.access != Access::Read;
      });
    }
    if (writes) return true;
    if (!uses || !calls[i].is_view) continue;
    aliases[inputs + i] = true;
    // `set_` makes a view of its operand.
    if (const auto target =
            calls[i].writes() ? place_of(calls[i].arguments[0].value) : std::nullopt)
      aliases[*target] = true;
  }
  return false;
}

bool Case::may_write_storage(const Binding& binding, int storage) const {
  for (int t = 0; t < std::ssize(binding.tensors); ++t) {
    if (binding.tensors[t].storage == storage && may_write(t)) return true;
  }
  return false;
}

std::vector<Leaf> Backward::leaves_of(int pass) const {
  std::vector<Leaf> all = leaves;
  for (const Cotangent& cotangent : cotangents) {
    if (cotangent.pass() < pass && !constant_cotangents) all.push_back({cotangent.tensor});
  }
  return all;
}

bool Case::calls_only_aten() const {
  return std::ranges::all_of(calls, [](const Call& call) { return call.op.starts_with("aten::"); });
}

std::string Case::layout_of_arguments(const Binding& binding) const {
  std::string text = list_text(binding.symbols);
  std::vector<bool> is_argument(binding.storages.size(), true);
  for (const Cotangent& cotangent : backward.cotangents)
    is_argument[binding.tensors[cotangent.tensor].storage] = false;
  for (size_t s = 0; s < binding.storages.size(); ++s) {
    const Storage& storage = binding.storages[s];
    if (is_argument[s])
      text.append(dtype_name(storage.dtype)).append(std::to_string(storage.size()));
  }
  for (const Tensor& tensor : binding.tensors) {
    const Geometry& geometry = tensor.geometry;
    if (!is_argument[tensor.storage]) continue;
    text += list_text(geometry.sizes) + list_text(geometry.strides) +
            list_text(Dims{tensor.storage, geometry.offset, geometry.conj, geometry.neg});
  }
  return text;
}

const std::string& Case::op() const {
  for (size_t i = calls.size(); i > 0; --i) {
    if (calls[i - 1].writes()) return calls[i - 1].op;
  }
  return calls.back().op;
}

Determined Rules::for_result(const Dims& path) const {
  if (results.size() == 1) return results[0];
  return !path.empty() && path[0] < std::ssize(results) ? results[path[0]] : Determined::Fully;
}

std::string foreign_module(const Call& call) {
  const std::string root = call.python.substr(0, call.python.find('.'));
  return root == "torch" ? "" : root;
}

bool needs_python(const Case& program) {
  return program.rules.second_order || program.rules.autocast || program.backward.inner ||
         std::ranges::any_of(program.calls, [](const Call& call) { return !call.python.empty(); });
}

void adapt(Case& program, std::string_view executor) {
  const ExecutorInfo& info = find_executor(executor);
  if (info.variants == 0) program.rules.variant = 0;
  program.rules.autocast &= info.autocast || info.runs_eagerly();
  const bool loses_tangents = !info.checks.tangents && !program.tangents.empty();
  const bool loses_backward =
      info.device_checks.gradients == Gradients::None && !program.backward.empty();
  if (loses_tangents) {
    program.tangents.clear();
    program.rules.second_order = false;
  }
  if (loses_backward) program.backward = {};
  if (loses_tangents || loses_backward) prune(program);
}

std::string_view dynamic_argument(std::string_view executor, const Rules& rules) {
  const ExecutorInfo& info = find_executor(executor);
  if (!info.checks.dynamo) return "False";
  if (rules.shapes == Shapes::TurnDynamic) return "None";
  return rules.shapes == Shapes::Dynamic || info.always_dynamic ? "True" : "False";
}

Case without_dead_calls(Case program) {
  std::vector<bool> live(program.calls.size());
  const auto keep = [&](const Value& value) {
    if (const auto* ref = value.get_if<ResultRef>()) live[ref->call] = true;
  };
  for_each_leaf(program.returns, keep);
  for (size_t i = live.size(); i-- > 0;) {
    if (!live[i] && !program.calls[i].writes()) continue;
    live[i] = true;
    for (const Argument& argument : program.calls[i].arguments) for_each_leaf(argument.value, keep);
  }
  const std::vector<int> moved_to = keep_used(program.calls, live);
  for_each_value(program, [&](Value& value) {
    if (auto* ref = value.get_if<ResultRef>()) ref->call = moved_to[ref->call];
  });
  return program;
}

void prune(Case& program) {
  std::vector<bool> used(program.bindings[0].tensors.size());
  std::vector<bool> passed;
  for_each_value(program, [&](const Value& value) {
    if (const auto* ref = value.get_if<TensorRef>()) used[ref->index] = true;
    if (const auto* ref = value.get_if<StorageRef>()) {
      passed.resize(std::max<size_t>(passed.size(), ref->index + 1));
      passed[ref->index] = true;
    }
  });
  for_each_derivative_input(program, [&](const auto& tensor) { used[tensor] = true; });
  std::vector<int> new_tensor;
  std::vector<int> new_storage;
  for (Binding& binding : program.bindings) {
    new_tensor = keep_used(binding.tensors, used);
    // A StorageRef is one index for all bindings, so with several they keep what lies before it.
    std::vector<bool> needed =
        program.bindings.size() == 1 ? passed : std::vector(passed.size(), true);
    needed.resize(binding.storages.size());
    for (const Tensor& tensor : binding.tensors) needed[tensor.storage] = true;
    new_storage = keep_used(binding.storages, needed);
    for (Tensor& tensor : binding.tensors) tensor.storage = new_storage[tensor.storage];
  }
  for_each_derivative_input(program, [&](auto& tensor) { tensor = new_tensor[tensor]; });
  for_each_value(program, [&](Value& value) {
    if (auto* ref = value.get_if<TensorRef>()) ref->index = new_tensor[ref->index];
    if (auto* ref = value.get_if<StorageRef>()) ref->index = new_storage[ref->index];
  });
}

}  // namespace opconform
