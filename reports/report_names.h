#pragma once

// How report.json spells the enums that have no name elsewhere, in the order of each.

#include <array>
#include <string_view>

namespace opconform {

inline constexpr std::array<std::string_view, 5> kPlaceNames{"outcome", "result", "input",
                                                             "tangent", "storage"};
inline constexpr std::array<std::string_view, 13> kAspectNames{
    "whole",  "length", "type",   "number",      "magnitudes",        "sorted",
    "offset", "bounds", "device", "differences", "unsupported_dtype", "device_error",
    "on_sync"};
inline constexpr std::array<std::string_view, 3> kReplayNames{"fails", "passes", "undecided"};

}  // namespace opconform
