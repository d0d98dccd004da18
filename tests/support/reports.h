#pragma once

// Small reports for tests that need no PyTorch.

#include <string>
#include <vector>

#include "harness/triage/causes.h"
#include "tests/support/cases.h"

namespace opconform::test {

/// A finding of `meta` on the op `test::NAME`.
inline Finding finding_on(const std::string& name, std::vector<std::string> trigger = {"empty"},
                          Kind kind = Kind::Shape) {
  Case program = unary_case();
  program.calls[0].op = "test::" + name;
  return {{program, "meta", "cpu", {}}, {kind, "one", "other"}, std::move(trigger)};
}

inline Counts counts_of(int64_t agree, int64_t undecided = 0) {
  Counts counts;
  for (int64_t i = 0; i < agree; ++i) counts.add({Agree{}, true}, true);
  for (int64_t i = 0; i < undecided; ++i) counts.add({Undecided{"missing_kernel"}, true}, true);
  return counts;
}

/// A complete run of `meta` on torch 2.14.1, with 100 cases of each of the ops `test::NAME`.
inline Report run_of(const std::vector<std::string>& names, std::vector<Finding> findings = {}) {
  Report report;
  report.run = {.torch = "2.14.1", .python = "", .command = "", .executors = {"meta"}};
  for (const std::string& name : names)
    report.ops.push_back({"test::" + name, "meta", "cpu", "test", counts_of(100)});
  report.findings = std::move(findings);
  report.causes = group_into_causes(report.findings);
  return report;
}

}  // namespace opconform::test
