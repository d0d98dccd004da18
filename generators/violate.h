#pragma once

#include "generators/recipe.h"
#include "generators/sketch.h"

namespace opconform {

/// Changes one argument of a valid sketch so that it only just breaks one constraint. The forward
/// call keeps the valid value. Where the sample gives nothing to break, nothing changes.
void violate(const OpModel& model, const Violation& violation, Sketch& sketch, Draws& draws);

/// Replaces the tensor at `value` by a copy that can be changed alone, and returns that.
TensorSketch& detach(Sketch& sketch, Value& value);

}  // namespace opconform
