#include "generators/constraints/evaluate.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/source/python_literal.h"
#include "core/util/hash.h"
#include "core/util/text.h"

namespace opconform {
namespace {

using Op = Expr::Op;

[[noreturn]] void wrong_type(const Value& value, const char* wanted, const Location& where) {
  where.fail(std::string("this needs ") + wanted + ", but has " +
             (value.is<TensorRef>() ? "a tensor" : one_line(python_literal(value), 60)));
}

bool equal(const Value& left, const Value& right) {
  return left.number() && right.number() ? left.number() == right.number() : left == right;
}

void limit_length(size_t length, const Location& where) {
  if (length > kLongestList)
    where.fail("this list is longer than the limit of " + count_of(kLongestList, "item"));
}

/// How many values are in this one, itself included. Long text counts as several.
int64_t weight_of(const Value& value) {
  int64_t weight = 1;
  if (const auto* list = value.get_if<List>()) {
    for (const Value& item : *list) weight += weight_of(item);
  } else if (const auto* text = value.get_if<std::string>()) {
    weight += static_cast<int64_t>(text->size() / sizeof(Value));
  }
  return weight;
}

Value on_lists(const Expr& expression, List left, const Value& right) {
  const List unit = expression.op == Op::Add ? Evaluator::as_list(right, expression.where)
                                             : std::exchange(left, {});
  if (expression.op != Op::Add && expression.op != Op::Multiply)
    expression.where.fail("lists can only be added and repeated");
  const int64_t times =
      expression.op == Op::Add ? 1 : Evaluator::as_integer(right, expression.where);
  for (int64_t i = 0; i < times && !unit.empty(); ++i) {
    left.insert(left.end(), unit.begin(), unit.end());
    limit_length(left.size(), expression.where);
  }
  return left;
}

}  // namespace

int64_t Evaluator::as_integer(const Value& value, const Location& where) {
  // The lowest integer has no negative, so it is left to be refused as too large.
  if (const auto* integer = value.get_if<int64_t>(); integer != nullptr && *integer != INT64_MIN)
    return *integer;
  const auto number = value.number();
  if (!number || *number != std::floor(*number) || std::fabs(*number) > 9e18)
    wrong_type(value, "an integer", where);
  return static_cast<int64_t>(*number);
}

double Evaluator::as_number(const Value& value, const Location& where) {
  const auto number = value.number();
  if (!number) wrong_type(value, "a number", where);
  return *number;
}

List Evaluator::as_list(Value value, const Location& where) {
  auto* list = value.get_if<List>();
  if (list == nullptr) wrong_type(value, "a list", where);
  return std::move(*list);
}

Dims Evaluator::as_dims(const Value& value, const Location& where) {
  if (const auto* tensor = value.get_if<TensorRef>()) return scope_.sizes_of(*tensor, where);
  const auto* list = value.get_if<List>();
  if (list == nullptr) wrong_type(value, "a tensor or a list of integers", where);
  Dims numbers;
  numbers.reserve(list->size());
  for (const Value& item : *list) numbers.push_back(as_integer(item, where));
  return numbers;
}

DType Evaluator::as_dtype(const Value& value, const Location& where) {
  if (const auto* dtype = value.get_if<DType>()) return *dtype;
  if (const auto* tensor = value.get_if<TensorRef>()) return scope_.dtype_of(*tensor);
  if (const auto* list = value.get_if<List>(); list != nullptr && !list->empty())
    return as_dtype(list->front(), where);
  // The same name may be a tensor in one overload and a number or None in another.
  if (value.is<None>() || value.number()) return scope_.main_dtype();
  wrong_type(value, "a dtype or a tensor", where);
}

bool Evaluator::truth(const Expr& expression) {
  const Value result = value(expression);
  if (const auto* list = result.get_if<List>()) return !list->empty();
  if (const auto* text = result.get_if<std::string>()) return !text->empty();
  return !result.is<None>() && result.number() != 0;
}

void Evaluator::charge(const Value& value, int64_t copies, const Location& where) {
  // Lists within lists multiply, so the limit on the length of each is not enough.
  constexpr int64_t kMostWork = 2'000'000;
  work_ += weight_of(value) * copies;
  if (work_ > kMostWork)
    where.fail("this computes more than the limit of " + count_of(kMostWork, "value"));
}

Value Evaluator::value(const Expr& expression) {
  Value result = compute(expression);
  charge(result, 1, expression.where);
  return result;
}

Value Evaluator::compute(const Expr& expression) {
  const auto& operands = expression.operands;
  switch (expression.op) {
    case Op::Literal:
      return expression.literal;
    case Op::Name:
      for (size_t i = locals_.size(); i > 0; --i) {
        if (locals_[i - 1].first == expression.key) return locals_[i - 1].second;
      }
      return expression.key == hash_text("i") ? Value(item_) : scope_.lookup(expression);
    case Op::List: {
      List list;
      list.reserve(operands.size());
      for (const Expr& item : operands) append(item, list);
      return list;
    }
    case Op::Splat:
      expression.where.fail("'...' can only be used within a list");
    case Op::Call:
      return call(expression);
    case Op::Index:
    case Op::Slice:
      return subscript(expression);
    case Op::If:
      return value(operands[truth(operands[0]) ? 1 : 2]);
    case Op::For:
      return loop(expression);
    case Op::Not:
      return !truth(operands[0]);
    case Op::And:
      return value(operands[truth(operands[0]) ? 1 : 0]);
    case Op::Or:
      return value(operands[truth(operands[0]) ? 0 : 1]);
    default:
      return binary(expression);
  }
}

void Evaluator::append(const Expr& item, List& list) {
  if (item.op != Op::Splat) {
    list.push_back(value(item));
  } else {
    Value inner = value(item.operands[0]);
    const List items = inner.is<TensorRef>() ? to_list(as_dims(inner, item.where))
                                             : as_list(std::move(inner), item.where);
    list.insert(list.end(), items.begin(), items.end());
  }
  limit_length(list.size(), item.where);
}

Value Evaluator::loop(const Expr& expression) {
  constexpr int64_t kMostSteps = 16 * kLongestList;
  const uint64_t outer_key = key_;
  List source = as_list(value(expression.operands[1]), expression.where);
  List result;
  for (size_t i = 0; i < source.size(); ++i) {
    if (++steps_ > kMostSteps)
      expression.where.fail("these loops take more than the limit of " +
                            count_of(kMostSteps, "step"));
    locals_.emplace_back(expression.key, std::move(source[i]));
    key_ = mix(outer_key, i);
    if (expression.operands.size() < 3 || truth(expression.operands[2]))
      append(expression.operands[0], result);
    locals_.pop_back();
  }
  key_ = outer_key;
  return result;
}

Value Evaluator::subscript(const Expr& expression) {
  List list = as_list(value(expression.operands[0]), expression.where);
  const int64_t length = std::ssize(list);
  if (expression.op == Op::Index) {
    const int64_t index = integer(expression.operands[1]);
    if (index < -length || index >= length) {
      expression.where.fail("index " + std::to_string(index) + " is outside a list of " +
                            count_of(length, "item"));
    }
    return std::move(list[index < 0 ? index + length : index]);
  }
  const auto end_at = [&](const Expr& operand, int64_t fallback) {
    const Value given = value(operand);
    const int64_t index = given.is<None>() ? fallback : as_integer(given, operand.where);
    return std::clamp<int64_t>(index < 0 ? index + length : index, 0, length);
  };
  const int64_t first = end_at(expression.operands[1], 0);
  return List(list.begin() + first,
              list.begin() + std::max(first, end_at(expression.operands[2], length)));
}

Value Evaluator::binary(const Expr& expression) {
  const Value left = value(expression.operands[0]);
  const Value right = value(expression.operands[1]);
  const auto a = [&] { return as_number(left, expression.where); };
  const auto b = [&] { return as_number(right, expression.where); };
  switch (expression.op) {
    case Op::Equal:
      return equal(left, right);
    case Op::NotEqual:
      return !equal(left, right);
    case Op::Less:
      return a() < b();
    case Op::LessEqual:
      return a() <= b();
    case Op::Greater:
      return a() > b();
    case Op::GreaterEqual:
      return a() >= b();
    case Op::In:
      return std::ranges::any_of(as_list(right, expression.where),
                                 [&](const Value& item) { return equal(left, item); });
    default:
      break;
  }
  const auto* list = left.get_if<List>();
  if (list == nullptr) return arithmetic(expression, left, right);
  if (expression.op == Op::Multiply && !list->empty()) {
    const int64_t times = as_integer(right, expression.where);
    charge(left, std::clamp<int64_t>(times, 0, kLongestList / std::ssize(*list)), expression.where);
  }
  return on_lists(expression, *list, right);
}

Value Evaluator::arithmetic(const Expr& expression, const Value& left, const Value& right) {
  const double a = as_number(left, expression.where);
  const double b = as_number(right, expression.where);
  double result = 0;
  if (b == 0 && (expression.op == Op::Divide || expression.op == Op::FloorDivide ||
                 expression.op == Op::Modulo)) {
    scope_.note_impossible();
  } else if (expression.op == Op::Add || expression.op == Op::Subtract) {
    result = expression.op == Op::Add ? a + b : a - b;
  } else if (expression.op == Op::Multiply || expression.op == Op::Divide) {
    result = expression.op == Op::Multiply ? a * b : a / b;
  } else {
    result = expression.op == Op::FloorDivide ? std::floor(a / b) : a - (b * std::floor(a / b));
  }
  if (left.is<double>() || right.is<double>() || expression.op == Op::Divide) return result;
  if (std::fabs(result) > 0x1p53)
    expression.where.fail("this integer is too large to compute with");
  return static_cast<int64_t>(result);
}

List to_list(const Dims& numbers) { return {numbers.begin(), numbers.end()}; }

}  // namespace opconform
