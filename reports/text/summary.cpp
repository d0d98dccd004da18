#include "reports/text/summary.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/case/cotangents.h"
#include "core/util/text.h"
#include "reports/json/report_json.h"
#include "reports/text/snippets.h"
#include "reports/words/terminal.h"
#include "reports/words/wording.h"

namespace opconform {
namespace {

/// The causes with unexpected findings, and only those findings.
std::vector<Cause> new_causes(const Report& report) {
  std::vector<Cause> causes;
  for (Cause cause : report.causes) {
    std::erase_if(cause.findings, [&](size_t index) { return report.findings[index].expected; });
    if (!cause.findings.empty()) causes.push_back(std::move(cause));
  }
  return causes;
}

std::string cause_text(const Report& report, const Cause& cause,
                       const std::filesystem::path& folder, bool colour) {
  const Finding& first = report.findings[cause.findings[0]];
  const int64_t calls = recorded_calls(report, cause);
  const bool is_undeclared = first.mismatch.aspect == Aspect::Undeclared;
  return cause_heading(cause, report, colour ? Colour::Red : Colour::None) +
         (calls > 0 ? "    " + count_of(calls, "recorded call") + "\n" : "") +
         (is_undeclared ? "    " : "    eager: ") + one_line(first.mismatch.reference, 140) + "\n" +
         (first.mismatch.place.in == Place::In::Outcome && first.mismatch.is_eagers_alone() &&
                  !is_undeclared
              ? ""
              : "    " + first.witness.executor + ": " + one_line(first.mismatch.subject, 140) +
                    "\n") +
         (first.stage.empty() ? "" : "    " + where_it_shows(first) + "\n") +
         (first.confirmations.empty() ? "" : "    " + one_line(executor_row(first)) + "\n") +
         (first.mismatch.warnings.empty()
              ? ""
              : "    " + one_line(first.mismatch.warnings[0], 140) + "\n") +
         "    " + (folder / repro_path(first.id())).string() + "\n    " +
         replay_command(first, report.run, folder) + "\n\n";
}

/// The entries that need someone to act, with a line each for the first few.
std::string entries_text(const Report& report, bool colour) {
  using State = ExpectationResult::State;
  constexpr int kFew = 10;
  std::map<std::string, int> shown;
  std::string text;
  const auto say = [&](const std::string& label, Colour paint, const ExpectationResult& entry,
                       const std::string& detail) {
    if (++shown[label] > kFew) return;
    text += painted(label, colour ? paint : Colour::None) + ": " +
            one_line(report.run.expectations_file + ":" + std::to_string(entry.line) + ": " +
                     entry.title + ": " + detail) +
            "\n";
  };
  for (const ExpectationResult& entry : report.expectations) {
    std::vector<std::string> passing;
    std::string problem = "it has no stored case for this run";
    for (const Replay& replay : entry.replays) {
      if (replay.outcome == Replay::Outcome::Passes) passing.push_back(replay.op);
      if (replay.outcome == Replay::Outcome::Undecided) problem = replay.op + ": " + replay.detail;
    }
    if (entry.state() == State::Fixed) say("fixed", Colour::Green, entry, some_of(passing, 3));
    if (entry.state() == State::NotReplayed) say("not replayed", Colour::Yellow, entry, problem);
    if (entry.state() == State::Known && !passing.empty())
      say("partly fixed", Colour::Green, entry, some_of(passing, 3));
  }
  for (const auto& [label, count] : shown) {
    if (count > kFew) text += "... and " + count_of(count - kFew, "") + " more " + label + "\n";
  }
  if (shown.contains("fixed") || shown.contains("partly fixed"))
    text += "`opconform expect update` removes what is fixed from the file.\n";
  return text.empty() ? text : text + "\n";
}

std::string expectations_text(const Report& report) {
  using State = ExpectationResult::State;
  const auto entries = [&](State state) {
    return count_of(std::ranges::count(report.expectations, state, &ExpectationResult::state), "");
  };
  return "Expectations: " + entries(State::Known) + " known, " + entries(State::Fixed) +
         " fixed, " + entries(State::NotReplayed) + " not replayed, " + entries(State::Skipped) +
         " skipped, " + entries(State::NotCovered) + " not covered\n";
}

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

std::string coverage_text(const Report& report) {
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
  for (const auto& [executor, counts] : by_executor) {
    const auto& [tested, untested] = counts;
    text += executor + ": " + count_of(tested, "overload") + " tested, " +
            count_of(std::ssize(untested), "") + " untested" +
            (untested.empty() ? "" : " (" + some_of(untested, 3) + ")") + "\n";
  }
  text += gradients_text(report);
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

/// Answers whether the recorded calls work, and names each op that the run says nothing about.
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

}  // namespace

std::string summary_text(const Report& report, const std::filesystem::path& folder, bool colour) {
  std::string text;
  const std::vector<Cause> causes = new_causes(report);
  const std::vector<Cause> shown = causes_to_show(causes, report, 3);
  for (const Cause& cause : shown) text += cause_text(report, cause, folder, colour);
  if (shown.size() < causes.size()) {
    text += "... and " + count_of(std::ssize(causes) - std::ssize(shown), "more cause") +
            " in the report\n\n";
  }
  text += entries_text(report, colour);
  std::map<std::string, std::set<std::string>> incidents;
  for (const Incident& incident : report.incidents) {
    incidents[incident.side() + " " + incident.how].insert(incident.witness.program.op());
  }
  for (const auto& [what, ops] : incidents)
    text += one_line(what) + ": " + some_of({ops.begin(), ops.end()}, 3) + "\n";
  for (const auto& [how, count] : report.run.lost_workers) {
    text += "Through no fault of the case in hand, a worker " + one_line(how) + ": " +
            count_of(count, "time") + "\n";
  }
  const Counts totals = report.totals();
  if (report.run.device != "cpu") {
    text += one_line(join(report.run.device_description, "; ")) +
            "; TF32 and reduced-precision reductions " +
            (report.run.reduced_precision ? "on\n" : "off\n");
  }
  text += coverage_text(report);
  if (!report.run.recorded.empty()) text += examples_summary(report);
  text += count_of(totals.cases, "case") + " on torch " + report.run.torch + ": " +
          count_of(totals.agree, "") + " agree, " + count_of(totals.both_reject, "") +
          " both reject, " + count_of(totals.mismatch, "") + " mismatch, " +
          count_of(totals.undecided, "") + " undecided\n";
  if (const auto lost = totals.undecided_reasons.find("not_reproducible");
      lost != totals.undecided_reasons.end())
    text += count_of(lost->second, "case") + " failed once, and not again in a clean worker\n";
  if (!report.run.complete) text += "The run is incomplete.\n";
  if (report.ops.empty() && report.run.shard.count > 1) {
    text += "This shard had no work.\n";
  } else if (!report.has_tested_anything()) {
    text += "Nothing was tested: no case ran on both sides.\n";
  }
  if (const auto untested = report.untested(); !untested.empty()) {
    text += "Asked for, and not tested: " + some_of(untested, 6) +
            (report.run.recorded.empty() ? ". `opconform db coverage` says why; a" : ". A") +
            " skip or --allow-untested accepts that.\n";
  }
  const std::string file = (folder / kReportFile).string();
  const auto known = std::ranges::count(report.findings, true, &Finding::expected);
  if (report.run.expectations_file.empty()) {
    return text + count_of(std::ssize(report.findings), "finding") + " in " +
           count_of(std::ssize(causes), "cause") + ": " + file + "\n";
  }
  return text + expectations_text(report) +
         count_of(std::ssize(report.findings) - known, "new finding") + " in " +
         count_of(std::ssize(causes), "cause") + ", " + count_of(known, "") + " known: " + file +
         "\n";
}

}  // namespace opconform
