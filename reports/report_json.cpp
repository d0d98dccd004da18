#include "reports/report_json.h"

#include <array>

#include "reports/json.h"
#include "reports/wording.h"

namespace opconform {
namespace {

void add_counts(Json& json, const Counts& counts) {
  json.update({{"cases", counts.cases},
               {"reference_ok", counts.reference_ok},
               {"agree", counts.agree},
               {"both_reject", counts.both_reject},
               {"mismatch", counts.mismatch},
               {"undecided", counts.undecided},
               {"undecided_reasons", counts.undecided_reasons},
               {"valid", counts.valid},
               {"valid_accepted", counts.valid_accepted},
               {"redraws", counts.redraws}});
}

Json op_json(const OpResult& op) {
  Json json{{"op", op.op},
            {"executor", op.executor},
            {"device", op.device},
            {"topic", op.topic},
            {"tested", op.counts.tested()}};
  add_counts(json, op.counts);
  if (!op.note.empty()) json["note"] = op.note;
  return json;
}

Json finding_json(const Finding& finding, const std::string& cause) {
  const std::string id = finding.id();
  std::vector<std::string> calls;
  for (const Call& call : finding.witness.program.calls) calls.push_back(call.op);
  Json confirmed = Json::object();
  for (const Confirmation& other : finding.confirmations)
    confirmed[other.executor] = {{"verdict", other.verdict}, {"detail", other.detail}};
  return {{"id", id},
          {"cause", cause},
          {"op", finding.op()},
          {"calls", calls},
          {"executor", finding.witness.executor},
          {"device", finding.witness.device},
          {"kind", kind_name(finding.mismatch.kind)},
          {"trigger", finding.trigger},
          {"reference", finding.mismatch.reference},
          {"subject", finding.mismatch.subject},
          {"count", finding.count},
          {"confirm", confirmed},
          {"row", executor_row(finding)},
          {"reaches_compile", finding.reaches_compile()},
          {"expected", false},
          {"case", case_path(id)},
          {"repro", repro_path(id)}};
}

Json incident_json(const Incident& incident) {
  static constexpr std::array kFaults{"crash", "hang", "out_of_memory", "heap_overflow",
                                      "device_error"};
  const std::string id = incident.id();
  return {{"op", incident.witness.program.op()},
          {"executor", incident.in_reference ? "eager" : incident.witness.executor},
          {"kind", kFaults.at(static_cast<size_t>(incident.fault))},
          {"how", incident.how},
          {"trigger", incident.trigger},
          {"case", case_path(id)},
          {"repro", repro_path(id)}};
}

}  // namespace

std::string case_path(const std::string& id) { return "cases/" + id + ".json"; }
std::string repro_path(const std::string& id) { return "repro/" + id + ".py"; }

std::string report_text(const Report& report) {
  const RunInfo& run = report.run;
  Json json{{"format", 1},
            {"run",
             {{"torch", run.torch},
              {"python", run.python},
              {"command", run.command},
              {"seed", run.seed},
              {"complete", run.complete},
              {"seconds", run.seconds},
              {"device", run.device},
              {"device_description", run.device_description},
              {"reduced_precision", run.reduced_precision},
              {"comparison", run.compared_on_device ? "device" : "host"}}},
            {"totals", Json::object()}};
  add_counts(json["totals"], report.totals());
  for (const char* list :
       {"ops", "skipped", "findings", "causes", "reference_crashes", "incidents"})
    json[list] = Json::array();
  for (const OpResult& op : report.ops) json["ops"].push_back(op_json(op));
  for (const OpResult& op : report.skipped)
    json["skipped"].push_back({{"op", op.op}, {"topic", op.topic}, {"reason", op.note}});
  for (const Cause& cause : report.causes) {
    std::vector<std::string> ids;
    for (const size_t index : cause.findings) {
      ids.push_back(report.findings[index].id());
      json["findings"].push_back(finding_json(report.findings[index], cause.id));
    }
    json["causes"].push_back({{"id", cause.id}, {"title", cause.title}, {"findings", ids}});
  }
  for (const Incident& incident : report.incidents) {
    json[incident.is_reference_crash() ? "reference_crashes" : "incidents"].push_back(
        incident_json(incident));
  }
  return to_text(json, 2);
}

}  // namespace opconform
