#pragma once

#include <array>
#include <cfloat>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace opconform {

/// `Other` stands for any dtype that an op may return but whose elements are not read.
enum class DType : uint8_t {
  Bool,
  UInt8,
  Int8,
  Int16,
  Int32,
  Int64,
  UInt16,
  UInt32,
  UInt64,
  Float16,
  BFloat16,
  Float32,
  Float64,
  Complex32,
  Complex64,
  Complex128,
  Float8E4M3,
  Float8E5M2,
  Other
};

/// The dtypes that samples are drawn from, plainest first.
inline constexpr std::array kOrdinaryDTypes{DType::Float32,  DType::Float64,   DType::Int64,
                                            DType::Int32,    DType::Int16,     DType::Int8,
                                            DType::UInt8,    DType::Bool,      DType::Float16,
                                            DType::BFloat16, DType::Complex64, DType::Complex128};

struct Tolerance {
  double relative = 0;
  double absolute = 0;

  bool operator==(const Tolerance&) const = default;
};

enum class DTypeKind : uint8_t { Bool, Unsigned, Signed, Floating, Complex, Other };

struct DTypeFacts {
  const char* name;   ///< PyTorch's, without "torch.".
  const char* alias;  ///< Its other name, or "".
  DTypeKind kind;
  size_t size;
  DType part = DType::Other;  ///< Of a complex dtype.
  double epsilon = 0;         ///< The distance from 1 to the next number.
  double largest = 0;
  Tolerance tolerance = {};  ///< The default of `torch.testing.assert_close`.
};

/// All that is known of a dtype. It is code so that device code has it too; the test `torch.facts`
/// holds it against PyTorch.
[[gnu::always_inline]] constexpr DTypeFacts facts_of(DType t) {
  using enum DTypeKind;
  // clang-format off
  switch (t) {
    case DType::Bool:       return {"bool",       "",        Bool,     1};
    case DType::UInt8:      return {"uint8",      "",        Unsigned, 1};
    case DType::Int8:       return {"int8",       "",        Signed,   1};
    case DType::Int16:      return {"int16",      "short",   Signed,   2};
    case DType::Int32:      return {"int32",      "int",     Signed,   4};
    case DType::Int64:      return {"int64",      "long",    Signed,   8};
    case DType::UInt16:     return {"uint16",     "",        Unsigned, 2};
    case DType::UInt32:     return {"uint32",     "",        Unsigned, 4};
    case DType::UInt64:     return {"uint64",     "",        Unsigned, 8};
    case DType::Float16:    return {"float16",    "half",    Floating, 2, t, 0x1p-10, 65504, {1e-3, 1e-5}};
    case DType::BFloat16:   return {"bfloat16",   "",        Floating, 2, t, 0x1p-7, 0x1.fep127, {1.6e-2, 1e-5}};
    case DType::Float32:    return {"float32",    "float",   Floating, 4, t, 0x1p-23, FLT_MAX, {1.3e-6, 1e-5}};
    case DType::Float64:    return {"float64",    "double",  Floating, 8, t, 0x1p-52, DBL_MAX, {1e-7, 1e-7}};
    case DType::Complex32:  return {"complex32",  "chalf",   Complex,  4, DType::Float16};
    case DType::Complex64:  return {"complex64",  "cfloat",  Complex,  8, DType::Float32};
    case DType::Complex128: return {"complex128", "cdouble", Complex, 16, DType::Float64};
    case DType::Float8E4M3: return {"float8_e4m3fn", "",     Floating, 1, t, 0x1p-3, 448};
    case DType::Float8E5M2: return {"float8_e5m2", "",       Floating, 1, t, 0x1p-2, 57344};
    default:                return {"other",      "",        Other,    1};
  }
  // clang-format on
}

constexpr bool is_integer(DType t) {
  return facts_of(t).kind == DTypeKind::Unsigned || facts_of(t).kind == DTypeKind::Signed;
}
constexpr bool is_floating(DType t) { return facts_of(t).kind == DTypeKind::Floating; }
constexpr bool is_float8(DType t) { return is_floating(t) && facts_of(t).size == 1; }
constexpr bool is_complex(DType t) { return facts_of(t).kind == DTypeKind::Complex; }
constexpr bool is_inexact(DType t) { return is_floating(t) || is_complex(t); }
constexpr bool is_unsigned(DType t) {
  return t == DType::Bool || facts_of(t).kind == DTypeKind::Unsigned;
}
constexpr size_t element_size(DType t) { return facts_of(t).size; }
constexpr std::string_view dtype_name(DType t) { return facts_of(t).name; }

/// The dtype of the parts of a complex dtype; any other dtype itself.
constexpr DType real_dtype(DType t) { return is_complex(t) ? facts_of(t).part : t; }

// These three are for inexact dtypes.
constexpr double epsilon(DType t) { return facts_of(real_dtype(t)).epsilon; }
constexpr double largest(DType t) { return facts_of(real_dtype(t)).largest; }
constexpr Tolerance default_tolerance(DType t) { return facts_of(real_dtype(t)).tolerance; }

/// The ordinary complex dtype that holds `t`.
constexpr DType complex_dtype(DType t) {
  return real_dtype(t) == DType::Float64 ? DType::Complex128 : DType::Complex64;
}

/// Reads "float32", "torch.float32" and PyTorch's aliases, such as "float" and "long".
std::optional<DType> parse_dtype(std::string_view name);

}  // namespace opconform
