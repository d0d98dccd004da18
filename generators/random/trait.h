#pragma once

#include <compare>
#include <cstdint>
#include <utility>
#include <vector>
#include "core/facts/executors.h"
#include "core/util/names.h"

namespace opconform {

/// The ways in which a case can be unusual.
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
  CotangentLayout,
  ScaledCotangent,
  UnusedResult,
  Overwritten,
  InnerGradient,
  ThirdOrder,
  SecondOrder,
  Backward,
  Autocast,
  PublicName,
  SymbolicInt,
  SymbolicSize,
  // Only programs have these.
  ChangingLayout,
  TurnsDynamic,
  // Only executors that compile get these.
  Huge,
  Threads,
  Wide,
  NoGrad,
  InferenceMode,
  // Only samples from examples have these.
  Resized,
  OtherArgument
};

/// The trigger of a case that is differentiated.
inline constexpr const char* kBackward = "backward";

/// The properties as triggers name them, in the order in which minimising tries to remove them.
/// Channels-last is one more non-contiguous layout: with a name of its own, most bugs of either
/// would be reported twice.
inline constexpr auto kProperties =
    std::to_array<Named<Property>>({{Property::OutDType, "out_dtype"},
                                    {Property::OutShape, "out_shape"},
                                    {Property::Overlap, "overlap"},
                                    {Property::Empty, "empty"},
                                    {Property::ZeroDim, "zero_dim"},
                                    {Property::Broadcast, "broadcast"},
                                    {Property::Expanded, "expanded"},
                                    {Property::ChannelsLast, "noncontiguous"},
                                    {Property::Noncontiguous, "noncontiguous"},
                                    {Property::Offset, "offset"},
                                    {Property::Conj, "conj"},
                                    {Property::Neg, "neg"},
                                    {Property::Large, "large"},
                                    {Property::Nan, "nan"},
                                    {Property::Inf, "inf"},
                                    {Property::NegativeZero, "negative_zero"},
                                    {Property::Extreme, "extreme"},
                                    {Property::PythonScalar, "python_scalar"},
                                    {Property::Overflow, "overflow"},
                                    {Property::NoDims, "no_dims"},
                                    {Property::MixedDType, "mixed_dtype"},
                                    {Property::DType, "dtype"},
                                    {Property::InPlaceShape, "inplace_shape"},
                                    {Property::Invalid, "invalid"},
                                    {Property::TangentLayout, "tangent_layout"},
                                    {Property::CotangentLayout, "cotangent_layout"},
                                    {Property::ScaledCotangent, "scaled_cotangent"},
                                    {Property::UnusedResult, "unused_result"},
                                    {Property::Overwritten, "overwritten"},
                                    {Property::InnerGradient, "inner_gradient"},
                                    {Property::ThirdOrder, "third_order"},
                                    {Property::SecondOrder, "second_order"},
                                    {Property::Backward, kBackward},
                                    {Property::Autocast, "autocast"},
                                    {Property::PublicName, "public_name"},
                                    {Property::SymbolicInt, "symbolic_int"},
                                    {Property::SymbolicSize, "symbolic_size"},
                                    {Property::ChangingLayout, "changing_layout"},
                                    {Property::TurnsDynamic, "turns_dynamic"},
                                    {Property::Threads, "threads"},
                                    {Property::Huge, "huge"},
                                    {Property::Wide, "wide"},
                                    {Property::NoGrad, "no_grad"},
                                    {Property::InferenceMode, "inference_mode"},
                                    {Property::Resized, "other_size"},
                                    {Property::OtherArgument, "argument"}});

/// Those that put values such as NaN among the ordinary ones.
inline constexpr std::array kSpecialValues{Property::Nan, Property::Inf, Property::NegativeZero,
                                           Property::Extreme};

constexpr bool is_special_value(Property property) {
  return std::ranges::count(kSpecialValues, property) > 0;
}

/// Whether it gives tensors other strides.
constexpr bool is_arrangement(Property property) {
  return property == Property::Expanded || property == Property::ChannelsLast ||
         property == Property::Noncontiguous;
}

constexpr bool is_lazy_bit(Property property) {
  return property == Property::Conj || property == Property::Neg;
}

constexpr bool is_layout(Property property) {
  return is_arrangement(property) || is_lazy_bit(property) || property == Property::Offset;
}

constexpr bool is_of_backward(Property property) {
  using enum Property;
  return std::ranges::count(std::array{CotangentLayout, ScaledCotangent, UnusedResult, Overwritten,
                                       InnerGradient, ThirdOrder, SecondOrder, Backward},
                            property) > 0;
}

/// How a tangent differs from a new contiguous tensor.
enum class TangentLayout : uint8_t { Transposed, Gapped, Expanded, Offset, Conj, Neg, StorageSize };

/// Which elements of a case with the trait `Extreme` are so.
enum class Magnitudes : uint8_t {
  Few,    ///< A few are at the limits of the dtype.
  Large,  ///< All are as far apart as logits can be, where `exp` of a difference overflows.
  Mixed   ///< Some are small and some large, as factors and divisors may be.
};

/// What the executor and device can make use of.
struct Capabilities {
  bool special_values = true;  ///< It sees the contents of tensors.
  bool invalid_values = true;  ///< It survives and checks contents that break a constraint.
  bool public_names = false;
  bool tangents = false;
  bool redraws = false;          ///< A new case costs far more than new values for the last one.
  bool symbols = false;          ///< One graph can serve several sizes and integers.
  bool always_symbolic = false;  ///< It traces every case with symbolic sizes.
  bool only_layouts =
      false;         ///< Only a valid call on inputs with unusual layouts can differ under it.
  int variants = 0;  ///< In how many ways it can run one case.
  Gradients gradients = Gradients::None;
  bool autocast = false;
  /// They make every op fail, so no case has them beside other traits,
  std::vector<Property> general_faults = {};
  bool shows_general_faults = false;  ///< and only a few ops have them at all.
};

/// Of a case with the trait `Threads`.
inline constexpr int kSeveralThreads = 4;

/// One unusual property of a case.
struct Trait {
  Property property = Property::DType;
  /// Which form of it: a DTypeChange, ShapeChange, Sharing, Arrangement, Magnitudes or DType, or
  /// the index of a Violation.
  int variant = 0;
  bool operator==(const Trait&) const = default;
  auto operator<=>(const Trait& other) const {
    return std::pair(row_of(kProperties, property), variant) <=>
           std::pair(row_of(kProperties, other.property), other.variant);
  }
};

}  // namespace opconform
