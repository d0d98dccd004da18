#include "generators/constraints/op_model.h"

#include <algorithm>
#include <array>

#include "core/util/hash.h"
#include "core/util/names.h"
#include "opdb/entry_check.h"

namespace opconform {
namespace {

using Rule = Violation::Rule;

/// The shape of all tensors that have no rule for theirs. No entry can spell this name.
constexpr const char* kCommonShape = "common shape";

/// The type of a variable follows from its keys.
Type variable_type(const Constraint& constraint) {
  const ShapeRule& shape = constraint.shape;
  const bool only_rank =
      shape.rank && constraint.is_variable && constraint.dtype.empty() && constraint.values.empty();
  Type type{.base = BaseType::Int,
            .optional = constraint.present.has_value(),
            .list = only_rank || constraint.length.has_value()};
  const auto is_float = [](const auto& self, const Expr& e) -> bool {
    return e.literal.is<double>() ||
           std::ranges::any_of(e.operands, [&](const Expr& inner) { return self(self, inner); });
  };
  const ValueRule& values = constraint.values;
  if (!only_rank && (!shape.empty() || !constraint.dtype.empty())) {
    type.base = BaseType::Tensor;
  } else if (values.value || !values.one_of.empty()) {
    type.base = BaseType::Unsupported;  // It is whatever its expression gives.
  } else {
    constraint.for_each_expression([&](const Expr& e) {
      if (is_float(is_float, e)) type.base = BaseType::Float;
    });
  }
  return type;
}

bool is_one_of(const std::string& name, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, name) > 0;
}

Expr list_of_splat(const char* name) {
  return {.op = Expr::Op::List,
          .operands = {{.op = Expr::Op::Splat, .operands = {name_expression(name, {})}}}};
}

void apply_conventions(Slot& slot, const Slot* first_tensor) {
  Constraint& constraint = slot.constraint;
  const Parameter& parameter = slot.parameter;
  if (slot.is_tensor()) {
    if (constraint.shape.empty() && !constraint.values.value)
      constraint.shape.shape = list_of_splat(kCommonShape);
    return;
  }
  if (!constraint.values.empty() || !constraint.shape.empty()) return;
  if (parameter.type.base == BaseType::Int && first_tensor != nullptr &&
      is_one_of(parameter.name, {"dim", "dims", "axis", "dim0", "dim1", "dim2"})) {
    constraint.values.dim_of = name_expression(first_tensor->parameter.name, constraint.where);
  } else if (parameter.type.base == BaseType::Int && parameter.type.list &&
             parameter.type.length == 0 && !constraint.length &&
             is_one_of(parameter.name, {"size", "shape"})) {
    constraint.shape.rank = Interval{{.literal = int64_t{0}}, Expr{.literal = int64_t{4}}};
  } else if (parameter.name == "pin_memory" ||
             (parameter.type.base == BaseType::Unsupported && parameter.type.optional)) {
    constraint.values.value = Expr{.literal = parameter.type.optional ? Value() : Value(false)};
  }
}

std::vector<Rule> tensor_violations(const Slot& slot, int tensor_inputs) {
  const ShapeRule& shape = slot.constraint.shape;
  const bool is_literal = shape.shape && shape.shape->op == Expr::Op::List;
  const bool is_free = is_literal && shape.shape->operands.size() == 1 &&
                       shape.shape->operands[0].op == Expr::Op::Splat;
  std::vector<Rule> rules;
  if (!shape.rank && (!is_free || tensor_inputs > 1)) rules.push_back(Rule::Shape);
  if (!shape.is_derived() && !is_free) rules.push_back(Rule::Rank);
  if (!slot.constraint.dtype.one_of.empty() || shape.result) rules.push_back(Rule::DType);
  return rules;
}

void add_violations(const Slot& slot, int index, int tensor_inputs,
                    std::vector<Violation>& violations) {
  const Constraint& constraint = slot.constraint;
  const ValueRule& values = constraint.values;
  const Type& type = slot.parameter.type;
  if (slot.parameter.is_out || constraint.unchecked.value_or(false) ||
      type.base == BaseType::Storage)
    return;
  const auto add = [&](bool applies, Rule rule) {
    if (applies) violations.push_back({index, rule, slot.is_tensor() && rule != Rule::Length});
  };
  if (slot.is_tensor()) {
    for (const Rule rule : tensor_violations(slot, tensor_inputs))
      violations.push_back({index, rule});
  }
  add(values.low || (constraint.shape.rank && !slot.is_tensor()), Rule::Min);
  add(values.high.has_value(), Rule::Max);
  add(values.dim_of.has_value(), Rule::Dim);
  add(values.dim_of && type.list, Rule::Repeat);
  add(!values.one_of.empty() && !slot.is_tensor() &&
          (type.base == BaseType::Int || type.base == BaseType::String),
      Rule::OneOf);
  add(values.value_is_required, Rule::Equals);
  add(type.list && type.base != BaseType::Bool &&
          (constraint.length || values.value_is_required || type.length > 1),
      Rule::Length);
  add(values.structure.nonzero, Rule::Nonzero);
  add(values.structure.positive_definite, Rule::Definite);
  add(values.structure.invertible, Rule::Invertible);
  add(type.base == BaseType::DType && !constraint.dtype.one_of.empty(), Rule::DType);
}

bool mentions(const Expr& expression, uint64_t key) {
  return (expression.op == Expr::Op::Name && expression.key == key) ||
         std::ranges::any_of(expression.operands, [&](const Expr& e) { return mentions(e, key); });
}

bool is_free_dim_list(const Slot& slot, const std::vector<Slot>& slots) {
  const Type& type = slot.parameter.type;
  bool is_free = slot.constraint.values.dim_of && type.list && !slot.constraint.length;
  for (const Slot& other : slots)
    other.constraint.for_each_expression([&](const Expr& e) { is_free &= !mentions(e, slot.key); });
  return is_free;
}

}  // namespace

OpModel::OpModel(const OpSpec& op)
    : spec(op), dtypes(kOrdinaryDTypes.begin(), kOrdinaryDTypes.end()) {
  static const Entry no_entry;
  const Entry& entry = op.entry ? *op.entry : no_entry;
  if (!entry.dtypes.empty()) dtypes = entry.dtypes;
  // float32 is the plain dtype wherever it is valid, so that triggers mean the same for all ops.
  if (const auto plain = std::ranges::find(dtypes, DType::Float32); plain != dtypes.end())
    std::rotate(dtypes.begin(), plain, plain + 1);
  promotes = entry.promotes.value_or(false);
  addresses_storage = entry.addresses_storage.value_or(false);
  sums = entry.sums.value_or(entry.file_sums);
  random = op.schema.random;
  for (const Parameter& parameter : op.schema.arguments) {
    Slot& slot = slots.emplace_back(Slot{parameter, hash_text(parameter.name)});
    const auto found = entry.constraints.find(parameter.name);
    slot.constraint.where = entry.where;
    if (found != entry.constraints.end()) slot.constraint = found->second;
    if (!slot.is_tensor() && !parameter.type.list) slot.constraint.shape = {};
    if (slot.is_tensor() && !parameter.is_out) tensor_inputs += parameter.type.list ? 2 : 1;
    random |= parameter.type.base == BaseType::Generator;
    has_real_arguments |= slot.is_real();
  }
  random = entry.random.value_or(random);
  for (const auto& [name, constraint] : entry.constraints) {
    if (find(hash_text(name)) >= 0) continue;
    Parameter parameter;
    parameter.name = name;
    parameter.type = variable_type(constraint);
    slots.push_back({parameter, hash_text(name), Slot::Role::Variable, constraint});
  }
  std::vector<ShapeVariable> variables = shape_variables(entry);
  variables.push_back({kCommonShape, true, true, 2});
  for (const ShapeVariable& variable : variables) {
    if (find(hash_text(variable.name)) >= 0) continue;
    const Slot::Role role = !variable.is_list       ? Slot::Role::Size
                            : variable.stands_alone ? Slot::Role::Shape
                                                    : Slot::Role::Batch;
    slots.push_back({{}, hash_text(variable.name), role, {}, variable.uses == 1});
  }
  const auto first = std::ranges::find_if(
      slots, [](const Slot& slot) { return slot.is_tensor() && !slot.parameter.is_out; });
  for (Slot& slot : slots) {
    if (slot.role <= Slot::Role::Variable)
      apply_conventions(slot, first == slots.end() ? nullptr : &*first);
  }
  for (size_t i = 0; i < argument_count(); ++i) {
    add_violations(slots[i], static_cast<int>(i), tensor_inputs, violations);
    if (!entry.forward && is_free_dim_list(slots[i], slots))
      free_dim_lists.push_back(static_cast<int>(i));
  }
}

bool OpModel::accepts(DType dtype) const { return std::ranges::count(dtypes, dtype) > 0; }

int OpModel::find(uint64_t key) const {
  const auto found = std::ranges::find(slots, key, &Slot::key);
  return found == slots.end() ? -1 : static_cast<int>(found - slots.begin());
}

std::string OpModel::name_of(const Violation& violation) const {
  using Rule = Violation::Rule;
  static constexpr auto kNames = std::to_array<Named<Rule>>({{Rule::Shape, "shape"},
                                                             {Rule::Rank, "rank"},
                                                             {Rule::DType, "dtype"},
                                                             {Rule::Min, "min"},
                                                             {Rule::Max, "max"},
                                                             {Rule::Dim, "dim_of"},
                                                             {Rule::Repeat, "distinct"},
                                                             {Rule::OneOf, "one_of"},
                                                             {Rule::Equals, "equals"},
                                                             {Rule::Length, "length"},
                                                             {Rule::Nonzero, "nonzero"},
                                                             {Rule::Definite, "positive_definite"},
                                                             {Rule::Invertible, "invertible"}});
  return slots[violation.slot].parameter.name + "." + std::string(name_in(kNames, violation.rule));
}

}  // namespace opconform
