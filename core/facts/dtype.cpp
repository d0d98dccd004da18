#include "core/facts/dtype.h"

namespace opconform {

std::optional<DType> parse_dtype(std::string_view name) {
  constexpr std::string_view kModule = "torch.";
  if (name.starts_with(kModule)) name.remove_prefix(kModule.size());
  for (auto t = DType{}; t != DType::Other && !name.empty();
       t = DType{static_cast<uint8_t>(static_cast<int>(t) + 1)}) {
    if (name == facts_of(t).name || name == facts_of(t).alias) return t;
  }
  return std::nullopt;
}

}  // namespace opconform
