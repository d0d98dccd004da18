#include "runners/worker/device.h"

#include <ATen/EmptyTensor.h>
#include <dlfcn.h>

#include <algorithm>

#include "core/oracle/compare.h"
#include "core/oracle/compare_values.h"
#include "core/util/error.h"
#include "runners/worker/errors.h"
#include "runners/worker/frame.h"

namespace opconform {
namespace {

/// Returns false if the kernel cannot take the pair.
bool add_pair(const SeenTensor& ours, const SeenTensor& theirs, const Tolerance& tolerance,
              std::vector<StridedPair>& pairs) {
  const Geometry& shape = ours.geometry;
  if (shape.numel() == 0) return true;
  if (!ours.has_values || !theirs.has_values) return false;
  if (!ours.on_device || !theirs.on_device || !ours.in_bounds() || !theirs.in_bounds() ||
      shape.sizes != theirs.geometry.sizes || ours.dtype != theirs.dtype ||
      std::ssize(shape.sizes) > StridedPair::kMostDims) {
    return false;
  }
  const auto side = [](const SeenTensor& tensor) {
    const Geometry& geometry = tensor.geometry;
    StridedPair::Side made{tensor.storage.data() + (geometry.offset * element_size(tensor.dtype)),
                           {},
                           geometry.conj,
                           geometry.neg};
    std::ranges::copy(geometry.strides, made.strides.begin());
    return made;
  };
  pairs.push_back({ours.dtype,
                   static_cast<int>(shape.sizes.size()),
                   shape.numel(),
                   {},
                   side(ours),
                   side(theirs),
                   tolerance});
  std::ranges::copy(shape.sizes, pairs.back().sizes.begin());
  return true;
}

at::Tensor bytes_on(c10::Device device, int64_t count, int pattern) {
  const at::Tensor bytes = at::detail::empty_cpu({count}, c10::kByte);
  memset(bytes.mutable_data_ptr(), pattern, count);
  return bytes.to(device);
}

}  // namespace

Accelerator::Accelerator(const std::string& name, const std::string& library) : device_(name) {
  // The handle of libc10_cuda.so finds `cudaGetLastError` in the runtime that it was linked with.
  const std::string type = c10::DeviceTypeName(device_.type(), /*lower_case=*/true);
  if (void* core = dlopen(("libc10_" + type + ".so").c_str(), RTLD_LAZY | RTLD_NOLOAD))
    last_error_ =
        reinterpret_cast<decltype(last_error_)>(dlsym(core, (type + "GetLastError").c_str()));
  if (library.empty()) return;
  void* handle = dlopen(library.c_str(), RTLD_NOW);
  if (handle == nullptr) throw HarnessError("cannot load " + library);
  synchronize_ =
      reinterpret_cast<decltype(synchronize_)>(dlsym(handle, "opconform_device_synchronize"));
  compare_ = reinterpret_cast<decltype(compare_)>(dlsym(handle, "opconform_device_compare"));
}

bool Accelerator::is_healthy() const {
  if (is_cpu()) return true;
  if (synchronize_ != nullptr) return synchronize_(device_.index()) == nullptr;
  try {
    // Without a toolkit, a copy to the host is the one way to wait that every backend has.
    return bytes_on(device_, 1, 0).cpu().defined();
  } catch (...) {
    current_error();
    return false;
  }
}

void Accelerator::poison(int index) const {
  if (is_cpu() || index == 0) return;
  constexpr int kBlocks = 32;
  std::vector<at::Tensor> blocks;
  for (int i = 0; i < kBlocks; ++i)
    blocks.push_back(bytes_on(device_, 512 << (i % 8), index == 1 ? 0xff : 0));
}

bool Accelerator::values_agree(const Case& program, const Returned& reference,
                               const Returned& subject, const Checks& checks) const {
  const Binding& binding = program.bindings[0];
  const Tolerance tolerance = tolerance_of(program, binding, reference);
  std::vector<StridedPair> pairs;
  bool possible = reference.outputs.size() == subject.outputs.size();
  for (size_t i = 0; possible && i < reference.outputs.size(); ++i) {
    const auto* ours = std::get_if<SeenTensor>(&reference.outputs[i].seen);
    const auto* theirs = std::get_if<SeenTensor>(&subject.outputs[i].seen);
    const auto* number = std::get_if<Value>(&reference.outputs[i].seen);
    if (number != nullptr && !number->is<None>()) return false;
    if (ours != nullptr && theirs != nullptr) possible = add_pair(*ours, *theirs, tolerance, pairs);
  }
  for (size_t i = 0; possible && i < reference.inputs.size(); ++i)
    possible = add_pair(reference.inputs[i], subject.inputs[i], tolerance, pairs);
  std::optional<Observation> untouched;
  if (checks.storage == StorageCheck::Unchanged) untouched = observe(Frame(binding, device_), {});
  const Returned& expected = untouched ? std::get<Returned>(*untouched) : reference;
  for (size_t s = 0;
       possible && checks.storage != StorageCheck::None && s < binding.storages.size(); ++s) {
    const auto whole = [&](const Returned& side) {
      SeenTensor bytes = storage_view(binding.storages[s].dtype, side.storages[s]);
      bytes.on_device = !binding.storages[s].on_cpu;
      return bytes;
    };
    possible = add_pair(whole(expected), whole(subject), {}, pairs);
  }
  return possible && compare_(device_.index(), pairs.data(), static_cast<int>(pairs.size())) == 0;
}

}  // namespace opconform
