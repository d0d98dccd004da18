#include "core/case/snapshot.h"

#include <algorithm>

namespace opconform {

Snapshot snapshot_of(const Returned& returned) {
  Snapshot snapshot;
  std::vector<Storage>& storages = snapshot.binding.storages;
  std::vector<std::pair<const void*, DType>> known;
  for (const Output& output : returned.outputs) {
    const auto* tensor = std::get_if<SeenTensor>(&output.seen);
    if (tensor == nullptr || !tensor->is_readable() || tensor->geometry.sizes.size() >= kMaxRank ||
        tensor->geometry.numel() > kMaxElements ||
        tensor->storage.size() > kMaxElements * element_size(tensor->dtype) ||
        tensor->storage.size() % element_size(tensor->dtype) != 0)
      continue;
    const std::pair key(tensor->storage_id, tensor->dtype);
    const auto storage = static_cast<int>(std::ranges::find(known, key) - known.begin());
    if (storage == std::ssize(known)) {
      known.push_back(key);
      storages.push_back({tensor->dtype, {tensor->storage.begin(), tensor->storage.end()}});
    }
    snapshot.binding.tensors.push_back({"x", storage, tensor->geometry});
    snapshot.paths.push_back(output.path);
    snapshot.memories.push_back(static_cast<int>(
        std::ranges::find(known, key.first, &decltype(known)::value_type::first) - known.begin()));
  }
  for (const Output& output : returned.gradients) {
    if (std::holds_alternative<SeenTensor>(output.seen) && output.path[0] == 0)
      snapshot.gradients.push_back(output.path[1]);
  }
  return snapshot;
}

int copy_tensor(Binding& binding, const Binding& from, int tensor) {
  const auto index = static_cast<int>(binding.tensors.size());
  Tensor copy = from.tensors[tensor];
  binding.storages.push_back(from.storages[copy.storage]);
  copy.storage = static_cast<int>(binding.storages.size()) - 1;
  copy.name = "x" + std::to_string(index);
  binding.tensors.push_back(std::move(copy));
  return index;
}

}  // namespace opconform
