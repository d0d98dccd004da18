#include "generators/programs/view_model.h"

#include <algorithm>
#include <numeric>

namespace opconform {
namespace {

void erase_dim(Geometry& geometry, int64_t dim) {
  geometry.sizes.erase(geometry.sizes.begin() + dim);
  geometry.strides.erase(geometry.strides.begin() + dim);
}

/// A stretch of elements that lie at equal distances.
struct Run {
  int64_t length;
  int64_t stride;
};

/// From the outermost to the innermost.
std::vector<Run> runs_of(const Geometry& geometry) {
  std::vector<Run> runs;
  for (size_t d = 0; d < geometry.sizes.size(); ++d) {
    const Run run{geometry.sizes[d], geometry.strides[d]};
    if (run.length == 1) continue;
    if (!runs.empty() && runs.back().stride == run.length * run.stride) {
      runs.back() = {runs.back().length * run.length, run.stride};
    } else {
      runs.push_back(run);
    }
  }
  return runs;
}

}  // namespace

Geometry sliced(Geometry from, int64_t dim, int64_t start, int64_t length, int64_t step) {
  from.offset += start * from.strides[dim];
  from.sizes[dim] = (length + step - 1) / step;
  from.strides[dim] *= step;
  return from;
}

Geometry selected(Geometry from, int64_t dim, int64_t index) {
  from.offset += index * from.strides[dim];
  erase_dim(from, dim);
  return from;
}

Geometry unsqueezed(Geometry from, int64_t dim) {
  const int64_t stride = dim < std::ssize(from.sizes) ? from.sizes[dim] * from.strides[dim] : 1;
  from.sizes.insert(from.sizes.begin() + dim, 1);
  from.strides.insert(from.strides.begin() + dim, stride);
  return from;
}

Geometry transposed(Geometry from, int64_t first, int64_t second) {
  std::swap(from.sizes[first], from.sizes[second]);
  std::swap(from.strides[first], from.strides[second]);
  return from;
}

Geometry permuted(const Geometry& from, const Dims& order) {
  Geometry to = from;
  for (size_t d = 0; d < order.size(); ++d) {
    to.sizes[d] = from.sizes[order[d]];
    to.strides[d] = from.strides[order[d]];
  }
  return to;
}

Geometry diagonal_of(Geometry from, int64_t offset, int64_t first, int64_t second) {
  const int64_t down = std::max<int64_t>(-offset, 0);
  const int64_t across = std::max<int64_t>(offset, 0);
  const int64_t length =
      std::max<int64_t>(std::min(from.sizes[first] - down, from.sizes[second] - across), 0);
  if (length > 0) from.offset += (down * from.strides[first]) + (across * from.strides[second]);
  from.sizes.push_back(length);
  from.strides.push_back(from.strides[first] + from.strides[second]);
  erase_dim(from, std::max(first, second));
  erase_dim(from, std::min(first, second));
  return from;
}

Geometry unfolded(Geometry from, int64_t dim, int64_t size, int64_t step) {
  from.sizes.push_back(size);
  from.strides.push_back(from.strides[dim]);
  from.sizes[dim] = ((from.sizes[dim] - size) / step) + 1;
  from.strides[dim] *= step;
  return from;
}

Geometry dense_like(const Geometry& like) {
  Dims order(like.sizes.size());
  std::iota(order.rbegin(), order.rend(), 0);
  std::ranges::stable_sort(order, {}, [&](int64_t d) { return like.strides[d]; });
  Geometry dense{like.sizes, like.strides};
  int64_t stride = 1;
  for (const int64_t d : order) {
    dense.strides[d] = stride;
    stride *= std::max<int64_t>(like.sizes[d], 1);
  }
  return dense;
}

Geometry contiguous(const Dims& sizes) { return {sizes, contiguous_strides(sizes)}; }

std::optional<Geometry> expanded(const Geometry& from, const Dims& sizes) {
  if (sizes.size() < from.sizes.size()) return std::nullopt;
  Geometry to{sizes, Dims(sizes.size()), from.offset, from.conj, from.neg};
  const size_t added = sizes.size() - from.sizes.size();
  for (size_t d = 0; d < from.sizes.size(); ++d) {
    if (from.sizes[d] == sizes[added + d]) {
      to.strides[added + d] = from.strides[d];
    } else if (from.sizes[d] != 1) {
      return std::nullopt;
    }
  }
  return to;
}

std::optional<Geometry> reshaped(const Geometry& from, const Dims& sizes) {
  if (product(sizes) != from.numel()) return std::nullopt;
  Geometry to{sizes, contiguous_strides(sizes), from.offset, from.conj, from.neg};
  if (from.numel() <= 1) return to;
  // Each new dimension must be cut from the inner end of one run.
  std::vector<Run> runs = runs_of(from);
  for (size_t d = sizes.size(); d > 0; --d) {
    if (runs.back().length == 1 && runs.size() > 1 && sizes[d - 1] > 1) runs.pop_back();
    Run& run = runs.back();
    if (run.length % sizes[d - 1] != 0) return std::nullopt;
    to.strides[d - 1] = run.stride;
    run = {run.length / sizes[d - 1], run.stride * sizes[d - 1]};
  }
  return to;
}

std::optional<Geometry> reinterpreted(Geometry from, DType before, DType after) {
  if (from.conj || from.neg) return std::nullopt;
  const auto old_size = static_cast<int64_t>(element_size(before));
  const auto new_size = static_cast<int64_t>(element_size(after));
  if (old_size == new_size) return from;
  if (from.sizes.empty() || from.strides.back() != 1) return std::nullopt;
  bool whole = true;
  const auto convert = [&](int64_t& count) {
    whole &= count * old_size % new_size == 0;
    count = count * old_size / new_size;
  };
  convert(from.sizes.back());
  convert(from.offset);
  std::for_each(from.strides.begin(), from.strides.end() - 1, convert);
  return whole ? std::optional(from) : std::nullopt;
}

}  // namespace opconform
