#include "reports/html/report_html.h"

#include <algorithm>
#include <set>

#include "core/util/text.h"
#include "reports/html/packed_table.h"
#include "reports/html/page_details.h"
#include "reports/html/page_file.h"
#include "reports/json/matrix_json.h"
#include "reports/json/report_names.h"
#include "reports/text/diff.h"
#include "reports/words/classes.h"
#include "reports/words/wording.h"

namespace opconform {
namespace {

/// The page parses the details of this many items at a time. Strings are shared within a table, so
/// more make the file smaller, and opening a finding slower.
constexpr size_t kDetailsPerTable = 500;

/// Arrays of pairs, as a packed table has no objects.
template <class Map>
Json pairs_of(const Map& map) {
  Json pairs = Json::array();
  for (const auto& [key, count] : map) pairs.push_back(Json::array({key, count}));
  return pairs;
}

Json counts_json(const Counts& counts) {
  return {{"cases", counts.cases},
          {"agree", counts.agree},
          {"both_reject", counts.both_reject},
          {"mismatch", counts.mismatch},
          {"undecided", counts.undecided},
          {"reasons", pairs_of(counts.undecided_reasons)},
          {"served", pairs_of(counts.served)}};
}

Json page_run(const Report& report) {
  const RunInfo& run = report.run;
  std::vector<std::string> reach;
  for (const auto& [executor, parts] : report.reach)
    reach.push_back(executor + ": " + reach_text(parts));
  return {{"torch", run.torch},
          {"reach", join(reach, "; ")},
          {"python", run.python},
          {"command", run.command},
          {"seed", std::to_string(run.seed)},  // JavaScript's numbers have only 53 bits.
          {"complete", run.complete},
          {"untested", report.untested()},
          {"seconds", run.seconds},
          {"device", run.device},
          {"device_description", run.device_description},
          {"reduced_precision", run.reduced_precision},
          {"version", run.version},
          {"merged_shards", run.merged_shards},
          {"expectations_file", run.expectations_file},
          {"totals", counts_json(report.totals())}};
}

Json page_expectation(const ExpectationResult& entry) {
  Json undecided = Json::array();
  for (const Replay& replay : entry.replays) {
    if (replay.outcome == Replay::Outcome::Undecided)
      undecided.push_back(replay.op + ": " + replay.detail);
  }
  const auto replays_that = [&](Replay::Outcome outcome) {
    return std::ranges::count(entry.replays, outcome, &Replay::outcome);
  };
  return {{"line", entry.line},
          {"state", name_in(kStateNames, entry.state())},
          {"title", entry.title},
          {"ops", entry.ops},
          {"reason", entry.reason},
          {"links", entry.links},
          {"findings", entry.findings},
          {"failing", replays_that(Replay::Outcome::Fails)},
          {"passing", replays_that(Replay::Outcome::Passes)},
          {"undecided", undecided},
          {"skipped", entry.skipped}};
}

/// The data of a page about one run or two, which reports/html/page/data.js reads.
class Page {
 public:
  /// Skips, expectations and incidents are those of the last run.
  explicit Page(std::vector<const Report*> runs) : runs_(std::move(runs)) {}

  void add_note(const std::string& text) { notes_.push_back(text); }

  /// Marks a row of the first run as one that the last run did not test.
  void mark_dropped(const OpResult& row) { dropped_.emplace(row.op, row.executor); }

  void add_finding(size_t run, const Cause& cause, size_t index, std::string_view status) {
    const Finding& finding = runs_[run]->findings[index];
    const bool is_new = status == "new" || status == "uncovered";
    add_item({{"id", finding.id()},
              {"run", run},
              {"status", status},
              {"cause", cause.id},
              {"title", cause.title},
              {"class", class_of(runs_[run]->findings[cause.findings[0]]).label},
              {"why", join(cause.why, " · ")},
              {"where", finding.where()},
              {"executor", finding.witness.executor},
              {"kind", kind_name(finding.mismatch.kind)},
              {"trigger", finding.trigger},
              {"reference", finding.mismatch.reference},
              {"subject", finding.mismatch.subject},
              {"count", finding.count},
              {"compile", finding.reaches_compile()},
              {"reason", finding.reason}},
             finding.witness, page_details(finding, runs_[run]->run, is_new));
  }

  void add_findings(size_t run, const std::vector<Cause>& causes, std::string_view status) {
    for (const Cause& cause : causes) {
      for (const size_t index : cause.findings) add_finding(run, cause, index, status);
    }
  }

  std::string finish(const std::vector<CellMove>& moves = {}) {
    const Report& last = *runs_.back();
    for (const Incident& incident : last.incidents) add_incident(incident);
    if (lost_ > 0) {
      add_note(count_of(lost_, "stored case") +
               " could not be read, so some findings lack their minimal call.");
    }
    Json page{{"runs", Json::array()}, {"notes", notes_}, {"details_per_table", kDetailsPerTable}};
    for (const Report* report : runs_) page["runs"].push_back(page_run(*report));
    for (const HarmClass& sort : harm_classes()) page["classes"].push_back(sort.label);
    PackedTable skipped;
    for (const OpResult& op : last.skipped)
      skipped.add(
          {{"op", op.op}, {"executor", op.executor}, {"topic", op.topic}, {"note", op.note}});
    PackedTable expectations;
    for (const ExpectationResult& entry : last.expectations)
      expectations.add(page_expectation(entry));
    flush_details();
    const Matrix matrix = matrix_of(last);
    page["has_matrix"] = !matrix.rows.empty();
    Json support = matrix_json(matrix);
    support["moves"] = moves_json(moves);
    return page_file(data_element(R"(id="data-matrix")", support) +
                     data_element(R"(id="data-page")", page) +
                     data_element(R"(id="data-ops")", ops().json()) +
                     data_element(R"(id="data-skipped")", skipped.json()) +
                     data_element(R"(id="data-expectations")", expectations.json()) +
                     data_element(R"(id="data-items")", items_.json()) + detail_elements_);
  }

 private:
  PackedTable ops() const {
    PackedTable table;
    for (size_t run = 0; run < runs_.size(); ++run) {
      for (const OpResult& op : runs_[run]->ops) {
        Json row = counts_json(op.counts);
        row.update({{"run", run},
                    {"op", op.op},
                    {"executor", op.executor},
                    {"topic", op.topic},
                    {"note", op.note},
                    {"dropped", run == 0 && dropped_.contains({op.op, op.executor})}});
        table.add(std::move(row));
      }
    }
    return table;
  }

  void add_incident(const Incident& incident) {
    const std::string executor = incident.side();
    const std::string title = executor + " " + incident.how;
    add_item({{"id", incident.id()},
              {"run", runs_.size() - 1},
              {"status", incident.is_reference_crash() ? "reference_crash" : "incident"},
              {"cause", title},
              {"title", title},
              {"class", ""},
              {"why", ""},
              {"where", ""},
              {"executor", executor},
              {"kind", name_in(kFaults, incident.fault)},
              {"trigger", incident.trigger},
              {"reference", ""},
              {"subject", incident.how},
              {"count", 1},
              {"compile", false},
              {"reason", ""}},
             incident.witness, page_details(incident, runs_.back()->run));
  }

  void add_item(Json item, const Witness& witness, Json details) {
    item["op"] = witness.program.op();
    item["device"] = witness.device;
    item["calls"] = Json::array();
    for (const Call& call : witness.program.calls) item["calls"].push_back(call.op);
    if (!witness.lost.empty()) ++lost_;
    items_.add(std::move(item));
    details_.add(std::move(details));
    if (details_.size() == kDetailsPerTable) flush_details();
  }

  void flush_details() {
    detail_elements_ += data_element(R"(class="data-details")", details_.json());
    details_ = {};
  }

  std::vector<const Report*> runs_;
  std::vector<std::string> notes_;
  std::set<std::pair<std::string, std::string>> dropped_;
  PackedTable items_;
  PackedTable details_;
  std::string detail_elements_;
  int64_t lost_ = 0;
};

}  // namespace

std::string report_html(const Report& report) {
  Page page({&report});
  if (const Shard& shard = report.run.shard; shard.count > 1) {
    page.add_note("This is only shard " + std::to_string(shard.index) + " of " +
                  std::to_string(shard.count) + "; opconform merge joins them.");
  }
  for (const Cause& cause : report.causes) {
    for (const size_t index : cause.findings)
      page.add_finding(0, cause, index, report.findings[index].expected ? "known" : "new");
  }
  return page.finish();
}

std::string diff_html(const Diff& diff) {
  Page page({&diff.before, &diff.after});
  for (const std::string& caveat : diff.caveats) {
    // An incomplete run has an alarm of its own.
    if (!caveat.ends_with("incomplete.")) page.add_note(caveat);
  }
  for (const OpResult& row : diff.no_longer_tested) page.mark_dropped(row);
  page.add_findings(1, diff.regressed, "new");
  page.add_findings(1, diff.uncovered, "uncovered");
  page.add_findings(0, diff.fixed, "fixed");
  page.add_findings(0, diff.not_seen, "not_seen");
  page.add_findings(0, diff.untested, "untested");
  std::set<std::string> earlier;
  for (const Finding& finding : diff.before.findings) earlier.insert(finding.id());
  for (const Cause& cause : diff.after.causes) {
    for (const size_t index : cause.findings) {
      if (earlier.contains(diff.after.findings[index].id()))
        page.add_finding(1, cause, index, "both");
    }
  }
  return page.finish(diff.moves);
}

}  // namespace opconform
