#include "core/case/shrink_case.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <optional>
#include <ranges>
#include <set>
#include <utility>

#include "core/case/placement.h"
#include "core/util/error.h"

namespace opconform {
namespace {

using Edit = std::function<void(Case&)>;
using TensorEdit = std::function<void(Binding&, int tensor)>;

constexpr int kEveryTensor = -1;

/// An edit of layouts or sizes, which other arguments may count on if the op addresses storage.
Edit on_tensors(TensorEdit edit, int only = kEveryTensor) {
  return [edit = std::move(edit), only](Case& program) {
    if (program.rules.addresses_storage) return;
    for (Binding& binding : program.bindings) {
      for (int t = 0; t < std::ssize(binding.tensors); ++t) {
        if (only == kEveryTensor || t == only) edit(binding, t);
      }
    }
  };
}

/// Makes the tensors that pass `test` contiguous, and leaves them their offsets and lazy bits.
Edit rearranging(bool (*test)(const Geometry&, bool is_shared)) {
  return on_tensors([test](Binding& binding, int t) {
    const Geometry was = binding.tensors[t].geometry;
    if (test(was, binding.users(binding.tensors[t].storage) > 1))
      lay_out_anew(binding, t,
                   {.offset = static_cast<uint8_t>(was.offset), .conj = was.conj, .neg = was.neg});
  });
}

void remove_offset(Binding& binding, int t) {
  Tensor& tensor = binding.tensors[t];
  Storage& storage = binding.storages[tensor.storage];
  if (binding.users(tensor.storage) > 1 || tensor.geometry.offset > storage.size()) return;
  const auto skipped = tensor.geometry.offset * static_cast<int64_t>(element_size(storage.dtype));
  storage.bytes.erase(storage.bytes.begin(), storage.bytes.begin() + skipped);
  tensor.geometry.offset = 0;
  // The unused memory behind it came with that before it.
  storage.bytes.resize(tensor.geometry.extent() * element_size(storage.dtype));
}

void remove_neg(Binding& binding, int t) {
  const Binding before = binding;
  Tensor& tensor = binding.tensors[t];
  if (!tensor.geometry.neg || binding.users(tensor.storage) > 1) return;
  tensor.geometry.neg = false;
  for (int64_t i = 0; i < tensor.geometry.numel(); ++i) binding.set(t, i, before.get(t, i));
}

void lay_out_plainly(Binding& binding, int t) { lay_out_anew(binding, t, {}); }

/// Cuts each dimension of size `from`, so that sizes that were equal stay so.
TensorEdit slicing(int64_t from, int64_t to) {
  return [from, to](Binding& binding, int t) {
    Geometry& geometry = binding.tensors[t].geometry;
    const bool was_dense = binding.sole_user(binding.tensors[t].storage) == t &&
                           geometry.offset == 0 && geometry.extent() == geometry.numel() &&
                           !geometry.overlaps_itself();
    const Geometry was = geometry;
    std::ranges::replace(geometry.sizes, from, to);
    if (!was_dense || geometry == was) return;
    // It stays dense, with its dimensions in the same order.
    const Binding before = binding;
    std::vector<size_t> order(was.sizes.size());
    std::iota(order.rbegin(), order.rend(), 0);
    std::ranges::stable_sort(order, {}, [&](size_t d) { return was.strides[d]; });
    int64_t count = 1;
    for (const size_t d : order)
      geometry.strides[d] = std::exchange(count, count * geometry.sizes[d]);
    binding.storages[binding.tensors[t].storage].bytes.resize(count *
                                                              element_size(binding.dtype(t)));
    for (int64_t i = 0; i < count; ++i) binding.set(t, i, before.get(t, i));
  };
}

std::set<int64_t> sizes_from(const Case& program, int64_t least) {
  std::set<int64_t> sizes;
  for (const Tensor& tensor : program.bindings[0].tensors)
    sizes.insert(tensor.geometry.sizes.begin(), tensor.geometry.sizes.end());
  sizes.erase(sizes.begin(), sizes.lower_bound(least));
  return sizes;
}

/// Cuts a size in the tensors, and in the shapes that calls are given.
Edit shortening(int64_t from, int64_t to) {
  return [from, to](Case& program) {
    on_tensors(slicing(from, to))(program);
    for (Call& call : program.calls) {
      for (Argument& argument : call.arguments) {
        auto* sizes = argument.value.get_if<List>();
        if (sizes != nullptr && argument.is_shape())
          std::ranges::replace(*sizes, Value(from), Value(to));
      }
    }
  };
}

/// Of two large sizes, one may follow from the other.
void remove_large_size(Case& program) {
  constexpr int64_t kLarge = 9;
  constexpr int64_t kOrdinary = 4;
  const std::set<int64_t> sizes = sizes_from(program, kLarge);
  if (sizes.size() == 1 && program.bindings.size() == 1)
    on_tensors(slicing(*sizes.begin(), kOrdinary))(program);
}

/// Puts a neighbour in place of each such number, which is likelier than a constant to be valid.
Edit replacing(bool (*is_special)(double)) {
  return [is_special](Case& program) {
    const auto is_ordinary = [&](const Element& value) {
      return !is_special(value.real) && !is_special(value.imag);
    };
    for (Binding& binding : program.bindings) {
      for (Storage& storage : binding.storages) {
        Element neighbour = number_element(1);
        for (int64_t i = 0; is_inexact(storage.dtype) && i < storage.size(); ++i) {
          if (is_ordinary(storage.get(i))) neighbour = storage.get(i);
          if (!is_ordinary(storage.get(i))) storage.set(i, neighbour);
        }
      }
    }
    for_each_value(program, [&](Value& value) {
      if (value.is<double>() && is_special(*value.get_if<double>())) value = 1.0;
    });
  };
}

Edit casting(bool (*is_unusual)(DType)) {
  return [is_unusual](Case& program) {
    for (Binding& binding : program.bindings) {
      for (Storage& storage : binding.storages) {
        if (!is_unusual(storage.dtype)) continue;
        Storage cast{DType::Float32, {}, storage.on_cpu};
        cast.grow(storage.size(), {});
        for (int64_t i = 0; i < storage.size(); ++i)
          cast.set(i, number_element(storage.get(i).real));
        storage = std::move(cast);
      }
      for (Tensor& tensor : binding.tensors)
        tensor.geometry.conj &= is_complex(binding.storages[tensor.storage].dtype);
    }
    for_each_value(program, [&](Value& value) {
      if (value.is<DType>() && is_unusual(*value.get_if<DType>())) value = DType::Float32;
    });
  };
}

const std::map<std::string, Edit>& edits_that_keep_values() {
  static const std::map<std::string, Edit> edits{
      {"overlap", rearranging([](const Geometry&, bool is_shared) { return is_shared; })},
      {"expanded", rearranging([](const Geometry& geometry, bool is_shared) {
         return !is_shared && geometry.overlaps_itself();
       })},
      {"noncontiguous", rearranging([](const Geometry& geometry, bool is_shared) {
         return !is_shared && geometry.strides != contiguous_strides(geometry.sizes) &&
                !geometry.overlaps_itself();
       })},
      {"offset", on_tensors(remove_offset)},
      {"neg", on_tensors(remove_neg)},
      {"public_name", [](Case& program) { program.calls[0].python.clear(); }}};
  return edits;
}

const std::map<std::string, Edit>& edits_of_values() {
  static const std::map<std::string, Edit> edits{
      {"large", remove_large_size},
      {"nan", replacing([](double x) { return std::isnan(x); })},
      {"inf", replacing([](double x) { return std::isinf(x); })},
      {"negative_zero", replacing([](double x) { return x == 0 && std::signbit(x); })},
      {"extreme", replacing([](double x) {
         return std::isfinite(x) && x != 0 && (std::fabs(x) >= 64 || std::fabs(x) < 0.005);
       })},
      {"dtype:half", casting([](DType t) { return t == DType::Float16 || t == DType::BFloat16; })},
      {"dtype:float8", casting([](DType t) { return is_float8(t); })},
      {"dtype:bool", casting([](DType t) { return t == DType::Bool; })},
      {"dtype:double", casting([](DType t) { return t == DType::Float64; })},
      {"dtype:complex", casting([](DType t) { return is_complex(t); })},
      {"dtype:integer", casting([](DType t) { return is_integer(t); })}};
  return edits;
}

/// What used the call's result gets its first tensor.
void remove_call(Case& program, int index) {
  Value operand;
  for (const Argument& argument : program.calls[index].arguments) {
    for_each_leaf(argument.value, [&](const Value& leaf) {
      if (operand.is<None>() && (leaf.is<TensorRef>() || leaf.is<ResultRef>())) operand = leaf;
    });
  }
  program.calls[index].arguments.clear();
  for_each_value(program, [&](Value& value) {
    if (value.is<ResultRef>() && value.get_if<ResultRef>()->call == index) value = operand;
  });
  program = without_dead_calls(std::move(program));
}

template <class T>
void erase_one_of_several(std::vector<T>& items, int64_t index) {
  if (items.size() > 1) items.erase(items.begin() + index);
}

void count_up(Binding& binding, int t) {
  // In another order than that of its storage, a long tensor would lose its period.
  if (binding.tensors[t].geometry.numel() > kLongestPlainStorage && !binding.fills_storage(t))
    return;
  for (int64_t i = 0; is_inexact(binding.dtype(t)) && i < binding.tensors[t].geometry.numel(); ++i)
    binding.set(t, i, number_element(static_cast<double>((i % 9) + 1)));
}

std::vector<Edit> all_edits(const Case& program) {
  std::vector<Edit> edits;
  for (int i = 0; i < std::ssize(program.bindings); ++i)
    edits.emplace_back([i](Case& edited) { erase_one_of_several(edited.bindings, i); });
  for (int i = static_cast<int>(program.calls.size()); i-- > 0;)
    edits.emplace_back([i](Case& edited) { remove_call(edited, i); });
  const List* results = program.returns.get_if<List>();
  for (int i = 0;
       results != nullptr && program.rules.results.size() < 2 && i < std::ssize(*results); ++i)
    edits.emplace_back(
        [i](Case& edited) { erase_one_of_several(*edited.returns.get_if<List>(), i); });
  for (int i = 0; i < std::ssize(program.tangents); ++i)
    edits.emplace_back([i](Case& edited) { erase_one_of_several(edited.tangents, i); });
  for (const auto* named : {&edits_that_keep_values(), &edits_of_values()}) {
    for (const auto& [name, edit] : *named) edits.push_back(edit);
  }
  const int tensors = static_cast<int>(program.bindings[0].tensors.size());
  for (int t = 0; t < tensors; ++t) edits.push_back(on_tensors(lay_out_plainly, t));
  for (const int64_t size :
       program.bindings.size() == 1 ? sizes_from(program, 2) : std::set<int64_t>{}) {
    for (const int64_t shorter : std::set<int64_t>{1, size / 2, size - 1})
      edits.push_back(shortening(size, shorter));
  }
  for (int t = 0; t < tensors; ++t) {
    if (program.access(t) != Access::Out) edits.push_back(on_tensors(count_up, t));
  }
  return edits;
}

/// Nothing if the edit changes nothing, or leaves no valid case.
std::optional<Case> edited(const Case& program, const Edit& edit) {
  Case changed = program;
  edit(changed);
  if (changed == program || changed.calls.empty()) return std::nullopt;
  prune(changed);
  try {
    validate(changed);
  } catch (const InputError&) {
    return std::nullopt;
  }
  return changed;
}

bool keep_if_it_fails(Case& failing, const Edit& edit, const FailsAlike& fails_alike) {
  auto next = edited(failing, edit);
  if (!next || *next == failing || !fails_alike(*next)) return false;
  failing = std::move(*next);
  return true;
}

}  // namespace

Case shrink_case(Case failing, const FailsAlike& fails_alike) {
  // Counting up in tensors that overlap can undo each other.
  constexpr int kMostPasses = 8;
  for (int pass = 0; pass < kMostPasses; ++pass) {
    const Case before = failing;
    std::vector<Edit> edits = all_edits(failing);
    for (size_t i = 0; i < edits.size(); ++i) {
      if (keep_if_it_fails(failing, edits[i], fails_alike)) edits = all_edits(failing);
    }
    if (failing == before) break;
  }
  return failing;
}

bool has_trigger(const Case& program, const std::string& name) {
  Case changed = program;
  (can_shrink_away(name, false) ? edits_that_keep_values() : edits_of_values()).at(name)(changed);
  return changed != program;
}

Case shrink_tensors(Case failing, bool may_change_values, const FailsAlike& fails_alike) {
  const std::set<int64_t> sizes =
      failing.bindings.size() == 1 ? sizes_from(failing, 3) : std::set<int64_t>{};
  for (const int64_t size : std::views::reverse(sizes)) {
    // Past none, one and two vectors of floats.
    for (const int64_t shorter : {2, 9, 17}) {
      if (shorter >= size || keep_if_it_fails(failing, shortening(size, shorter), fails_alike))
        break;
    }
  }
  if (may_change_values) keep_if_it_fails(failing, on_tensors(count_up), fails_alike);
  return failing;
}

Case without_call(Case program, int index) {
  remove_call(program, index);
  return program;
}

bool can_shrink_away(const std::string& name, bool may_change_values) {
  return edits_that_keep_values().contains(name) ||
         (may_change_values && edits_of_values().contains(name));
}

Case shrink_trigger(Case failing, std::vector<std::string>& trigger,
                    const FailsAlike& fails_alike) {
  std::erase_if(trigger, [&](const std::string& name) {
    const auto& edits = can_shrink_away(name, false) ? edits_that_keep_values() : edits_of_values();
    return edits.contains(name) && keep_if_it_fails(failing, edits.at(name), fails_alike);
  });
  return failing;
}

}  // namespace opconform
