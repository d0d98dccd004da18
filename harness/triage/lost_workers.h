#pragma once

#include "harness/workers/worker_process.h"

namespace opconform {

/// Names the case to blame for each death if one can be, and counts the others. The report must
/// have its findings, and is then to be consolidated.
void enter_lost_workers(std::vector<LostWorker> deaths, Report& report);

}  // namespace opconform
