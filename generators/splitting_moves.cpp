// Ops that return several views.

#include <algorithm>
#include <array>
#include <numeric>

#include "generators/evaluate.h"
#include "generators/moves.h"
#include "generators/view_model.h"

namespace opconform {
namespace {

/// Ends a move whose call cuts `dim` into pieces of these lengths.
bool pieces(Turn& turn, int64_t dim, const Dims& lengths, bool drops_dim = false) {
  std::vector<Geometry> views;
  int64_t start = 0;
  for (const int64_t length : lengths) {
    views.push_back(drops_dim ? selected(turn.geometry(), dim, start)
                              : sliced(turn.geometry(), dim, start, length));
    start += length;
  }
  return turn.views(views);
}

Dims of_length(int64_t total, int64_t length) {
  Dims lengths;
  for (int64_t left = total; left > 0; left -= length) lengths.push_back(std::min(left, length));
  return lengths;
}

Dims in_sections(int64_t total, int64_t sections) {
  Dims lengths(sections, total / sections);
  for (int64_t i = 0; i < total % sections; ++i) ++lengths[i];
  return lengths;
}

/// A dimension that is not empty, or -1.
int64_t dim_to_cut(Turn& turn) {
  const int64_t dim = turn.dim(turn.rank());
  return turn.rank() > 0 && turn.size(dim) > 0 ? dim : -1;
}

bool split(Turn& turn) {
  const int64_t dim = dim_to_cut(turn);
  if (dim < 0) return false;
  const int64_t length = turn.number(1, turn.size(dim), 1);
  turn.call({length, turn.spelled(dim, turn.rank())});
  return pieces(turn, dim, of_length(turn.size(dim), length));
}

bool chunk(Turn& turn) {
  const int64_t dim = dim_to_cut(turn);
  if (dim < 0) return false;
  const int64_t count = turn.constant(1, 4, 2);
  turn.call({count, turn.spelled(dim, turn.rank())});
  return pieces(turn, dim, of_length(turn.size(dim), (turn.size(dim) + count - 1) / count));
}

bool unbind(Turn& turn) {
  const int64_t dim = dim_to_cut(turn);
  if (dim < 0) return false;
  turn.call({turn.spelled(dim, turn.rank())});
  return pieces(turn, dim, Dims(turn.size(dim), 1), true);
}

bool split_with_sizes(Turn& turn) {
  const int64_t dim = dim_to_cut(turn);
  if (dim < 0) return false;
  const int64_t first = turn.number(1, turn.size(dim) - 1, 1);
  const Dims lengths{first, turn.size(dim) - first};
  turn.call({to_list(lengths), turn.spelled(dim, turn.rank())});
  return pieces(turn, dim, lengths);
}

/// `tensor_split` if `Dim` is -1, and else the op that always cuts that dimension, evenly.
template <int Dim>
bool split_at(Turn& turn) {
  const int64_t dim = Dim < 0 ? dim_to_cut(turn) : Dim == 1 && turn.rank() == 1 ? 0 : Dim;
  if (dim < 0 || turn.rank() <= dim || (Dim == 0 && turn.rank() < 2) || turn.size(dim) == 0)
    return false;
  const int64_t size = turn.size(dim);
  const bool at_index = turn.op().schema.arguments[1].type.list;
  const int64_t number = at_index ? turn.number(1, size - 1, 1) : turn.constant(1, 3, 2);
  if (Dim >= 0 && !at_index && size % number != 0) return false;
  const bool by_tensor = turn.op().schema.arguments[1].type.base == BaseType::Tensor;
  const auto cuts = by_tensor ? turn.integer_input("sections", number)
                              : std::optional(at_index ? Value(to_list({number})) : Value(number));
  if (!cuts) return false;
  List arguments{*cuts};
  if (Dim < 0) arguments.push_back(turn.spelled(dim, turn.rank()));
  turn.call(std::move(arguments));
  return pieces(turn, dim, at_index ? Dims{number, size - number} : in_sections(size, number));
}

}  // namespace

std::span<const Move> splitting_moves() {
  using enum MoveKind;
  using enum Spelling;
  static constexpr std::array kMoves{
      Move{"aten::split.Tensor", View, Method, split, 3},
      Move{"aten::chunk", View, Method, chunk, 2},
      Move{"aten::unbind.int", View, Method, unbind, 3},
      Move{"aten::split_with_sizes", View, Method, split_with_sizes, 2},
      Move{"aten::split.sizes", View, Op, split_with_sizes},
      Move{"aten::tensor_split.sections", View, Method, split_at<-1>},
      Move{"aten::tensor_split.indices", View, Method, split_at<-1>},
      Move{"aten::tensor_split.tensor_indices_or_sections", View, Op, split_at<-1>},
      Move{"aten::vsplit.int", View, Method, split_at<0>},
      Move{"aten::vsplit.array", View, Method, split_at<0>},
      Move{"aten::hsplit.int", View, Method, split_at<1>},
      Move{"aten::hsplit.array", View, Method, split_at<1>},
      Move{"aten::dsplit.int", View, Method, split_at<2>},
      Move{"aten::dsplit.array", View, Method, split_at<2>}};

  return kMoves;
}

}  // namespace opconform
