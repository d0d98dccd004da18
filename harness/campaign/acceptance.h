#pragma once

#include <set>
#include <string>
#include <vector>

#include "core/results/report.h"
#include "harness/system/options.h"
#include "harness/workers/runner.h"
#include "harness/workers/target.h"

namespace opconform {

/// How eager takes to the samples of one overload.
struct Acceptance {
  const OpSpec* op = nullptr;
  Counts counts;
  std::string commonest_error;  ///< Among the samples that were meant to be valid.
  std::string entry_error;      ///< If the entry could not make a sample.

  std::set<std::string> public_names = {};  ///< Those by which some sample reached the overload.

  bool is_covered() const { return counts.reference_ok > 0; }

  /// The share of the samples meant to be valid that eager accepts, from 0 to 100.
  int percent() const {
    return counts.valid == 0 ? 0 : static_cast<int>(100 * counts.valid_accepted / counts.valid);
  }
};

/// Runs `--cases` samples of each selected overload eagerly. Skipped ones are listed with no cases.
std::vector<Acceptance> measure_acceptance(Target& target, const Options& options);

/// What eager did in a trial, in words.
std::string eager_outcome(const Trial& trial);

}  // namespace opconform
