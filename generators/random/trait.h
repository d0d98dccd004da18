#pragma once

#include <compare>
#include <cstdint>

namespace opconform {

/// The ways in which a case can be unusual, in the order in which minimising tries to remove them.
enum class Property : uint8_t {
  OutDType,
  OutShape,
  Overlap,
  Empty,
  ZeroDim,
  Broadcast,
  Expanded,
  ChannelsLast,
  Noncontiguous,
  Offset,
  Conj,
  Neg,
  Large,
  Nan,
  Inf,
  NegativeZero,
  Extreme,
  PythonScalar,
  Overflow,
  NoDims,
  MixedDType,
  DType,
  InPlaceShape,
  Invalid,
  TangentLayout,
  SecondOrder,
  PublicName,
  SymbolicInt,
  SymbolicSize,
  // Only programs have these.
  ChangingLayout,
  TurnsDynamic
};

/// Whether it puts values such as NaN among the ordinary ones.
constexpr bool is_special_value(Property property) {
  return property >= Property::Nan && property <= Property::Extreme;
}

/// How a tangent differs from a new contiguous tensor.
enum class TangentLayout : uint8_t { Transposed, Gapped, Expanded, Offset, Conj, Neg, StorageSize };

/// What the executor and device can make use of.
struct Capabilities {
  bool special_values = true;  ///< It sees the contents of tensors.
  bool invalid_values = true;  ///< It survives and checks contents that break a constraint.
  bool public_names = false;
  bool tangents = false;
  bool redraws = false;          ///< A new case costs far more than new values for the last one.
  bool symbols = false;          ///< One graph can serve several sizes and integers.
  bool always_symbolic = false;  ///< It traces every case with symbolic sizes.
};

/// One unusual property of a case.
struct Trait {
  Property property = Property::DType;
  /// Which form of it: a DTypeChange, ShapeChange, Sharing, Arrangement or DType, or the index of
  /// a Violation.
  int variant = 0;
  auto operator<=>(const Trait&) const = default;
};

}  // namespace opconform
