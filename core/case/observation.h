#pragma once

#include <array>
#include <memory>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "core/case/element.h"
#include "core/case/geometry.h"
#include "core/case/value.h"

namespace opconform {

/// A tensor as one side left it.
struct SeenTensor {
  DType dtype = DType::Float32;
  Geometry geometry;
  std::span<const std::byte> storage;  ///< The whole storage, in host memory.
  bool has_values = false;             ///< False for meta tensors, and for those that are `exotic`.
  std::string exotic;  ///< Names a dtype that is `Other`, or a layout that is not strided.
  const void* storage_id = nullptr;  ///< Equal for tensors that share a storage.
  const void* object_id = nullptr;   ///< Equal for one and the same tensor.

  int device_type = 0;     ///< As PyTorch numbers them; 0 is the CPU.
  bool on_device = false;  ///< `storage` cannot be read yet.
  bool is_hollow = false;  ///< It is a meta or a fake tensor.
  std::shared_ptr<const SeenTensor> dense =
      {};                             ///< The values of an exotic one, if they can be had.
  std::vector<Dims> components = {};  ///< The shapes within a nested one.

  bool requires_grad = false;

  /// The tensor that has its values.
  const SeenTensor& contents() const { return dense ? *dense : *this; }
  bool is_readable() const { return has_values && in_bounds(); }

  /// Whether all elements lie within `storage`.
  bool in_bounds() const {
    return geometry.offset >= 0 &&
           geometry.extent() <= static_cast<int64_t>(storage.size() / element_size(dtype));
  }

  /// The value of the element that is `index`th in row-major order.
  Element get(int64_t index) const {
    const Element value =
        apply_bits(load(dtype, &storage[geometry.position(index) * element_size(dtype)]),
                   geometry.conj, geometry.neg);
    if (!geometry.neg || !is_integer(dtype)) return value;
    // Negating an integer wraps.
    std::array<std::byte, sizeof(int64_t)> bytes{};
    store(dtype, bytes.data(), value);
    return load(dtype, bytes.data());
  }
};

/// A tuple or list. Its items are the outputs that follow.
struct SeenSequence {
  int64_t length = 0;
};

/// A result that is neither a tensor nor a plain value, such as an object of some class.
struct SeenObject {};

/// One node of what was returned, in pre-order.
struct Output {
  Dims path;  ///< The subscripts that reach it.
  std::variant<Value, SeenSequence, SeenTensor, SeenObject> seen;
};

struct Returned {
  std::vector<Output> outputs;
  std::vector<SeenTensor> inputs;                    ///< Each input tensor afterwards.
  std::vector<std::span<const std::byte>> storages;  ///< The memory that the inputs were built in.
  std::vector<Output> tangents;                      ///< Of the outputs, under forward AD.
  std::vector<Output> gradients;  ///< For each backward pass, one for each of its leaves.
  std::vector<Output> traced;  ///< The outputs as a compiler took them to be. They have no values.
  int graph = 0;               ///< Numbers the compiled graph that ran, if one did.
  std::vector<std::string> warnings;  ///< Of the compiler, as it made that graph.
  std::shared_ptr<void> owner;        ///< Keeps all that memory alive.
};

struct Raised {
  std::string type;  ///< As Python names it: "RuntimeError".
  std::string message;
};

/// The executor did not run the case, which says nothing about the op.
struct Declined {
  std::string reason;
  std::string detail = {};
};

/// What one side did with one binding of a case.
using Observation = std::variant<Returned, Raised, Declined>;

}  // namespace opconform
