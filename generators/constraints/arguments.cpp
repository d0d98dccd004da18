#include "generators/constraints/arguments.h"

#include <algorithm>

#include "core/source/python_literal.h"
#include "core/util/text.h"
#include "generators/constraints/evaluate.h"

namespace opconform {
namespace {

bool fits(const Value& value, BaseType type) {
  switch (type) {
    case BaseType::Tensor:
      return value.is<TensorRef>() || value.number();
    case BaseType::Storage:
      return value.is<TensorRef>();
    case BaseType::Int:
      return value.is<int64_t>();
    case BaseType::Float:
      return value.is<double>();
    case BaseType::Bool:
      return value.is<bool>();
    case BaseType::Scalar:
      return value.number().has_value();
    case BaseType::String:
      return value.is<std::string>();
    case BaseType::DType:
      return value.is<DType>();
    case BaseType::Layout:
      return value == Value(Constant::Strided);
    case BaseType::MemoryFormat:
      return value.is<Constant>() && value != Value(Constant::Strided);
    case BaseType::Device:
      return value.is<OwnDevice>();
    case BaseType::Generator:
      return value.is<Seed>();
    default:
      return true;
  }
}

}  // namespace

Value coerced(Value value, const Parameter& parameter, const Location& where) {
  const Type& type = parameter.type;
  if (type.base == BaseType::Unsupported || (value.is<None>() && type.optional)) return value;
  if (type.list && !value.is<List>() && !value.is<None>())
    value = List(std::max(type.length, 1), value);
  bool ok = value.is<List>() == type.list;
  for_each_leaf(value, [&](Value& leaf) {
    const auto number = leaf.number();
    if (number && type.base == BaseType::Float) leaf = *number;
    if (number && type.base == BaseType::Bool) leaf = *number != 0;
    if (number && type.base == BaseType::Int) leaf = Evaluator::as_integer(leaf, where);
    if (const auto* text = leaf.get_if<std::string>();
        text != nullptr && type.base != BaseType::String) {
      if (const auto dtype = parse_dtype(*text))
        leaf = *dtype;
      else if (const auto constant = parse_constant(*text))
        leaf = *constant;
    }
    ok &= fits(leaf, type.base) || (leaf.is<None>() && type.optional_items);
  });
  if (const auto* list = value.get_if<List>()) ok &= std::ranges::none_of(*list, &Value::is<List>);
  if (!ok)
    where.fail("the argument '" + parameter.name + "' cannot be " +
               (value.is<TensorRef>() ? "a tensor" : one_line(python_literal(value), 60)) +
               "; see its type in the schema");
  return value;
}

Argument argument_for(const Parameter& parameter, Value value) {
  const Access access = parameter.is_out    ? Access::Out
                        : parameter.written ? Access::Write
                                            : Access::Read;
  return {parameter.name, std::move(value), access, parameter.keyword_only};
}

Call make_call(const Schema& schema, const std::string& name,
               std::span<const std::optional<Value>> values) {
  Call call{name, {}};
  call.arguments.reserve(schema.arguments.size());
  bool skipped = false;
  for (size_t i = 0; i < schema.arguments.size(); ++i) {
    const Parameter& parameter = schema.arguments[i];
    const auto& value = values[i];
    if (!parameter.is_out && (!value || value == parameter.default_value)) {
      skipped = true;
      continue;
    }
    call.arguments.push_back(argument_for(parameter, value.value_or(Value())));
    call.arguments.back().keyword |= skipped;
  }
  return call;
}

}  // namespace opconform
