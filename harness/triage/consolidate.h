#pragma once

#include "core/results/report.h"

namespace opconform {

/// Turns the results of parts of a run, put together in any order, into those of the run: one row
/// for each op and executor, one finding and incident for each id, and the causes.
void consolidate(Report& report);

}  // namespace opconform
