#pragma once

#include "core/case/case.h"
#include "core/case/observation.h"
#include "core/facts/executors.h"
#include "core/oracle/verdict.h"

namespace opconform {

/// Compares what two sides did with one binding: the outcome, then shapes and dtypes, then values,
/// then storages, aliasing, identity, what was traced, strides and the signs of zeros. Returns the
/// differences in that order, and last whatever could not be compared; nothing if they agree. It
/// reads raw memory and calls no op.
std::vector<Verdict> differences(const Case& program, const Binding& binding,
                                 const Observation& reference, const Observation& subject,
                                 const Checks& checks);

/// The first of the `differences`.
Verdict compare(const Case& program, const Binding& binding, const Observation& reference,
                const Observation& subject, const Checks& checks);

/// A write of eager's to a part of an input's storage that belongs to no argument.
std::optional<Mismatch> write_between_tensors(const Case& program, const Binding& binding,
                                              const Returned& reference);

/// How much of the result or input at `place` is determined.
Determined rule_at(const Case& program, const Returned& reference, const Place& place);

/// The inexact dtype with the fewest digits that the case computes in. Its tolerance applies to
/// all values, since either side may have rounded to it on the way.
DType narrowest_float(const Case& program, const Binding& binding, const Returned& reference);

/// That dtype's, unless a backend states its own.
Tolerance tolerance_of(const Case& program, const Binding& binding, const Returned& reference);

/// The tensor with the values at `place`, or null.
const SeenTensor* tensor_at(const Returned& side, const Place& place);

/// The same if the side returned, and that tensor can be read and has these sizes.
const SeenTensor* readable_at(const Observation& side, const Place& place, const Dims& sizes);

}  // namespace opconform
