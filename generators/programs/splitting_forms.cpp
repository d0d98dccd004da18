// Ops that return several views.

#include <algorithm>
#include <array>
#include <numeric>

#include "generators/constraints/evaluate.h"
#include "generators/programs/step_forms.h"
#include "generators/programs/view_model.h"

namespace opconform {
namespace {

/// Ends a form whose call cuts `dim` into pieces of these lengths.
bool pieces(StepBuilder& builder, int64_t dim, const Dims& lengths, bool drops_dim = false) {
  std::vector<Geometry> views;
  int64_t start = 0;
  for (const int64_t length : lengths) {
    views.push_back(drops_dim ? selected(builder.geometry(), dim, start)
                              : sliced(builder.geometry(), dim, start, length));
    start += length;
  }
  return builder.views(views);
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
int64_t dim_to_cut(StepBuilder& builder) {
  const int64_t dim = builder.dim(builder.rank());
  return builder.rank() > 0 && builder.size(dim) > 0 ? dim : -1;
}

bool split(StepBuilder& builder) {
  const int64_t dim = dim_to_cut(builder);
  if (dim < 0) return false;
  const int64_t length = builder.number(1, builder.size(dim), 1);
  builder.call({length, builder.spelled(dim, builder.rank())});
  return pieces(builder, dim, of_length(builder.size(dim), length));
}

bool chunk(StepBuilder& builder) {
  const int64_t dim = dim_to_cut(builder);
  if (dim < 0) return false;
  const int64_t count = builder.constant(1, 4, 2);
  builder.call({count, builder.spelled(dim, builder.rank())});
  return pieces(builder, dim,
                of_length(builder.size(dim), (builder.size(dim) + count - 1) / count));
}

bool unbind(StepBuilder& builder) {
  const int64_t dim = dim_to_cut(builder);
  if (dim < 0) return false;
  builder.call({builder.spelled(dim, builder.rank())});
  return pieces(builder, dim, Dims(builder.size(dim), 1), true);
}

bool split_with_sizes(StepBuilder& builder) {
  const int64_t dim = dim_to_cut(builder);
  if (dim < 0) return false;
  const int64_t first = builder.number(1, builder.size(dim) - 1, 1);
  const Dims lengths{first, builder.size(dim) - first};
  builder.call({to_list(lengths), builder.spelled(dim, builder.rank())});
  return pieces(builder, dim, lengths);
}

/// `tensor_split` if `Dim` is -1, and else the op that always cuts that dimension, evenly.
template <int Dim>
bool split_at(StepBuilder& builder) {
  const int64_t dim = Dim < 0 ? dim_to_cut(builder) : Dim == 1 && builder.rank() == 1 ? 0 : Dim;
  if (dim < 0 || builder.rank() <= dim || (Dim == 0 && builder.rank() < 2) ||
      builder.size(dim) == 0)
    return false;
  const int64_t size = builder.size(dim);
  const bool at_index = builder.op().schema.arguments[1].type.list;
  const int64_t number = at_index ? builder.number(1, size - 1, 1) : builder.constant(1, 3, 2);
  if (Dim >= 0 && !at_index && size % number != 0) return false;
  const bool by_tensor = builder.op().schema.arguments[1].type.base == BaseType::Tensor;
  const auto cuts = by_tensor ? builder.integer_input("sections", number)
                              : std::optional(at_index ? Value(to_list({number})) : Value(number));
  if (!cuts) return false;
  List arguments{*cuts};
  if (Dim < 0) arguments.push_back(builder.spelled(dim, builder.rank()));
  builder.call(std::move(arguments));
  return pieces(builder, dim, at_index ? Dims{number, size - number} : in_sections(size, number));
}

}  // namespace

std::span<const StepForm> splitting_forms() {
  using enum StepKind;
  using enum Spelling;
  static constexpr std::array kMoves{
      StepForm{"aten::split.Tensor", View, Method, split, 3},
      StepForm{"aten::chunk", View, Method, chunk, 2},
      StepForm{"aten::unbind.int", View, Method, unbind, 3},
      StepForm{"aten::split_with_sizes", View, Method, split_with_sizes, 2},
      StepForm{"aten::split.sizes", View, Op, split_with_sizes},
      StepForm{"aten::tensor_split.sections", View, Method, split_at<-1>},
      StepForm{"aten::tensor_split.indices", View, Method, split_at<-1>},
      StepForm{"aten::tensor_split.tensor_indices_or_sections", View, Op, split_at<-1>},
      StepForm{"aten::vsplit.int", View, Method, split_at<0>},
      StepForm{"aten::vsplit.array", View, Method, split_at<0>},
      StepForm{"aten::hsplit.int", View, Method, split_at<1>},
      StepForm{"aten::hsplit.array", View, Method, split_at<1>},
      StepForm{"aten::dsplit.int", View, Method, split_at<2>},
      StepForm{"aten::dsplit.array", View, Method, split_at<2>}};

  return kMoves;
}

}  // namespace opconform
