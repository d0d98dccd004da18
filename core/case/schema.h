#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/case/value.h"

namespace opconform {

/// The name of an overload as the dispatcher has it: "aten::add.out", or "aten::abs".
struct OpName {
  std::string space;
  std::string name;
  std::string overload;

  /// Returns nothing unless all three parts are identifiers.
  static std::optional<OpName> parse(std::string_view text);

  std::string full() const;

  /// What the functional, in-place and `out=` overloads have in common: "aten::add".
  std::string family() const;
};

/// The family of the op of this full name.
std::string op_family(std::string_view op);

/// Whether `python` could be a function that calls `op`. Apart from underscores it must have the
/// op's name, as `torch.fft.fft2` has that of `fft_fft2`, so that a stored case cannot have just
/// any function called.
bool is_public_name_of(std::string_view python, std::string_view op);

enum class BaseType : uint8_t {
  Tensor,
  Int,
  Float,
  Bool,
  Scalar,
  String,
  DType,
  Layout,
  Device,
  MemoryFormat,
  Generator,
  Storage,
  Unsupported
};

constexpr bool holds_numbers(BaseType type) {
  using enum BaseType;
  return type == Tensor || type == Int || type == Float || type == Bool || type == Scalar;
}

struct Type {
  BaseType base = BaseType::Unsupported;
  bool optional = false;
  bool list = false;
  bool optional_items = false;  ///< `Tensor?[]`
  int length = 0;               ///< The 2 of `int[2]`, else 0.
  bool operator==(const Type&) const = default;
};

/// An argument or a result.
struct Parameter {
  std::string name;
  Type type;
  bool keyword_only = false;
  bool aliased = false;  ///< `Tensor(a)` or `Tensor(a!)`
  bool written = false;  ///< `Tensor(a!)`
  bool has_default = false;
  std::optional<Value> default_value =
      {};  ///< Absent also where the default is not a plain literal.

  bool is_out = false;  ///< An `out=` tensor, which is written and never read.
};

struct Schema {
  std::string text;
  OpName name;
  std::vector<Parameter> arguments;
  std::vector<Parameter> results;
  bool random = false;  ///< PyTorch tags it as drawing random numbers.

  bool pointwise = false;         ///< PyTorch tags it so.
  bool changes_metadata = false;  ///< PyTorch tags it `inplace_view`.

  const Parameter* find(std::string_view argument) const;
  /// Makes the written arguments after `*` its `out=` tensors, as `torch.Tag.out` does.
  void mark_outs();
  bool has_out() const;
  bool writes() const;
};

/// Parses a schema as PyTorch prints it. Types that no sample can have become `Unsupported`.
/// Throws InputError on text that is not a schema.
Schema parse_schema(std::string_view text);

}  // namespace opconform
