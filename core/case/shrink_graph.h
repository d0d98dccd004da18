#pragma once

// Shrinking a graph, by edits that need the values of its intermediates.

#include "core/case/shrink_case.h"
#include "core/case/snapshot.h"

namespace opconform {

/// The call that shrinking tries in place of any other, and so stands for any that computes.
inline constexpr const char* kPlainCall = "aten::neg";

/// What shrinking a graph works with. Its cases have leaves, but no cotangents.
struct GraphShrinker {
  Look look;
  FailsAlike fails_alike;
  /// Whether a call stays valid, and its results determined, whatever its operands hold.
  std::function<bool(const Call&)> takes_any_values;

  /// With only the results and the bindings that are needed. `suspect` is tried first.
  Case fewest_results(Case failing, const Place& suspect) const;

  Case fewest_calls(Case failing) const;

  /// With the plainest modes, layouts, dtypes, sizes and values.
  Case plainest(Case failing) const;

  /// The graph with a new input in place of the result of a call. It may have no call left.
  std::optional<Case> cut_at(const Case& program, int call) const;
};

/// The names of what is unusual about the inputs and the mode of a concrete case.
std::vector<std::string> trigger_in(const Case& program);

}  // namespace opconform
