#pragma once

#include <functional>

#include "harness/expectations/gate.h"
#include "harness/workers/target.h"

namespace opconform {

/// Whether the causes of a run are to be tried under `torch.compile`. One that names both its ops
/// and its executors does only what it names, and one of less than a minute has no time for more.
bool confirms_causes(const Options& options);

/// Tries the spokesmen of each cause there, the worst causes first, until `should_stop`. Ranks the
/// causes anew. `is_skipped` says whether an op must not run under an executor.
void confirm_causes(Report& report, Target& target, const Options& options, const Gate& gate,
                    const std::function<bool()>& should_stop);

}  // namespace opconform
