#pragma once

// Scripts that need only PyTorch and the user's modules. Each prints both sides, then exits 1 if
// the mismatch shows, 0 if it does not and 2 if the script itself fails. One for a crash dies.

#include <string>

#include "core/results/report.h"

namespace opconform {

std::string repro_script(const Finding& found, const RunInfo& run);
std::string repro_script(const Incident& incident, const RunInfo& run);

/// A script that only runs both sides and waits for the device, for a checker to watch.
std::string plain_script(const Witness& witness, const RunInfo& run);

}  // namespace opconform
