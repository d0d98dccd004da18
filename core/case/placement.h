#pragma once

// Laying input tensors out in storages.

#include <string>

#include "core/case/case.h"

namespace opconform {

/// What `out=` tensors and the unused parts of storages hold, so that a missing or stray write
/// shows.
inline constexpr Element kSentinel{77, 0, 77};

enum class Arrangement : uint8_t { Contiguous, Transposed, Gapped, Expanded, ChannelsLast };

/// A layout that can be given to a tensor of any shape. Where the shape does not allow it, the
/// nearest is used: a vector cannot be transposed, so it gets gaps.
struct Layout {
  Arrangement arrangement = Arrangement::Contiguous;
  uint8_t variant = 0;  ///< Chooses the dimensions that the arrangement acts on.
  uint8_t offset = 0;
  bool conj = false;
  bool neg = false;
  bool on_cpu = false;
  bool operator==(const Layout&) const = default;
};

/// Adds a tensor in a new storage full of the sentinel, and returns its index.
int place(Binding& binding, std::string name, DType dtype, const Dims& sizes, const Layout& layout);

enum class Sharing : uint8_t {
  Same,      ///< Starts where the other starts; with equal sizes, the very same elements.
  Shifted,   ///< Starts one element later.
  Disjoint,  ///< Lies behind the other.
  Identical  ///< With equal sizes, the other tensor is passed in its place; else `Same`.
};

/// Moves `follower` into the storage of `leader`, whose values stay. Does nothing if their
/// dtypes or devices differ. The case must have one binding.
void share_storage(Case& program, int follower, int leader, Sharing sharing);

/// Gives a tensor a storage of its own, with its values and `layout`. It keeps the index of its
/// storage unless it shared that.
void lay_out_anew(Binding& binding, int tensor, const Layout& layout);

/// The same values in contiguous tensors that share nothing, and have no offset or lazy bit.
Binding with_plain_layouts(Binding binding);

/// `sizes` made nearly right. `variant` chooses which size is off by one, and in which direction.
Dims nudged(Dims sizes, unsigned variant);

}  // namespace opconform
