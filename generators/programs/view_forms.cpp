// Views that pick elements, move dimensions or read the same elements in another way.

#include <algorithm>
#include <array>
#include <numeric>

#include "generators/constraints/evaluate.h"
#include "generators/programs/step_forms.h"
#include "generators/programs/view_model.h"

namespace opconform {
namespace {

bool alias(StepBuilder& builder) {
  builder.call();
  return builder.view(builder.geometry());
}

bool detach(StepBuilder& builder) { return !builder.differentiates() && alias(builder); }

bool itself(StepBuilder& builder) {
  builder.call();
  return builder.same();
}

bool select(StepBuilder& builder) {
  if (builder.rank() == 0) return false;
  const int64_t dim = builder.dim(builder.rank());
  if (builder.size(dim) == 0) return false;
  const int64_t index = builder.number(0, builder.size(dim) - 1, 0);
  builder.call({dim, builder.spelled(index, builder.size(dim))});
  return builder.view(selected(builder.geometry(), dim, index));
}

bool slice(StepBuilder& builder) {
  if (builder.rank() == 0) return false;
  const int64_t dim = builder.dim(builder.rank());
  const int64_t size = builder.size(dim);
  const bool has_start = builder.chance(65);
  const bool has_end = builder.chance(55);
  const int64_t start = builder.number(0, has_start ? size - 1 : 0, 1);
  // Python allows an end beyond the last element.
  const int64_t end = builder.number(has_end ? start + 1 : size, has_end ? size + 1 : size, size);
  const bool has_step = builder.chance(30);
  const int64_t step = builder.constant(has_step ? 2 : 1, has_step ? 3 : 1, 2);
  const Value from = builder.spelled(start, size);
  builder.call({dim, has_start ? from : Value(), has_end ? Value(end) : Value(), step});
  return builder.view(sliced(builder.geometry(), dim, start, std::min(end, size) - start, step));
}

bool narrow(StepBuilder& builder) {
  if (builder.rank() == 0) return false;
  const int64_t dim = builder.dim(builder.rank());
  const int64_t size = builder.size(dim);
  const int64_t start = builder.number(0, size - 1, 1);
  const int64_t length = builder.number(std::min<int64_t>(size, 1), size - start, 1);
  const bool by_tensor = builder.op().schema.arguments[2].type.base == BaseType::Tensor;
  const auto first =
      by_tensor ? builder.integer_input("start", start) : std::optional<Value>(start);
  if (!first) return false;
  builder.call({builder.spelled(dim, builder.rank()), *first, length});
  return builder.view(sliced(builder.geometry(), dim, start, length));
}

bool unfold(StepBuilder& builder) {
  if (builder.rank() == 0) return false;
  const int64_t dim = builder.dim(builder.rank());
  if (builder.size(dim) == 0) return false;
  const int64_t size = builder.constant(1, std::min<int64_t>(builder.size(dim), 3), 1);
  const int64_t step = builder.constant(1, 4, 1);
  builder.call({builder.spelled(dim, builder.rank()), size, step});
  if (!builder.view(unfolded(builder.geometry(), dim, size, step))) return false;
  builder.result().writable &= step >= size;
  return true;
}

/// It stays within its operand: what lies around a tensor is not the program's to see.
bool as_strided(StepBuilder& builder) {
  const Geometry from = builder.geometry();
  // The rest of a storage can be read through any view of it, so a compiler must keep that too.
  const int64_t rest = builder.state().memories[builder.self().memory].whole - from.offset;
  const bool goes_past = builder.is_compiled() && rest > from.numel() &&
                         builder.self().dtype == builder.state().binding.dtype(0) &&
                         builder.chance(60);
  if (from.numel() == 0 || from.overlaps_itself() ||
      (!goes_past && from.extent() - from.offset != from.numel()))
    return false;
  Geometry to{{}, {}, from.offset, from.conj, from.neg};
  int64_t room = (goes_past ? rest : from.numel()) - 1;
  for (int64_t d = builder.constant(1, 2, 1); d > 0; --d) {
    to.strides.push_back(builder.constant(1, 4, 1));
    to.sizes.push_back(builder.number(1, std::min<int64_t>((room / to.strides.back()) + 1, 4), 2));
    room -= (to.sizes.back() - 1) * to.strides.back();
  }
  List arguments{to_list(to.sizes), to_list(to.strides)};
  if (builder.chance(60)) arguments.emplace_back(to.offset += builder.number(0, room, 0));
  builder.call(std::move(arguments));
  if (!builder.view(to)) return false;
  builder.result().writable &= !to.overlaps_itself();
  return true;
}

std::pair<int64_t, int64_t> two_dims(StepBuilder& builder) {
  const int64_t first = builder.dim(builder.rank());
  return {first, (first + builder.constant(1, builder.rank() - 1, 1)) % builder.rank()};
}

bool diagonal(StepBuilder& builder) {
  if (builder.rank() < 2) return false;
  const auto [first, second] = two_dims(builder);
  const bool below = builder.chance(35);
  const int64_t offset =
      builder.number(0, builder.size(below ? first : second) - 1, 0) * (below ? -1 : 1);
  builder.call(
      {offset, builder.spelled(first, builder.rank()), builder.spelled(second, builder.rank())});
  return builder.view(diagonal_of(builder.geometry(), offset, first, second));
}

bool transpose(StepBuilder& builder) {
  if (builder.rank() < 2) return false;
  const auto [first, second] = two_dims(builder);
  builder.call({builder.spelled(first, builder.rank()), builder.spelled(second, builder.rank())});
  return builder.view(transposed(builder.geometry(), first, second));
}

template <bool OnlyMatrices, bool Conjugates>
bool swap_last_dims(StepBuilder& builder) {
  if (builder.rank() < 2 || (OnlyMatrices && builder.rank() > 2)) return false;
  builder.call();
  Geometry to = transposed(builder.geometry(), builder.rank() - 2, builder.rank() - 1);
  to.conj ^= Conjugates && is_complex(builder.self().dtype);
  return builder.view(to);
}

Dims all_dims(StepBuilder& builder) {
  Dims dims(builder.rank());
  std::iota(dims.begin(), dims.end(), 0);
  return dims;
}

bool permute(StepBuilder& builder) {
  Dims order = all_dims(builder);
  for (int64_t i = builder.constant(0, 23, 1); i > 0; --i) std::ranges::next_permutation(order);
  builder.call({to_list(order)});
  return builder.view(permuted(builder.geometry(), order));
}

bool movedim(StepBuilder& builder) {
  if (builder.rank() < 2) return false;
  const auto [from, to] = two_dims(builder);
  Dims order = all_dims(builder);
  std::erase(order, from);
  order.insert(order.begin() + to, from);
  List arguments{builder.spelled(from, builder.rank()), builder.spelled(to, builder.rank())};
  if (builder.op().schema.arguments[1].type.list)
    arguments = {List{arguments[0]}, List{arguments[1]}};
  builder.call(std::move(arguments));
  return builder.view(permuted(builder.geometry(), order));
}

bool conj(StepBuilder& builder) {
  if (!is_complex(builder.self().dtype))
    return builder.op().schema.name.name == "conj" && itself(builder);
  builder.call();
  Geometry to = builder.geometry();
  to.conj = !to.conj;
  return builder.view(to);
}

bool neg_view(StepBuilder& builder) {
  builder.call();
  Geometry to = builder.geometry();
  to.neg = !to.neg;
  return is_inexact(builder.self().dtype) && builder.view(to);
}

template <bool Geometry::* Bit>
bool resolve(StepBuilder& builder) {
  if (!(builder.geometry().*Bit)) return itself(builder);
  builder.call();
  return !builder.geometry().overlaps_itself() &&
         builder.fresh(dense_like(builder.geometry()), builder.self().dtype);
}

/// A complex tensor as real numbers, with a last dimension for the two parts.
Geometry parts_of(Geometry geometry) {
  for (int64_t& stride : geometry.strides) stride *= 2;
  geometry.offset *= 2;
  geometry.sizes.push_back(2);
  geometry.strides.push_back(1);
  geometry.conj = false;
  return geometry;
}

template <int Part>
bool part(StepBuilder& builder) {
  if (!is_complex(builder.self().dtype)) return Part == 0 && itself(builder);
  builder.call();
  Geometry to = selected(parts_of(builder.geometry()), builder.rank(), Part);
  to.neg ^= Part == 1 && builder.geometry().conj;
  return builder.view_as(real_dtype(builder.self().dtype), to);
}

bool view_as_real(StepBuilder& builder) {
  if (!is_complex(builder.self().dtype) || builder.geometry().conj) return false;
  builder.call();
  return builder.view_as(real_dtype(builder.self().dtype), parts_of(builder.geometry()));
}

bool view_as_complex(StepBuilder& builder) {
  const DType dtype = builder.self().dtype;
  if ((dtype != DType::Float32 && dtype != DType::Float64) || builder.rank() == 0 ||
      builder.size(builder.rank() - 1) != 2)
    return false;
  const auto pairs = reinterpreted(builder.geometry(), dtype, complex_dtype(dtype));
  builder.call();
  return pairs && builder.view_as(complex_dtype(dtype), selected(*pairs, builder.rank() - 1, 0));
}

bool view_dtype(StepBuilder& builder) {
  using enum DType;
  const DType from = builder.self().dtype;
  const std::array choices{from, Int32, Int64, Int16, UInt8, Float32, Float64, Complex64};
  const DType to = choices.at(builder.constant(0, std::ssize(choices) - 1, 0));
  // Other bits read as floats are NaNs and denormals, whose arithmetic is up to the kernel.
  const bool keeps_numbers = real_dtype(to) == real_dtype(from);
  if (!keeps_numbers && (is_inexact(to) || !builder.state().memories[builder.self().memory].exact))
    return false;
  builder.call({to});
  return !builder.differentiates() &&
         builder.view_as(to, reinterpreted(builder.geometry(), from, to));
}

bool make_contiguous(StepBuilder& builder) {
  if (builder.geometry().is_contiguous()) return itself(builder);
  builder.call();
  return builder.fresh(contiguous(builder.geometry().sizes), builder.self().dtype);
}

bool convert(StepBuilder& builder) {
  const DType from = builder.self().dtype;
  const std::string& overload = builder.op().schema.name.overload;
  DType to = !builder.chance(40) ? from : is_complex(from) ? DType::Complex128 : DType::Float64;
  if (overload == "other") {
    if (builder.other() == nullptr || builder.other()->opaque) return false;
    to = builder.other()->dtype;
    if (to != from && (!is_inexact(to) || is_complex(from))) return false;
    builder.call({builder.other()->ref});
  } else if (overload == "dtype_layout") {
    builder.call();
    builder.keyword("dtype", to);
  } else {
    builder.call(overload == "device" ? List{OwnDevice{}, to} : List{to});
  }
  if (to == from) return builder.same();
  return !builder.geometry().overlaps_itself() && builder.fresh(dense_like(builder.geometry()), to);
}

bool dropout(StepBuilder& builder) {
  builder.call({0.5, false});
  return builder.same();
}

bool set_tensor(StepBuilder& builder) {
  const Live* source = builder.differentiates() ? nullptr : builder.other();
  Live& self = builder.self();
  if (source == nullptr || source == &self || source->opaque || source->dtype != self.dtype)
    return false;
  // The lazy bits stay with the tensor, not with the memory.
  if (source->geometry.conj || source->geometry.neg || self.geometry.conj || self.geometry.neg)
    return false;
  Geometry to = source->geometry;
  if (builder.op().schema.arguments.size() == 2) {
    builder.call({source->ref});
  } else {
    if (!to.is_contiguous() || to.numel() == 0) return false;
    const int64_t skipped = builder.number(0, to.numel() - 1, 1);
    to = {{to.numel() - skipped}, {1}, to.offset + skipped};
    builder.call({source->ref, skipped, to_list(to.sizes), to_list(to.strides)});
  }
  if (!builder.view(to)) return false;
  self.memory = source->memory;
  self.writable = source->writable;
  return true;
}

bool set_data(StepBuilder& builder) { return builder.is_compiled() && set_tensor(builder); }

}  // namespace

std::span<const StepForm> view_forms() {
  using enum StepKind;
  using enum Spelling;
  static constexpr std::array kMoves{
      StepForm{"aten::alias", View, Op, alias},
      StepForm{"aten::detach", View, Method, detach},
      StepForm{"aten::select.int", View, Subscript, select, 10},
      StepForm{"aten::slice.Tensor", View, Subscript, slice, 10},
      StepForm{"aten::narrow", View, Method, narrow, 4},
      StepForm{"aten::narrow.Tensor", View, Op, narrow},
      StepForm{"aten::unfold", View, Method, unfold, 4},
      StepForm{"aten::as_strided", View, Method, as_strided, 3},
      StepForm{"aten::diagonal", View, Method, diagonal, 4},
      StepForm{"aten::linalg_diagonal", View, Op, diagonal},
      StepForm{"aten::transpose.int", View, Method, transpose, 3},
      StepForm{"aten::swapaxes", View, Method, transpose},
      StepForm{"aten::swapdims", View, Method, transpose},
      StepForm{"aten::t", View, Method, swap_last_dims<true, false>, 2},
      StepForm{"aten::numpy_T", View, Op, swap_last_dims<true, false>},
      StepForm{"aten::matrix_H", View, Op, swap_last_dims<true, true>},
      StepForm{"aten::mT", View, Spelling::Property, swap_last_dims<false, false>},
      StepForm{"aten::mH", View, Spelling::Property, swap_last_dims<false, true>},
      StepForm{"aten::adjoint", View, Method, swap_last_dims<false, true>},
      StepForm{"aten::permute", View, Method, permute, 2},
      StepForm{"aten::movedim.int", View, Method, movedim},
      StepForm{"aten::movedim.intlist", View, Method, movedim},
      StepForm{"aten::moveaxis.int", View, Method, movedim},
      StepForm{"aten::moveaxis.intlist", View, Method, movedim},
      StepForm{"aten::conj", View, Method, conj, 2},
      StepForm{"aten::_conj", View, Op, conj},
      StepForm{"aten::_neg_view", View, Method, neg_view},
      StepForm{"aten::resolve_conj", View, Method, resolve<&Geometry::conj>},
      StepForm{"aten::resolve_neg", View, Method, resolve<&Geometry::neg>},
      StepForm{"aten::real", View, Spelling::Property, part<0>, 2},
      StepForm{"aten::imag", View, Spelling::Property, part<1>, 6},
      StepForm{"aten::view_as_real", View, Function, view_as_real, 6},
      StepForm{"aten::view_as_complex", View, Function, view_as_complex, 6},
      StepForm{"aten::view.dtype", View, Method, view_dtype, 4},
      StepForm{"aten::positive", View, Method, itself},
      StepForm{"aten::contiguous", View, Method, make_contiguous, 2},
      StepForm{"aten::to.dtype", View, Method, convert},
      StepForm{"aten::to.device", View, Method, convert},
      StepForm{"aten::to.other", View, Method, convert},
      StepForm{"aten::to.dtype_layout", View, Op, convert},
      StepForm{"aten::dropout", View, Function, dropout},
      StepForm{"aten::alpha_dropout", View, Function, dropout},
      StepForm{"aten::t_", Metadata, Method, swap_last_dims<true, false>, 3},
      StepForm{"aten::transpose_", Metadata, Method, transpose, 2},
      StepForm{"aten::swapaxes_", Metadata, Method, transpose},
      StepForm{"aten::swapdims_", Metadata, Method, transpose},
      StepForm{"aten::as_strided_", Metadata, Method, as_strided},
      StepForm{"aten::set_.source_Tensor", Metadata, Method, set_tensor, 2},
      StepForm{"aten::set_data", Metadata, Property, set_data},
      StepForm{"aten::set_.source_Tensor_storage_offset", Metadata, Op, set_tensor}};

  return kMoves;
}

}  // namespace opconform
