#include "reports/words/trigger_detail.h"

#include "core/util/hash.h"
#include "core/util/text.h"

namespace opconform {

std::vector<std::string> strided_operands(const Case& program) {
  std::vector<std::string> names;
  for (const Argument& argument : program.calls[0].arguments) {
    bool is_strided = false;
    for_each_leaf(argument.value, [&](const Value& value) {
      const auto* ref = value.get_if<TensorRef>();
      is_strided |=
          ref != nullptr && !program.bindings[0].tensors[ref->index].geometry.is_contiguous();
    });
    // A draft does not have its `out=` tensors yet.
    if (is_strided && argument.access != Access::Out) names.push_back(argument.name);
  }
  return names;
}

std::string trigger_detail(const Mismatch& mismatch, const Case& program) {
  if (mismatch.kind != Kind::Stride)
    return "error:" + hex(mix(hash_text(signature(mismatch)), 0), 4);
  const std::vector<std::string> names = strided_operands(program);
  return names.empty() ? "" : "in:" + join(names, "+");
}

std::vector<std::string> without_detail(std::vector<std::string> trigger) {
  std::erase_if(trigger, [](const std::string& name) {
    return name.starts_with("error:") || name.starts_with("in:");
  });
  return trigger;
}

}  // namespace opconform
