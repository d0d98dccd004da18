// Writes and reads whose results are exact, so that a difference is never one of rounding.

#include <array>

#include "generators/moves.h"
#include "generators/view_model.h"

namespace opconform {
namespace {

/// The second operand, if it broadcasts to the first.
const Live* fitting_other(Turn& turn) {
  const Live* other = turn.other();
  const bool fits = other != nullptr && (!other->opaque || other->keeps_shape) &&
                    expanded(other->geometry, turn.geometry().sizes);
  return fits ? other : nullptr;
}

const Live* alike_other(Turn& turn) {
  const Live* other = fitting_other(turn);
  return other != nullptr && !other->opaque && other->dtype == turn.self().dtype ? other : nullptr;
}

Value operand(Turn& turn, const Live* tensor) {
  const int64_t number = turn.constant(2, 3, 2);
  return tensor != nullptr ? tensor->ref : Value(number);
}

bool unary_write(Turn& turn) {
  turn.call();
  return turn.write(nullptr);
}

bool fill(Turn& turn) {
  turn.call({int64_t{0}});
  return turn.write(nullptr);
}

bool binary_write(Turn& turn) {
  const Live* other = alike_other(turn);
  turn.call({operand(turn, other)});
  return turn.write(other);
}

bool copy(Turn& turn) {
  const Live* other = fitting_other(turn);
  if (other == nullptr) return false;
  // A float that an integer cannot hold converts to anything.
  const DType to = turn.self().dtype;
  if (!is_inexact(to) && (other->opaque || is_inexact(other->dtype))) return false;
  if (is_complex(other->dtype) && !is_complex(to)) return false;
  turn.call({other->ref});
  return turn.write(other);
}

/// `self` is the `out=` tensor.
bool into_out(Turn& turn) {
  // Forward AD takes no `out=`.
  const Live* input = turn.differentiates() ? nullptr : alike_other(turn);
  if (input == nullptr || input->geometry.sizes != turn.geometry().sizes) return false;
  const bool is_binary = turn.op().schema.find("other") != nullptr;
  turn.call(is_binary ? List{operand(turn, nullptr)} : List{});
  turn.made().arguments[0].value = input->ref;
  turn.keyword("out", turn.self().ref);
  return turn.write(input);
}

/// The order of a result's dimensions in memory is plain only if its first operand has one.
bool elementwise_result(Turn& turn) {
  return !turn.geometry().overlaps_itself() &&
         turn.fresh(dense_like(turn.geometry()), turn.self().dtype);
}

bool unary_read(Turn& turn) {
  turn.call();
  return elementwise_result(turn);
}

bool binary_read(Turn& turn) {
  turn.call({operand(turn, alike_other(turn))});
  return elementwise_result(turn);
}

bool flip(Turn& turn) {
  if (turn.rank() == 0) return false;
  turn.call({List{turn.spelled(turn.dim(turn.rank()), turn.rank())}});
  return elementwise_result(turn);
}

}  // namespace

std::span<const Move> arithmetic_moves() {
  using enum MoveKind;
  using enum Spelling;
  static constexpr std::array kMoves{Move{kPlainWrite, Write, Method, binary_write, 4},
                                     Move{"aten::mul_.Tensor", Write, Method, binary_write, 2},
                                     Move{"aten::sub_.Tensor", Write, Method, binary_write},
                                     Move{"aten::neg_", Write, Method, unary_write},
                                     Move{"aten::zero_", Write, Method, unary_write},
                                     Move{"aten::fill_.Scalar", Write, Method, fill},
                                     Move{"aten::copy_", Write, Method, copy, 5},
                                     Move{"aten::add.out", Write, Function, into_out, 2},
                                     Move{"aten::mul.out", Write, Function, into_out},
                                     Move{"aten::neg.out", Write, Function, into_out},
                                     Move{"aten::add.Tensor", Read, Method, binary_read, 3},
                                     Move{"aten::mul.Tensor", Read, Method, binary_read},
                                     Move{"aten::neg", Read, Method, unary_read},
                                     Move{"aten::clone", Read, Method, unary_read, 2},
                                     Move{kRearrangingRead, Read, Method, flip, 2}};

  return kMoves;
}

}  // namespace opconform
