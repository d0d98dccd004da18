#pragma once

// What changed between two runs.

#include <string>
#include <vector>

#include "core/results/matrix.h"
#include "core/results/report.h"
#include "reports/json/json.h"

namespace opconform {

/// Findings are the same if their ids are. Each list of causes is worst first, and each of its
/// causes has only the findings that changed in that way.
struct Diff {
  Report before;
  Report after;

  // With indices into `after.findings`. Both are new findings.
  std::vector<Cause> regressed = {};  ///< Their op was tested before.
  std::vector<Cause> uncovered = {};  ///< Their op was not.

  // With indices into `before.findings`. Neither of the last two is known to be fixed.
  std::vector<Cause> fixed = {};     ///< Gone, though the same samples were drawn again.
  std::vector<Cause> not_seen = {};  ///< Gone, but the op got other samples, or fewer.
  std::vector<Cause> untested = {};  ///< Gone, as their op is no longer tested.

  int64_t unchanged = 0;  ///< Findings that both runs have.

  std::vector<OpResult> no_longer_tested = {};  ///< The rows of `before`.
  std::vector<OpResult> newly_tested = {};      ///< The rows of `after`.

  std::vector<CellMove> moves = {};  ///< In the support matrix.

  /// Sentences on what limits the comparison, such as another seed or an incomplete run.
  std::vector<std::string> caveats = {};
};

Diff diff_reports(Report before, Report after);

/// How many findings the causes have together.
int64_t findings_in(const std::vector<Cause>& causes);

Json diff_json(const Diff& diff);

/// What `diff` prints: the worst causes of each list, then the counts.
std::string diff_text(const Diff& diff, bool colour);

}  // namespace opconform
