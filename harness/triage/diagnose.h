#pragma once

#include <functional>

#include "harness/triage/torch_sources.h"
#include "harness/workers/runner.h"

namespace opconform {

/// What is known of the PyTorch under test, beside what its workers can say.
struct Knowledge {
  /// The documented functions that may lead to an op.
  std::function<std::vector<std::string>(const std::string& op)> public_names;
  TorchSources sources;
};

/// Gives a new finding the public names by which it shows too.
void find_public_names(Finding& finding, const Knowledge& knowledge, Runner& runner);

/// Asks the executors that tell which side is wrong, or that show it more plainly; and then finds
/// the place to change. `source` is that of the judgement which confirmed it.
void diagnose(Finding& finding, const Source& source, const Knowledge& knowledge, Runner& runner);

}  // namespace opconform
