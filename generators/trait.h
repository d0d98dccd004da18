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
  MixedDType,
  DType,
  InPlaceShape,
  Invalid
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
