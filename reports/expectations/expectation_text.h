#pragma once

// Making entries of an expectations file, and writing them as YAML.

#include <string>
#include <vector>

#include "reports/expectations/expectation.h"

namespace opconform {

/// The cases to store for these findings: the shortest, and more while together they stay short.
std::vector<StoredCase> cases_to_store(const std::vector<const Finding*>& findings);

/// The entry for the first of `findings`, with the ops of them all. It is for the run's release of
/// PyTorch and later ones.
Expectation entry_for(const std::vector<const Finding*>& findings, const std::string& reason,
                      const RunInfo& run);

/// An item of a YAML list whose dashes are not indented.
std::string entry_text(const Expectation& entry);

/// `text` as a YAML scalar on one line, which also stands within brackets.
std::string yaml_scalar(const std::string& text);

}  // namespace opconform
