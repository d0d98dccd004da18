#pragma once

// Faults that one op shows with nothing to compare it with.

#include <optional>

#include "core/oracle/dispute.h"

namespace opconform {

/// A write or an alias of eager's that the schema of the case's one call does not declare.
std::optional<Mismatch> breach_of_schema(const Case& program, const Binding& binding,
                                         const Observation& eager, Promise promise);

/// A tensor of eager's whose elements follow what its memory held, and nothing else that changes
/// between runs.
std::optional<Mismatch> unwritten_memory(const Dispute& dispute);

}  // namespace opconform
