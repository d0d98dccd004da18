// A PrivateUse1 backend, "toy", whose memory is host memory and whose kernels are the CPU's.
// Being correct, it must give no findings; toy_faults.py then breaks it. It is also the support
// library of core/oracle/device_support.h for that device.

#include <ATen/EmptyTensor.h>
#include <ATen/core/dispatch/Dispatcher.h>
#include <c10/core/CPUAllocator.h>
#include <c10/core/impl/DeviceGuardImplInterface.h>
#include <torch/library.h>

#include <ATen/detail/PrivateUse1HooksInterface.h>
#include <algorithm>
#include <cstring>
#include <utility>

#include "core/oracle/device_support.h"

namespace {

constexpr c10::DeviceType kToy = c10::DeviceType::PrivateUse1;

bool failed = false;
int launch_error = 0;

/// Takes memory from the CPU's allocator, and only labels it as the device's.
class ToyAllocator final : public c10::Allocator {
 public:
  c10::DataPtr allocate(size_t size) override {
    c10::DataPtr memory = c10::GetCPUAllocator()->allocate(size);
    memory.unsafe_set_device({kToy, 0});
    return memory;
  }
  void copy_data(void* to, const void* from, size_t count) const override {
    memcpy(to, from, count);
  }
};

ToyAllocator allocator;

at::Tensor tensor_like(const at::Tensor& model, const c10::Storage& storage, c10::DispatchKey key) {
  at::Tensor tensor = at::detail::make_tensor<c10::TensorImpl>(
      c10::Storage(storage), c10::DispatchKeySet(key), model.dtype());
  tensor.unsafeGetTensorImpl()->set_sizes_and_strides(model.sizes(), model.strides(),
                                                      model.storage_offset());
  tensor._set_conj(model.is_conj());
  tensor._set_neg(model.is_neg());
  return tensor;
}

/// Shows the arguments of one call to the CPU's kernel as CPU tensors over the same memory, and
/// turns what it did into the same for toy tensors.
class Crossing {
 public:
  c10::IValue to_cpu(const c10::IValue& value) {
    if (value.isList())
      return map_list(value, [this](const c10::IValue& item) { return to_cpu(item); });
    if (value.isDevice()) {
      results_stay_on_cpu_ = value.toDevice().is_cpu();
      return c10::Device(c10::kCPU);
    }
    if (value.isStorage()) return cpu_storage(value.toStorage());
    if (!value.isTensor() || !value.toTensor().defined() || value.toTensor().is_cpu()) return value;
    const at::Tensor& toy = value.toTensor();
    for (const auto& [known, cpu] : tensors_) {
      if (known.is_same(toy)) return cpu;
    }
    return tensors_
        .emplace_back(toy, tensor_like(toy, cpu_storage(toy.storage()), c10::DispatchKey::CPU))
        .second;
  }

  /// Follows a kernel that resized a storage or changed a tensor's metadata.
  void update_arguments() {
    for (const auto& [cpu, toy] : storages_) {
      if (cpu.data() != toy.data()) move_memory(cpu, toy);
    }
    for (const auto& [toy, cpu] : tensors_) {
      const c10::Storage storage = toy_storage(cpu.storage());
      c10::TensorImpl& tensor = *toy.unsafeGetTensorImpl();
      if (!storage.is_alias_of(toy.storage()) || toy.dtype() != cpu.dtype())
        tensor.set_storage_and_dtype(storage, cpu.dtype());
      if (toy.sizes() != cpu.sizes() || toy.strides() != cpu.strides() ||
          toy.storage_offset() != cpu.storage_offset()) {
        tensor.set_sizes_and_strides(cpu.sizes(), cpu.strides(), cpu.storage_offset());
      }
      toy._set_conj(cpu.is_conj());
      toy._set_neg(cpu.is_neg());
    }
  }

  c10::IValue to_toy(const c10::IValue& value) {
    if (value.isList())
      return map_list(value, [this](const c10::IValue& item) { return to_toy(item); });
    if (!value.isTensor() || !value.toTensor().defined()) return value;
    const at::Tensor& cpu = value.toTensor();
    for (const auto& [toy, known] : tensors_) {
      if (known.is_same(cpu)) return toy;
    }
    if (results_stay_on_cpu_) return cpu.clone();
    TORCH_CHECK_NOT_IMPLEMENTED(
        cpu.layout() == c10::kStrided && !cpu.is_nested() && !cpu.is_quantized(),
        "toy has only dense tensors");
    return tensor_like(cpu, toy_storage(cpu.storage()), c10::DispatchKey::PrivateUse1);
  }

  /// For `copy_`, whose CPU destination comes back as it is.
  void keep(const c10::IValue& value) {
    if (value.isTensor() && value.toTensor().defined() && value.toTensor().is_cpu())
      kept_.push_back(value.toTensor());
  }
  bool is_kept(const c10::IValue& value) const {
    return value.isTensor() && std::ranges::any_of(kept_, [&](const at::Tensor& tensor) {
             return tensor.is_same(value.toTensor());
           });
  }

 private:
  template <class Map>
  static c10::IValue map_list(const c10::IValue& value, const Map& map) {
    c10::impl::GenericList mapped(value.toList().elementType());
    for (const c10::IValue& item : value.toListRef()) mapped.push_back(map(item));
    return mapped;
  }

  static void move_memory(const c10::Storage& cpu, const c10::Storage& toy) {
    c10::DataPtr memory = allocator.allocate(cpu.nbytes());
    if (cpu.data() != nullptr) memcpy(memory.get(), cpu.data(), cpu.nbytes());
    toy.set_data_ptr_noswap(std::move(memory));
    toy.set_nbytes(cpu.nbytes());
  }

  c10::Storage cpu_storage(const c10::Storage& toy) {
    for (const auto& [cpu, known] : storages_) {
      if (known.is_alias_of(toy)) return cpu;
    }
    c10::Storage cpu(c10::Storage::use_byte_size_t(), toy.nbytes(),
                     {toy.mutable_data(), c10::Device(c10::kCPU)}, c10::GetCPUAllocator(), true);
    return storages_.emplace_back(std::move(cpu), toy).first;
  }

  c10::Storage toy_storage(const c10::Storage& cpu) {
    for (const auto& [known, toy] : storages_) {
      if (known.is_alias_of(cpu)) return toy;
    }
    const c10::Storage toy(c10::Storage::use_byte_size_t(), 0, &allocator, true);
    move_memory(cpu, toy);
    return storages_.emplace_back(cpu, toy).second;
  }

  std::vector<std::pair<at::Tensor, at::Tensor>> tensors_;
  std::vector<std::pair<c10::Storage, c10::Storage>> storages_;
  std::vector<at::Tensor> kept_;
  bool results_stay_on_cpu_ = false;
};

template <bool FromTheTop>
void run_on_cpu(const c10::OperatorHandle& op, torch::jit::Stack* stack) {
  TORCH_CHECK(!failed, "toy: an earlier kernel failed an assert");
  Crossing crossing;
  const auto first = static_cast<int64_t>(stack->size() - op.schema().arguments().size());
  for (auto value = stack->begin() + first; value != stack->end(); ++value) {
    crossing.keep(*value);
    *value = crossing.to_cpu(*value);
  }
  if (FromTheTop) {
    op.callBoxed(stack);
  } else {
    op.redispatchBoxed(c10::DispatchKeySet(c10::DispatchKey::CPU), stack);
  }
  crossing.update_arguments();
  for (auto value = stack->begin() + first; value != stack->end(); ++value) {
    if (!crossing.is_kept(*value)) *value = crossing.to_toy(*value);
  }
}

/// Whether an argument is nothing that a transform or a move between devices has to see.
bool is_plain(const c10::IValue& value) {
  if (value.isList()) return std::ranges::all_of(value.toListRef(), &is_plain);
  if (!value.isTensor() || !value.toTensor().defined()) return !value.isDevice();
  const at::Tensor& tensor = value.toTensor();
  return !tensor.key_set().has_any(
             c10::DispatchKeySet({c10::DispatchKey::Functionalize, c10::DispatchKey::Python,
                                  c10::DispatchKey::FuncTorchGradWrapper})) &&
         !tensor._fw_grad(0).defined() && !tensor.requires_grad();
}

/// Some composite ops take a path of their own on the CPU, with bugs of its own. To be just like
/// the CPU, a plain call goes there whole.
void run_composite(const c10::OperatorHandle& op, torch::jit::Stack* stack) {
  const auto arguments = torch::jit::last(*stack, op.schema().arguments().size());
  const bool transformed =
      c10::impl::tls_is_dispatch_key_included(c10::DispatchKey::Functionalize) ||
      c10::impl::tls_is_dispatch_key_included(c10::DispatchKey::Python);
  const bool moves = op.schema().name() == "aten::type_as" || op.schema().name() == "aten::to";
  // Autograd would not know of a view that was made on the CPU.
  const bool views = std::ranges::any_of(op.schema().returns(), [](const c10::Argument& result) {
    return result.alias_info() != nullptr && !result.alias_info()->isWrite();
  });
  if (!transformed && !moves && !views && std::ranges::all_of(arguments, &is_plain))
    return run_on_cpu<true>(op, stack);
  op.callBoxedForDispatchKey(c10::DispatchKey::CompositeImplicitAutograd, *stack);
}

/// Like a real port, it lacks some ops: those of `linalg`.
template <void (*Kernel)(const c10::OperatorHandle&, torch::jit::Stack*)>
void implement(torch::Library& library, bool composites) {
  auto& dispatcher = c10::Dispatcher::singleton();
  for (const c10::OperatorName& name : dispatcher.getAllOpNames()) {
    const auto op = dispatcher.findSchema(name);
    if (op && name.name.starts_with("aten::") && name.name.find("linalg_") == std::string::npos &&
        op->hasKernelForDispatchKey(c10::DispatchKey::CompositeImplicitAutograd) == composites &&
        op->hasComputedKernelForDispatchKey(c10::DispatchKey::CPU)) {
      library.impl(c10::toString(name).c_str(),
                   torch::CppFunction::makeFromBoxedFunction<Kernel>());
    }
  }
}

/// The autograd engine keeps streams by the index of their device, and orders them with events.
struct Guard final : c10::impl::NoOpDeviceGuardImpl<kToy> {
  c10::Device getDevice() const override { return {kToy, 0}; }
  c10::Device exchangeDevice(c10::Device /*device*/) const override { return getDevice(); }
  c10::Stream getStream(c10::Device /*device*/) const noexcept override {
    return c10::Stream(c10::Stream::DEFAULT, getDevice());
  }
  c10::Stream exchangeStream(c10::Stream stream) const noexcept override { return stream; }
  void record(void** /*event*/, const c10::Stream& /*stream*/, c10::DeviceIndex /*device*/,
              c10::EventFlag /*flag*/) const override {}
  void block(void* /*event*/, const c10::Stream& /*stream*/) const override {}
};

struct Hooks final : at::PrivateUse1HooksInterface {
  bool hasPrimaryContext(c10::DeviceIndex /*device*/) const override { return true; }
};

TORCH_LIBRARY_IMPL(aten, PrivateUse1, library) {
  static Hooks hooks;
  at::RegisterPrivateUse1HooksInterface(&hooks);
  static const Guard guard;
  static const c10::impl::DeviceGuardImplRegistrar registrar(kToy, &guard);
  c10::SetAllocator(kToy, &allocator);
  implement<&run_on_cpu<false>>(library, false);
}

TORCH_LIBRARY_IMPL(aten, AutogradPrivateUse1, library) { implement<&run_composite>(library, true); }

}  // namespace

/// Puts the device in an error state for good, as a failed assert does on a GPU.
extern "C" void toy_fail() { failed = true; }

/// As in CUDA, that leaves the device sound, and only the runtime's next caller hears of it.
extern "C" void toy_fail_to_launch() { launch_error = 1; }
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int toyGetLastError() { return std::exchange(launch_error, 0); }

const char* opconform_device_describe() { return "toy:0: host memory in disguise"; }

const char* opconform_device_synchronize(int /*device*/) {
  return failed ? "an assert failed" : nullptr;
}

int opconform_device_compare(int /*device*/, const opconform::StridedPair* pairs, int count) {
  for (int p = 0; p < count; ++p) {
    for (int64_t i = 0; i < pairs[p].count; ++i) {
      if (opconform::differs_at(pairs[p], i)) return 1;
    }
  }
  return 0;
}
