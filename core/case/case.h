#pragma once

#include <cstddef>
#include <optional>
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

/// The contents of a larger storage are drawn with this period, and stored as one period. It is a
/// prime, so that an index which is off by a stride meets another value.
inline constexpr int64_t kPeriod = 251;
inline constexpr int64_t kLongestPlainStorage = 1024;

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

  /// After how many elements it repeats itself, if that is soon; else its size.
  int64_t period() const;

  /// Fills the rest with copies of the first `count` elements.
  void repeat_first(int64_t count);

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
  bool is_shape() const { return name == "size" || name == "shape"; }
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

/// What an op's backward formula is meant to be.
enum class Formula : uint8_t {
  Exact,
  Generic,    ///< The derivative, but for isolated points such as ties or singular matrices.
  Surrogate,  ///< Something else by design, as a straight-through estimator is.
  None
};

inline constexpr auto kFormulas = std::to_array<Named<Formula>>({{Formula::Exact, "exact"},
                                                                 {Formula::Generic, "generic"},
                                                                 {Formula::Surrogate, "surrogate"},
                                                                 {Formula::None, "none"}});

/// How `torch.compile` treats sizes and integers, where the executor leaves that to the case.
enum class Shapes : uint8_t {
  AsExecutor,
  Dynamic,     ///< `dynamic=True`
  TurnDynamic  ///< `dynamic=None`: static until a second call differs.
};

/// The mode of autograd in which both sides make their inputs and their calls.
enum class GradMode : uint8_t { Usual, NoGrad, Inference };

inline constexpr auto kGradModes =
    std::to_array<Named<GradMode>>({{GradMode::Usual, "usual"},
                                    {GradMode::NoGrad, "no_grad"},
                                    {GradMode::Inference, "inference_mode"}});

inline constexpr int kMostThreads = 64;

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
  bool autocast = false;             ///< The calls are made under the CPU's autocast.
  Formula formula = Formula::Exact;  ///< Set only in a differentiated case.
  GradMode grad_mode = GradMode::Usual;
  int threads = 0;        ///< If the number matters. Workers have one otherwise.
  bool dataflow = false;  ///< Calls compute on rounded results of others, so errors can grow.
  int64_t seed = 0;       ///< Of the default generators. Only judging ever tries another than 0.
  bool claimed = false;   ///< Its backend says that it has a kernel for this.
  bool reduced_precision =
      false;  ///< It may round float32 operands to TF32, which has float16's digits.
  std::optional<Tolerance> tolerance = {};  ///< What its backend states, in place of the default.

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

/// A tensor or a storage of a case that has run.
struct Place {
  /// `Traced` is a result as a compiler took it to be, which is what later code would see of it.
  enum class In : uint8_t { Outcome, Result, Input, Tangent, Gradient, Storage, Traced };
  In in = In::Outcome;
  /// Subscripts into the result, the index of an input tensor or a storage, or for a gradient its
  /// pass and its leaf.
  Dims path;

  bool operator==(const Place&) const = default;
};

/// The steps that keep a matrix within what its op's formula is for.
enum class Steps : uint8_t { Any, Symmetric, Lower, Upper };

/// An input that requires grad. If it shares its storage, the leaf is a vector over all of that.
struct Leaf {
  int tensor = 0;
  Steps steps = Steps::Any;
  bool operator==(const Leaf&) const = default;
};

/// An input, alone in its storage, that is the cotangent of a result, of an input after the calls,
/// or of a gradient of the pass before.
struct Cotangent {
  Place of;
  int tensor = 0;

  int pass() const { return of.in == Place::In::Gradient ? static_cast<int>(of.path[0]) + 1 : 0; }
  bool operator==(const Cotangent&) const = default;
};

/// The backward passes that follow the calls of a differentiated case.
struct Backward {
  std::vector<Leaf> leaves = {};
  std::vector<Cotangent> cotangents = {};  ///< In the order of their passes.
  Place overwritten = {};  ///< A result or input that gets 1 added to it before the first pass.
  bool inner = false;      ///< The calls are replaced by their own gradient for the first leaf.

  bool constant_cotangents = false;  ///< They do not require grad, as for a gradient penalty.
  /// Gradients are compared before results, so that a wrong result cannot hide a wrong gradient.
  bool compared_first = false;

  bool empty() const { return leaves.empty(); }
  int order() const { return cotangents.empty() ? 0 : cotangents.back().pass() + 1; }

  /// What a pass gives gradients for: the leaves, then any cotangents of the passes before it.
  std::vector<Leaf> leaves_of(int pass) const;

  bool operator==(const Backward&) const = default;
};

/// A short straight-line program with its inputs, as plain data. One op is a program of one call.
struct Case {
  std::vector<Binding> bindings;  ///< Run in order. There is at least one.
  std::vector<Call> calls;
  Value returns = ResultRef{};
  Rules rules;
  std::vector<Tangent> tangents = {};
  Backward backward = {};

  /// The strongest access that any call has directly to an input tensor.
  Access access(int tensor) const;

  /// Whether some call may write an input tensor, directly or through a view.
  bool may_write(int tensor) const;

  /// Whether some call may write an input that lies in this storage.
  bool may_write_storage(const Binding& binding, int storage) const;

  bool calls_only_aten() const;

  /// All that a compiler may specialise on in the inputs that the calls get, as text.
  std::string layout_of_arguments(const Binding& binding) const;

  /// The op that findings are filed under: the last that writes, else the last.
  const std::string& op() const;

  bool operator==(const Case&) const = default;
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

/// Takes out what the executor cannot use: autocast, tangents and backward passes, unless its rule
/// has those.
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
