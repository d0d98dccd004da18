#pragma once

#include <functional>
#include <optional>

#include "generators/recipe.h"

namespace opconform {

/// Tries a recipe. If it still fails in the same way, returns it with its decisions pinned as
/// they were really made.
using StillFails = std::function<std::optional<Recipe>(const Recipe&)>;

// Both take a failing, pinned recipe and return the simplest one found that still fails. They ask
// at most `budget` times, and subtract what they used.

/// The traits that remain are the trigger.
Recipe remove_traits(Recipe failing, const StillFails& still_fails, int& budget);

/// Makes sizes, arguments and contents as plain as they can be.
Recipe simplify_draws(Recipe failing, const StillFails& still_fails, int& budget);

}  // namespace opconform
