#pragma once

#include <string>

#include "harness/runner.h"
#include "opdb/catalog.h"

namespace opconform {

/// Throws InputError unless the executor agrees with eager on a plain case of some op that the
/// database marks as a control. One that cannot run at all is then one error, not thousands of
/// findings. Any one control is enough, since another may be the very op that is broken.
void require_working_executor(const std::string& executor, const Catalog& catalog, Runner& runner);

}  // namespace opconform
