// Views that give the same elements another shape.

#include <algorithm>
#include <array>

#include "generators/evaluate.h"
#include "generators/moves.h"
#include "generators/view_model.h"

namespace opconform {
namespace {

/// Two factors of `size`.
Dims factors_of(Turn& turn, int64_t size) {
  Dims divisors{1};
  for (int64_t n = 2; n <= size; ++n) {
    if (size % n == 0) divisors.push_back(n);
  }
  const int64_t first = divisors[turn.constant(0, std::ssize(divisors) - 1, 1)];
  return {first, size / first};
}

/// `sizes` with those from `first` to `last` replaced.
Dims spliced(Dims sizes, int64_t first, int64_t last, const Dims& replacement) {
  sizes.insert(sizes.erase(sizes.begin() + first, sizes.begin() + last + 1), replacement.begin(),
               replacement.end());
  return sizes;
}

Dims merged(const Dims& sizes, int64_t first, int64_t last) {
  return spliced(sizes, first, last, {product({sizes.begin() + first, sizes.begin() + last + 1})});
}

Dims another_shape(Turn& turn) {
  const Dims& sizes = turn.geometry().sizes;
  const int64_t way = turn.constant(0, 4, 0);
  if (way == 0 || sizes.empty()) return {product(sizes)};
  if (way == 1) return {sizes.rbegin(), sizes.rend()};
  if (way == 2) return factors_of(turn, product(sizes));
  const int64_t dim = turn.dim(turn.rank());
  return way == 3 ? spliced(sizes, dim, dim, factors_of(turn, sizes[dim]))
                  : merged(sizes, dim, std::min(dim + 1, turn.rank() - 1));
}

/// One size is often left for PyTorch to work out.
List with_a_blank(Turn& turn, Dims sizes) {
  const int64_t blank = turn.dim(std::ssize(sizes));
  if (turn.chance(50) && product(sizes) > 0) sizes[blank] = -1;
  return to_list(sizes);
}

bool view_or_copy(Turn& turn, const Dims& sizes, bool may_copy) {
  const auto view = reshaped(turn.geometry(), sizes);
  if (view) return sizes == turn.geometry().sizes && may_copy ? turn.same() : turn.view(view);
  return may_copy && product(sizes) == turn.geometry().numel() &&
         turn.fresh(contiguous(sizes), turn.self().dtype);
}

template <bool MayCopy>
bool reshape(Turn& turn) {
  const Dims sizes = another_shape(turn);
  turn.call({with_a_blank(turn, sizes)});
  return view_or_copy(turn, sizes, MayCopy);
}

template <bool MayCopy>
bool reshape_as(Turn& turn) {
  if (turn.other() == nullptr || turn.other()->opaque) return false;
  turn.call({turn.other()->ref});
  return view_or_copy(turn, turn.other()->geometry.sizes, MayCopy);
}

/// Its strides are those of one layout, so it is given only tensors that can have no other.
bool reshape_alias(Turn& turn) {
  if (!turn.geometry().is_contiguous()) return false;
  const auto view = reshaped(turn.geometry(), another_shape(turn));
  if (view) turn.call({to_list(view->sizes), to_list(view->strides)});
  return turn.view(view);
}

bool flatten(Turn& turn) {
  if (turn.rank() == 0) return false;
  const int64_t first = turn.dim(turn.rank());
  const int64_t last = turn.constant(first, turn.rank() - 1, turn.rank() - 1);
  turn.call({first, turn.spelled(last, turn.rank())});
  return view_or_copy(turn, merged(turn.geometry().sizes, first, last), true);
}

bool ravel(Turn& turn) {
  turn.call();
  const Dims flat{turn.geometry().numel()};
  return turn.geometry().is_contiguous() ? turn.view(reshaped(turn.geometry(), flat))
                                         : turn.fresh(contiguous(flat), turn.self().dtype);
}

bool unflatten(Turn& turn) {
  if (turn.rank() == 0) return false;
  const int64_t dim = turn.dim(turn.rank());
  const Dims factors = factors_of(turn, turn.size(dim));
  turn.call({turn.spelled(dim, turn.rank()), with_a_blank(turn, factors)});
  return turn.view(reshaped(turn.geometry(), spliced(turn.geometry().sizes, dim, dim, factors)));
}

bool unsqueeze(Turn& turn) {
  const int64_t dim = turn.dim(turn.rank() + 1);
  turn.call({turn.spelled(dim, turn.rank() + 1)});
  return turn.view(unsqueezed(turn.geometry(), dim));
}

bool squeeze(Turn& turn) {
  if (turn.rank() == 0) return false;
  const auto& parameters = turn.op().schema.arguments;
  const Dims& sizes = turn.geometry().sizes;
  // A dimension that is longer than 1 is a valid one too, and stays.
  const int64_t first_one = std::ranges::find(sizes, 1) - sizes.begin();
  const int64_t any = turn.dim(turn.rank());
  const int64_t chosen = turn.chance(20) || first_one == turn.rank() ? any : first_one;
  const Value dim = turn.spelled(chosen, turn.rank());
  turn.call(parameters.size() == 1    ? List{}
            : parameters[1].type.list ? List{Value(List(1, dim))}
                                      : List{dim});
  Geometry to = turn.geometry();
  for (int64_t d = turn.rank() - 1; d >= 0; --d) {
    if (to.sizes[d] == 1 && (parameters.size() == 1 || d == chosen)) to = selected(to, d, 0);
  }
  return turn.view(to);
}

bool expand(Turn& turn) {
  Dims sizes = turn.geometry().sizes;
  for (int64_t& size : sizes) {
    const int64_t longer = turn.number(1, 4, 2);
    if (size == 1) size = longer;
  }
  if (turn.chance(60)) sizes.insert(sizes.begin(), turn.number(1, 4, 2));
  turn.call({to_list(sizes)});
  return turn.view(expanded(turn.geometry(), sizes));
}

bool expand_as(Turn& turn) {
  if (turn.other() == nullptr || turn.other()->opaque) return false;
  turn.call({turn.other()->ref});
  return turn.view(expanded(turn.geometry(), turn.other()->geometry.sizes));
}

/// It never grows, since the elements that it would gain are undefined.
bool resize(Turn& turn) {
  const Geometry from = turn.geometry();
  if (!from.is_contiguous() || from.numel() == 0) return false;
  Dims sizes;
  if (turn.op().schema.arguments[1].type.base == BaseType::Tensor) {
    if (turn.other() == nullptr || turn.other()->opaque) return false;
    sizes = turn.other()->geometry.sizes;
    turn.call({turn.other()->ref});
  } else {
    sizes = factors_of(turn, turn.constant(1, from.numel(), from.numel()));
    turn.call({to_list(sizes)});
  }
  if (sizes == from.sizes) return turn.view(from);
  return product(sizes) <= from.numel() &&
         turn.view(Geometry{sizes, contiguous_strides(sizes), from.offset, from.conj, from.neg});
}

}  // namespace

std::span<const Move> reshaping_moves() {
  using enum MoveKind;
  using enum Spelling;
  static constexpr std::array kMoves{Move{"aten::view", View, Method, reshape<false>, 6},
                                     Move{"aten::reshape", View, Method, reshape<true>, 4},
                                     Move{"aten::view_as", View, Method, reshape_as<false>},
                                     Move{"aten::reshape_as", View, Method, reshape_as<true>},
                                     Move{"aten::_reshape_alias", View, Op, reshape_alias},
                                     Move{"aten::flatten.using_ints", View, Method, flatten, 2},
                                     Move{"aten::ravel", View, Method, ravel},
                                     Move{"aten::unflatten.int", View, Method, unflatten},
                                     Move{"aten::unsqueeze", View, Method, unsqueeze, 3},
                                     Move{"aten::squeeze", View, Method, squeeze},
                                     Move{"aten::squeeze.dim", View, Method, squeeze},
                                     Move{"aten::squeeze.dims", View, Method, squeeze},
                                     Move{"aten::expand", View, Method, expand, 3},
                                     Move{"aten::broadcast_to", View, Method, expand},
                                     Move{"aten::expand_as", View, Method, expand_as},
                                     Move{"aten::unsqueeze_", Metadata, Method, unsqueeze, 2},
                                     Move{"aten::squeeze_", Metadata, Method, squeeze},
                                     Move{"aten::squeeze_.dim", Metadata, Method, squeeze},
                                     Move{"aten::squeeze_.dims", Metadata, Method, squeeze},
                                     Move{"aten::resize_", Metadata, Method, resize, 2},
                                     Move{"aten::resize_as_", Metadata, Method, resize}};

  return kMoves;
}

}  // namespace opconform
