#pragma once

// What a stored case needs from modules. A case is data, so only `--import` brings one in.

#include <optional>
#include <string>
#include <vector>

#include "core/results/report.h"
#include "harness/system/options.h"

namespace opconform {

/// "; add --import a --import b", for the modules of the case that `imports` lacks; or "".
std::string import_advice(const Witness& witness, const std::vector<std::string>& imports);

/// Why the backends of the options or the public names of the case cannot be had with the options'
/// modules, if they cannot. `chose_executors` says whether the user named them, and not the case.
std::optional<std::string> unknown_name(const Witness& witness, const Options& options,
                                        bool chose_executors, const std::string& python);

}  // namespace opconform
