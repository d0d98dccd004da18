#include "reports/summary.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/text.h"
#include "reports/report_json.h"
#include "reports/wording.h"

namespace opconform {
namespace {

std::string some_of(const std::vector<std::string>& names, size_t most) {
  const std::string shown = join(std::span(names).first(std::min(names.size(), most)), ", ");
  return names.size() <= most
             ? shown
             : shown + " and " + count_of(std::ssize(names) - static_cast<int64_t>(most), "") +
                   " more";
}

/// The worst causes, but some of every kind, so that the last kinds are not out of sight.
std::vector<const Cause*> causes_to_show(const Report& report) {
  constexpr size_t kFew = 20;
  constexpr int kOfEachKind = 3;
  std::map<Kind, int> shown;
  std::vector<const Cause*> causes;
  for (const Cause& cause : report.causes) {
    if (++shown[report.findings[cause.findings[0]].mismatch.kind] <= kOfEachKind ||
        report.causes.size() <= kFew)
      causes.push_back(&cause);
  }
  return causes;
}

std::string cause_text(const Report& report, const Cause& cause,
                       const std::filesystem::path& folder, bool colour) {
  const Finding& first = report.findings[cause.findings[0]];
  std::vector<std::string> ops;
  for (const size_t index : cause.findings) ops.push_back(report.findings[index].op());
  const std::string kind(kind_name(first.mismatch.kind));
  return (colour ? "\033[1;31m" + kind + "\033[0m" : kind) + ": " + cause.title + "\n" + "    " +
         some_of(ops, 4) + "\n" + "    eager: " + one_line(first.mismatch.reference, 140) + "\n" +
         "    " + first.witness.executor + ": " + one_line(first.mismatch.subject, 140) + "\n" +
         (first.confirmations.empty() ? "" : "    " + executor_row(first) + "\n") + "    " +
         (folder / repro_path(first.id())).string() + "\n\n";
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
  std::vector<std::string> lacking;
  for (const OpResult& op : report.ops) {
    if (op.device != "cpu" && !op.counts.tested() &&
        op.counts.undecided_reasons.contains("missing_kernel"))
      lacking.push_back(op.op);
  }
  lacking.erase(std::ranges::unique(lacking).begin(), lacking.end());
  if (!lacking.empty())
    text += report.run.device + " has no kernel for " + some_of(lacking, 6) + "\n";
  if (!report.skipped.empty()) {
    const OpResult& first = report.skipped[0];
    text += count_of(std::ssize(report.skipped), "overload") + " skipped (" + first.op + ": " +
            first.note + (report.skipped.size() > 1 ? "; ..." : "") + ")\n";
  }
  return text;
}

}  // namespace

std::string summary_text(const Report& report, const std::filesystem::path& folder, bool colour) {
  std::string text;
  const std::vector<const Cause*> causes = causes_to_show(report);
  for (const Cause* cause : causes) text += cause_text(report, *cause, folder, colour);
  if (causes.size() < report.causes.size()) {
    text += "... and " + count_of(std::ssize(report.causes) - std::ssize(causes), "more cause") +
            " in the report\n\n";
  }
  std::map<std::string, std::set<std::string>> incidents;
  for (const Incident& incident : report.incidents) {
    incidents[(incident.in_reference ? "eager" : incident.witness.executor) + " " + incident.how]
        .insert(incident.witness.program.op());
  }
  for (const auto& [what, ops] : incidents)
    text += what + ": " + some_of({ops.begin(), ops.end()}, 3) + "\n";
  const Counts totals = report.totals();
  if (report.run.device != "cpu") {
    text += join(report.run.device_description, "; ") + "; TF32 and reduced-precision reductions " +
            (report.run.reduced_precision ? "on\n" : "off\n");
  }
  text += coverage_text(report);
  text += count_of(totals.cases, "case") + " on torch " + report.run.torch + ": " +
          count_of(totals.agree, "") + " agree, " + count_of(totals.both_reject, "") +
          " both reject, " + count_of(totals.mismatch, "") + " mismatch, " +
          count_of(totals.undecided, "") + " undecided\n";
  if (!report.run.complete) text += "The run is incomplete.\n";
  if (!totals.tested()) text += "Nothing was tested: no case ran on both sides.\n";
  return text + count_of(std::ssize(report.findings), "finding") + " in " +
         count_of(std::ssize(report.causes), "cause") + ": " + (folder / "report.json").string() +
         "\n";
}

}  // namespace opconform
