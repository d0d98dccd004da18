#pragma once

#include <optional>
#include <string>

#include "harness/workers/runner.h"
#include "opdb/catalog.h"

namespace opconform {

/// What is wrong, unless the executor runs a plain case of some op that the
/// database marks as a control. One that cannot run at all is then one error, not thousands of
/// findings. Any one control is enough, since another may be the very op that is broken.
std::optional<std::string> control_problem(const std::string& executor, const Catalog& catalog,
                                           Runner& runner);

}  // namespace opconform
