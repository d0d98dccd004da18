#include "core/source/python_view.h"

#include <algorithm>
#include <numeric>

#include "core/case/placement.h"
#include "core/source/python_literal.h"
#include "core/util/text.h"

namespace opconform {
namespace {

std::string bare_list(const Dims& numbers) {
  const std::string list = list_text(numbers);
  return list.substr(1, list.size() - 2);
}

std::string slice_text(int64_t start, int64_t size, int64_t step, int64_t length) {
  const bool reaches_end = start + (size * step) >= length;
  return (start > 0 ? std::to_string(start) : "") + ":" +
         (reaches_end ? "" : std::to_string(start + ((size - 1) * step) + 1)) +
         (step > 1 ? ":" + std::to_string(step) : "");
}

/// `order` lists the dimensions from the outermost in memory to the innermost.
std::optional<PlainView> view_in_order(const Geometry& geometry, const Dims& order) {
  const size_t rank = order.size();
  PlainView view{Dims(rank, 1), ""};
  std::vector<std::string> slices(rank, ":");
  bool expands = false;
  int64_t inner = 1;
  for (size_t k = rank; k-- > 0; inner *= view.backing[k]) {
    const int64_t size = geometry.sizes[order[k]];
    const int64_t stride = geometry.strides[order[k]];
    if (stride == 0 && size > 1) {
      expands = true;
      continue;
    }
    if (stride < inner || stride % inner != 0) return std::nullopt;
    const int64_t step = stride / inner;
    const int64_t next = k > 0 ? geometry.strides[order[k - 1]] : 0;
    view.backing[k] = next % (stride * size) == 0 ? size * step : next / inner;
    if (view.backing[k] <= (size - 1) * step) return std::nullopt;
    slices[k] = slice_text(0, size, step, view.backing[k]);
  }
  while (!slices.empty() && slices.back() == ":") slices.pop_back();
  if (!slices.empty()) view.steps = "[" + join(slices, ", ") + "]";
  Dims places(rank);
  for (size_t k = 0; k < rank; ++k) places[order[k]] = static_cast<int64_t>(k);
  if (!std::ranges::is_sorted(places))
    view.steps += rank == 2 ? ".t()" : ".permute(" + bare_list(places) + ")";
  if (expands) view.steps += ".expand(" + bare_list(geometry.sizes) + ")";
  return view;
}

}  // namespace

std::optional<PlainView> plain_view(const Geometry& geometry) {
  constexpr size_t kMostPermuted = 5;
  if (geometry.numel() == 0) return std::nullopt;
  Dims order(geometry.sizes.size());
  std::iota(order.begin(), order.end(), 0);
  std::optional<PlainView> best;
  do {
    auto view = view_in_order(geometry, order);
    if (view && (!best || product(view->backing) < product(best->backing))) best = std::move(view);
  } while (order.size() <= kMostPermuted && std::ranges::next_permutation(order).found);
  return best;
}

std::string view_of_vector(const Geometry& geometry, int64_t length) {
  const int64_t offset = geometry.offset;
  if (geometry.sizes.empty()) return "[" + std::to_string(offset) + "]";
  if (geometry.sizes.size() == 1 && geometry.sizes[0] > 0 && geometry.strides[0] > 0)
    return "[" + slice_text(offset, geometry.sizes[0], geometry.strides[0], length) + "]";
  const auto view = plain_view(geometry);
  if (!view || offset + product(view->backing) > length) {
    return ".as_strided(" + python_tuple(geometry.sizes) + ", " + python_tuple(geometry.strides) +
           (offset == 0 ? "" : ", " + std::to_string(offset)) + ")";
  }
  const std::string part = slice_text(offset, product(view->backing), 1, length);
  return (part == ":" ? "" : "[" + part + "]") +
         (view->backing.size() > 1 ? ".view(" + bare_list(view->backing) + ")" : "") + view->steps;
}

Case with_room_for_plain_views(Case program) {
  if (program.rules.addresses_storage) return program;
  for (Binding& binding : program.bindings) {
    for (const Tensor& tensor : binding.tensors) {
      Storage& storage = binding.storages[tensor.storage];
      // The gradient for a shared storage is as long as that is.
      const bool is_fixed = storage.size() > kLongestPlainStorage ||
                            (!program.backward.empty() && binding.users(tensor.storage) > 1);
      if (const auto view = is_fixed || tensor.geometry.sizes.size() < 2
                                ? std::nullopt
                                : plain_view(tensor.geometry))
        storage.grow(tensor.geometry.offset + product(view->backing), kSentinel);
    }
  }
  return program;
}

}  // namespace opconform
