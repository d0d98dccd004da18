#pragma once

// Fitting values to a schema.

#include <optional>
#include <span>
#include <string>

#include "core/case/case.h"
#include "core/case/schema.h"
#include "opdb/location.h"

namespace opconform {

/// What an expression gave, as the type that the schema wants. Throws InputError at `where` if it
/// cannot be that.
Value coerced(Value value, const Parameter& parameter, const Location& where);

Argument argument_for(const Parameter& parameter, Value value);

/// Builds a call from a value or nothing for each argument. Defaults are left out.
Call make_call(const Schema& schema, const std::string& name,
               std::span<const std::optional<Value>> values);

}  // namespace opconform
