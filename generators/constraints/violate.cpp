#include "generators/constraints/violate.h"

#include <algorithm>
#include <cmath>

#include "core/util/hash.h"

namespace opconform {
namespace {

using Rule = Violation::Rule;

constexpr uint64_t kViolationKey = hash_text("violation");

DType dtype_outside(const std::vector<DType>& allowed, Draws& draws) {
  std::vector<DType> others;
  std::ranges::copy_if(kOrdinaryDTypes, std::back_inserter(others),
                       [&](DType t) { return std::ranges::count(allowed, t) == 0; });
  return others.empty() ? allowed[0] : others[draws.pick(mix(kViolationKey, 1), others.size())];
}

void break_shape(SolvedTensor& tensor, Draws& draws) {
  std::vector<size_t> bound;
  for (size_t d = 0; d < tensor.sizes.size(); ++d) {
    if ((tensor.free_dims >> d & 1U) == 0) bound.push_back(d);
  }
  if (bound.empty()) return;
  int64_t& size = tensor.sizes[bound[draws.pick(mix(kViolationKey, 2), bound.size())]];
  // A size of 1 is the nearest miss of all where the op does not broadcast, and valid where it
  // does.
  const int64_t smallest = tensor.slot->constraint.shape.broadcasts_to ? 2 : 1;
  const size_t way = draws.pick(mix(kViolationKey, 3), 3);
  size = way == 0 || size <= smallest ? size + 1 : way == 1 ? size - 1 : smallest;
}

void break_rank(SolvedTensor& tensor, Draws& draws) {
  Dims& sizes = tensor.sizes;
  const ShapeRule& rule = tensor.slot->constraint.shape;
  if (sizes.empty() || rule.broadcasts_to || draws.chance(mix(kViolationKey, 4), 50)) {
    sizes.insert(sizes.begin(), draws.between(mix(kViolationKey, 5), 1, 2, 2));
    return;
  }
  // The lowest valid rank is known where the entry states it, or a list spells it out.
  int64_t lowest = std::ssize(sizes);
  if (rule.rank)
    lowest =
        static_cast<int64_t>(rule.rank->low.literal.number().value_or(static_cast<double>(lowest)));
  if (rule.shape && rule.shape->op == Expr::Op::List) {
    lowest = std::ranges::count_if(rule.shape->operands,
                                   [](const Expr& item) { return item.op != Expr::Op::Splat; });
  }
  sizes.erase(sizes.begin(), sizes.end() - (std::clamp<int64_t>(lowest, 1, std::ssize(sizes)) - 1));
}

void break_tensor(Rule rule, SolvedTensor& tensor, Draws& draws) {
  if (tensor.is_derived()) {
    if (rule == Rule::Shape) tensor.shape_change = ShapeChange::Nudged;
    if (rule == Rule::DType) tensor.dtype_change = DTypeChange::Narrower;
  } else if (rule == Rule::Shape) {
    break_shape(tensor, draws);
  } else if (rule == Rule::Rank) {
    break_rank(tensor, draws);
  } else if (rule == Rule::DType) {
    tensor.dtype = dtype_outside(tensor.slot->constraint.dtype.one_of, draws);
  } else {
    tensor.broken = rule;
  }
}

void break_length(List& list, const Type& type, Draws& draws) {
  if (!list.empty() && draws.chance(mix(kViolationKey, 6), 50)) {
    // One number stands for all of an `int[2]`, so that is no nearer miss than none.
    list.resize(list.size() == 2 && type.length == 2 ? 0 : list.size() - 1);
  } else if (!list.empty()) {
    list.push_back(list.back());
  } else if (type.base == BaseType::Int) {
    list.emplace_back(int64_t{1});
  }
}

Value like(const Value& old, double number) {
  if (!std::isfinite(number)) return old;
  return old.is<double>() || number != std::floor(number) ? Value(number)
                                                          : Value(static_cast<int64_t>(number));
}

Value broken_value(Rule rule, const Slot& slot, const Value& old, const Bounds& bounds,
                   int64_t rank, Draws& draws) {
  const bool whole = slot.parameter.type.base == BaseType::Int;
  const bool other_way = draws.chance(mix(kViolationKey, 7), 50);
  switch (rule) {
    case Rule::Min: {
      if (slot.constraint.shape.rank) return int64_t{-1};
      // Zero and negative numbers are the ones that code forgets.
      const double nearest = bounds.beyond(false, whole);
      return like(old, other_way && nearest >= 0 && std::isfinite(nearest) ? (nearest > 0 ? 0 : -1)
                                                                           : nearest);
    }
    case Rule::Max:
      return like(old, bounds.beyond(true, whole));
    case Rule::Dim:
      return other_way ? -rank - 1 : rank;
    case Rule::Nonzero:
      return like(old, 0);
    case Rule::DType:
      return dtype_outside(slot.constraint.dtype.one_of, draws);
    case Rule::OneOf: {
      if (!whole) return std::string("invalid");
      double highest = 0;
      for (const Value& choice : slot.constraint.values.one_of)
        highest = std::max(highest, choice.number().value_or(0));
      return like(old, highest + 1);
    }
    default:
      if (const auto* flag = old.get_if<bool>()) return !*flag;
      return old.number() ? like(old, old.number().value_or(0) + (other_way ? -1 : 1)) : old;
  }
}

}  // namespace

SolvedTensor& detach(Solution& solution, Value& value) {
  solution.tensors.push_back(solution.tensors[value.get_if<TensorRef>()->index]);
  value = TensorRef{static_cast<int>(solution.tensors.size()) - 1};
  return solution.tensors.back();
}

void violate(const OpModel& model, const Violation& violation, Solution& solution, Draws& draws) {
  const Slot& slot = model.slots[violation.slot];
  auto& argument = solution.values[violation.slot];
  solution.meant_valid = false;
  if (!argument) return;
  Value* target = &*argument;
  size_t item = 0;
  if (auto* list = target->get_if<List>()) {
    if (violation.rule == Rule::Length) return break_length(*list, slot.parameter.type, draws);
    if (list->empty()) return;
    if (violation.rule == Rule::Repeat) return list->push_back(list->front());
    item = draws.pick(kViolationKey, list->size());
    target = &(*list)[item];
  }
  if (target->is<TensorRef>()) {
    break_tensor(violation.rule, detach(solution, *target), draws);
  } else if (!target->is<None>() && !slot.is_tensor()) {
    const std::vector<Bounds>& bounds = solution.bounds[violation.slot];
    *target =
        broken_value(violation.rule, slot, *target, item < bounds.size() ? bounds[item] : Bounds{},
                     solution.ranks[violation.slot], draws);
  }
}

}  // namespace opconform
