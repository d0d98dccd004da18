#include "reports/text/diff.h"

#include <map>
#include <set>
#include <tuple>

#include "core/util/text.h"
#include "reports/json/matrix_json.h"
#include "reports/json/report_json.h"
#include "reports/text/backend_text.h"
#include "reports/words/terminal.h"

namespace opconform {
namespace {

/// The rows that were tested, by op, executor and device type.
class TestedRows {
 public:
  explicit TestedRows(const Report& report) {
    for (const OpResult& row : report.ops) {
      if (row.counts.tested()) rows_[{row.op, row.executor, device_type(row.device)}] = &row;
    }
  }

  const OpResult* find(const std::string& op, const std::string& executor,
                       const std::string& device) const {
    const auto found = rows_.find({op, executor, device_type(device)});
    return found == rows_.end() ? nullptr : found->second;
  }
  const OpResult* find(const Finding& finding) const {
    if (!finding.mismatch.is_eagers_alone())
      return find(finding.op(), finding.witness.executor, finding.witness.device);
    // Eager's own faults are met under any executor.
    const auto any = rows_.lower_bound({finding.op(), "", ""});
    return any != rows_.end() && any->second->op == finding.op() ? any->second : nullptr;
  }

 private:
  std::map<std::tuple<std::string, std::string, std::string>, const OpResult*> rows_;
};

std::vector<OpResult> tested_only_in(const Report& report, const TestedRows& others) {
  std::vector<OpResult> rows;
  for (const OpResult& row : report.ops) {
    if (row.counts.tested() && others.find(row.op, row.executor, row.device) == nullptr)
      rows.push_back(row);
  }
  return rows;
}

/// What made the two runs draw other samples for an op, or "" if nothing that they record did.
std::string why_samples_differ(const RunInfo& before, const RunInfo& after) {
  if (before.seed != after.seed)
    return "seeds (" + std::to_string(before.seed) + " and " + std::to_string(after.seed) + ")";
  if (before.database_fingerprint != after.database_fingerprint) return "op databases";
  if (before.version != after.version) return "releases of opconform";
  if (before.all || after.all) return "shares of their time, as --all makes them";
  // Which programs an op gets depends on all that is selected.
  if (before.has_programs() && after.has_programs() &&
      std::tie(before.ops, before.families, before.shard.index, before.shard.count) !=
          std::tie(after.ops, after.families, after.shard.index, after.shard.count))
    return "selections of programs";
  return "";
}

/// Puts each finding that `other` lacks, under its cause, in the list that `list_for` gives.
template <class ListFor>
void sort_out(const Report& report, const Report& other, const ListFor& list_for) {
  std::set<std::string> ids;
  for (const Finding& finding : other.findings) ids.insert(finding.id());
  for (const Cause& cause : report.causes) {
    for (const size_t index : cause.findings) {
      if (ids.contains(report.findings[index].id())) continue;
      std::vector<Cause>& list = list_for(report.findings[index]);
      if (list.empty() || list.back().id != cause.id)
        list.push_back({cause.id, cause.title, {}, cause.why});
      list.back().findings.push_back(index);
    }
  }
}

std::string source_of(const RunInfo& run) {
  return run.all ? "all sources" : run.graphs ? "graphs" : run.programs ? "programs" : "single ops";
}

void add_caveats(Diff& diff, const std::string& other_samples) {
  const std::string before = source_of(diff.before.run);
  if (const std::string after = source_of(diff.after.run); before != after)
    diff.caveats.push_back("One run is of " + std::min(before, after) + " and the other of " +
                           std::max(before, after) + ".");
  if (!other_samples.empty()) {
    diff.caveats.push_back("The runs have different " + other_samples +
                           ", so a finding may have come or gone by chance.");
  }
  for (const auto& [name, run] : {std::pair("old", &diff.before.run), {"new", &diff.after.run}}) {
    const std::string subject = std::string("The ") + name + " run is ";
    if (!run->complete) diff.caveats.push_back(subject + "incomplete.");
    if (run->shard.count > 1)
      diff.caveats.push_back(subject + "one of " + count_of(run->shard.count, "shard") + ".");
  }
}

Json causes_json(const std::vector<Cause>& causes, const Report& report) {
  Json list = Json::array();
  for (const Cause& cause : causes) {
    Json findings = Json::array();
    for (const size_t index : cause.findings) {
      findings.push_back(finding_json(report.findings[index]));
      findings.back()["cause"] = cause.id;
    }
    list.push_back({{"id", cause.id}, {"title", cause.title}, {"findings", std::move(findings)}});
  }
  return list;
}

Json rows_json(const std::vector<OpResult>& rows) {
  Json list = Json::array();
  for (const OpResult& row : rows)
    list.push_back({{"op", row.op}, {"executor", row.executor}, {"device", row.device}});
  return list;
}

struct Section {
  const char* key;
  const char* label;
  const std::vector<Cause>& causes;
  const Report& report;
  Colour colour;
};

std::vector<Section> sections_of(const Diff& diff) {
  return {{"new", "new", diff.regressed, diff.after, Colour::Red},
          {"newly_tested", "new, in ops that were not tested before", diff.uncovered, diff.after,
           Colour::Red},
          {"fixed", "fixed", diff.fixed, diff.before, Colour::Green},
          {"not_seen", "not seen again, among other or fewer samples", diff.not_seen, diff.before,
           Colour::Yellow},
          {"no_longer_tested", "no longer tested", diff.untested, diff.before, Colour::Yellow}};
}

std::string rows_text(const std::vector<OpResult>& rows, const std::string& label) {
  std::map<std::string, std::vector<std::string>> by_executor;
  for (const OpResult& row : rows) by_executor[row.executor].push_back(row.op);
  std::string text;
  for (const auto& [executor, ops] : by_executor) {
    text.append(executor).append(": ").append(count_of(std::ssize(ops), "overload"));
    text.append(" ").append(label).append(" (").append(some_of(ops, 3)).append(")\n");
  }
  return text;
}

}  // namespace

Diff diff_reports(Report before, Report after) {
  Diff diff{std::move(before), std::move(after)};
  const TestedRows tested_before(diff.before);
  const TestedRows tested_after(diff.after);
  const bool are_alike = source_of(diff.before.run) == source_of(diff.after.run);
  const std::string other_samples = why_samples_differ(diff.before.run, diff.after.run);
  sort_out(diff.after, diff.before, [&](const Finding& finding) -> std::vector<Cause>& {
    return are_alike && tested_before.find(finding) != nullptr ? diff.regressed : diff.uncovered;
  });
  sort_out(diff.before, diff.after, [&](const Finding& finding) -> std::vector<Cause>& {
    const OpResult* then = tested_before.find(finding);
    const OpResult* now = tested_after.find(finding);
    if (!are_alike || now == nullptr) return diff.untested;
    const bool drawn_again =
        other_samples.empty() && (then == nullptr || now->counts.cases >= then->counts.cases);
    return drawn_again ? diff.fixed : diff.not_seen;
  });
  diff.unchanged =
      std::ssize(diff.after.findings) - findings_in(diff.regressed) - findings_in(diff.uncovered);
  diff.no_longer_tested = tested_only_in(diff.before, tested_after);
  diff.newly_tested = tested_only_in(diff.after, tested_before);
  diff.moves = moves_between(matrix_of(diff.before), matrix_of(diff.after));
  add_caveats(diff, other_samples);
  return diff;
}

int64_t findings_in(const std::vector<Cause>& causes) {
  int64_t count = 0;
  for (const Cause& cause : causes) count += std::ssize(cause.findings);
  return count;
}

Json diff_json(const Diff& diff) {
  Json json{{"format", 1},
            {"old_run", run_json(diff.before.run)},
            {"new_run", run_json(diff.after.run)},
            {"caveats", diff.caveats},
            {"totals", {{"unchanged", diff.unchanged}}},
            {"ops_no_longer_tested", rows_json(diff.no_longer_tested)},
            {"ops_newly_tested", rows_json(diff.newly_tested)},
            {"moved", moves_json(diff.moves)}};
  for (const Section& section : sections_of(diff)) {
    json["totals"][section.key] = findings_in(section.causes);
    json[section.key] = causes_json(section.causes, section.report);
  }
  return json;
}

std::string diff_text(const Diff& diff, bool colour) {
  std::string text;
  std::string counts;
  for (const Section& section : sections_of(diff)) {
    const std::string count =
        section.label + (": " + count_of(findings_in(section.causes), "finding")) +
        (section.causes.empty() ? "" : " in " + count_of(std::ssize(section.causes), "cause"));
    counts += count + "\n";
    if (section.causes.empty()) continue;
    text += painted("== " + count, colour ? section.colour : Colour::None) + "\n";
    const std::vector<Cause> shown = causes_to_show(section.causes, section.report, 1);
    for (const Cause& cause : shown) text += cause_heading(cause, section.report, Colour::None);
    if (const auto more = std::ssize(section.causes) - std::ssize(shown); more > 0)
      text += "... and " + count_of(more, "more cause") + ", which --json and --html list\n";
    text += "\n";
  }
  if (!diff.moves.empty()) {
    text += painted("== moved in the support matrix: " + count_of(std::ssize(diff.moves), "cell"),
                    colour ? Colour::Yellow : Colour::None) +
            "\n" + moves_text(diff.moves) + "\n";
  }
  text += "From torch " + diff.before.run.torch + " to torch " + diff.after.run.torch + "\n" +
          rows_text(diff.no_longer_tested, "no longer tested") +
          rows_text(diff.newly_tested, "newly tested") + counts +
          "unchanged: " + count_of(diff.unchanged, "finding") + "\n";
  for (const std::string& caveat : diff.caveats) text += caveat + "\n";
  return text;
}

}  // namespace opconform
