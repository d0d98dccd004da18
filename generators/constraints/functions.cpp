// The functions of expressions.

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/case/case.h"
#include "core/util/hash.h"
#include "core/util/text.h"
#include "generators/constraints/evaluate.h"

namespace opconform {
namespace {

/// A dimension as PyTorch reads it: negative ones count from the end, and a scalar has one.
int64_t wrapped(int64_t dim, int64_t rank) {
  return dim < 0 ? dim + std::max<int64_t>(rank, 1) : dim;
}

/// Positions in a list, from one index or a list of them.
Dims positions(const Value& where_in_list, int64_t length, const Location& where) {
  Dims found;
  for_each_leaf(where_in_list, [&](const Value& index) {
    const int64_t at = wrapped(Evaluator::as_integer(index, where), length);
    if (at < 0 || at >= std::max<int64_t>(length, 1)) {
      where.fail("position " + std::to_string(at) + " is outside a list of " +
                 count_of(length, "item"));
    }
    if (at < length) found.push_back(at);
  });
  return found;
}

Value whole_if(bool is_whole, double number, const Location& where) {
  return is_whole ? Value(Evaluator::as_integer(number, where)) : Value(number);
}

Value fold(Function function, const List& items, const Location& where) {
  const bool whole = std::ranges::none_of(items, &Value::is<double>);
  double total = function == Function::Prod ? 1 : 0;
  List running;
  for (const Value& item : items) {
    const double number = Evaluator::as_number(item, where);
    total = function == Function::Prod ? total * number : total + number;
    if (function == Function::Cumsum) running.push_back(whole_if(whole, total, where));
  }
  return function == Function::Cumsum ? Value(running) : whole_if(whole, total, where);
}

int64_t bounded_count(const Value& count, const Location& where) {
  const int64_t number = Evaluator::as_integer(count, where);
  if (std::abs(number) > kLongestList)
    where.fail("this count is above the limit of " + count_of(kLongestList, ""));
  return number;
}

Dims checked_strides(const Dims& sizes, const Location& where) {
  Dims steps = sizes;
  for (int64_t& size : steps) size = std::max<int64_t>(size, 1);
  if (product(steps) == INT64_MAX) where.fail("this shape is too large to have strides");
  return contiguous_strides(sizes);
}

Dims factors(int64_t number, int64_t parts, Draws& draws, uint64_t key) {
  Dims result(std::max<int64_t>(parts, 0), 1);
  if (result.empty()) return result;
  if (number == 0) result[draws.pick(key, result.size())] = 0;
  for (int64_t prime = 2; number > 1;) {
    if (prime * prime > number) prime = number;
    if (number % prime != 0) {
      ++prime;
      continue;
    }
    result[draws.pick(mix(key, number), result.size())] *= prime;
    number /= prime;
  }
  return result;
}

}  // namespace

Dims broadcastable(Dims sizes, Draws& draws, uint64_t key, bool must_differ) {
  const size_t rank = sizes.size();
  const size_t forced = must_differ ? draws.pick(key, rank) : rank;
  for (size_t d = 0; d < rank; ++d) {
    if (d == forced || draws.chance(mix(key, d), 25)) sizes[d] = 1;
  }
  while (sizes.size() > 1 && sizes[0] == 1 && draws.chance(mix(key, rank + sizes.size()), 50))
    sizes.erase(sizes.begin());
  return sizes;
}

Value Evaluator::call(const Expr& expression) {
  const Location& where = expression.where;
  List arguments;
  arguments.reserve(expression.operands.size());
  for (const Expr& operand : expression.operands) arguments.push_back(value(operand));
  const auto sizes = [&] { return as_dims(arguments[0], where); };
  const auto dtype = [&] {
    return arguments.empty() ? scope_.main_dtype() : as_dtype(arguments[0], where);
  };
  const auto number = [&] { return as_number(arguments[0], where); };
  switch (expression.function) {
    case Function::Shape:
      return to_list(sizes());
    case Function::Rank:
      return static_cast<int64_t>(sizes().size());
    case Function::Numel:
      return product(sizes());
    case Function::Strides:
      return to_list(checked_strides(sizes(), where));
    case Function::Size: {
      const Dims all = sizes();
      int64_t size = 1;
      for (const int64_t dim : positions(arguments[1], std::ssize(all), where))
        size = product({size, all[dim]});
      return size;
    }
    case Function::DTypeOf:
      return dtype();
    case Function::Real:
      return real_dtype(dtype());
    case Function::Complex:
      return complex_dtype(dtype());
    case Function::IsComplex:
      return is_complex(dtype());
    case Function::IsFloating:
      return is_floating(dtype());
    case Function::Abs:
      return whole_if(!arguments[0].is<double>(), std::fabs(number()), where);
    case Function::Floor:
      return whole_if(true, std::floor(number()), where);
    case Function::Ceil:
      return whole_if(true, std::ceil(number()), where);
    case Function::Wrap: {
      const int64_t rank = arguments[1].number() ? as_integer(arguments[1], where)
                                                 : std::ssize(as_dims(arguments[1], where));
      for_each_leaf(arguments[0], [&](Value& dim) { dim = wrapped(as_integer(dim, where), rank); });
      return arguments[0];
    }
    case Function::Range: {
      const int64_t first = arguments.size() == 2 ? bounded_count(arguments[0], where) : 0;
      Dims numbers(std::max<int64_t>(bounded_count(arguments.back(), where) - first, 0));
      std::iota(numbers.begin(), numbers.end(), first);
      return to_list(numbers);
    }
    default:
      break;
  }
  return expression.function >= Function::Randint ? call_that_draws(expression, arguments)
                                                  : call_on_list(expression, arguments);
}

Value Evaluator::call_on_list(const Expr& expression, List& arguments) {
  const Location& where = expression.where;
  const Function function = expression.function;
  const bool is_extreme = function == Function::Min || function == Function::Max;
  if (arguments[0].is<TensorRef>()) arguments[0] = to_list(as_dims(arguments[0], where));
  List list =
      is_extreme && arguments.size() > 1 ? arguments : as_list(std::move(arguments[0]), where);
  const auto by_number = [&](const Value& item) { return as_number(item, where); };
  switch (function) {
    case Function::Len:
      return static_cast<int64_t>(list.size());
    case Function::Min:
    case Function::Max:
      if (list.empty()) where.fail("'" + expression.name + "' needs a list that is not empty");
      return function == Function::Min ? *std::ranges::min_element(list, {}, by_number)
                                       : *std::ranges::max_element(list, {}, by_number);
    case Function::Reversed:
      std::ranges::reverse(list);
      return list;
    case Function::Sorted:
      std::ranges::stable_sort(list, {}, by_number);
      return list;
    case Function::Replace:
      for (const int64_t at : positions(arguments[1], std::ssize(list), where)) {
        charge(arguments[2], 1, where);
        list[at] = arguments[2];
      }
      return list;
    case Function::Remove: {
      std::vector<bool> removed(list.size());
      for (const int64_t at : positions(arguments[1], std::ssize(list), where)) removed[at] = true;
      List kept;
      for (int64_t at = 0; at < std::ssize(list); ++at) {
        if (!removed[at]) kept.push_back(std::move(list[at]));
      }
      return kept;
    }
    case Function::Insert:
      list.insert(
          list.begin() + positions(as_integer(arguments[1], where), std::ssize(list) + 1, where)[0],
          arguments[2]);
      return list;
    default:
      return fold(function, list, where);
  }
}

Value Evaluator::call_that_draws(const Expr& expression, List& arguments) {
  const Location& where = expression.where;
  const uint64_t key = mix(key_, expression.key);
  Draws& draws = scope_.draws();
  const auto whole = [&](size_t i) { return as_integer(arguments[i], where); };
  switch (expression.function) {
    case Function::Randint:
      if (whole(1) < whole(0)) scope_.note_impossible();
      return draws.near_edges(key, whole(0), whole(1), 0);
    case Function::Choice: {
      const List options = arguments.size() == 1 ? as_list(arguments[0], where) : arguments;
      if (options.empty()) where.fail("'choice' needs a list that is not empty");
      return options[draws.pick(key, options.size())];
    }
    case Function::NewSize:
      return scope_.new_size(key);
    case Function::NewShape: {
      const int64_t highest = arguments.empty() ? 4 : whole(arguments.size() - 1);
      if (std::cmp_greater(highest, kMaxRank))
        where.fail("a shape has at most " + count_of(kMaxRank, "dimension"));
      return to_list(
          scope_.new_shape(key, arguments.empty() ? 0 : std::min(whole(0), highest), highest));
    }
    case Function::Shuffle: {
      List list = as_list(std::move(arguments[0]), where);
      for (size_t i = 0; i + 1 < list.size(); ++i)
        std::swap(list[i], list[i + draws.pick(mix(key, i), list.size() - i)]);
      return list;
    }
    case Function::Partition: {
      Dims cuts(std::max<int64_t>(bounded_count(arguments[1], where), 1), whole(0));
      for (int64_t i = 0; i + 1 < std::ssize(cuts); ++i) {
        cuts[i] = draws.between(mix(key, i), 0, whole(0), whole(0) / std::ssize(cuts) * (i + 1));
      }
      std::ranges::sort(cuts);
      std::adjacent_difference(cuts.begin(), cuts.end(), cuts.begin());
      return to_list(cuts);
    }
    case Function::Factors:
      if (whole(0) > kMaxElements)
        where.fail("'factors' takes at most " + count_of(kMaxElements, ""));
      return to_list(factors(whole(0), bounded_count(arguments[1], where), draws, key));
    default:
      return to_list(broadcastable(as_dims(arguments[0], where), draws, key, false));
  }
}

}  // namespace opconform
