#pragma once

// How report.json spells the enums that have no name elsewhere, in the order of each.

#include <array>
#include <string_view>

namespace opconform {

inline constexpr std::array<std::string_view, 6> kPlaceNames{"outcome", "result",  "input",
                                                             "tangent", "storage", "traced"};
inline constexpr std::array<std::string_view, 23> kAspectNames{"whole",
                                                               "length",
                                                               "type",
                                                               "number",
                                                               "magnitudes",
                                                               "sorted",
                                                               "offset",
                                                               "bounds",
                                                               "device",
                                                               "differences",
                                                               "unsupported_dtype",
                                                               "device_error",
                                                               "on_sync",
                                                               "dense",
                                                               "components",
                                                               "no_values",
                                                               "signs",
                                                               "zero_sign",
                                                               "distribution",
                                                               "precision",
                                                               "out_of_memory",
                                                               "missing_kernel",
                                                               "needs_data"};
inline constexpr std::array<std::string_view, 3> kReplayNames{"fails", "passes", "undecided"};

}  // namespace opconform
