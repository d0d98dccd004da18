#pragma once

// Reading, writing and comparing single elements in raw memory. All of it is inline and free of
// the standard containers, so that device code can share it.

#include <cmath>
#include <cstdint>
#include <cstring>

#include "core/facts/dtype.h"

#ifdef __CUDACC__
#define OPCONFORM_ANYWHERE __host__ __device__ inline
#else
#define OPCONFORM_ANYWHERE inline
#endif

namespace opconform {

/// An element of any dtype. `integer` is exact for bool and integer dtypes, which `real` is not.
struct Element {
  double real = 0;
  double imag = 0;
  int64_t integer = 0;
};

OPCONFORM_ANYWHERE Element integer_element(int64_t value) {
  return {static_cast<double>(value), 0, value};
}

OPCONFORM_ANYWHERE Element number_element(double real, double imag = 0) {
  return {real, imag, std::fabs(real) < 9e18 ? static_cast<int64_t>(real) : 0};
}

namespace raw {

template <class T>
OPCONFORM_ANYWHERE T read(const void* from) {
  T value;
  memcpy(&value, from, sizeof value);
  return value;
}

template <class T>
OPCONFORM_ANYWHERE void write(void* to, T value) {
  memcpy(to, &value, sizeof value);
}

OPCONFORM_ANYWHERE double from_half(uint16_t bits) {
  const int exponent = (bits >> 10) & 31;
  const int fraction = bits & 1023;
  double size = fraction == 0 ? INFINITY : NAN;
  if (exponent == 0) size = std::ldexp(static_cast<double>(fraction), -24);
  if (exponent > 0 && exponent < 31) size = std::ldexp(fraction + 1024.0, exponent - 25);
  return (bits & 0x8000) != 0 ? -size : size;
}

OPCONFORM_ANYWHERE uint16_t to_half(float value) {
  const int sign = std::signbit(value) ? 0x8000 : 0;
  const float size = std::fabs(value);
  if (std::isnan(value)) return 0x7e00;
  if (size >= 65520) return static_cast<uint16_t>(sign | 0x7c00);
  const int exponent = size < 0x1p-14F ? -14 : std::ilogb(size);
  // A carry out of the rounded fraction lands in the exponent, where it belongs.
  const auto steps = static_cast<int>(std::nearbyint(std::ldexp(size, 10 - exponent)));
  return static_cast<uint16_t>(sign | (((exponent + 14) << 10) + steps));
}

OPCONFORM_ANYWHERE uint16_t to_bfloat(float value) {
  if (std::isnan(value)) return 0x7fc0;
  const auto bits = read<uint32_t>(&value);
  return static_cast<uint16_t>((bits + 0x7fff + ((bits >> 16) & 1)) >> 16);
}

/// float8_e5m2 is the upper byte of a float16. float8_e4m3fn has numbers in place of its
/// infinities.
OPCONFORM_ANYWHERE double from_float8(DType dtype, uint8_t bits) {
  if (dtype == DType::Float8E5M2) return from_half(static_cast<uint16_t>(bits << 8));
  if ((bits & 0x7f) == 0x7f) return NAN;
  return 256 * from_half(static_cast<uint16_t>(((bits & 0x80) << 8) | ((bits & 0x7f) << 7)));
}

OPCONFORM_ANYWHERE uint8_t to_float8(DType dtype, float value) {
  if (std::isnan(value)) return 0x7f;
  const int digits = dtype == DType::Float8E5M2 ? 2 : 3;
  const int lowest = dtype == DType::Float8E5M2 ? -14 : -6;
  const int beyond = dtype == DType::Float8E5M2 ? 0x7c : 0x7f;
  const float size = std::fmin(std::fabs(value), 0x1p17F);
  const int exponent = size < std::ldexp(1.0F, lowest) ? lowest : std::ilogb(size);
  const int code = ((exponent - lowest) << digits) +
                   static_cast<int>(std::nearbyint(std::ldexp(size, digits - exponent)));
  return static_cast<uint8_t>((std::signbit(value) ? 0x80 : 0) | (code < beyond ? code : beyond));
}

OPCONFORM_ANYWHERE double read_real(DType dtype, const void* from) {
  if (dtype == DType::Float32) return read<float>(from);
  if (dtype == DType::Float64) return read<double>(from);
  if (dtype == DType::Float16) return from_half(read<uint16_t>(from));
  if (is_float8(dtype)) return from_float8(dtype, read<uint8_t>(from));
  const uint32_t bits = static_cast<uint32_t>(read<uint16_t>(from)) << 16;
  return read<float>(&bits);
}

OPCONFORM_ANYWHERE void write_real(DType dtype, void* to, double value) {
  const auto narrow = static_cast<float>(value);
  if (dtype == DType::Float32) return write(to, narrow);
  if (dtype == DType::Float64) return write(to, value);
  if (is_float8(dtype)) return write(to, to_float8(dtype, narrow));
  write(to, dtype == DType::Float16 ? to_half(narrow) : to_bfloat(narrow));
}

}  // namespace raw

OPCONFORM_ANYWHERE Element load(DType dtype, const std::byte* from) {
  if (is_floating(dtype)) return number_element(raw::read_real(dtype, from));
  if (is_complex(dtype)) {
    const DType part = real_dtype(dtype);
    return number_element(raw::read_real(part, from),
                          raw::read_real(part, from + element_size(part)));
  }
  switch (dtype) {
    case DType::Bool:
      return integer_element(raw::read<uint8_t>(from) != 0 ? 1 : 0);
    case DType::Int8:
      return integer_element(raw::read<int8_t>(from));
    case DType::Int16:
      return integer_element(raw::read<int16_t>(from));
    case DType::UInt16:
      return integer_element(raw::read<uint16_t>(from));
    case DType::Int32:
      return integer_element(raw::read<int32_t>(from));
    case DType::UInt32:
      return integer_element(raw::read<uint32_t>(from));
    case DType::Int64:
    case DType::UInt64:
      return integer_element(raw::read<int64_t>(from));
    default:
      return integer_element(raw::read<uint8_t>(from));
  }
}

/// Rounds as PyTorch does when it makes a tensor from Python numbers. Integers wrap.
OPCONFORM_ANYWHERE void store(DType dtype, std::byte* to, const Element& value) {
  if (is_inexact(dtype)) {
    const DType part = real_dtype(dtype);
    raw::write_real(part, to, value.real);
    if (is_complex(dtype)) raw::write_real(part, to + element_size(part), value.imag);
    return;
  }
  if (dtype == DType::Bool) return raw::write<uint8_t>(to, value.real != 0 ? 1 : 0);
  switch (element_size(dtype)) {
    case 1:
      return raw::write(to, static_cast<uint8_t>(value.integer));
    case 2:
      return raw::write(to, static_cast<uint16_t>(value.integer));
    case 4:
      return raw::write(to, static_cast<uint32_t>(value.integer));
    default:
      return raw::write(to, value.integer);
  }
}

/// What a stored element means in a tensor with these lazy bits. Its own inverse.
OPCONFORM_ANYWHERE Element apply_bits(Element value, bool conj, bool neg) {
  if (conj) value.imag = -value.imag;
  if (!neg) return value;
  return {-value.real, -value.imag, static_cast<int64_t>(0 - static_cast<uint64_t>(value.integer))};
}

OPCONFORM_ANYWHERE bool is_nan(const Element& e) {
  return std::isnan(e.real) || std::isnan(e.imag);
}

OPCONFORM_ANYWHERE double magnitude(const Element& e) {
  return e.imag == 0 ? std::fabs(e.real) : std::hypot(e.real, e.imag);
}

/// 0 for equal elements and for two NaNs; infinite if just one is NaN or they differ at infinity.
OPCONFORM_ANYWHERE double distance(const Element& a, const Element& b) {
  if (a.real == b.real && a.imag == b.imag) return 0;
  if (is_nan(a) || is_nan(b)) return is_nan(a) && is_nan(b) ? 0 : INFINITY;
  const double size = std::hypot(a.real - b.real, a.imag - b.imag);
  return std::isnan(size) ? INFINITY : size;
}

/// The one element-wise comparison: `torch.isclose` with NaN equal to NaN; exact for integers.
OPCONFORM_ANYWHERE bool is_close(DType dtype, const Element& reference, const Element& subject,
                                 const Tolerance& tolerance) {
  if (!is_inexact(dtype)) return reference.integer == subject.integer;
  const double apart = distance(reference, subject);
  return apart == 0 || (!std::isinf(apart) &&
                        apart <= tolerance.absolute + (tolerance.relative * magnitude(reference)));
}

}  // namespace opconform
