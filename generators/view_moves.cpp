// Views that pick elements, move dimensions or read the same elements in another way.

#include <algorithm>
#include <array>
#include <numeric>

#include "generators/evaluate.h"
#include "generators/moves.h"
#include "generators/view_model.h"

namespace opconform {
namespace {

bool alias(Turn& turn) {
  turn.call();
  return turn.view(turn.geometry());
}

bool detach(Turn& turn) { return !turn.differentiates() && alias(turn); }

bool itself(Turn& turn) {
  turn.call();
  return turn.same();
}

bool select(Turn& turn) {
  if (turn.rank() == 0) return false;
  const int64_t dim = turn.dim(turn.rank());
  if (turn.size(dim) == 0) return false;
  const int64_t index = turn.number(0, turn.size(dim) - 1, 0);
  turn.call({dim, turn.spelled(index, turn.size(dim))});
  return turn.view(selected(turn.geometry(), dim, index));
}

bool slice(Turn& turn) {
  if (turn.rank() == 0) return false;
  const int64_t dim = turn.dim(turn.rank());
  const int64_t size = turn.size(dim);
  const bool has_start = turn.chance(65);
  const bool has_end = turn.chance(55);
  const int64_t start = turn.number(0, has_start ? size - 1 : 0, 1);
  // Python allows an end beyond the last element.
  const int64_t end = turn.number(has_end ? start + 1 : size, has_end ? size + 1 : size, size);
  const bool has_step = turn.chance(30);
  const int64_t step = turn.constant(has_step ? 2 : 1, has_step ? 3 : 1, 2);
  const Value from = turn.spelled(start, size);
  turn.call({dim, has_start ? from : Value(), has_end ? Value(end) : Value(), step});
  return turn.view(sliced(turn.geometry(), dim, start, std::min(end, size) - start, step));
}

bool narrow(Turn& turn) {
  if (turn.rank() == 0) return false;
  const int64_t dim = turn.dim(turn.rank());
  const int64_t size = turn.size(dim);
  const int64_t start = turn.number(0, size - 1, 1);
  const int64_t length = turn.number(std::min<int64_t>(size, 1), size - start, 1);
  const bool by_tensor = turn.op().schema.arguments[2].type.base == BaseType::Tensor;
  const auto first = by_tensor ? turn.integer_input("start", start) : std::optional<Value>(start);
  if (!first) return false;
  turn.call({turn.spelled(dim, turn.rank()), *first, length});
  return turn.view(sliced(turn.geometry(), dim, start, length));
}

bool unfold(Turn& turn) {
  if (turn.rank() == 0) return false;
  const int64_t dim = turn.dim(turn.rank());
  if (turn.size(dim) == 0) return false;
  const int64_t size = turn.constant(1, std::min<int64_t>(turn.size(dim), 3), 1);
  const int64_t step = turn.constant(1, 4, 1);
  turn.call({turn.spelled(dim, turn.rank()), size, step});
  if (!turn.view(unfolded(turn.geometry(), dim, size, step))) return false;
  turn.result().writable &= step >= size;
  return true;
}

/// It stays within its operand: what lies around a tensor is not the program's to see.
bool as_strided(Turn& turn) {
  const Geometry from = turn.geometry();
  if (from.numel() == 0 || from.extent() - from.offset != from.numel() || from.overlaps_itself())
    return false;
  Geometry to{{}, {}, from.offset, from.conj, from.neg};
  int64_t room = from.numel() - 1;
  for (int64_t d = turn.constant(1, 2, 1); d > 0; --d) {
    to.strides.push_back(turn.constant(1, 4, 1));
    to.sizes.push_back(turn.number(1, std::min<int64_t>((room / to.strides.back()) + 1, 4), 2));
    room -= (to.sizes.back() - 1) * to.strides.back();
  }
  List arguments{to_list(to.sizes), to_list(to.strides)};
  if (turn.chance(60)) arguments.emplace_back(to.offset += turn.number(0, room, 0));
  turn.call(std::move(arguments));
  if (!turn.view(to)) return false;
  turn.result().writable &= !to.overlaps_itself();
  return true;
}

std::pair<int64_t, int64_t> two_dims(Turn& turn) {
  const int64_t first = turn.dim(turn.rank());
  return {first, (first + turn.constant(1, turn.rank() - 1, 1)) % turn.rank()};
}

bool diagonal(Turn& turn) {
  if (turn.rank() < 2) return false;
  const auto [first, second] = two_dims(turn);
  const bool below = turn.chance(35);
  const int64_t offset =
      turn.number(0, turn.size(below ? first : second) - 1, 0) * (below ? -1 : 1);
  turn.call({offset, turn.spelled(first, turn.rank()), turn.spelled(second, turn.rank())});
  return turn.view(diagonal_of(turn.geometry(), offset, first, second));
}

bool transpose(Turn& turn) {
  if (turn.rank() < 2) return false;
  const auto [first, second] = two_dims(turn);
  turn.call({turn.spelled(first, turn.rank()), turn.spelled(second, turn.rank())});
  return turn.view(transposed(turn.geometry(), first, second));
}

template <bool OnlyMatrices, bool Conjugates>
bool swap_last_dims(Turn& turn) {
  if (turn.rank() < 2 || (OnlyMatrices && turn.rank() > 2)) return false;
  turn.call();
  Geometry to = transposed(turn.geometry(), turn.rank() - 2, turn.rank() - 1);
  to.conj ^= Conjugates && is_complex(turn.self().dtype);
  return turn.view(to);
}

Dims all_dims(Turn& turn) {
  Dims dims(turn.rank());
  std::iota(dims.begin(), dims.end(), 0);
  return dims;
}

bool permute(Turn& turn) {
  Dims order = all_dims(turn);
  for (int64_t i = turn.constant(0, 23, 1); i > 0; --i) std::ranges::next_permutation(order);
  turn.call({to_list(order)});
  return turn.view(permuted(turn.geometry(), order));
}

bool movedim(Turn& turn) {
  if (turn.rank() < 2) return false;
  const auto [from, to] = two_dims(turn);
  Dims order = all_dims(turn);
  std::erase(order, from);
  order.insert(order.begin() + to, from);
  List arguments{turn.spelled(from, turn.rank()), turn.spelled(to, turn.rank())};
  if (turn.op().schema.arguments[1].type.list) arguments = {List{arguments[0]}, List{arguments[1]}};
  turn.call(std::move(arguments));
  return turn.view(permuted(turn.geometry(), order));
}

bool conj(Turn& turn) {
  if (!is_complex(turn.self().dtype)) return turn.op().schema.name.name == "conj" && itself(turn);
  turn.call();
  Geometry to = turn.geometry();
  to.conj = !to.conj;
  return turn.view(to);
}

bool neg_view(Turn& turn) {
  turn.call();
  Geometry to = turn.geometry();
  to.neg = !to.neg;
  return is_inexact(turn.self().dtype) && turn.view(to);
}

template <bool Geometry::* Bit>
bool resolve(Turn& turn) {
  if (!(turn.geometry().*Bit)) return itself(turn);
  turn.call();
  return !turn.geometry().overlaps_itself() &&
         turn.fresh(dense_like(turn.geometry()), turn.self().dtype);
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
bool part(Turn& turn) {
  if (!is_complex(turn.self().dtype)) return Part == 0 && itself(turn);
  turn.call();
  Geometry to = selected(parts_of(turn.geometry()), turn.rank(), Part);
  to.neg ^= Part == 1 && turn.geometry().conj;
  return turn.view_as(real_dtype(turn.self().dtype), to);
}

bool view_as_real(Turn& turn) {
  if (!is_complex(turn.self().dtype) || turn.geometry().conj) return false;
  turn.call();
  return turn.view_as(real_dtype(turn.self().dtype), parts_of(turn.geometry()));
}

bool view_as_complex(Turn& turn) {
  const DType dtype = turn.self().dtype;
  if ((dtype != DType::Float32 && dtype != DType::Float64) || turn.rank() == 0 ||
      turn.size(turn.rank() - 1) != 2)
    return false;
  const auto pairs = reinterpreted(turn.geometry(), dtype, complex_dtype(dtype));
  turn.call();
  return pairs && turn.view_as(complex_dtype(dtype), selected(*pairs, turn.rank() - 1, 0));
}

bool view_dtype(Turn& turn) {
  using enum DType;
  const DType from = turn.self().dtype;
  const std::array choices{from, Int32, Int64, Int16, UInt8, Float32, Float64, Complex64};
  const DType to = choices.at(turn.constant(0, std::ssize(choices) - 1, 0));
  // Other bits read as floats are NaNs and denormals, whose arithmetic is up to the kernel.
  const bool keeps_numbers = real_dtype(to) == real_dtype(from);
  if (!keeps_numbers && (is_inexact(to) || !turn.scene().memories[turn.self().memory].exact))
    return false;
  turn.call({to});
  return !turn.differentiates() && turn.view_as(to, reinterpreted(turn.geometry(), from, to));
}

bool make_contiguous(Turn& turn) {
  if (turn.geometry().is_contiguous()) return itself(turn);
  turn.call();
  return turn.fresh(contiguous(turn.geometry().sizes), turn.self().dtype);
}

bool convert(Turn& turn) {
  const DType from = turn.self().dtype;
  const std::string& overload = turn.op().schema.name.overload;
  DType to = !turn.chance(40) ? from : is_complex(from) ? DType::Complex128 : DType::Float64;
  if (overload == "other") {
    if (turn.other() == nullptr || turn.other()->opaque) return false;
    to = turn.other()->dtype;
    if (to != from && (!is_inexact(to) || is_complex(from))) return false;
    turn.call({turn.other()->ref});
  } else if (overload == "dtype_layout") {
    turn.call();
    turn.keyword("dtype", to);
  } else {
    turn.call(overload == "device" ? List{OwnDevice{}, to} : List{to});
  }
  if (to == from) return turn.same();
  return !turn.geometry().overlaps_itself() && turn.fresh(dense_like(turn.geometry()), to);
}

bool dropout(Turn& turn) {
  turn.call({0.5, false});
  return turn.same();
}

bool set_tensor(Turn& turn) {
  const Live* source = turn.differentiates() ? nullptr : turn.other();
  Live& self = turn.self();
  if (source == nullptr || source == &self || source->opaque || source->dtype != self.dtype)
    return false;
  // The lazy bits stay with the tensor, not with the memory.
  if (source->geometry.conj || source->geometry.neg || self.geometry.conj || self.geometry.neg)
    return false;
  Geometry to = source->geometry;
  if (turn.op().schema.arguments.size() == 2) {
    turn.call({source->ref});
  } else {
    if (!to.is_contiguous() || to.numel() == 0) return false;
    const int64_t skipped = turn.number(0, to.numel() - 1, 1);
    to = {{to.numel() - skipped}, {1}, to.offset + skipped};
    turn.call({source->ref, skipped, to_list(to.sizes), to_list(to.strides)});
  }
  if (!turn.view(to)) return false;
  self.memory = source->memory;
  self.writable = source->writable;
  return true;
}

}  // namespace

std::span<const Move> view_moves() {
  using enum MoveKind;
  using enum Spelling;
  static constexpr std::array kMoves{
      Move{"aten::alias", View, Op, alias},
      Move{"aten::detach", View, Method, detach},
      Move{"aten::select.int", View, Subscript, select, 10},
      Move{"aten::slice.Tensor", View, Subscript, slice, 10},
      Move{"aten::narrow", View, Method, narrow, 4},
      Move{"aten::narrow.Tensor", View, Op, narrow},
      Move{"aten::unfold", View, Method, unfold, 4},
      Move{"aten::as_strided", View, Method, as_strided, 3},
      Move{"aten::diagonal", View, Method, diagonal, 4},
      Move{"aten::linalg_diagonal", View, Op, diagonal},
      Move{"aten::transpose.int", View, Method, transpose, 3},
      Move{"aten::swapaxes", View, Method, transpose},
      Move{"aten::swapdims", View, Method, transpose},
      Move{"aten::t", View, Method, swap_last_dims<true, false>, 2},
      Move{"aten::numpy_T", View, Op, swap_last_dims<true, false>},
      Move{"aten::matrix_H", View, Op, swap_last_dims<true, true>},
      Move{"aten::mT", View, Spelling::Property, swap_last_dims<false, false>},
      Move{"aten::mH", View, Spelling::Property, swap_last_dims<false, true>},
      Move{"aten::adjoint", View, Method, swap_last_dims<false, true>},
      Move{"aten::permute", View, Method, permute, 2},
      Move{"aten::movedim.int", View, Method, movedim},
      Move{"aten::movedim.intlist", View, Method, movedim},
      Move{"aten::moveaxis.int", View, Method, movedim},
      Move{"aten::moveaxis.intlist", View, Method, movedim},
      Move{"aten::conj", View, Method, conj, 2},
      Move{"aten::_conj", View, Op, conj},
      Move{"aten::_neg_view", View, Method, neg_view},
      Move{"aten::resolve_conj", View, Method, resolve<&Geometry::conj>},
      Move{"aten::resolve_neg", View, Method, resolve<&Geometry::neg>},
      Move{"aten::real", View, Spelling::Property, part<0>, 2},
      Move{"aten::imag", View, Spelling::Property, part<1>, 6},
      Move{"aten::view_as_real", View, Function, view_as_real, 6},
      Move{"aten::view_as_complex", View, Function, view_as_complex, 6},
      Move{"aten::view.dtype", View, Method, view_dtype, 4},
      Move{"aten::positive", View, Method, itself},
      Move{"aten::contiguous", View, Method, make_contiguous, 2},
      Move{"aten::to.dtype", View, Method, convert},
      Move{"aten::to.device", View, Method, convert},
      Move{"aten::to.other", View, Method, convert},
      Move{"aten::to.dtype_layout", View, Op, convert},
      Move{"aten::dropout", View, Function, dropout},
      Move{"aten::alpha_dropout", View, Function, dropout},
      Move{"aten::t_", Metadata, Method, swap_last_dims<true, false>, 3},
      Move{"aten::transpose_", Metadata, Method, transpose, 2},
      Move{"aten::swapaxes_", Metadata, Method, transpose},
      Move{"aten::swapdims_", Metadata, Method, transpose},
      Move{"aten::as_strided_", Metadata, Method, as_strided},
      Move{"aten::set_.source_Tensor", Metadata, Method, set_tensor, 2},
      Move{"aten::set_.source_Tensor_storage_offset", Metadata, Op, set_tensor}};

  return kMoves;
}

}  // namespace opconform
