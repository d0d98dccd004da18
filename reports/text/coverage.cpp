#include "reports/text/coverage.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/case/cotangents.h"
#include "core/util/text.h"
#include "reports/words/terminal.h"
#include "reports/words/wording.h"

namespace opconform {
namespace {

std::string skipped_text(const Report& report, bool by_expectation) {
  std::map<std::string, std::string> reasons;
  for (const OpResult& row : report.skipped) {
    if (row.executor.empty() != by_expectation) reasons.emplace(row.op, row.note);
  }
  if (reasons.empty()) return "";
  const auto& [op, reason] = *reasons.begin();
  return count_of(std::ssize(reasons), "overload") + " skipped" +
         (by_expectation ? " by expectations (" : " (") + op + ": " + one_line(reason) +
         (reasons.size() > 1 ? "; ..." : "") + ")\n";
}

std::string gradients_text(const Report& report) {
  std::map<std::string, std::pair<int64_t, std::vector<std::string>>> by_executor;
  for (const OpResult& op : report.ops) {
    if (op.counts.differentiated > 0) {
      ++by_executor[op.executor].first;
    } else if (op.counts.undifferentiated_reasons.contains(kNoBackwardFormula)) {
      by_executor[op.executor].second.push_back(op.op);
    }
  }
  std::string text;
  for (const auto& [executor, counts] : by_executor) {
    const auto& [tested, lacking] = counts;
    text += executor + ": gradients tested for " + count_of(tested, "overload") +
            (lacking.empty() ? ""
                             : ", and untested for " + count_of(std::ssize(lacking), "") +
                                   " with no formula (" + some_of(lacking, 3) + ")") +
            "\n";
  }
  return text;
}

}  // namespace

std::string coverage_text(const Report& report, bool is_brief) {
  constexpr size_t kMostLines = 3;
  std::map<std::string, std::pair<int64_t, std::vector<std::string>>> by_executor;
  for (const OpResult& op : report.ops) {
    auto& [tested, untested] = by_executor[op.executor];
    if (op.counts.tested()) {
      ++tested;
    } else {
      untested.push_back(op.op);
    }
  }
  std::string text;
  std::vector<std::string> gaps;
  for (const auto& [executor, counts] : by_executor) {
    const auto& [tested, untested] = counts;
    if (!untested.empty()) gaps.push_back(executor + " " + count_of(std::ssize(untested), ""));
    text += executor + ": " + count_of(tested, "overload") + " tested, " +
            count_of(std::ssize(untested), "") + " untested" +
            (untested.empty() ? "" : " (" + some_of(untested, 3) + ")") + "\n";
  }
  if (is_brief && by_executor.size() > kMostLines) {
    text = gaps.empty() ? "" : "Overloads untested: " + join(gaps, ", ") + "\n";
  } else {
    text += gradients_text(report);
  }
  for (const auto& [executor, reach] : report.reach)
    text += one_line(executor) + " reached " + reach_text(reach) + "\n";
  std::vector<std::string> lacking;
  for (const OpResult& op : report.ops) {
    if (op.device != "cpu" && !op.counts.tested() &&
        op.counts.undecided_reasons.contains("missing_kernel"))
      lacking.push_back(op.op);
  }
  lacking.erase(std::ranges::unique(lacking).begin(), lacking.end());
  if (!lacking.empty())
    text += report.run.device + " has no kernel for " + some_of(lacking, 6) + "\n";
  return text + skipped_text(report, false) + skipped_text(report, true);
}

std::string examples_summary(const Report& report) {
  std::map<std::string, std::string> untested;
  std::map<std::string, std::pair<int64_t, int64_t>> agree_and_not;
  int64_t cut = 0;
  for (const OpResult& row : report.skipped) untested.emplace(row.op, row.note);
  for (const OpResult& row : report.ops) {
    const auto count = [&](const char* verdict) {
      return row.counts.examples.contains(verdict) ? row.counts.examples.at(verdict) : 0;
    };
    auto& [agree, mismatch] = agree_and_not[row.op];
    agree = std::max(agree, count("agree"));
    mismatch = std::max(mismatch, count("mismatch"));
    cut += count("cut");
    const auto& reasons = row.counts.undecided_reasons;
    const auto commonest =
        std::ranges::max_element(reasons, {}, [](const auto& one) { return one.second; });
    untested.emplace(row.op, !row.note.empty()            ? row.note
                             : commonest != reasons.end() ? commonest->first
                             : row.counts.cases > 0       ? "eager rejects its calls"
                                                          : "the run had no time for it");
  }
  std::vector<std::string> wrong;
  int64_t sound = 0;
  for (const auto& [op, counts] : agree_and_not) {
    if (counts.second > 0) wrong.push_back(op);
    if (counts.second == 0 && counts.first > 0) ++sound;
  }
  std::set<std::string> varied;
  for (const OpResult& row : report.ops) {
    if (row.counts.tested()) varied.insert(row.op);
  }
  std::string text;
  for (const auto& [op, reason] : untested) {
    const auto [agree, mismatch] = agree_and_not[op];
    if (agree + mismatch == 0)
      text += (varied.contains(op) ? "tested only in variations: " : "untested: ") + op + ": " +
              one_line(reason, 200) + "\n";
  }
  return text + "As recorded, " + count_of(sound, "overload") + " of " +
         count_of(std::ssize(report.run.recorded), "") + (sound == 1 ? " works" : " work") +
         ", and " +
         (wrong.empty()
              ? "none goes wrong" +
                    std::string(report.findings.empty() ? "" : "; the findings are of variations")
              : count_of(std::ssize(wrong), "") + (wrong.size() == 1 ? " goes" : " go") +
                    " wrong: " + some_of(wrong, 6)) +
         (cut > 0 ? ". Calls with tensors too large for a case were cut" : "") + ".\n";
}

}  // namespace opconform
