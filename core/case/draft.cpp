#include "core/case/draft.h"

#include <algorithm>

#include "core/util/hash.h"

namespace opconform {
namespace {

Dims changed_shape(Dims sizes, const Pending& pending) {
  switch (pending.shape_change) {
    case ShapeChange::None:
      break;
    case ShapeChange::Nudged:
      return nudged(std::move(sizes), static_cast<unsigned>(pending.seed));
    case ShapeChange::Empty:
      return {0};
    case ShapeChange::Flat:
      if (sizes.size() != 1) return {product(sizes)};
      sizes.push_back(1);
      break;
    case ShapeChange::ExtraDim:
      sizes.insert(sizes.begin(), 2);
      break;
  }
  return sizes;
}

/// The tensors of result `index`: one, or the items of a list. Null stands for None.
std::vector<const SeenTensor*> tensors_of_result(const Returned& returned, const Pending& pending) {
  const auto& outputs = returned.outputs;
  const bool nested =
      std::ranges::any_of(outputs, [](const Output& output) { return output.path.size() > 1; }) ||
      (outputs.size() > 1 && std::holds_alternative<SeenSequence>(outputs[1].seen));
  const bool is_tuple =
      std::holds_alternative<SeenSequence>(outputs[0].seen) && (!pending.list || nested);
  std::vector<const SeenTensor*> tensors;
  for (const Output& output : outputs) {
    if (std::holds_alternative<SeenSequence>(output.seen) ||
        (is_tuple && output.path[0] != pending.result))
      continue;
    const auto* tensor = std::get_if<SeenTensor>(&output.seen);
    const bool usable =
        tensor != nullptr && tensor->exotic.empty() &&
        tensor->geometry.numel() <= kMaxElements / 8 && tensor->geometry.sizes.size() < kMaxRank &&
        std::ranges::all_of(
            tensor->geometry.sizes, [](int64_t n) { return n >= 0 && n <= kMaxElements / 8; });
    tensors.push_back(usable ? tensor : nullptr);
  }
  return tensors;
}

Element own_value(uint64_t seed, int64_t index) {
  if (seed == 0) return integer_element((index % 9) + 1);
  const uint64_t bits = mix(seed, index);
  return number_element((static_cast<double>(bits % 33) - 16) / 4,
                        (static_cast<double>((bits >> 32) % 33) - 16) / 4);
}

int add_tensor(Binding& binding, std::string name, const SeenTensor& like, const Pending& pending) {
  const int index = place(binding, std::move(name), changed_dtype(like.dtype, pending.dtype_change),
                          changed_shape(like.geometry.sizes, pending), pending.layout);
  if (pending.source == Pending::Source::Out) return index;
  const int64_t available = like.has_values && like.in_bounds() ? like.geometry.numel() : 0;
  for (int64_t i = 0, count = binding.tensors[index].geometry.numel(); i < count; ++i) {
    if (pending.source == Pending::Source::LikeForward) {
      binding.set(index, i, own_value(pending.seed, i));
    } else {
      binding.set(index, i, available > 0 ? like.get(i % available) : Element{});
    }
  }
  return index;
}

void fill_argument(Draft& draft, const Pending& pending, const Returned* returned) {
  Case& program = draft.program;
  Argument& argument = program.calls.back().arguments[pending.argument];
  // An empty tensor suits any `out=`, and is what a backward op gets for a result that is None.
  const SeenTensor unknown{draft.dtype, {{0}, {1}}, {}, false, ""};
  std::vector<const SeenTensor*> results;
  if (returned != nullptr) results = tensors_of_result(*returned, pending);
  if (results.empty() && (returned == nullptr || !pending.list)) results.push_back(nullptr);
  List items;
  for (const SeenTensor* result : results) {
    const std::string name = argument.name + (pending.list ? std::to_string(items.size()) : "");
    items.emplace_back(TensorRef{
        add_tensor(program.bindings[0], name, result != nullptr ? *result : unknown, pending)});
  }
  argument.value = pending.list ? Value(items) : items[0];
  if (pending.share_with >= 0 && program.tangents.empty() && !items.empty()) {
    share_storage(program, items[0].get_if<TensorRef>()->index, pending.share_with,
                  pending.sharing);
  }
}

Case one_call(const Draft& draft, Call call) {
  Case program{{draft.program.bindings[0]}, {std::move(call)}, ResultRef{}, {}};
  prune(program);
  return program;
}

void fill_arguments(Draft& draft, bool outs, const Observation& observation) {
  for (const Pending& pending : draft.pending) {
    if ((pending.source == Pending::Source::Out) == outs)
      fill_argument(draft, pending, std::get_if<Returned>(&observation));
  }
}

}  // namespace

DType changed_dtype(DType dtype, DTypeChange change) {
  using enum DType;
  switch (change) {
    case DTypeChange::None:
      break;
    case DTypeChange::Wider:
      if (dtype == Float64 || dtype == Complex64) return Complex128;
      if (dtype == Complex128) return Complex64;
      if (is_inexact(dtype)) return dtype == Float32 ? Float64 : Float32;
      return dtype == Int64 ? Float64 : Int64;
    case DTypeChange::Narrower:
      if (is_complex(dtype)) return dtype == Complex128 ? Complex64 : Complex128;
      if (is_floating(dtype))
        return dtype == Float64 ? Float32 : dtype == Float16 ? BFloat16 : Float16;
      return dtype == Int64 ? Int32 : dtype == UInt8 ? Int8 : UInt8;
    case DTypeChange::LowerKind:
      if (is_complex(dtype)) return real_dtype(dtype);
      return is_integer(dtype) ? Bool : Int64;
    case DTypeChange::HigherKind:
      if (is_complex(dtype)) return Int64;
      return is_floating(dtype) ? complex_dtype(dtype) : Float32;
  }
  return dtype;
}

std::optional<Case> resolve(Draft draft, const Probe& probe) {
  if (draft.forward) {
    const Observation forward = probe(one_call(draft, *draft.forward), false);
    if (!std::holds_alternative<Returned>(forward)) return std::nullopt;
    fill_arguments(draft, false, forward);
  }
  if (std::ranges::count(draft.pending, Pending::Source::Out, &Pending::source) > 0) {
    Observation results = Declined{};
    if (!draft.functional.empty()) {
      Call call{draft.functional, draft.program.calls.back().arguments};
      std::erase_if(call.arguments,
                    [](const Argument& argument) { return argument.access == Access::Out; });
      results = probe(one_call(draft, std::move(call)), true);
    }
    fill_arguments(draft, true, results);
  }
  prune(draft.program);
  return std::move(draft.program);
}

}  // namespace opconform
