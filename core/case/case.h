#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/case/element.h"
#include "core/case/geometry.h"
#include "core/case/value.h"
#include "core/util/names.h"

namespace opconform {

/// The most elements that an input tensor or its storage may have, and the most dimensions.
inline constexpr int64_t kMaxElements = int64_t{1} << 22;
inline constexpr size_t kMaxRank = 16;

struct Storage {
  DType dtype = DType::Float32;
  std::vector<std::byte> bytes;
  bool on_cpu =
      false;  ///< It stays there whatever the device, as the lengths of a packed sequence must.

  int64_t size() const { return static_cast<int64_t>(bytes.size() / element_size(dtype)); }
  Element get(int64_t i) const { return load(dtype, &bytes[i * element_size(dtype)]); }
  void set(int64_t i, const Element& value) {
    store(dtype, &bytes[i * element_size(dtype)], value);
  }

  /// Grows to at least `count` elements; new ones are `filler`.
  void grow(int64_t count, const Element& filler);

  bool operator==(const Storage&) const = default;
};

/// An input tensor. It has the dtype of its storage.
struct Tensor {
  std::string name;
  int storage = 0;
  Geometry geometry;
  bool operator==(const Tensor&) const = default;
};

/// The inputs of one run of a case. All bindings of a case have the same tensors and symbols by
/// name, but their sizes, contents and sharing may differ.
struct Binding {
  std::vector<Storage> storages;
  std::vector<Tensor> tensors;
  std::vector<int64_t> symbols;

  DType dtype(int tensor) const { return storages[tensors[tensor].storage].dtype; }

  /// The value of the element of `tensor` that is `index`th in row-major order.
  Element get(int tensor, int64_t index) const;
  void set(int tensor, int64_t index, const Element& value);

  /// How many tensors lie in `storage`.
  int users(int storage) const;

  /// The tensor that is alone in `storage`, or -1.
  int sole_user(int storage) const;

  /// Whether `tensor` is all of its storage in row-major order, as a new tensor is.
  bool fills_storage(int tensor) const;

  /// Whether only the contents of the storages may differ.
  bool is_laid_out_like(const Binding& other) const {
    return tensors == other.tensors && symbols == other.symbols;
  }

  bool operator==(const Binding&) const = default;
};

enum class Access : uint8_t { Read, Write, Out };

struct Argument {
  std::string name;
  Value value;
  Access access = Access::Read;
  bool keyword = false;  ///< Python passes it by name.
  bool operator==(const Argument&) const = default;
};

/// How Python writes a call: `torch.ops.aten.add.out(x, ...)`, `torch.add(x, ...)`, `x.add_(...)`,
/// `x.real`, or `x[:, i]` for `select` and `slice`. All reach the same overload.
enum class Spelling : uint8_t { Op, Function, Method, Property, Subscript };

inline constexpr auto kSpellings =
    std::to_array<Named<Spelling>>({{Spelling::Op, "op"},
                                    {Spelling::Function, "function"},
                                    {Spelling::Method, "method"},
                                    {Spelling::Property, "property"},
                                    {Spelling::Subscript, "subscript"}});

/// Arguments that are left out take the schema's default.
struct Call {
  std::string op;
  std::vector<Argument> arguments;
  std::string python =
      {};  ///< The public function to call, such as "torch.fft.fft"; if empty, `torch.ops`.
  Spelling spelling = Spelling::Op;
  bool is_view = false;  ///< In a program: its result may lie in the storage of an argument.
  bool writes() const;
  bool operator==(const Call&) const = default;
};

/// How much of a result is determined by the inputs, and so may be compared.
enum class Determined : uint8_t {
  Fully,
  UpToSign,        ///< Magnitudes only, as for eigenvectors.
  UpToOrder,       ///< The elements in any order.
  UnlessTied,      ///< Indices into the first input, each of which may be that of an equal element.
  Permutation,     ///< The same, and none comes twice along the dimension, as for a sort.
  InDistribution,  ///< Random numbers, which may land in other elements.
  Metadata,        ///< Not the values, as for uninitialised memory.
  Nothing          ///< Not even shape or dtype, as for a backend's scratch buffer.
};

constexpr bool has_compared_values(Determined rule) {
  return rule != Determined::Metadata && rule != Determined::Nothing;
}

/// How `torch.compile` treats sizes and integers, where the executor leaves that to the case.
enum class Shapes : uint8_t {
  AsExecutor,
  Dynamic,     ///< `dynamic=True`
  TurnDynamic  ///< `dynamic=None`: static until a second call differs.
};

/// What the op's entry and the generator know about a case that its data does not show.
struct Rules {
  std::vector<Determined>
      results;           ///< By result. A single rule is for all, and for written inputs.
  bool random = false;   ///< The values depend on the random number generator.
  bool invalid = false;  ///< It breaks a constraint, so whatever comes out of it is undefined.
  bool addresses_storage = false;  ///< The result depends on strides and offsets, not just values.
  bool second_order = false;  ///< The case returns the derivative of its call along the tangents.

  Shapes shapes = Shapes::AsExecutor;
  int variant = 0;    ///< Which of its ways to run a case the executor takes, if it has several.
  bool sums = false;  ///< It adds terms up in an order of its own, which leaves a zero's sign open.
  int64_t seed = 0;   ///< Of the default generators. Only judging ever tries another than 0.

  /// The rule for the output with these subscripts.
  Determined for_result(const Dims& path) const;

  bool operator==(const Rules&) const = default;
};

/// An input, and the input that is its tangent for forward AD. Each is alone in its storage.
struct Tangent {
  int primal = 0;
  int tangent = 0;
  bool operator==(const Tangent&) const = default;
};

/// A short straight-line program with its inputs, as plain data. One op is a program of one call.
struct Case {
  std::vector<Binding> bindings;  ///< Run in order. There is at least one.
  std::vector<Call> calls;
  Value returns = ResultRef{};
  Rules rules;
  std::vector<Tangent> tangents = {};

  /// The strongest access that any call has directly to an input tensor.
  Access access(int tensor) const;

  /// Whether some call may write an input tensor, directly or through a view.
  bool may_write(int tensor) const;

  bool calls_only_aten() const;

  /// The op that findings are filed under: the last that writes, else the last.
  const std::string& op() const;

  bool operator==(const Case&) const = default;
};

/// A tensor or a storage of a case that has run.
struct Place {
  /// `Traced` is a result as a compiler took it to be, which is what later code would see of it.
  enum class In : uint8_t { Outcome, Result, Input, Tangent, Storage, Traced };
  In in = In::Outcome;
  Dims path;  ///< Subscripts into the result, or the index of an input tensor or a storage.

  bool operator==(const Place&) const = default;
};

/// Calls `visit` on every value within the arguments and the return value.
template <class C, class Visit>
void for_each_value(C& program, const Visit& visit) {
  for (auto& call : program.calls) {
    for (auto& argument : call.arguments) for_each_leaf(argument.value, visit);
  }
  for_each_leaf(program.returns, visit);
}

/// The top-level module of the call's public name, or "" if it has none or that is `torch`.
std::string foreign_module(const Call& call);

/// Whether eager too must run the case from Python.
bool needs_python(const Case& program);

/// Takes out what the executor cannot use: public names if it is called from C++, and tangents
/// unless it differentiates.
void adapt(Case& program, std::string_view executor);

/// The argument `dynamic` of `torch.compile` for a case, as Python source.
std::string_view dynamic_argument(std::string_view executor, const Rules& rules);

/// The case without the calls that write nothing and whose results nothing uses. It may have no
/// call left.
Case without_dead_calls(Case program);

/// Drops the tensors and storages that nothing refers to.
void prune(Case& program);

/// Throws InputError unless all names are identifiers, all references resolve, and all tensors
/// lie within their storages. A case that passes is safe to print and to build.
void validate(const Case& program);

}  // namespace opconform
