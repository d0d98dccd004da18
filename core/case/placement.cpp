#include "core/case/placement.h"

#include <algorithm>
#include <numeric>

namespace opconform {
namespace {

/// Dense strides in which `order` lists the dimensions from the outermost to the innermost.
Dims strides_in_order(const Dims& sizes, const std::vector<size_t>& order) {
  Dims strides(sizes.size());
  int64_t step = 1;
  for (size_t i = order.size(); i > 0; --i) {
    strides[order[i - 1]] = step;
    step *= std::max<int64_t>(sizes[order[i - 1]], 1);
  }
  return strides;
}

Dims arranged_strides(const Dims& sizes, const Layout& layout) {
  const size_t rank = sizes.size();
  if (layout.arrangement == Arrangement::Contiguous || rank == 0) return contiguous_strides(sizes);
  const size_t chosen = rank - 1 - (layout.variant % rank);
  Dims backing = sizes;
  if (layout.arrangement == Arrangement::Expanded) {
    backing[chosen] = 1;
    Dims strides = contiguous_strides(backing);
    strides[chosen] = 0;
    return strides;
  }
  if (layout.arrangement == Arrangement::Gapped || rank == 1) {
    backing[chosen] *= 2;
    Dims strides = contiguous_strides(backing);
    strides[chosen] *= 2;
    return strides;
  }
  std::vector<size_t> order(rank);
  std::iota(order.begin(), order.end(), 0);
  if (layout.arrangement == Arrangement::ChannelsLast && rank >= 3) {
    const auto channels = order.begin() + (rank == 3 ? 0 : 1);
    std::rotate(channels, channels + 1, order.end());
  } else {
    // Any permutation but the first, which is the contiguous one.
    size_t others = 1;
    for (size_t n = 2; n <= std::min<size_t>(rank, 5); ++n) others *= n;
    for (size_t i = 0; i <= layout.variant % (others - 1); ++i)
      std::ranges::next_permutation(order);
  }
  return strides_in_order(sizes, order);
}

}  // namespace

int place(Binding& binding, std::string name, DType dtype, const Dims& sizes,
          const Layout& layout) {
  Geometry geometry{sizes, arranged_strides(sizes, layout), layout.offset,
                    layout.conj && is_complex(dtype), layout.neg && is_inexact(dtype)};
  Storage& storage = binding.storages.emplace_back(Storage{dtype, {}, layout.on_cpu});
  // An offset tensor also gets room behind it, where a write past its end can show.
  storage.grow(std::max(geometry.extent(), geometry.offset) + (layout.offset > 0 ? 1 : 0),
               kSentinel);
  binding.tensors.push_back(
      {std::move(name), static_cast<int>(binding.storages.size()) - 1, std::move(geometry)});
  return static_cast<int>(binding.tensors.size()) - 1;
}

void share_storage(Case& program, int follower, int leader, Sharing sharing) {
  Binding& binding = program.bindings[0];
  if (follower == leader || binding.dtype(follower) != binding.dtype(leader)) return;
  Tensor& moved = binding.tensors[follower];
  const Tensor& host = binding.tensors[leader];
  if (binding.storages[moved.storage].on_cpu != binding.storages[host.storage].on_cpu) return;
  const bool same_sizes = moved.geometry.sizes == host.geometry.sizes;
  if (sharing == Sharing::Identical && same_sizes) {
    for_each_value(program, [&](Value& value) {
      if (value == Value(TensorRef{follower})) value = TensorRef{leader};
    });
    return;
  }
  const Storage& from = binding.storages[moved.storage];
  Storage& to = binding.storages[host.storage];
  const int64_t taken = to.size();
  const Geometry before = moved.geometry;
  Geometry& after = moved.geometry;
  after.offset = sharing == Sharing::Disjoint
                     ? taken
                     : host.geometry.offset + (sharing == Sharing::Shifted ? 1 : 0);
  if (same_sizes && sharing != Sharing::Disjoint) after.strides = host.geometry.strides;
  to.grow(std::max(after.extent(), after.offset), kSentinel);
  for (int64_t i = 0, count = after.numel(); i < count; ++i) {
    if (after.position(i) >= taken) to.set(after.position(i), from.get(before.position(i)));
  }
  moved.storage = host.storage;
}

void lay_out_anew(Binding& binding, int tensor, const Layout& layout) {
  Tensor& old = binding.tensors[tensor];
  Binding made;
  place(made, old.name, binding.dtype(tensor), old.geometry.sizes, layout);
  for (int64_t i = 0, count = old.geometry.numel(); i < count; ++i)
    made.set(0, i, binding.get(tensor, i));
  made.storages[0].on_cpu = binding.storages[old.storage].on_cpu;
  old.geometry = std::move(made.tensors[0].geometry);
  if (binding.users(old.storage) > 1) {
    old.storage = static_cast<int>(binding.storages.size());
    binding.storages.emplace_back();
  }
  binding.storages[old.storage] = std::move(made.storages[0]);
}

Binding with_plain_layouts(Binding binding) {
  for (int t = 0; t < std::ssize(binding.tensors); ++t) {
    const Tensor& tensor = binding.tensors[t];
    if (tensor.geometry.conj || tensor.geometry.neg || binding.users(tensor.storage) > 1 ||
        !binding.fills_storage(t))
      lay_out_anew(binding, t, {});
  }
  return binding;
}

Dims nudged(Dims sizes, unsigned variant) {
  if (sizes.empty()) return {2};
  int64_t& size = sizes[sizes.size() - 1 - (variant / 2 % sizes.size())];
  size += variant % 2 == 1 && size > 1 ? -1 : 1;
  return sizes;
}

}  // namespace opconform
