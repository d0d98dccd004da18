#pragma once

#include <string>

#include "core/results/report.h"

namespace opconform {

/// Markdown with the parts of PyTorch's template for compiler bugs. Its first line is the title.
/// Text from the run is fenced, so that it stays text. `repro` may be empty.
std::string issue_text(const Finding& found, const RunInfo& run, const std::string& repro);
std::string issue_text(const Incident& incident, const RunInfo& run, const std::string& repro);

}  // namespace opconform
