#include "opdb/entry_reader.h"

#include <algorithm>
#include <charconv>

#include "core/util/hash.h"
#include "core/util/text.h"

namespace opconform {
namespace {

template <class T>
using Table = std::vector<std::pair<std::string, T>>;

template <class T>
T look_up(const Table<T>& table, const Yaml& node, const std::string& what) {
  std::vector<std::string> names;
  for (const auto& [name, value] : table) {
    if (name == node.scalar(what)) return value;
    names.push_back(name);
  }
  const std::string hint = suggestion(node.text, names);
  node.where.fail("'" + one_line(node.text) + "' is not " + what +
                  (hint.empty() ? "; use one of " + join(names, ", ") : hint));
}

const Table<std::vector<DType>>& dtype_sets() {
  static const auto sets = [] {
    const auto where = [](auto keep) {
      std::vector<DType> set;
      std::ranges::copy_if(kOrdinaryDTypes, std::back_inserter(set), keep);
      return set;
    };
    Table<std::vector<DType>> table{
        {"all", where([](DType) { return true; })},
        {"numeric", where([](DType t) { return t != DType::Bool; })},
        {"ordered", where([](DType t) { return !is_complex(t); })},
        {"real", where([](DType t) { return is_integer(t) || is_floating(t); })},
        {"inexact", where(is_inexact)},
        {"floating", where(is_floating)},
        {"complex", where(is_complex)},
        {"integral", where([](DType t) { return !is_inexact(t); })},
        {"integer", where(is_integer)},
        {"lapack", where([](DType t) { return is_inexact(t) && element_size(t) > 2; })}};
    for (const DType dtype : kOrdinaryDTypes)
      table.emplace_back(dtype_name(dtype), std::vector{dtype});
    return table;
  }();
  return sets;
}

/// Gives each call a key of its own, so that `[new_size(), new_size()]` draws twice.
void salt_calls(Expr& expression, uint64_t salt) {
  if (expression.op == Expr::Op::Call) expression.key = mix(expression.key, salt);
  for (Expr& operand : expression.operands) salt_calls(operand, salt);
}

Expr read_expression(const Yaml& node) {
  if (node.kind == Yaml::Kind::Null) return {.where = node.where};
  if (node.kind == Yaml::Kind::Map)
    node.where.fail("a map is not an expression; quote an expression that has ': ' in it");
  if (node.kind == Yaml::Kind::Scalar) return parse_expression(node.text, node.where);
  Expr list{.op = Expr::Op::List, .where = node.where};
  for (const Yaml& item : node.items)
    salt_calls(list.operands.emplace_back(read_expression(item)), list.operands.size());
  return list;
}

Expr read_shape(const Yaml& node) {
  Expr shape = read_expression(node);
  if (shape.op != Expr::Op::List) return shape;
  for (const Expr& item : shape.operands) {
    const Expr& size = item.op == Expr::Op::Splat ? item.operands[0] : item;
    if (size.op == Expr::Op::Literal) require_free_name(size.name, "size", size.where);
  }
  return shape;
}

Interval read_interval(const Yaml& node, const std::string& key) {
  if (node.kind != Yaml::Kind::Sequence) return {read_expression(node)};
  Expr ends = read_expression(node);
  if (ends.operands.size() != 2) node.where.fail("'" + key + "' takes [lowest, highest]");
  return {std::move(ends.operands[0]), std::move(ends.operands[1])};
}

int read_index(const Yaml& node, const std::string& key) {
  const std::string& text = node.scalar("'" + key + "'");
  int index = -1;
  if (std::from_chars(text.data(), text.data() + text.size(), index).ptr !=
          text.data() + text.size() ||
      index < 0) {
    node.where.fail("'" + key + "' takes the index of a result, counting from 0");
  }
  return index;
}

/// A choice of `one_of`, which is text unless YAML says that it is something else.
Value read_choice(const Yaml& node) {
  if (node.kind == Yaml::Kind::Null) return None{};
  if (node.kind == Yaml::Kind::Sequence) {
    List items;
    for (const Yaml& item : node.items) items.push_back(read_choice(item));
    return items;
  }
  const std::string& text = node.scalar("a choice");
  if (node.quoted) return text;
  const std::string unsigned_text = text.substr(text.starts_with('-') ? 1 : 0);
  const bool looks_numeric = unsigned_text.find_first_of(".0123456789") == 0;
  if (!looks_numeric && !is_identifier(unsigned_text) && !parse_dtype(text) &&
      !parse_constant(text))
    return text;
  const Expr expression = parse_expression(unsigned_text, node.where);
  if (expression.op != Expr::Op::Literal) return text;
  if (!text.starts_with('-')) return expression.literal;
  if (const auto* integer = expression.literal.get_if<int64_t>()) return -*integer;
  return expression.literal.is<double>() ? Value(-expression.literal.number().value_or(0))
                                         : Value(text);
}

Structure read_structure(const Yaml& node) {
  static const Table<bool Structure::*> flags{{"nonzero", &Structure::nonzero},
                                              {"distinct", &Structure::distinct},
                                              {"sorted", &Structure::sorted},
                                              {"symmetric", &Structure::symmetric},
                                              {"positive_definite", &Structure::positive_definite},
                                              {"invertible", &Structure::invertible},
                                              {"lower_triangular", &Structure::lower_triangular},
                                              {"upper_triangular", &Structure::upper_triangular}};
  Structure structure;
  for (const Yaml* item : node.one_or_many())
    structure.*look_up(flags, *item, "a kind of values") = true;
  return structure;
}

/// Fails if the map has a key of `first` and another key of `second`.
void refuse_together(const Yaml& node, std::initializer_list<std::string_view> first,
                     std::initializer_list<std::string_view> second) {
  for (const Yaml& one : node.keys) {
    for (const Yaml& other : node.keys) {
      if (&one == &other || std::ranges::count(first, one.text) == 0 ||
          std::ranges::count(second, other.text) == 0)
        continue;
      std::max(&one, &other)
          ->where.fail("'" + one.text + "' and '" + other.text + "' cannot both apply; keep one");
    }
  }
}

DTypeRule read_dtype_rule(const Yaml& node) {
  const bool is_set = node.kind != Yaml::Kind::Scalar || parse_dtype(node.text) ||
                      std::ranges::count(dtype_sets(), node.text,
                                         &Table<std::vector<DType>>::value_type::first) > 0;
  return is_set ? DTypeRule{read_dtypes(node), {}, node.text}
                : DTypeRule{{}, read_expression(node)};
}

void read_value_key(const std::string& key, const Yaml& node, ValueRule& rule) {
  if (key == "value" || key == "equals") rule.value = read_expression(node);
  if (key == "equals") rule.value_is_required = true;
  if (key == "dim_of") rule.dim_of = read_expression(node);
  if (key == "min" || key == "above") rule.low = Bound{read_expression(node), key == "above"};
  if (key == "max" || key == "below") rule.high = Bound{read_expression(node), key == "below"};
  if (key == "draw") rule.draw = read_interval(node, key);
  if (key == "values") rule.structure = read_structure(node);
  if (key == "range") {
    const Interval interval = read_interval(node, key);
    rule.low = Bound{interval.low};
    rule.high = Bound{interval.high.value_or(interval.low)};
  }
  if (key == "one_of") {
    for (const Yaml* item : node.one_or_many()) rule.one_of.push_back(read_choice(*item));
    if (rule.one_of.empty()) node.where.fail("'one_of' needs at least one choice");
  }
}

Constraint read_constraint(const Yaml& name, const Yaml& node) {
  Constraint constraint;
  constraint.where = name.where;
  if (!is_identifier(name.text)) name.where.fail("'" + one_line(name.text) + "' is not a name");
  if (node.kind == Yaml::Kind::Null)
    name.where.fail("'" + name.text + "' has no constraint; to pass None, write None");
  if (node.kind != Yaml::Kind::Map) {
    constraint.values.value = read_expression(node);
    return constraint;
  }
  node.require_keys("the constraint on '" + name.text + "'", constraint_keys());
  const auto shapes = {
      std::string_view("shape"), {"broadcasts_to"}, {"rank"}, {"result"}, {"like_result"}};
  refuse_together(node, shapes, shapes);
  refuse_together(node, {"value", "equals", "dim_of", "one_of", "result", "like_result"},
                  {"value", "equals", "dim_of", "one_of", "draw"});
  refuse_together(node, {"equals", "dim_of", "one_of", "result", "like_result"}, {"values"});
  refuse_together(node, {"equals", "dim_of", "one_of", "result", "like_result"},
                  {"min", "above", "max", "below", "range"});
  refuse_together(node, {"result", "like_result"}, {"dtype", "length"});
  refuse_together(node, {"range", "min"}, {"above", "min"});
  refuse_together(node, {"range", "max"}, {"below", "max"});
  for (size_t i = 0; i < node.keys.size(); ++i) {
    const std::string& key = node.keys[i].text;
    const Yaml& value = node.items[i];
    if (value.kind == Yaml::Kind::Null && key != "value")
      node.keys[i].where.fail("'" + key + "' has no value");
    if (key == "shape") constraint.shape.shape = read_shape(value);
    if (key == "broadcasts_to") constraint.shape.broadcasts_to = read_shape(value);
    if (key == "rank") constraint.shape.rank = read_interval(value, key);
    if (key == "result") constraint.shape.result = read_index(value, key);
    if (key == "like_result") constraint.shape.like_result = read_index(value, key);
    if (key == "dtype") constraint.dtype = read_dtype_rule(value);
    if (key == "length") constraint.length = read_interval(value, key);
    if (key == "present") constraint.present = read_expression(value);
    if (key == "python_scalar") constraint.python_scalar = value.boolean("'python_scalar'");
    if (key == "on_cpu") constraint.on_cpu = value.boolean("'on_cpu'");
    if (key == "differentiable") constraint.differentiable = value.boolean("'differentiable'");
    if (key == "unchecked") constraint.unchecked = value.boolean("'unchecked'");
    read_value_key(key, value, constraint.values);
  }
  const Structure& structure = constraint.values.structure;
  const Structure breakable{.nonzero = structure.nonzero,
                            .positive_definite = structure.positive_definite,
                            .invertible = structure.invertible};
  if (structure != breakable) refuse_together(node, {"value"}, {"values"});
  return constraint;
}

void read_constraints(const Yaml& node, const std::string& key, Entry& entry) {
  if (node.kind == Yaml::Kind::Null) return;
  node.require_map("'" + key + "'");
  for (size_t i = 0; i < node.keys.size(); ++i) {
    Constraint constraint = read_constraint(node.keys[i], node.items[i]);
    constraint.is_variable = key == "vars";
    if (constraint.is_variable) require_free_name(node.keys[i].text, "variable", constraint.where);
    if (!entry.constraints.emplace(node.keys[i].text, std::move(constraint)).second) {
      node.keys[i].where.fail("'" + node.keys[i].text + "' is in both 'args' and 'vars'; keep one");
    }
  }
}

Forward read_forward(const Yaml& node) {
  if (node.kind != Yaml::Kind::Map) return {{node.scalar("'forward'"), node.where}, {}};
  node.require_keys("'forward'", {"op", "args"});
  const Yaml* op = node.find("op");
  if (op == nullptr) node.where.fail("'forward' needs an 'op'");
  Forward forward{{op->scalar("'op'"), op->where}, {}};
  if (const Yaml* arguments = node.find("args")) {
    arguments->require_map("'args'");
    for (size_t i = 0; i < arguments->keys.size(); ++i) {
      forward.arguments.emplace(arguments->keys[i].text, read_expression(arguments->items[i]));
    }
  }
  return forward;
}

/// A rule's name and its condition, from `NAME` or `{rule: NAME, when: CONDITION}`.
std::pair<const Yaml*, std::optional<Expr>> read_rule(const Yaml& node, const std::string& what) {
  if (node.kind != Yaml::Kind::Map) return {&node, std::nullopt};
  node.require_keys(what, {"rule", "when"});
  if (node.find("rule") == nullptr || node.find("when") == nullptr)
    node.where.fail("this needs both 'rule' and 'when'");
  Expr when = read_expression(*node.find("when"));
  return {node.find("rule"), std::move(when)};
}

GradientRule read_gradient(const Yaml& node) {
  Table<Formula> formulas;
  for (const auto& [value, name] : kFormulas) formulas.emplace_back(name, value);
  const auto [rule, when] = read_rule(node, "a rule for gradients");
  return {look_up(formulas, *rule, "a rule for gradients"), when};
}

void read_output_rules(const Located& result, const Yaml& node, std::vector<OutputRule>& outputs) {
  static const Table<Determined> rules{{"exact", Determined::Fully},
                                       {"up_to_sign", Determined::UpToSign},
                                       {"any_order", Determined::UpToOrder},
                                       {"unless_tied", Determined::UnlessTied},
                                       {"permutation", Determined::Permutation},
                                       {"metadata", Determined::Metadata},
                                       {"ignore", Determined::Nothing}};
  for (const Yaml* item : node.one_or_many()) {
    const auto [rule, when] = read_rule(*item, "a rule for outputs");
    outputs.push_back({result, look_up(rules, *rule, "a rule for outputs"), when});
  }
}

std::vector<OutputRule> read_outputs(const Yaml& node) {
  std::vector<OutputRule> outputs;
  if (node.kind != Yaml::Kind::Map || node.find("rule") != nullptr) {
    read_output_rules({"", node.where}, node, outputs);
    return outputs;
  }
  for (size_t i = 0; i < node.keys.size(); ++i)
    read_output_rules({node.keys[i].text, node.keys[i].where}, node.items[i], outputs);
  return outputs;
}

std::vector<Located> read_names(const Yaml& node, const std::string& key) {
  std::vector<Located> names;
  for (const Yaml* item : node.one_or_many())
    names.push_back({item->scalar("'" + key + "'"), item->where});
  return names;
}

}  // namespace

std::vector<DType> read_dtypes(const Yaml& node) {
  std::vector<DType> dtypes;
  for (const Yaml* item : node.one_or_many()) {
    const auto single = parse_dtype(item->scalar("a dtype"));
    for (const DType dtype :
         single ? std::vector{*single} : look_up(dtype_sets(), *item, "a dtype or a set of them")) {
      if (std::ranges::count(dtypes, dtype) == 0) dtypes.push_back(dtype);
    }
  }
  if (dtypes.empty()) node.where.fail("name at least one dtype");
  return dtypes;
}

std::vector<Located> read_public_names(const Yaml& node) {
  std::vector<Located> names = read_names(node, "python");
  for (const auto& [text, where] : names) {
    if (!contains(text, ".") ||
        !is_dotted_name(text.ends_with(".*") ? text.substr(0, text.size() - 2) : text)) {
      where.fail(
          "'python' takes a function's full name, such as torch.fft.fft, or a module's with '.*'");
    }
  }
  return names;
}

const std::vector<std::string>& entry_keys() {
  static const std::vector<std::string> keys{
      "name",   "like",     "dtypes",  "promotes", "vars",
      "args",   "forward",  "outputs", "random",   "addresses_storage",
      "sums",   "gradient", "control", "python",   "skip",
      "only_on"};
  return keys;
}

const std::vector<std::string>& constraint_keys() {
  static const std::vector<std::string> keys{
      "shape",   "broadcasts_to", "rank",   "result",         "like_result", "dtype",
      "value",   "equals",        "dim_of", "one_of",         "range",       "min",
      "above",   "max",           "below",  "draw",           "values",      "length",
      "present", "python_scalar", "on_cpu", "differentiable", "unchecked"};
  return keys;
}

Entry read_entry(const Yaml& node, bool is_family) {
  const auto& keys = entry_keys();
  node.require_keys(is_family ? "a family" : "an entry",
                    {keys.begin() + (is_family ? 1 : 0), keys.end()});
  Entry entry;
  entry.where = node.where;
  for (size_t i = 0; i < node.keys.size(); ++i) {
    const std::string& key = node.keys[i].text;
    const Yaml& value = node.items[i];
    if (key == "name") entry.names = read_names(value, key);
    if (key == "like") entry.like = read_names(value, key);
    if (key == "dtypes") entry.dtypes = read_dtypes(value);
    if (key == "promotes") entry.promotes = value.boolean("'promotes'");
    if (key == "vars" || key == "args") read_constraints(value, key, entry);
    if (key == "forward") entry.forward = read_forward(value);
    if (key == "outputs") entry.outputs = read_outputs(value);
    if (key == "gradient") entry.gradient = read_gradient(value);
    if (key == "random") entry.random = value.boolean("'random'");
    if (key == "addresses_storage") entry.addresses_storage = value.boolean("'addresses_storage'");
    if (key == "sums") entry.sums = value.boolean("'sums'");
    if (key == "control") entry.control = value.boolean("'control'");
    if (key == "python") entry.python = read_public_names(value);
    if (key == "only_on") entry.only_on = value.scalar("'only_on'");
    if (key == "only_on" && !is_identifier(entry.only_on))
      value.where.fail("'only_on' takes a device type, such as cuda");
    if (key == "skip") entry.skip = one_line(value.scalar("'skip'"));
    if (key == "skip" && (entry.skip.empty() || entry.skip == "true" || entry.skip == "false")) {
      value.where.fail("'skip' takes the reason, in words");
    }
  }
  if (!is_family && entry.names.empty()) node.where.fail("an entry needs a 'name'");
  return entry;
}

}  // namespace opconform
