#pragma once

#include <vector>

#include "core/case/geometry.h"
#include "generators/random/recipe.h"
#include "opdb/expression.h"

namespace opconform {

/// What an expression can see and draw. Tensors are `TensorRef`s that only the scope understands.
class Scope {
 public:
  Scope() = default;
  Scope(const Scope&) = delete;
  Scope& operator=(const Scope&) = delete;
  virtual ~Scope() = default;

  virtual const Value& lookup(const Expr& name) = 0;
  virtual const Dims& sizes_of(TensorRef tensor, const Location& where) = 0;
  virtual DType dtype_of(TensorRef tensor) = 0;
  virtual DType main_dtype() = 0;
  virtual Draws& draws() = 0;
  virtual int64_t new_size(uint64_t key) = 0;
  virtual Dims new_shape(uint64_t key, int64_t lowest_rank, int64_t highest_rank) = 0;

  /// Says that no valid sample exists with the sizes drawn, such as an index into nothing.
  virtual void note_impossible() = 0;
};

/// Evaluates expressions for one argument, or for one item of a list argument. A mistake in an
/// expression throws InputError at its location.
class Evaluator {
 public:
  /// `key` keeps its draws apart from those of others. `item` is the value of `i`.
  Evaluator(Scope& scope, uint64_t key, int64_t item = 0) : scope_(scope), key_(key), item_(item) {}

  Value value(const Expr& expression);
  int64_t integer(const Expr& expression) {
    return as_integer(value(expression), expression.where);
  }
  double number(const Expr& expression) { return as_number(value(expression), expression.where); }
  bool truth(const Expr& expression);

  /// A list of integers, or the shape of a tensor.
  Dims dims(const Expr& expression) { return as_dims(value(expression), expression.where); }

  /// A dtype, or the dtype of a tensor.
  DType dtype(const Expr& expression) { return as_dtype(value(expression), expression.where); }

  static int64_t as_integer(const Value& value, const Location& where);
  static double as_number(const Value& value, const Location& where);
  static List as_list(Value value, const Location& where);
  Dims as_dims(const Value& value, const Location& where);
  DType as_dtype(const Value& value, const Location& where);

 private:
  /// Counts `copies` of a value against the limit on all that one evaluator may compute.
  void charge(const Value& value, int64_t copies, const Location& where);

  Value compute(const Expr& expression);
  void append(const Expr& item, List& list);
  Value loop(const Expr& expression);
  Value subscript(const Expr& expression);
  Value binary(const Expr& expression);
  Value arithmetic(const Expr& expression, const Value& left, const Value& right);

  // In functions.cpp.
  Value call(const Expr& expression);
  Value call_on_list(const Expr& expression, List& arguments);
  Value call_that_draws(const Expr& expression, List& arguments);

  Scope& scope_;
  uint64_t key_;
  int64_t item_;
  std::vector<std::pair<uint64_t, Value>> locals_;
  int64_t steps_ = 0;
  int64_t work_ = 0;
};

/// The longest list that an expression may make.
inline constexpr int64_t kLongestList = 4096;

List to_list(const Dims& numbers);

/// A shape that broadcasts to `sizes`. If `must_differ`, it is another one wherever that can be.
Dims broadcastable(Dims sizes, Draws& draws, uint64_t key, bool must_differ);

}  // namespace opconform
