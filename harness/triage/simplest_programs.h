#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/results/report.h"

namespace opconform {

inline bool is_program(const Finding& finding) { return finding.witness.program.calls.size() > 1; }

/// The layer that has the fault, or else the stage, or else the executor; and the device type.
std::string layer_of(const Finding& finding);

/// The write that a program needs: "" if it has none, or if the plain one does as well.
std::string write_of(const Finding& finding);

/// Finds for a program the simplest one that goes wrong alike with only some of its trigger. What
/// else it has is then most likely there because minimising did not get further.
class SimplestPrograms {
 public:
  explicit SimplestPrograms(const std::vector<Finding>& findings);

  const Finding* for_program(const Finding* finding) const;

 private:
  std::map<std::string, std::vector<const Finding*>> alike_;
};

}  // namespace opconform
