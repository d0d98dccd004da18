// Writing report.json. report_reader.cpp reads it.

#include "reports/json/report_json.h"

#include "core/results/blame.h"
#include "reports/json/case_file.h"
#include "reports/json/matrix_json.h"
#include "reports/json/report_names.h"
#include "reports/words/classes.h"
#include "reports/words/wording.h"

namespace opconform {
namespace {

void add_counts(Json& json, const Counts& counts) {
  for (const auto& [count, name] : kCounts) json[name] = counts.*count;
  json["undecided_reasons"] = counts.undecided_reasons;
  if (counts.differentiated > 0) json["differentiated"] = counts.differentiated;
  if (!counts.undifferentiated_reasons.empty())
    json["undifferentiated_reasons"] = counts.undifferentiated_reasons;
  if (!counts.examples.empty()) json["examples"] = counts.examples;
  if (!counts.tested_calls.empty()) json["tested_calls"] = counts.tested_calls;
  for (const auto& [bindings, programs] : counts.served)
    json["bindings_per_graph"][std::to_string(bindings)] = programs;
}

template <class T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

std::vector<std::string> calls_of(const Witness& witness) {
  std::vector<std::string> calls;
  for (const Call& call : witness.program.calls) calls.push_back(call.op);
  return calls;
}

/// All but `place` are left out where they say nothing, which is in most findings.
void add_details(Json& json, const Mismatch& mismatch) {
  json["place"] = place_json(mismatch.place);
  if (mismatch.aspect != Aspect::Whole) json["aspect"] = name_in(kAspectNames, mismatch.aspect);
  if (mismatch.other != Place{}) json["other"] = place_json(mismatch.other);
  if (mismatch.tolerance != Tolerance{}) {
    json["tolerance"] = {{"relative", mismatch.tolerance.relative},
                         {"absolute", mismatch.tolerance.absolute}};
  }
  if (mismatch.blames_eager) json["blames_eager"] = true;
  if (mismatch.binding != 0) json["binding"] = mismatch.binding;
  if (const Excerpt& excerpt = mismatch.excerpt; excerpt != Excerpt{}) {
    json["excerpt"] = {{"sizes", excerpt.sizes},
                       {"first", excerpt.first},
                       {"reference", excerpt.reference},
                       {"subject", excerpt.subject},
                       {"differing", excerpt.differing}};
  }
  if (!mismatch.warnings.empty()) json["warnings"] = mismatch.warnings;
  for (const Vote& vote : mismatch.votes) {
    json["votes"].push_back({{"voter", name_in(kVoterNames, vote.voter)},
                             {"agrees_with", name_in(kSideNames, vote.agrees_with)},
                             {"values", vote.values}});
  }
}

const char* blame_of(const Finding& finding) {
  if (is_eagers_fault(finding)) return kEager;
  return wrong_side(finding) == Side::Neither ? "undecided" : "executor";
}

Json finding_in(const Finding& finding, const std::string& cause) {
  const std::string id = finding.id();
  const Mismatch& mismatch = finding.mismatch;
  Json confirmed = Json::object();
  for (const Confirmation& other : finding.confirmations) {
    Json& item = confirmed[other.executor] = {{"verdict", other.verdict}, {"detail", other.detail}};
    if (!other.mismatch) continue;
    item.update({{"reference", other.mismatch->reference}, {"subject", other.mismatch->subject}});
    add_details(item, *other.mismatch);
  }
  Json json{{"id", id},
            {"cause", cause},
            {"op", finding.op()},
            {"calls", calls_of(finding.witness)},
            {"executor", finding.witness.executor},
            {"device", finding.witness.device},
            {"kind", kind_name(mismatch.kind)},
            {"trigger", finding.trigger},
            {"reference", mismatch.reference},
            {"subject", mismatch.subject},
            {"blame", blame_of(finding)},
            {"count", finding.count},
            {"confirm", confirmed},
            {"row", executor_row(finding)},
            {"reaches_compile", finding.reaches_compile()},
            {"expected", finding.expected},
            {"case", case_path(id)},
            {"repro", repro_path(id)},
            {"bindings", finding.witness.program.bindings.size()},
            {"bindings_per_graph", mismatch.served}};
  if (finding.expected) json.update({{"reason", finding.reason}, {"links", finding.links}});
  if (!finding.stage.empty()) json["stage"] = finding.stage;
  if (!finding.cured_by.empty()) json["cured_by"] = finding.cured_by;
  if (const Site& site = finding.site; site != Site{}) {
    json["site"] = {{"what", site.what},
                    {"file", site.file},
                    {"line", site.line},
                    {"op", site.op},
                    {"layer", site.layer}};
  }
  if (!finding.public_names.empty()) json["public_names"] = finding.public_names;
  add_details(json, mismatch);
  return json;
}

}  // namespace

std::string case_path(const std::string& id) { return "cases/" + id + ".json"; }
std::string repro_path(const std::string& id) { return "repro/" + id + ".py"; }

Json run_json(const RunInfo& run) {
  Json json{{"torch", run.torch}};
  for_each_plain_member(run, [&](const char* key, const auto& value) { json[key] = value; });
  json.update({{"comparison", run.compared_on_device ? "device" : "host"},
               {"shard", {{"index", run.shard.index}, {"count", run.shard.count}}},
               {"cases", or_null(run.cases)},
               {"time", or_null(run.time)},
               {"timing",
                {{"startup", run.timing.startup},
                 {"jobs", run.timing.jobs},
                 {"triage", run.timing.triage}}},

               {"required", run.required},
               {"graphs", run.graphs},
               {"fingerprints",
                {{"torch", run.torch_fingerprint},
                 {"database", run.database_fingerprint},
                 {"expectations", run.expectations_fingerprint}}}});
  if (run.all) json["all"] = true;
  if (!run.recorded.empty()) json["recorded"] = run.recorded;
  if (!run.environment.empty()) json["environment"] = run.environment;
  if (!run.core_aten.empty()) json["core_aten"] = run.core_aten;
  if (!run.backend.empty()) json["backend"] = run.backend;
  // Thousands of ops share a few sets of dtypes.
  std::map<std::vector<DType>, std::vector<std::string>> by_dtypes;
  for (const auto& [op, dtypes] : run.claims) by_dtypes[dtypes].push_back(op);
  for (const auto& [dtypes, ops] : by_dtypes) {
    Json names = Json::array();
    for (const DType dtype : dtypes) names.push_back(dtype_name(dtype));
    json["claims"].push_back({{"dtypes", std::move(names)}, {"ops", ops}});
  }
  return json;
}

Json op_json(const OpResult& op) {
  Json json{{"op", op.op},
            {"executor", op.executor},
            {"device", op.device},
            {"topic", op.topic},
            {"tested", op.counts.tested()}};
  add_counts(json, op.counts);
  if (!op.note.empty()) json["note"] = op.note;
  for (const auto& [dtype, cell] : op.counts.by_dtype)
    json["by_dtype"][std::string(dtype_name(dtype))] = cell_json(cell);
  return json;
}

Json skipped_json(const OpResult& op) {
  Json json{{"op", op.op}, {"topic", op.topic}, {"reason", op.note}};
  if (!op.executor.empty()) json.update({{"executor", op.executor}, {"device", op.device}});
  return json;
}

Json finding_json(const Finding& finding) { return finding_in(finding, ""); }

Json incident_json(const Incident& incident) {
  const std::string id = incident.id();
  return {{"op", incident.witness.program.op()},
          {"executor", incident.side()},
          {"kind", name_in(kFaults, incident.fault)},
          {"how", incident.how},
          {"trigger", incident.trigger},
          {"case", case_path(id)},
          {"repro", repro_path(id)},
          {"calls", calls_of(incident.witness)},
          {"device", incident.witness.device},
          {"in_reference", incident.in_reference}};
}

Json expectation_json(const ExpectationResult& result) {
  Json replays = Json::array();
  for (const Replay& replay : result.replays) {
    replays.push_back(
        {{"id", replay.id}, {"op", replay.op}, {"outcome", name_in(kReplayNames, replay.outcome)}});
    if (!replay.detail.empty()) replays.back()["detail"] = replay.detail;
  }
  return {{"line", result.line},       {"state", name_in(kStateNames, result.state())},
          {"title", result.title},     {"ops", result.ops},
          {"reason", result.reason},   {"links", result.links},
          {"covered", result.covered}, {"findings", result.findings},
          {"replays", replays},        {"skipped", result.skipped}};
}

Json report_json(const Report& report) {
  Json json{{"format", 1}, {"run", run_json(report.run)}, {"totals", Json::object()}};
  add_counts(json["totals"], report.totals());
  for (const char* list :
       {"ops", "skipped", "findings", "causes", "reference_crashes", "incidents", "expectations"})
    json[list] = Json::array();
  json["untested"] = report.untested();
  if (const Matrix matrix = matrix_of(report); !matrix.rows.empty())
    json["matrix"] = matrix_json(matrix);
  if (!report.reach.empty()) json["reach"] = report.reach;
  for (const OpResult& op : report.ops) json["ops"].push_back(op_json(op));
  for (const OpResult& op : report.skipped) json["skipped"].push_back(skipped_json(op));
  for (const Cause& cause : report.causes) {
    std::vector<std::string> ids;
    for (const size_t index : cause.findings) {
      ids.push_back(report.findings[index].id());
      json["findings"].push_back(finding_in(report.findings[index], cause.id));
    }
    const Finding& first = report.findings[cause.findings[0]];
    const std::string where = first.where();
    json["causes"].push_back({{"id", cause.id},
                              {"title", cause.title},
                              {"where", where.empty() ? Json() : Json(where)},
                              {"class", class_of(first).name},
                              {"why", cause.why},
                              {"findings", ids}});
  }
  for (const Incident& incident : report.incidents) {
    json[incident.is_reference_crash() ? "reference_crashes" : "incidents"].push_back(
        incident_json(incident));
  }
  for (const ExpectationResult& result : report.expectations)
    json["expectations"].push_back(expectation_json(result));
  return json;
}

std::string report_text(const Report& report) { return to_text(report_json(report), 2); }

}  // namespace opconform
