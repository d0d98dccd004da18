#include "opdb/entry_check.h"

#include <algorithm>
#include <set>

#include "core/util/text.h"

namespace opconform {
namespace {

class Checker {
 public:
  Checker(const Entry& entry, std::span<const Schema* const> overloads, const Schema* forward)
      : entry_(entry),
        overloads_(overloads),
        forward_(forward),
        title_("'" + one_line(entry.names[0].text) + "'") {
    for (const Schema* schema : overloads) {
      for (const Parameter& argument : schema->arguments) arguments_.push_back(argument.name);
    }
    known_ = arguments_;
    for (const auto& [name, constraint] : entry.constraints) known_.push_back(name);
    for (const ShapeVariable& variable : shape_variables(entry)) known_.push_back(variable.name);
  }

  std::vector<std::string> run() {
    for (const std::string& name : arguments_) reach(name);
    check_forward();
    for (const Located& name : entry_.python) {
      const auto fits = [&](const Schema* schema) {
        // Only the name is checked. Cases pass over one in a module of torch that has no ops.
        return is_public_name_of("any." + name.text, schema->name.full());
      };
      if (!name.text.ends_with('*') && std::ranges::none_of(overloads_, fits)) {
        complain(name.where, "a public name must be that of its op, apart from underscores, and '" +
                                 name.text + "' is not that of " + title_);
      }
    }
    for (const OutputRule& rule : entry_.outputs) {
      if (rule.when) check_names(*rule.when);
    }
    if (entry_.gradient && entry_.gradient->when) check_names(*entry_.gradient->when);
    for (const auto& [name, constraint] : entry_.constraints) {
      if (constraint.inherited) continue;
      if (std::ranges::count(arguments_, name) > 0) {
        check_types(name, constraint);
      } else if (!constraint.is_variable) {
        complain(constraint.where,
                 title_ + " has no argument '" + name + "'" + or_list(name, arguments_));
      } else if (!reached_.contains(name)) {
        complain(constraint.where, "nothing uses the variable '" + name + "'; use it or remove it");
      }
    }
    for (const OutputRule& rule : entry_.outputs) {
      const auto has_it = [&](const Schema* schema) {
        return result_index(*schema, rule.result.text).has_value();
      };
      if (rule.result.text.empty() || std::ranges::any_of(overloads_, has_it)) continue;
      complain(rule.result.where, title_ + " has no result '" + one_line(rule.result.text) +
                                      "'; use a result's name, or its index from 0");
    }
    return std::move(problems_);
  }

 private:
  static std::string or_list(const std::string& word, const std::vector<std::string>& names) {
    const std::string hint = suggestion(word, names);
    const std::set<std::string> distinct(names.begin(), names.end());
    return hint.empty() ? "; it has " + join(std::vector(distinct.begin(), distinct.end()), ", ")
                        : hint;
  }

  void complain(const Location& where, const std::string& message) {
    problems_.push_back(where.say(message));
  }

  void reach(const std::string& name) {
    const auto found = entry_.constraints.find(name);
    if (!reached_.insert(name).second || found == entry_.constraints.end()) return;
    const Constraint& constraint = found->second;
    constraint.for_each_expression([&](const Expr& expression) { check_names(expression); });
    check_index(name, constraint);
    if (const std::string& word = constraint.dtype.word; std::ranges::count(known_, word) > 0) {
      complain(constraint.where, "'" + word + "' is both a name in " + title_ +
                                     " and a dtype or a set of them; write [" + word +
                                     "] for the latter" +
                                     (parse_dtype(word) ? "" : ", or dtype(" + word + ")"));
    }
    const auto result =
        constraint.shape.result ? constraint.shape.result : constraint.shape.like_result;
    if (result && !entry_.forward)
      complain(constraint.where,
               "'" + name + "' is made from a result, so the entry needs 'forward'");
    if (result && forward_ != nullptr && *result >= std::ssize(forward_->results)) {
      complain(constraint.where, forward_->name.full() + " has only " +
                                     count_of(std::ssize(forward_->results), "result"));
    }
  }

  /// Outside a list, `i` can only have been meant as a new size.
  void check_index(const std::string& name, const Constraint& constraint) {
    const auto has_list = [&](const Schema* schema) {
      const Parameter* parameter = schema != nullptr ? schema->find(name) : nullptr;
      return parameter != nullptr && parameter->type.list;
    };
    if (constraint.length || has_list(forward_) || std::ranges::any_of(overloads_, has_list))
      return;
    constraint.for_each_expression([&](const Expr& expression) {
      for_each_free_name(expression, [&](const Expr& used) {
        if (used.name != "i") return;
        complain(used.where, "'i' is the index of a list's item, and '" + name +
                                 "' is no list; give a size another name");
      });
    });
  }

  /// An op's author chose the names of its arguments, so only their use can be refused.
  void check_literals(const Expr& expression) {
    if (expression.op == Expr::Op::Literal && std::ranges::count(known_, expression.name) > 0) {
      complain(expression.where, "'" + expression.name + "' is both an argument of " + title_ +
                                     " and a dtype or constant; write torch." + expression.name +
                                     " for the latter, and do without the argument");
    }
    for (const Expr& operand : expression.operands) check_literals(operand);
  }

  void check_names(const Expr& expression) {
    check_literals(expression);
    for_each_free_name(expression, [&](const Expr& used) {
      if (used.name == "i" && std::ranges::count(known_, used.name) > 0) {
        complain(used.where, "'i' is both an argument of " + title_ +
                                 " and the index of a list's item, so no expression can use it");
      }
      if (used.name != "i" && std::ranges::count(known_, used.name) == 0) {
        std::vector<std::string> candidates = known_;
        for (const DType dtype : kOrdinaryDTypes) candidates.emplace_back(dtype_name(dtype));
        const std::string hint = suggestion(used.name, candidates);
        complain(
            used.where,
            "'" + used.name + "' is no argument or variable of " + title_ +
                (hint.empty() ? "; text needs quotes within the expression, or 'one_of'" : hint));
      }
      reach(used.name);
    });
  }

  void check_forward() {
    if (!entry_.forward) return;
    const Forward& forward = *entry_.forward;
    if (forward_ == nullptr)
      return complain(forward.op.where, "this PyTorch has no overload '" +
                                            one_line(forward.op.text) +
                                            "'; name one, as in 'max.dim'");
    std::vector<std::string> names;
    for (const Parameter& parameter : forward_->arguments) {
      names.push_back(parameter.name);
      if (forward.arguments.contains(parameter.name)) continue;
      reach(parameter.name);
      if (parameter.has_default || parameter.type.optional ||
          std::ranges::count(known_, parameter.name) > 0)
        continue;
      complain(forward.op.where, "nothing gives the argument '" + parameter.name + "' of " +
                                     forward_->name.full() + "; add it to 'vars'");
    }
    for (const auto& [name, expression] : forward.arguments) {
      if (std::ranges::count(names, name) == 0)
        complain(expression.where, forward_->name.full() + " has no argument '" + one_line(name) +
                                       "'" + or_list(name, names));
      check_names(expression);
    }
  }

  /// Each key must mean something for the argument in at least one overload.
  void check_types(const std::string& name, const Constraint& constraint) {
    const auto require = [&](bool said, const std::string& keys, const std::string& what,
                             auto fits) {
      const auto suits = [&](const Schema* schema) {
        const Parameter* parameter = schema->find(name);
        return parameter != nullptr && fits(*parameter);
      };
      if (said && std::ranges::none_of(overloads_, suits)) {
        complain(constraint.where,
                 keys + " needs " + what + ", and '" + name + "' of " + title_ + " is not one");
      }
    };
    const auto is_tensor = [](const Parameter& p) {
      return p.type.base == BaseType::Tensor || p.type.base == BaseType::Storage;
    };
    require(true, "a constraint", "an input (opconform makes `out=` tensors itself)",
            [](const Parameter& p) { return !p.is_out; });
    require(!constraint.shape.empty() && !constraint.shape.rank, "a shape", "a tensor", is_tensor);
    require(constraint.shape.rank.has_value(), "'rank'", "a tensor or a list of sizes",
            [&](const Parameter& p) { return is_tensor(p) || p.type.list; });
    require(!constraint.dtype.empty(), "'dtype'", "a tensor or a ScalarType",
            [&](const Parameter& p) { return is_tensor(p) || p.type.base == BaseType::DType; });
    require(constraint.length.has_value(), "'length'", "a list",
            [](const Parameter& p) { return p.type.list; });
    require(constraint.values.dim_of.has_value(), "'dim_of'", "an int",
            [](const Parameter& p) { return p.type.base == BaseType::Int; });
    require(constraint.present.has_value(), "'present'", "an optional argument",
            [](const Parameter& p) { return p.type.optional || p.type.optional_items; });
    require(constraint.values.low || constraint.values.high || constraint.values.draw, "a bound",
            "a number or a tensor", [](const Parameter& p) {
              return holds_numbers(p.type.base) || p.type.base == BaseType::Storage;
            });
  }

  const Entry& entry_;
  std::span<const Schema* const> overloads_;
  const Schema* forward_;
  std::string title_;
  std::vector<std::string> arguments_;
  std::vector<std::string> known_;
  std::set<std::string> reached_;
  std::vector<std::string> problems_;
};

}  // namespace

std::vector<std::string> check_entry(const Entry& entry, std::span<const Schema* const> overloads,
                                     const Schema* forward) {
  return Checker(entry, overloads, forward).run();
}

std::vector<ShapeVariable> shape_variables(const Entry& entry) {
  std::vector<ShapeVariable> variables;
  for (const auto& [owner, constraint] : entry.constraints) {
    const auto& shape =
        constraint.shape.shape ? constraint.shape.shape : constraint.shape.broadcasts_to;
    if (!shape || shape->op != Expr::Op::List) continue;
    for (const Expr& item : shape->operands) {
      const bool is_list = item.op == Expr::Op::Splat;
      const Expr& name = is_list ? item.operands[0] : item;
      if (name.op != Expr::Op::Name || name.name == "i" || entry.constraints.contains(name.name))
        continue;
      auto found = std::ranges::find(variables, name.name, &ShapeVariable::name);
      if (found == variables.end()) found = variables.insert(found, {name.name, is_list});
      found->stands_alone |= is_list && shape->operands.size() == 1;
    }
  }
  for (const auto& [owner, constraint] : entry.constraints) {
    constraint.for_each_expression([&](const Expr& expression) {
      for_each_free_name(expression, [&](const Expr& used) {
        const auto found = std::ranges::find(variables, used.name, &ShapeVariable::name);
        if (found != variables.end()) ++found->uses;
      });
    });
  }
  return variables;
}

std::optional<size_t> result_index(const Schema& schema, const std::string& name) {
  size_t outs = 0;
  for (const Parameter& argument : schema.arguments) {
    if (argument.is_out && argument.name == name) return outs;
    if (argument.is_out) ++outs;
  }
  for (size_t i = 0; i < schema.results.size(); ++i) {
    if (schema.results[i].name == name || std::to_string(i) == name) return i;
  }
  return std::nullopt;
}

}  // namespace opconform
