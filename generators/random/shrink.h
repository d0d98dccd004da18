#pragma once

// Recipes that are one step simpler than another, most promising first.

#include <rapidcheck/Seq.h>

#include "generators/random/recipe.h"

namespace opconform {

/// Without one trait, or with a more general one in its place: a channels-last tensor is also a
/// non-contiguous one. No trait is ever added.
rc::Seq<Recipe> with_fewer_traits(const Recipe& recipe);

struct Chunk {
  size_t start;
  size_t end;
};

/// All of `count` items, then each half, each quarter and so on.
std::vector<Chunk> chunks_of(size_t count);

/// With a run of pinned decisions reset to their simplest values, and then with one moved there
/// in part.
rc::Seq<Recipe> with_simpler_draws(const Recipe& recipe);

}  // namespace opconform
