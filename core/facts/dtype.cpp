#include "core/facts/dtype.h"

#include <limits>
#include <utility>

namespace opconform {

std::string_view dtype_name(DType t) {
  static constexpr std::array<std::string_view, 17> kNames{
      "bool",    "uint8",     "int8",      "int16",      "int32",    "int64",
      "uint16",  "uint32",    "uint64",    "float16",    "bfloat16", "float32",
      "float64", "complex32", "complex64", "complex128", "other"};
  return kNames.at(static_cast<size_t>(t));
}

std::optional<DType> parse_dtype(std::string_view name) {
  static constexpr std::array<std::pair<std::string_view, DType>, 9> kAliases{
      {{"short", DType::Int16},
       {"int", DType::Int32},
       {"long", DType::Int64},
       {"half", DType::Float16},
       {"float", DType::Float32},
       {"double", DType::Float64},
       {"chalf", DType::Complex32},
       {"cfloat", DType::Complex64},
       {"cdouble", DType::Complex128}}};
  constexpr std::string_view kModule = "torch.";
  if (name.starts_with(kModule)) name.remove_prefix(kModule.size());
  for (uint8_t i = 0; i < static_cast<uint8_t>(DType::Other); ++i) {
    if (dtype_name(static_cast<DType>(i)) == name) return static_cast<DType>(i);
  }
  for (const auto& [alias, dtype] : kAliases) {
    if (alias == name) return dtype;
  }
  return std::nullopt;
}

double epsilon(DType t) {
  switch (real_dtype(t)) {
    case DType::BFloat16:
      return 0x1p-7;
    case DType::Float16:
      return 0x1p-10;
    case DType::Float32:
      return 0x1p-23;
    default:
      return 0x1p-52;
  }
}

double largest(DType t) {
  switch (real_dtype(t)) {
    case DType::BFloat16:
      return 0x1.fep127;
    case DType::Float16:
      return 65504;
    case DType::Float32:
      return std::numeric_limits<float>::max();
    default:
      return std::numeric_limits<double>::max();
  }
}

Tolerance default_tolerance(DType t) {
  switch (real_dtype(t)) {
    case DType::BFloat16:
      return {1.6e-2, 1e-5};
    case DType::Float16:
      return {1e-3, 1e-5};
    case DType::Float32:
      return {1.3e-6, 1e-5};
    case DType::Float64:
      return {1e-7, 1e-7};
    default:
      return {};
  }
}

}  // namespace opconform
