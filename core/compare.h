#pragma once

#include "core/case.h"
#include "core/executors.h"
#include "core/observation.h"
#include "core/verdict.h"

namespace opconform {

/// Compares what two sides did with one binding: the outcome, then shapes and dtypes, then values,
/// then storages, aliasing, identity and strides. Returns the first difference. It reads raw
/// memory and calls no op.
Verdict compare(const Case& program, const Binding& binding, const Observation& reference,
                const Observation& subject, const Checks& checks);

/// The inexact dtype with the fewest digits that the case computes in. Its tolerance applies to
/// all values, since either side may have rounded to it on the way.
DType narrowest_float(const Case& program, const Binding& binding, const Returned& reference);

/// The tensor at `place`, or null.
const SeenTensor* tensor_at(const Returned& side, const Place& place);

}  // namespace opconform
