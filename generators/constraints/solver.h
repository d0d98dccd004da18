#pragma once

#include <map>
#include "generators/constraints/solution.h"
#include "generators/random/recipe.h"

namespace opconform {

/// Draws values that meet all constraints, with the recipe's traits of dtype and shape. It
/// constructs rather than rejects: each slot is drawn when another first needs it.
/// Throws InputError, at the entry's location, if an expression fails or a tensor is too large.
Solution solve(const OpModel& model, const Recipe& recipe, Draws& draws);

/// The same for a call whose first argument is a tensor of these sizes, or nothing if the entry
/// does not lead to such a call.
std::optional<Solution> solve_around(const OpModel& model, const Dims& first, const Recipe& recipe,
                                     Draws& draws);

/// What a call within a graph is to be like.
struct Near {
  int slot = -1;  ///< The argument that is to have `sizes`, if any. The others borrow from those.
  Dims sizes;
  Dims more_sizes = {};  ///< Those of the other tensors of the graph, which they also borrow.
  std::map<std::string, Value> given = {};  ///< Arguments that are no tensors, by name.
};

/// One try at such a call, which may come out with other sizes. Throws InputError as `solve` does,
/// and also where the entry was not written for them.
Solution solve_near(const OpModel& model, const Near& near, const Recipe& recipe, Draws& draws);

/// What the entry says of a call whose arguments are all known: `given` has their values, and the
/// names, sizes and dtypes of its tensors. It gets the bounds of those, the rules for its results,
/// and the forward call if that needs no other tensor. What the entry cannot say is left out.
Solution solve_given(const OpModel& model, Solution given, const Recipe& recipe);

}  // namespace opconform
