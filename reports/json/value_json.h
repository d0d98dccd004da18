#pragma once

// Arguments and elements as stored files have them. What reads one throws InputError.

#include "core/case/case.h"
#include "reports/json/json.h"

namespace opconform {

/// One that is out of range stays so.
int index_from(const Json& json);
Dims dims_at(const Json& json, const char* key);
DType dtype_from(const Json& json);

Json element_json(DType dtype, const Element& value);
Element element_from(DType dtype, const Json& json);

Json value_json(const Value& value);
Value value_from(const Json& json, int depth = 0);

}  // namespace opconform
