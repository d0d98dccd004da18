#pragma once

// A layout as the slices, transposes and expansions that a person would get it by.

#include <optional>
#include <string>

#include "core/case/case.h"

namespace opconform {

struct PlainView {
  Dims backing;       ///< The sizes of a contiguous tensor that starts at the offset,
  std::string steps;  ///< and what makes the view of it: "[:, ::2].t()".
};

/// Nothing if only `as_strided` gives these strides.
std::optional<PlainView> plain_view(const Geometry& geometry);

/// What follows a vector of `length` to make exactly this view of it, without its lazy bits.
std::string view_of_vector(const Geometry& geometry, int64_t length);

/// With each storage long enough for the plain views of its tensors.
Case with_room_for_plain_views(Case program);

}  // namespace opconform
