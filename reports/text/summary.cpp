#include "reports/text/summary.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/results/blame.h"
#include "core/util/text.h"
#include "reports/json/report_json.h"
#include "reports/text/backend_text.h"
#include "reports/text/coverage.h"
#include "reports/text/snippets.h"
#include "reports/words/classes.h"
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
  const Finding met = as_met(first);
  const Mismatch& mismatch = met.mismatch;
  const auto [reference, subject] = side_names(met);
  const bool is_undeclared = mismatch.aspect == Aspect::Undeclared;
  const bool has_one_side =
      mismatch.place.in == Place::In::Outcome && mismatch.is_eagers_alone() && !is_undeclared;
  std::string text = cause_heading(cause, report, colour ? Colour::Red : Colour::None);
  for (const std::string& line :
       {reference + ": " + one_line(mismatch.reference, 140),
        has_one_side ? "" : subject + ": " + one_line(mismatch.subject, 140),
        first.where().empty() ? "" : "where: " + one_line(first.where()),
        first.stage.empty() || contains(first.where(), first.stage)
            ? ""
            : "It first shows in " + one_line(first.stage) + ".",
        first.confirmations.empty() ? "" : one_line(executor_row(first)),
        mismatch.warnings.empty() ? "" : one_line(mismatch.warnings[0], 140),
        report.run.recorded.empty() || cause.why.empty() ? "" : one_line(cause.why.back()),
        (folder / repro_path(first.id())).string(), replay_command(first, report.run, folder)}) {
    if (!line.empty()) text += "    " + line + "\n";
  }
  return text + "\n";
}

/// Two lines for each of the worst, and a count for each class.
std::string many_causes_text(const Report& report, const std::vector<Cause>& causes, bool colour) {
  constexpr size_t kTop = 10;
  constexpr size_t kWidth = 116;
  std::string text = causes.size() > kTop ? "The ten causes most worth fixing:\n" : "";
  for (size_t i = 0; i < std::min(kTop, causes.size()); ++i) {
    const Finding& first = report.findings[causes[i].findings[0]];
    const std::string where = first.where();
    text += (i < 9 ? " " : "") + std::to_string(i + 1) + ". " +
            painted(one_line(causes[i].title, kWidth), colour ? Colour::Red : Colour::None) +
            "\n    " + one_line(first.id() + "  " + (where.empty() ? first.op() : where), kWidth) +
            "\n";
  }
  if (causes.size() <= kTop) return text + "\n";
  std::map<std::string_view, int64_t> counts;
  for (const Cause& cause : causes) ++counts[class_of(report.findings[cause.findings[0]]).name];
  text += "All causes, by class:\n";
  for (const auto& [name, label] : harm_classes()) {
    if (!counts.contains(name)) continue;
    const std::string count = count_of(counts[name], "");
    text.append(std::max<size_t>(7, count.size()) - count.size(), ' ')
        .append(count)
        .append(" ")
        .append(label)
        .append("\n");
  }
  return text;
}

std::string incidents_text(const Report& report, bool is_brief) {
  std::map<std::string, std::set<std::string>> incidents;
  for (const Incident& incident : report.incidents)
    incidents[incident.side() + " " + incident.how].insert(incident.witness.program.op());
  std::string text;
  for (const auto& [what, ops] : incidents)
    text += one_line(what) + ": " + some_of({ops.begin(), ops.end()}, 3) + "\n";
  if (is_brief && incidents.size() > 1)
    text = count_of(std::ssize(report.incidents), "case") +
           " cost a worker or overran memory; see the report's incidents\n";
  for (const auto& [how, count] : report.run.lost_workers) {
    text += "Through no fault of the case in hand, a worker " + one_line(how) + ": " +
            count_of(count, "time") + "\n";
  }
  return text;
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

}  // namespace

std::string summary_text(const Report& report, const std::filesystem::path& folder, bool colour) {
  std::string text;
  const std::vector<Cause> causes = new_causes(report);
  constexpr size_t kMostInFull = 3;
  const bool is_brief = causes.size() > kMostInFull;
  if (is_brief) text = many_causes_text(report, causes, colour);
  for (size_t i = 0; !is_brief && i < causes.size(); ++i)
    text += cause_text(report, causes[i], folder, colour);
  text += entries_text(report, colour) + incidents_text(report, is_brief);
  const Counts totals = report.totals();
  if (report.run.device != "cpu") {
    text += one_line(join(report.run.device_description, "; ")) +
            "; TF32 and reduced-precision reductions " +
            (report.run.reduced_precision ? "on\n" : "off\n");
  }
  text += coverage_text(report, is_brief);
  if (!report.run.backend.empty() || report.run.device != "cpu")
    text += matrix_text(matrix_of(report));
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
    text += count_of(std::ssize(report.findings), "finding") + " in " +
            count_of(std::ssize(causes), "cause") + ": " + file + "\n";
  } else {
    text += expectations_text(report) +
            count_of(std::ssize(report.findings) - known, "new finding") + " in " +
            count_of(std::ssize(causes), "cause") + ", " + count_of(known, "") + " known: " + file +
            "\n";
  }
  if (causes.empty()) return text;
  return text + "Next: " +
         shell_command(
             {"opconform", "issue", report.findings[causes[0].findings[0]].id(), "--out", folder}) +
         ", or open " + kHtmlFile + " there\n";
}

}  // namespace opconform
