#pragma once

#include <string>
#include <vector>

#include "opdb/catalog.h"

namespace opconform {

/// Something that gets a value in each sample: an argument, or a variable that constraints use.
struct Slot {
  enum class Role : uint8_t {
    Argument,
    Variable,  ///< From `vars`, or an argument that only other overloads have.
    Size,      ///< `n` in `[...batch, n]`
    Batch,     ///< `batch` there
    Shape      ///< `s` in `[...s]`
  };
  Parameter parameter;
  uint64_t key = 0;
  Role role = Role::Argument;
  Constraint constraint = {};
  bool used_once = false;  ///< For sizes: any other would be as valid.

  /// Whether a call may give it any Python number.
  bool takes_any_number() const {
    return is_tensor() ? constraint.python_scalar.value_or(false) && !parameter.written
                       : parameter.type.base == BaseType::Scalar && constraint.values.empty();
  }
  bool is_real() const {
    return parameter.type.base == BaseType::Scalar || parameter.type.base == BaseType::Float;
  }
  bool is_tensor() const {
    return parameter.type.base == BaseType::Tensor || parameter.type.base == BaseType::Storage;
  }
};

/// A way to break one constraint.
struct Violation {
  enum class Rule : uint8_t {
    Shape,
    Rank,
    DType,
    Min,
    Max,
    Dim,
    Repeat,
    OneOf,
    Equals,
    Length,
    Nonzero,
    Definite,
    Invertible
  };
  int slot = 0;
  Rule rule = Rule::Shape;
  bool of_contents = false;  ///< Only the elements of a tensor show it.
};

/// An overload and its entry, in the form that sampling needs. Where the entry is silent, it
/// fills in what the schema's types and PyTorch's habits of naming suggest.
struct OpModel {
  explicit OpModel(const OpSpec& op);

  const OpSpec& spec;
  std::vector<Slot> slots;    ///< The schema's arguments come first, in order.
  std::vector<DType> dtypes;  ///< The valid ones; the first is the plain one.
  std::vector<Violation> violations;
  /// The arguments that list any number of dimensions, and that nothing else is computed from.
  std::vector<int> free_dim_lists;
  bool promotes = false;
  bool random = false;
  bool addresses_storage = false;
  bool sums = false;
  bool has_real_arguments = false;
  int tensor_inputs = 0;  ///< A list counts as two.

  size_t argument_count() const { return spec.schema.arguments.size(); }
  bool accepts(DType dtype) const;

  /// The slot whose name has this hash, or -1.
  int find(uint64_t key) const;

  /// "dim.dim_of"
  std::string name_of(const Violation& violation) const;
};

}  // namespace opconform
