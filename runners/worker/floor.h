#pragma once

#include "core/case/case.h"

namespace opconform {

/// The time of a one-call case's two bare dispatcher calls, eager and functionalized, with
/// their arguments already built and PyTorch's own allocator. No harness could test it in less.
double floor_seconds(const Case& program);

}  // namespace opconform
