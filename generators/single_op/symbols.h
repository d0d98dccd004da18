#pragma once

// One call for several bindings.

#include <span>

#include "core/case/case.h"

namespace opconform {

/// Makes `calls[0]` stand for all of `calls`, of which each was made for one of `bindings`. An
/// integer that differs between them becomes a symbol, if `symbols_allowed`. Returns false if they
/// differ in any other way, and leaves both half changed.
bool unify(std::span<Call> calls, std::span<Binding* const> bindings, bool symbols_allowed);

/// Gives a case of one call and one binding the bindings of those `variants` that make the same
/// call, apart from integers, and that add something to those it has.
void add_bindings(Case& program, std::span<const Case> variants);

}  // namespace opconform
