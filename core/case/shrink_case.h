#pragma once

// Shrinking a concrete case, of whose constraints nothing is known.

#include <functional>
#include <string>
#include <vector>

#include "core/case/case.h"

namespace opconform {

/// Runs a valid case, and says whether it fails as the first one did.
using FailsAlike = std::function<bool(const Case&)>;

/// The simplest case found that fails alike: with fewer bindings, calls and results, plain layouts
/// and dtypes, shorter dimensions and plain values.
Case shrink_case(Case failing, const FailsAlike& fails_alike);

/// Whether `shrink_trigger` has an edit for this name of a trigger.
bool can_shrink_away(const std::string& name, bool may_change_values);

/// Takes out of the case what each name of `trigger` stands for, and if it still fails, that name
/// out of `trigger`. It makes no other edit, since a generated case meets constraints that eager
/// may not check.
Case shrink_trigger(Case failing, std::vector<std::string>& trigger, const FailsAlike& fails_alike);

/// Whether `shrink_trigger` would find something to take out for this name.
bool has_trigger(const Case& program, const std::string& name);

/// With shorter dimensions, and if `may_change_values` with plain values.
Case shrink_tensors(Case failing, bool may_change_values, const FailsAlike& fails_alike);

/// The case without one call, whose first tensor takes the place of its result.
Case without_call(Case program, int index);

}  // namespace opconform
