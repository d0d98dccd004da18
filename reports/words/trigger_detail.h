#pragma once

// The last part of a trigger, where it tells a finding from one that has the same other parts.

#include <string>
#include <vector>

#include "core/case/case.h"
#include "core/oracle/verdict.h"

namespace opconform {

/// The arguments of a single call that are not contiguous.
std::vector<std::string> strided_operands(const Case& program);

/// For wrong strides, those as "in:self+other", or "" if there is none. For any other mismatch,
/// "error:HASH" of its signature.
std::string trigger_detail(const Mismatch& mismatch, const Case& program);

/// Findings that differ only in a detail have one cause.
std::vector<std::string> without_detail(std::vector<std::string> trigger);

}  // namespace opconform
