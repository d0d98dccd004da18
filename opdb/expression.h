#pragma once

// The expressions in entries: a small part of Python. docs/entries.md describes them.

#include <functional>
#include <string>
#include <vector>

#include "core/case/value.h"
#include "opdb/location.h"

namespace opconform {

enum class Function : uint8_t {
  // Of tensors and dtypes.
  Shape,
  Rank,
  Size,
  Numel,
  DTypeOf,
  Real,
  Complex,
  IsComplex,
  IsFloating,
  // Of numbers and lists.
  Len,
  Min,
  Max,
  Abs,
  Sum,
  Prod,
  Floor,
  Ceil,
  Range,
  Reversed,
  Sorted,
  Cumsum,
  Replace,
  Remove,
  Insert,
  Wrap,
  Strides,
  // Those that draw.
  Randint,
  Choice,
  NewSize,
  NewShape,
  Shuffle,
  Partition,
  Factors,
  Broadcastable
};

struct Expr {
  enum class Op : uint8_t {
    Literal,
    Name,
    List,
    Splat,
    Call,
    Index,
    Slice,
    If,
    For,
    Not,
    And,
    Or,
    Equal,
    NotEqual,
    Less,
    LessEqual,
    Greater,
    GreaterEqual,
    In,
    Add,
    Subtract,
    Multiply,
    Divide,
    FloorDivide,
    Modulo
  };
  Op op = Op::Literal;
  std::vector<Expr> operands =
      {};  ///< `If`: condition, then, else. `For`: item, list, and maybe a filter.
  Value literal = {};
  /// Of a `Name` or `Call`, the variable of a `For`, or the bare word that a `Literal` was.
  std::string name = {};
  Function function = Function::Shape;
  uint64_t key = 0;  ///< The hash of `name`. For a `Call`, also of its position in the text.
  Location where = {};
};

Expr name_expression(std::string name, Location where);

/// Throws InputError if expressions would read the name as something else than the `what` it is
/// for.
void require_free_name(const std::string& name, const std::string& what, const Location& where);

/// Throws InputError at `where`.
Expr parse_expression(const std::string& text, const Location& where);

/// Calls `visit` on each `Name` that no enclosing `For` defines.
void for_each_free_name(const Expr& expression, const std::function<void(const Expr&)>& visit);

}  // namespace opconform
