#pragma once

#include <array>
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
  Other
};

/// The dtypes that samples are drawn from, plainest first.
inline constexpr std::array kOrdinaryDTypes{DType::Float32,  DType::Float64,   DType::Int64,
                                            DType::Int32,    DType::Int16,     DType::Int8,
                                            DType::UInt8,    DType::Bool,      DType::Float16,
                                            DType::BFloat16, DType::Complex64, DType::Complex128};

constexpr bool is_integer(DType t) { return t >= DType::UInt8 && t <= DType::UInt64; }
constexpr bool is_floating(DType t) { return t >= DType::Float16 && t <= DType::Float64; }
constexpr bool is_complex(DType t) { return t >= DType::Complex32 && t <= DType::Complex128; }
constexpr bool is_inexact(DType t) { return is_floating(t) || is_complex(t); }
constexpr bool is_unsigned(DType t) {
  return t <= DType::UInt8 || (t >= DType::UInt16 && t <= DType::UInt64);
}

/// The dtype of the parts of a complex dtype; any other dtype itself.
constexpr DType real_dtype(DType t) {
  if (t == DType::Complex32) return DType::Float16;
  if (t == DType::Complex64) return DType::Float32;
  return t == DType::Complex128 ? DType::Float64 : t;
}

/// The ordinary complex dtype that holds `t`.
constexpr DType complex_dtype(DType t) {
  return real_dtype(t) == DType::Float64 ? DType::Complex128 : DType::Complex64;
}

constexpr size_t element_size(DType t) {
  switch (t) {
    case DType::Int16:
    case DType::UInt16:
    case DType::Float16:
    case DType::BFloat16:
      return 2;
    case DType::Int32:
    case DType::UInt32:
    case DType::Float32:
    case DType::Complex32:
      return 4;
    case DType::Int64:
    case DType::UInt64:
    case DType::Float64:
    case DType::Complex64:
      return 8;
    case DType::Complex128:
      return 16;
    default:
      return 1;
  }
}

/// PyTorch's name without "torch.", such as "float32".
std::string_view dtype_name(DType t);

/// Reads "float32", "torch.float32" and PyTorch's aliases, such as "float" and "long".
std::optional<DType> parse_dtype(std::string_view name);

/// The distance from 1 to the next number of an inexact dtype.
double epsilon(DType t);

/// The largest finite number of an inexact dtype.
double largest(DType t);

struct Tolerance {
  double relative = 0;
  double absolute = 0;
  bool operator==(const Tolerance&) const = default;
};

/// The default of `torch.testing.assert_close`.
Tolerance default_tolerance(DType t);

}  // namespace opconform
