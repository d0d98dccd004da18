#pragma once

#include <rapidcheck/Seq.h>

#include <functional>
#include <optional>

#include "generators/random/recipe.h"

namespace opconform {

/// Tries a recipe. If it still fails in the same way, returns it with its decisions pinned as
/// they were really made.
using StillFails = std::function<std::optional<Recipe>(const Recipe&)>;

/// Gives the recipes that are one step simpler than another, most promising first.
using Simpler = std::function<rc::Seq<Recipe>(const Recipe&)>;

/// Takes a failing, pinned recipe and returns the simplest one found that still fails. It stops
/// once `budget` is used up, which `still_fails` is to count down.
Recipe descend(Recipe failing, const Simpler& simpler, const StillFails& still_fails,
               const int& budget);

}  // namespace opconform
