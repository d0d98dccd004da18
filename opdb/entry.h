#pragma once

// What an entry of the op database says. docs/entries.md describes each key.

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/case/case.h"
#include "opdb/expression.h"

namespace opconform {

/// Both ends are included. Without `high`, it is exactly `low`.
struct Interval {
  Expr low;
  std::optional<Expr> high = {};
};

/// Properties of a tensor's contents as a whole.
struct Structure {
  bool nonzero = false;
  bool distinct = false;
  bool sorted = false;
  bool symmetric = false;
  bool positive_definite = false;
  bool invertible = false;
  bool lower_triangular = false;
  bool upper_triangular = false;
  bool operator==(const Structure&) const = default;
};

struct ShapeRule {
  std::optional<Expr> shape;
  std::optional<Expr> broadcasts_to;
  std::optional<Interval> rank;
  std::optional<int> result;
  std::optional<int> like_result;

  bool is_derived() const { return result || like_result; }
  bool empty() const { return !shape && !broadcasts_to && !rank && !is_derived(); }
};

struct DTypeRule {
  std::vector<DType> one_of;
  std::optional<Expr> computed;
  std::string word = {};  ///< The name of the dtype or set, if it was written alone.

  bool empty() const { return one_of.empty() && !computed; }
};

struct Bound {
  Expr limit;
  bool open = false;  ///< The limit itself is excluded.
};

struct ValueRule {
  std::optional<Expr> value;
  bool value_is_required = false;  ///< `equals` rather than `value`: any other is invalid.
  std::optional<Expr> dim_of;
  List one_of;
  std::optional<Bound> low;
  std::optional<Bound> high;
  std::optional<Interval> draw;
  Structure structure;

  /// Whether any value at all would be valid.
  bool allows_all() const {
    return !value && !dim_of && one_of.empty() && !low && !high && structure == Structure{};
  }
  bool empty() const { return allows_all() && !draw; }
};

/// All that an entry says about one argument or variable.
struct Constraint {
  Location where;
  ShapeRule shape;
  DTypeRule dtype;
  ValueRule values;
  std::optional<Interval> length;
  std::optional<Expr> present;
  std::optional<bool> python_scalar;
  std::optional<bool> on_cpu;
  std::optional<bool> differentiable;
  std::optional<bool> unchecked;
  bool is_variable = false;
  bool inherited = false;  ///< It came from a family, which may name arguments that the op lacks.

  void for_each_expression(const std::function<void(const Expr&)>& visit) const;

  /// Takes from `base` each of the parts above that this one says nothing about.
  void inherit(const Constraint& base);
};

struct Located {
  std::string text;
  Location where;
};

/// The call whose results some arguments are made from, as for a backward op.
struct Forward {
  Located op;
  std::map<std::string, Expr> arguments;
};

struct OutputRule {
  Located result;  ///< A name, an index, or "" for all.
  Determined determined = Determined::Fully;
  std::optional<Expr> when = {};
};

struct GradientRule {
  Formula formula = Formula::Exact;
  std::optional<Expr> when = {};
};

/// An entry, or a family that entries are `like`.
struct Entry {
  Location where;
  std::string topic;
  bool built_in = false;
  std::vector<Located> names;
  std::vector<Located> like;
  std::vector<DType> dtypes;
  std::map<std::string, Constraint> constraints;  ///< Of `args` and `vars`.
  std::optional<Forward> forward;
  std::vector<OutputRule> outputs;
  std::optional<GradientRule> gradient;
  std::optional<bool> promotes;
  std::optional<bool> random;
  std::optional<bool> addresses_storage;
  std::optional<bool> sums;
  bool control = false;
  std::vector<Located> python;       ///< Public names, in which `*` stands for the op's own.
  std::vector<Located> file_python;  ///< Those of its file, which are tried after its own.
  bool file_sums = false;            ///< What its file says, for an entry that does not.
  std::string skip;
  std::string only_on;  ///< A device type, if no other has a kernel.

  void inherit(const Entry& family);
};

}  // namespace opconform
