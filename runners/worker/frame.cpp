#include "runners/worker/frame.h"

#include <ATen/EmptyTensor.h>

#include <algorithm>
#include <array>

#include "runners/worker/dense.h"
#include "runners/worker/errors.h"
#include "runners/worker/guarded_allocator.h"

namespace opconform {
namespace {

using ScalarTypes = std::pair<DType, c10::ScalarType>;
constexpr auto kScalarTypes = std::to_array<ScalarTypes>({{DType::Float32, c10::kFloat},
                                                          {DType::Int64, c10::kLong},
                                                          {DType::Bool, c10::kBool},
                                                          {DType::UInt8, c10::kByte},
                                                          {DType::Int8, c10::kChar},
                                                          {DType::Int16, c10::kShort},
                                                          {DType::Int32, c10::kInt},
                                                          {DType::UInt16, c10::kUInt16},
                                                          {DType::UInt32, c10::kUInt32},
                                                          {DType::UInt64, c10::kUInt64},
                                                          {DType::Float16, c10::kHalf},
                                                          {DType::BFloat16, c10::kBFloat16},
                                                          {DType::Float64, c10::kDouble},
                                                          {DType::Complex32, c10::kComplexHalf},
                                                          {DType::Complex64, c10::kComplexFloat},
                                                          {DType::Complex128, c10::kComplexDouble},
                                                          {DType::Float8E4M3, c10::kFloat8_e4m3fn},
                                                          {DType::Float8E5M2, c10::kFloat8_e5m2}});

at::Tensor filled_tensor(const Storage& storage, c10::IntArrayRef sizes, c10::Device device) {
  const c10::ScalarType type = to_scalar_type(storage.dtype);
  if (device.is_meta() && !storage.on_cpu) return at::detail::empty_meta(sizes, type);
  at::Tensor tensor = at::detail::empty_cpu(sizes, type);
  if (!storage.bytes.empty())
    memcpy(tensor.mutable_data_ptr(), storage.bytes.data(), storage.bytes.size());
  return device.is_cpu() || storage.on_cpu ? tensor : tensor.to(device);
}

at::Tensor with_lazy_bits(at::Tensor tensor, const Geometry& geometry) {
  if (geometry.conj) tensor = tensor.conj();
  return geometry.neg ? tensor._neg_view() : tensor;
}

at::Tensor strided_view(const at::Tensor& base, const Geometry& geometry) {
  return with_lazy_bits(base.as_strided(geometry.sizes, geometry.strides, geometry.offset),
                        geometry);
}

struct Kept {
  c10::SmallVector<at::Tensor, 8> tensors;
  c10::SmallVector<c10::Storage, 12> storages;
};

class Observer {
 public:
  explicit Observer(Unwrap unwrap) : unwrap_(unwrap) {}

  std::span<const std::byte> bytes(const c10::Storage& storage) {
    if (!storage || storage.device_type() == c10::kMeta || storage.data() == nullptr) return {};
    check_margins(storage);
    kept_->storages.push_back(storage);
    return {static_cast<const std::byte*>(storage.data()), storage.nbytes()};
  }

  SeenTensor tensor(const at::Tensor& outer) {
    SeenTensor seen = as_it_lies(outer);
    const at::Tensor inner = unwrapped(outer);
    if (seen.has_values || seen.is_hollow || (seen.exotic.empty() && !inner._is_zerotensor()))
      return seen;
    if (const auto dense = dense_values(inner)) {
      seen.dense = std::make_shared<SeenTensor>(as_it_lies(*dense));
      seen.is_hollow = seen.dense->is_hollow;
      for (const at::Tensor& part : inner.is_nested() ? inner.unbind() : std::vector<at::Tensor>())
        seen.components.push_back(part.sizes().vec());
    }
    return seen;
  }

  void add_outputs(const c10::IValue& value, Dims& path, std::vector<Output>& outputs) {
    if (value.isTuple() || value.isList()) {
      const c10::ArrayRef<c10::IValue> items =
          value.isList() ? value.toListRef() : value.toTupleRef().elements().asArrayRef();
      outputs.push_back({path, SeenSequence{static_cast<int64_t>(items.size())}});
      for (path.push_back(0); path.back() < std::ssize(items); ++path.back()) {
        add_outputs(items[path.back()], path, outputs);
      }
      path.pop_back();
    } else if (value.isTensor() && value.toTensor().defined()) {
      outputs.push_back({path, tensor(value.toTensor())});
    } else if (const std::optional<Value> plain = plain_value(value)) {
      outputs.push_back({path, *plain});
    } else {
      outputs.push_back({path, SeenObject{}});
    }
  }

  std::shared_ptr<void> owner() const { return kept_; }

 private:
  at::Tensor unwrapped(const at::Tensor& outer) const {
    return unwrap_ != nullptr ? unwrap_(outer) : outer;
  }

  SeenTensor as_it_lies(const at::Tensor& outer) {
    // The ids are addresses, which stay unique only while the tensors live.
    kept_->tensors.push_back(outer);
    const at::Tensor inner = unwrapped(outer);
    SeenTensor seen;
    seen.dtype = from_scalar_type(inner.scalar_type());
    seen.object_id = outer.unsafeGetTensorImpl();
    seen.device_type = static_cast<int>(inner.device().type());
    seen.is_hollow = inner.is_meta();
    seen.requires_grad = outer.requires_grad();
    if (inner.is_nested()) {
      seen.exotic = c10::str("nested ", inner.scalar_type());
      return seen;
    }
    seen.geometry.sizes = inner.sizes().vec();
    if (inner.layout() != c10::kStrided || seen.dtype == DType::Other)
      seen.exotic = c10::str(inner.layout(), " ", inner.scalar_type());
    if (inner.layout() != c10::kStrided) {
      seen.geometry.strides.resize(seen.geometry.sizes.size());
      return seen;
    }
    seen.geometry.strides = inner.strides().vec();
    seen.geometry.offset = inner.storage_offset();
    seen.geometry.conj = inner.is_conj();
    seen.geometry.neg = inner.is_neg();
    seen.storage_id = outer.unsafeGetTensorImpl()->unsafe_storage().unsafeGetStorageImpl();
    const c10::Storage& storage = inner.unsafeGetTensorImpl()->unsafe_storage();
    // A fake tensor claims a real device, but its storage does not.
    seen.is_hollow = storage && storage.device_type() == c10::kMeta && !inner._is_zerotensor();
    seen.has_values =
        storage && !seen.is_hollow && !inner._is_zerotensor() && seen.exotic.empty() &&
        std::ranges::all_of(seen.geometry.strides, [](int64_t stride) { return stride >= 0; });
    if (storage) seen.storage = bytes(storage);
    seen.on_device = seen.has_values && storage.device_type() != c10::kCPU;
    return seen;
  }

  static std::optional<Value> plain_value(const c10::IValue& value) {
    if (value.isBool()) return value.toBool();
    if (value.isInt()) return value.toInt();
    if (value.isDouble()) return value.toDouble();
    if (value.isComplexDouble()) return static_cast<std::complex<double>>(value.toComplexDouble());
    if (value.isString()) return value.toStringRef();
    return value.isNone() || value.isTensor() ? std::optional<Value>(None{}) : std::nullopt;
  }

  Unwrap unwrap_;
  std::shared_ptr<Kept> kept_ = std::make_shared<Kept>();
};

}  // namespace

DType from_scalar_type(c10::ScalarType type) {
  const auto* found = std::ranges::find(kScalarTypes, type, &ScalarTypes::second);
  return found == kScalarTypes.end() ? DType::Other : found->first;
}

c10::ScalarType to_scalar_type(DType dtype) {
  return std::ranges::find(kScalarTypes, dtype, &ScalarTypes::first)->second;
}

Frame::Frame(const Binding& binding, c10::Device device) : binding(binding), device(device) {
  roots.reserve(binding.storages.size());
  storages.reserve(binding.storages.size());
  for (int s = 0; s < std::ssize(binding.storages); ++s) {
    const Storage& storage = binding.storages[s];
    const int tensor = binding.sole_user(s);
    if (tensor >= 0 && binding.fills_storage(tensor)) {
      const Geometry& geometry = binding.tensors[tensor].geometry;
      roots.push_back(with_lazy_bits(filled_tensor(storage, geometry.sizes, device), geometry));
    } else {
      at::Tensor flat = filled_tensor(storage, {storage.size()}, device);
      roots.push_back(tensor >= 0 ? strided_view(flat, binding.tensors[tensor].geometry)
                                  : std::move(flat));
    }
    storages.push_back(roots.back().storage());
  }
}

void Frame::make_views() {
  tensors.reserve(binding.tensors.size());
  for (const Tensor& tensor : binding.tensors) {
    const at::Tensor& root = roots[tensor.storage];
    tensors.push_back(binding.users(tensor.storage) == 1 ? root
                                                         : strided_view(root, tensor.geometry));
  }
}

Returned observe(const LiveInputs& inputs, const c10::IValue& result, Unwrap unwrap,
                 const Besides& besides) {
  const auto& [tangents, traced, gradients] = besides;
  Observer observer(unwrap);
  Returned returned;
  Dims path;
  observer.add_outputs(result, path, returned.outputs);
  if (!tangents.isNone()) observer.add_outputs(tangents, path, returned.tangents);
  if (!traced.isNone()) observer.add_outputs(traced, path, returned.traced);
  if (!gradients.isNone()) observer.add_outputs(gradients, path, returned.gradients);
  returned.inputs.reserve(inputs.tensors.size());
  for (const at::Tensor& tensor : inputs.tensors)
    returned.inputs.push_back(observer.tensor(tensor));
  returned.storages.reserve(inputs.storages.size());
  for (const c10::Storage& storage : inputs.storages)
    returned.storages.push_back(observer.bytes(storage));
  returned.owner = observer.owner();
  return returned;
}

void bring_to_host(Returned& returned) {
  Kept& kept = *static_cast<Kept*>(returned.owner.get());
  std::vector<std::pair<const void*, std::span<const std::byte>>> copies;
  const auto copy_of = [&](const void* address) {
    return std::ranges::find(copies, address, &decltype(copies)::value_type::first);
  };
  for (const c10::Storage& storage : kept.storages) {
    if (storage.device_type() == c10::kCPU || copy_of(storage.data()) != copies.end()) continue;
    // Made by hand, so that a backend needs no kernel but its copy.
    const c10::DispatchKeySet keys(
        c10::computeDispatchKey(c10::kByte, c10::kStrided, storage.device()));
    const at::Tensor bytes = at::detail::make_tensor<c10::TensorImpl>(
        c10::Storage(storage), keys, caffe2::TypeMeta::Make<uint8_t>());
    bytes.unsafeGetTensorImpl()->set_sizes_contiguous({static_cast<int64_t>(storage.nbytes())});
    const at::Tensor& copy = kept.tensors.emplace_back(bytes.cpu());
    copies.emplace_back(
        storage.data(),
        std::span(static_cast<const std::byte*>(copy.const_data_ptr()), storage.nbytes()));
  }
  if (copies.empty()) return;
  const auto move_span = [&](std::span<const std::byte>& span) {
    if (const auto copy = copy_of(span.data()); copy != copies.end()) span = copy->second;
  };
  const auto move_tensor = [&](SeenTensor& tensor) {
    move_span(tensor.storage);
    tensor.on_device = false;
  };
  std::ranges::for_each(returned.storages, move_span);
  std::ranges::for_each(returned.inputs, move_tensor);
  for (auto* outputs : {&returned.outputs, &returned.tangents, &returned.gradients}) {
    for (Output& output : *outputs) {
      if (auto* tensor = std::get_if<SeenTensor>(&output.seen)) move_tensor(*tensor);
    }
  }
}

}  // namespace opconform
