// Writes and reads whose results are exact, so that a difference is never one of rounding.

#include <array>

#include "generators/programs/step_forms.h"
#include "generators/programs/view_model.h"

namespace opconform {
namespace {

/// The second operand, if it broadcasts to the first.
const Live* fitting_other(StepBuilder& builder) {
  const Live* other = builder.other();
  const bool fits = other != nullptr && (!other->opaque || other->keeps_shape) &&
                    expanded(other->geometry, builder.geometry().sizes);
  return fits ? other : nullptr;
}

const Live* alike_other(StepBuilder& builder) {
  const Live* other = fitting_other(builder);
  return other != nullptr && !other->opaque && other->dtype == builder.self().dtype ? other
                                                                                    : nullptr;
}

Value operand(StepBuilder& builder, const Live* tensor) {
  const int64_t number = builder.constant(2, 3, 2);
  return tensor != nullptr ? tensor->ref : Value(number);
}

bool unary_write(StepBuilder& builder) {
  builder.call();
  return builder.write(nullptr);
}

bool fill(StepBuilder& builder) {
  builder.call({int64_t{0}});
  return builder.fill();
}

bool binary_write(StepBuilder& builder) {
  const Live* other = alike_other(builder);
  builder.call({operand(builder, other)});
  return builder.write(other);
}

bool copy(StepBuilder& builder) {
  const Live* other = fitting_other(builder);
  if (other == nullptr) return false;
  // A float that an integer cannot hold converts to anything.
  const DType to = builder.self().dtype;
  if (!is_inexact(to) && (other->opaque || is_inexact(other->dtype))) return false;
  if (is_complex(other->dtype) && !is_complex(to)) return false;
  builder.call({other->ref});
  return builder.write(other);
}

/// `self` is the `out=` tensor.
bool into_out(StepBuilder& builder) {
  // Forward AD takes no `out=`.
  const Live* input = builder.differentiates() ? nullptr : alike_other(builder);
  if (input == nullptr || input->geometry.sizes != builder.geometry().sizes) return false;
  const bool is_binary = builder.op().schema.find("other") != nullptr;
  builder.call(is_binary ? List{operand(builder, nullptr)} : List{});
  builder.made().arguments[0].value = input->ref;
  builder.keyword("out", builder.self().ref);
  return builder.write(input);
}

/// The order of a result's dimensions in memory is plain only if its first operand has one.
bool elementwise_result(StepBuilder& builder) {
  return !builder.geometry().overlaps_itself() &&
         builder.fresh(dense_like(builder.geometry()), builder.self().dtype);
}

bool unary_read(StepBuilder& builder) {
  builder.call();
  return elementwise_result(builder);
}

bool binary_read(StepBuilder& builder) {
  builder.call({operand(builder, alike_other(builder))});
  return elementwise_result(builder);
}

bool flip(StepBuilder& builder) {
  if (builder.rank() == 0) return false;
  builder.call({List{builder.spelled(builder.dim(builder.rank()), builder.rank())}});
  return elementwise_result(builder);
}

}  // namespace

std::span<const StepForm> arithmetic_forms() {
  using enum StepKind;
  using enum Spelling;
  static constexpr std::array kMoves{StepForm{kPlainWrite, Write, Method, binary_write, 4},
                                     StepForm{"aten::mul_.Tensor", Write, Method, binary_write, 2},
                                     StepForm{"aten::sub_.Tensor", Write, Method, binary_write},
                                     StepForm{"aten::neg_", Write, Method, unary_write},
                                     StepForm{"aten::zero_", Write, Method, unary_write},
                                     StepForm{"aten::fill_.Scalar", Write, Method, fill},
                                     StepForm{"aten::copy_", Write, Method, copy, 5},
                                     StepForm{"aten::add.out", Write, Function, into_out, 2},
                                     StepForm{"aten::mul.out", Write, Function, into_out},
                                     StepForm{"aten::neg.out", Write, Function, into_out},
                                     StepForm{"aten::add.Tensor", Read, Method, binary_read, 3},
                                     StepForm{"aten::mul.Tensor", Read, Method, binary_read},
                                     StepForm{"aten::neg", Read, Method, unary_read},
                                     StepForm{"aten::clone", Read, Method, unary_read, 2},
                                     StepForm{kRearrangingRead, Read, Method, flip, 2}};

  return kMoves;
}

}  // namespace opconform
