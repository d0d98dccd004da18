#include "core/case/schema.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "core/facts/facts.h"
#include "core/util/error.h"
#include "core/util/text.h"

namespace opconform {
namespace {

std::string_view trim(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  return text;
}

/// The first `wanted` that is outside brackets and quotes, or npos.
size_t find_outside(std::string_view text, char wanted) {
  int depth = 0;
  char quote = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (quote != 0) {
      if (c == '\\') ++i;
      if (c == quote) quote = 0;
    } else if (c == wanted && depth == 0) {
      return i;
    } else if (c == '"' || c == '\'') {
      quote = c;
    } else if (c == '(' || c == '[') {
      ++depth;
    } else if (c == ')' || c == ']') {
      --depth;
    }
  }
  return std::string_view::npos;
}

std::vector<std::string_view> split_items(std::string_view text) {
  std::vector<std::string_view> items;
  while (!trim(text).empty()) {
    const size_t comma = std::min(find_outside(text, ','), text.size());
    items.push_back(trim(text.substr(0, comma)));
    text.remove_prefix(std::min(comma + 1, text.size()));
  }
  return items;
}

template <class T>
std::optional<T> whole_number(std::string_view text) {
  T value{};
  const auto result = std::from_chars(text.data(), text.data() + text.size(), value);
  return result.ec == std::errc() && result.ptr == text.data() + text.size() ? std::optional(value)
                                                                             : std::nullopt;
}

std::optional<Value> parse_plain_default(std::string_view text) {
  if (text == "None") return Value();
  if (text == "True" || text == "False") return Value(text == "True");
  if (const auto integer = whole_number<int64_t>(text)) return Value(*integer);
  if (const auto real = whole_number<double>(text)) return Value(*real);
  if (text.size() >= 2 && text[0] == '"' && !contains(text, "\\")) {
    return Value(std::string(text.substr(1, text.size() - 2)));
  }
  return std::nullopt;
}

std::optional<Value> parse_default(std::string_view text, const Type& type) {
  if (!text.starts_with('[') || !text.ends_with(']')) {
    auto value = parse_plain_default(text);
    if (!value || !value->number()) return value;
    if (type.list) return Value(List(type.length, *value));
    // PyTorch prints a default dtype, layout or memory format as its number.
    return holds_numbers(type.base) ? value : std::nullopt;
  }
  List items;
  for (const std::string_view item : split_items(text.substr(1, text.size() - 2))) {
    const auto value = parse_plain_default(item);
    if (!value) return std::nullopt;
    items.push_back(*value);
  }
  return Value(std::move(items));
}

BaseType base_type(std::string_view name) {
  using enum BaseType;
  static constexpr std::array<std::pair<std::string_view, BaseType>, 17> kTypes{
      {{"Tensor", Tensor},
       {"int", Int},
       {"SymInt", Int},
       {"DeviceIndex", Int},
       {"float", Float},
       {"SymFloat", Float},
       {"bool", Bool},
       {"SymBool", Bool},
       {"Scalar", Scalar},
       {"number", Scalar},
       {"str", String},
       {"ScalarType", DType},
       {"Layout", Layout},
       {"Device", Device},
       {"MemoryFormat", MemoryFormat},
       {"Generator", Generator},
       {"Storage", Storage}}};
  for (const auto& [text, type] : kTypes) {
    if (text == name) return type;
  }
  return Unsupported;
}

void parse_type(std::string_view text, Parameter& parameter) {
  constexpr int kLongestList = 64;
  Type& type = parameter.type;
  const size_t end = std::min(text.find_first_of("([?"), text.size());
  type.base = base_type(text.substr(0, end));
  for (text.remove_prefix(end); !text.empty();) {
    const char c = text[0];
    const size_t close = c == '?' ? 0 : text.find(c == '(' ? ')' : ']');
    if (close == std::string_view::npos || !contains("([?", text.substr(0, 1)) ||
        (c == '[' && type.list)) {
      type.base = BaseType::Unsupported;
      return;
    }
    if (c == '?') type.optional = true;
    if (c == '(') {
      parameter.aliased = true;
      parameter.written |= contains(text.substr(0, close), "!");
    }
    if (c == '[') {
      type.list = true;
      type.optional_items = std::exchange(type.optional, false);
      type.length =
          std::clamp(whole_number<int>(text.substr(1, close - 1)).value_or(0), 0, kLongestList);
    }
    text.remove_prefix(close + 1);
  }
}

std::vector<Parameter> parse_parameters(std::string_view text) {
  std::vector<Parameter> parameters;
  bool keyword_only = false;
  for (std::string_view item : split_items(text)) {
    if (item == "*") {
      keyword_only = true;
      continue;
    }
    Parameter& parameter = parameters.emplace_back();
    parameter.keyword_only = keyword_only;
    const size_t equals = find_outside(item, '=');
    const std::string_view head = trim(item.substr(0, equals));
    const size_t space = find_outside(head, ' ');
    parse_type(head.substr(0, space), parameter);
    if (space != std::string_view::npos) parameter.name = trim(head.substr(space));
    if (equals != std::string_view::npos) {
      parameter.has_default = true;
      parameter.default_value = parse_default(trim(item.substr(equals + 1)), parameter.type);
    }
  }
  return parameters;
}

/// Whether `module` is one where PyTorch has the functions of ops, and `function` is no class.
bool is_among_ops_of_torch(std::string_view module, std::string_view function) {
  const CallFacts& calls = facts().calls;
  return std::ranges::count(calls.modules, module) > 0 && !function.empty() && function[0] >= 'a' &&
         std::ranges::none_of(calls.other_work,
                              [&](const std::string& word) { return contains(function, word); });
}

}  // namespace

std::optional<OpName> OpName::parse(std::string_view text) {
  const size_t colons = text.find("::");
  if (colons == std::string_view::npos) return std::nullopt;
  const size_t dot = std::min(text.find('.', colons), text.size());
  OpName op{std::string(text.substr(0, colons)),
            std::string(text.substr(colons + 2, dot - colons - 2)),
            std::string(text.substr(std::min(dot + 1, text.size())))};
  const bool overload_ok = dot == text.size() || is_identifier(op.overload);
  if (!is_identifier(op.space) || !is_identifier(op.name) || !overload_ok) return std::nullopt;
  return op;
}

bool is_public_name_of(std::string_view python, std::string_view op) {
  const auto parts = OpName::parse(op);
  const size_t dot = python.rfind('.');
  if (!parts || !is_dotted_name(python) || dot == std::string_view::npos ||
      contains(python.substr(0, dot), "__"))
    return false;
  const auto bare = [](std::string name) {
    std::erase(name, '_');
    return name;
  };
  const std::string function = bare(std::string(python.substr(dot + 1)));
  const std::string_view module = python.substr(0, dot);
  if (python.starts_with("torch.") && !is_among_ops_of_torch(module, function)) return false;
  return bare(parts->name) == function ||
         bare(parts->name) == std::string(module.substr(module.rfind('.') + 1)) + function;
}

std::string OpName::full() const {
  return space + "::" + name + (overload.empty() ? "" : "." + overload);
}

std::string op_family(std::string_view op) { return OpName::parse(op).value_or(OpName{}).family(); }

std::string OpName::family() const {
  const bool in_place = name.size() > 1 && name.ends_with('_') && !name.ends_with("__");
  return space + "::" + name.substr(0, name.size() - (in_place ? 1 : 0));
}

const Parameter* Schema::find(std::string_view argument) const {
  const auto found = std::ranges::find(arguments, argument, &Parameter::name);
  return found == arguments.end() ? nullptr : &*found;
}

void Schema::mark_outs() {
  for (Parameter& argument : arguments) argument.is_out = argument.written && argument.keyword_only;
}

bool Schema::has_out() const { return std::ranges::any_of(arguments, &Parameter::is_out); }

bool Schema::writes() const { return std::ranges::any_of(arguments, &Parameter::written); }

Schema parse_schema(std::string_view text) {
  const auto refuse = [&] { return InputError("not an op schema: " + one_line(text)); };
  const size_t open = text.find('(');
  if (open == std::string_view::npos) throw refuse();
  const auto name = OpName::parse(text.substr(0, open));
  const std::string_view rest = text.substr(open + 1);
  const size_t close = find_outside(rest, ')');
  if (!name || close == std::string_view::npos) throw refuse();
  std::string_view results = trim(rest.substr(close + 1));
  if (!results.starts_with("->")) throw refuse();
  results = trim(results.substr(2));
  if (results.starts_with('(') && find_outside(results.substr(1), ')') == results.size() - 2) {
    results = results.substr(1, results.size() - 2);
  }
  Schema schema{std::string(text), *name, parse_parameters(rest.substr(0, close)),
                parse_parameters(results)};
  for (Parameter& argument : schema.arguments) {
    if (!is_identifier(argument.name)) argument.type.base = BaseType::Unsupported;
  }
  // PyTorch had `out=` overloads before it had their tag: aten's, and those that are named and
  // return their results as aten's do. Any other keyword that is written may be read too.
  const bool returns_what_it_writes =
      !schema.results.empty() && std::ranges::all_of(schema.results, &Parameter::written);
  if (name->space == "aten" ||
      (returns_what_it_writes && (name->overload == "out" || name->overload.ends_with("_out"))))
    schema.mark_outs();
  return schema;
}

}  // namespace opconform
