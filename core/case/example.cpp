#include "core/case/example.h"

#include <algorithm>

namespace opconform {

void Example::absorb(const Example& other) {
  count += other.count;
  for (size_t t = 0; t < tensors.size(); ++t) {
    GivenTensor& ours = tensors[t];
    const GivenTensor& theirs = other.tensors[t];
    ours.low = std::min(ours.low, theirs.low);
    ours.high = std::max(ours.high, theirs.high);
    ours.sorted &= theirs.sorted;
    ours.distinct &= theirs.distinct;
  }
}

Example Example::outline() const {
  Example common{call, {}, 1, obstacle};
  for (const GivenTensor& tensor : tensors) {
    common.tensors.push_back(
        {tensor.geometry, {tensor.dtype(), {}, tensor.values.on_cpu}, tensor.requires_grad});
    int64_t& offset = common.tensors.back().geometry.offset;
    offset = std::min<int64_t>(offset, 1);
  }
  for (Argument& argument : common.call.arguments) {
    for_each_leaf(argument.value, [](Value& value) {
      if (auto* number = value.get_if<double>(); number != nullptr && *number != 0 && *number != 1)
        *number = 0.5;
    });
  }
  return common;
}

}  // namespace opconform
