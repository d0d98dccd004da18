#include "core/oracle/describe.h"

#include <algorithm>

#include "core/source/python_literal.h"
#include "core/util/text.h"

namespace opconform {

std::string describe(const Place& place, const Binding& binding) {
  if (place.in == Place::In::Input) return binding.tensors[place.path[0]].name;
  if (place.in == Place::In::Storage) {
    const auto owner = std::ranges::find(binding.tensors, place.path[0], &Tensor::storage);
    return owner == binding.tensors.end() ? "the Storage argument"
                                          : "the storage of " + owner->name;
  }
  std::string text = place.in == Place::In::Tangent  ? "the tangent of result"
                     : place.in == Place::In::Traced ? "the traced result"
                                                     : "result";
  for (const int64_t index : place.path) text += "[" + std::to_string(index) + "]";
  return text;
}

std::string describe_gradient(const Place& place, const Case& program, const Binding& binding) {
  const auto pass = static_cast<int>(place.path[0]);
  const Tensor& leaf = binding.tensors[program.backward.leaves_of(pass)[place.path[1]].tensor];
  return (pass == 0 ? "the gradient" : "the gradient of order " + std::to_string(pass + 1)) +
         (binding.users(leaf.storage) > 1 ? " for the storage of " : " for ") + leaf.name;
}

std::string describe(const SeenTensor& tensor) {
  std::string text = tensor.exotic.empty() ? std::string(dtype_name(tensor.dtype)) : tensor.exotic;
  for (const Dims& sizes : tensor.components) text += list_text(sizes);
  return tensor.components.empty() ? text + list_text(tensor.geometry.sizes) : text;
}

std::string describe(const Output& output) {
  return std::visit(
      Overloaded{[](const Value& value) { return python_literal(value); },
                 [](SeenSequence sequence) { return count_of(sequence.length, "item"); },
                 [](SeenObject) -> std::string { return "an object"; },
                 [](const SeenTensor& tensor) { return describe(tensor); }},
      output.seen);
}

std::string describe(const Observation& observation) {
  if (const auto* raised = std::get_if<Raised>(&observation)) {
    return one_line(raised->type + ": " + raised->message);
  }
  if (const auto* declined = std::get_if<Declined>(&observation))
    return one_line(declined->reason + (declined->detail.empty() ? "" : ": " + declined->detail));
  std::vector<std::string> parts;
  for (const Output& output : std::get<Returned>(observation).outputs) {
    if (!std::holds_alternative<SeenSequence>(output.seen)) parts.push_back(describe(output));
  }
  return one_line("returned " + (parts.empty() ? "nothing" : join(parts, ", ")));
}

std::string describe_values(const SeenTensor& tensor, int64_t index) {
  constexpr int64_t kShown = 8;
  if (!tensor.in_bounds()) return "reaches outside its storage";
  const int64_t count = tensor.geometry.numel();
  const int64_t first = index < kShown ? 0 : index;
  const int64_t end = std::min(count, first + kShown);
  std::vector<std::string> parts;
  for (int64_t i = first; i < end; ++i) parts.push_back(element_text(tensor.dtype, tensor.get(i)));
  if (end < count) parts.emplace_back("...");
  return "holds [" + join(parts, ", ") + "]" +
         (first > 0 ? " from element " + std::to_string(first) : "");
}

}  // namespace opconform
