// Views that give the same elements another shape.

#include <algorithm>
#include <array>

#include "generators/constraints/evaluate.h"
#include "generators/programs/step_forms.h"
#include "generators/programs/view_model.h"

namespace opconform {
namespace {

/// Two factors of `size`.
Dims factors_of(StepBuilder& builder, int64_t size) {
  Dims divisors{1};
  for (int64_t n = 2; n <= size; ++n) {
    if (size % n == 0) divisors.push_back(n);
  }
  const int64_t first = divisors[builder.constant(0, std::ssize(divisors) - 1, 1)];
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

Dims another_shape(StepBuilder& builder) {
  const Dims& sizes = builder.geometry().sizes;
  const int64_t way = builder.constant(0, 4, 0);
  if (way == 0 || sizes.empty()) return {product(sizes)};
  if (way == 1) return {sizes.rbegin(), sizes.rend()};
  if (way == 2) return factors_of(builder, product(sizes));
  const int64_t dim = builder.dim(builder.rank());
  return way == 3 ? spliced(sizes, dim, dim, factors_of(builder, sizes[dim]))
                  : merged(sizes, dim, std::min(dim + 1, builder.rank() - 1));
}

/// One size is often left for PyTorch to work out.
List with_a_blank(StepBuilder& builder, Dims sizes) {
  const int64_t blank = builder.dim(std::ssize(sizes));
  if (builder.chance(50) && product(sizes) > 0) sizes[blank] = -1;
  return to_list(sizes);
}

bool view_or_copy(StepBuilder& builder, const Dims& sizes, bool may_copy) {
  const auto view = reshaped(builder.geometry(), sizes);
  if (view)
    return sizes == builder.geometry().sizes && may_copy ? builder.same() : builder.view(view);
  return may_copy && product(sizes) == builder.geometry().numel() &&
         builder.fresh(contiguous(sizes), builder.self().dtype);
}

template <bool MayCopy>
bool reshape(StepBuilder& builder) {
  const Dims sizes = another_shape(builder);
  builder.call({with_a_blank(builder, sizes)});
  return view_or_copy(builder, sizes, MayCopy);
}

template <bool MayCopy>
bool reshape_as(StepBuilder& builder) {
  if (builder.other() == nullptr || builder.other()->opaque) return false;
  builder.call({builder.other()->ref});
  return view_or_copy(builder, builder.other()->geometry.sizes, MayCopy);
}

/// Its strides are those of one layout, so it is given only tensors that can have no other.
bool reshape_alias(StepBuilder& builder) {
  if (!builder.geometry().is_contiguous()) return false;
  const auto view = reshaped(builder.geometry(), another_shape(builder));
  if (view) builder.call({to_list(view->sizes), to_list(view->strides)});
  return builder.view(view);
}

bool flatten(StepBuilder& builder) {
  if (builder.rank() == 0) return false;
  const int64_t first = builder.dim(builder.rank());
  const int64_t last = builder.constant(first, builder.rank() - 1, builder.rank() - 1);
  builder.call({first, builder.spelled(last, builder.rank())});
  return view_or_copy(builder, merged(builder.geometry().sizes, first, last), true);
}

bool ravel(StepBuilder& builder) {
  builder.call();
  const Dims flat{builder.geometry().numel()};
  return builder.geometry().is_contiguous() ? builder.view(reshaped(builder.geometry(), flat))
                                            : builder.fresh(contiguous(flat), builder.self().dtype);
}

bool unflatten(StepBuilder& builder) {
  if (builder.rank() == 0) return false;
  const int64_t dim = builder.dim(builder.rank());
  const Dims factors = factors_of(builder, builder.size(dim));
  builder.call({builder.spelled(dim, builder.rank()), with_a_blank(builder, factors)});
  return builder.view(
      reshaped(builder.geometry(), spliced(builder.geometry().sizes, dim, dim, factors)));
}

bool unsqueeze(StepBuilder& builder) {
  const int64_t dim = builder.dim(builder.rank() + 1);
  builder.call({builder.spelled(dim, builder.rank() + 1)});
  return builder.view(unsqueezed(builder.geometry(), dim));
}

bool squeeze(StepBuilder& builder) {
  if (builder.rank() == 0) return false;
  const auto& parameters = builder.op().schema.arguments;
  const Dims& sizes = builder.geometry().sizes;
  // A dimension that is longer than 1 is a valid one too, and stays.
  const int64_t first_one = std::ranges::find(sizes, 1) - sizes.begin();
  const int64_t any = builder.dim(builder.rank());
  const int64_t chosen = builder.chance(20) || first_one == builder.rank() ? any : first_one;
  const Value dim = builder.spelled(chosen, builder.rank());
  builder.call(parameters.size() == 1    ? List{}
               : parameters[1].type.list ? List{Value(List(1, dim))}
                                         : List{dim});
  Geometry to = builder.geometry();
  for (int64_t d = builder.rank() - 1; d >= 0; --d) {
    if (to.sizes[d] == 1 && (parameters.size() == 1 || d == chosen)) to = selected(to, d, 0);
  }
  return builder.view(to);
}

bool expand(StepBuilder& builder) {
  Dims sizes = builder.geometry().sizes;
  for (int64_t& size : sizes) {
    const int64_t longer = builder.number(1, 4, 2);
    if (size == 1) size = longer;
  }
  if (builder.chance(60)) sizes.insert(sizes.begin(), builder.number(1, 4, 2));
  builder.call({to_list(sizes)});
  return builder.view(expanded(builder.geometry(), sizes));
}

bool expand_as(StepBuilder& builder) {
  if (builder.other() == nullptr || builder.other()->opaque) return false;
  builder.call({builder.other()->ref});
  return builder.view(expanded(builder.geometry(), builder.other()->geometry.sizes));
}

/// It never grows, since the elements that it would gain are undefined.
bool resize(StepBuilder& builder) {
  const Geometry from = builder.geometry();
  if (!from.is_contiguous() || from.numel() == 0) return false;
  Dims sizes;
  if (builder.op().schema.arguments[1].type.base == BaseType::Tensor) {
    if (builder.other() == nullptr || builder.other()->opaque) return false;
    sizes = builder.other()->geometry.sizes;
    builder.call({builder.other()->ref});
  } else {
    sizes = factors_of(builder, builder.constant(1, from.numel(), from.numel()));
    builder.call({to_list(sizes)});
  }
  if (sizes == from.sizes) return builder.view(from);
  return product(sizes) <= from.numel() &&
         builder.view(Geometry{sizes, contiguous_strides(sizes), from.offset, from.conj, from.neg});
}

}  // namespace

std::span<const StepForm> reshaping_forms() {
  using enum StepKind;
  using enum Spelling;
  static constexpr std::array kMoves{StepForm{"aten::view", View, Method, reshape<false>, 6},
                                     StepForm{"aten::reshape", View, Method, reshape<true>, 4},
                                     StepForm{"aten::view_as", View, Method, reshape_as<false>},
                                     StepForm{"aten::reshape_as", View, Method, reshape_as<true>},
                                     StepForm{"aten::_reshape_alias", View, Op, reshape_alias},
                                     StepForm{"aten::flatten.using_ints", View, Method, flatten, 2},
                                     StepForm{"aten::ravel", View, Method, ravel},
                                     StepForm{"aten::unflatten.int", View, Method, unflatten},
                                     StepForm{"aten::unsqueeze", View, Method, unsqueeze, 3},
                                     StepForm{"aten::squeeze", View, Method, squeeze},
                                     StepForm{"aten::squeeze.dim", View, Method, squeeze},
                                     StepForm{"aten::squeeze.dims", View, Method, squeeze},
                                     StepForm{"aten::expand", View, Method, expand, 3},
                                     StepForm{"aten::broadcast_to", View, Method, expand},
                                     StepForm{"aten::expand_as", View, Method, expand_as},
                                     StepForm{"aten::unsqueeze_", Metadata, Method, unsqueeze, 2},
                                     StepForm{"aten::squeeze_", Metadata, Method, squeeze},
                                     StepForm{"aten::squeeze_.dim", Metadata, Method, squeeze},
                                     StepForm{"aten::squeeze_.dims", Metadata, Method, squeeze},
                                     StepForm{"aten::resize_", Metadata, Method, resize, 2},
                                     StepForm{"aten::resize_as_", Metadata, Method, resize}};

  return kMoves;
}

}  // namespace opconform
