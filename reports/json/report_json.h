#pragma once

// report.json, which docs/formats.md and docs/report.schema.json describe.

#include <filesystem>
#include <string>

#include "core/results/report.h"
#include "reports/json/json.h"

namespace opconform {

inline constexpr const char* kReportFile = "report.json";
inline constexpr const char* kHtmlFile = "report.html";

/// Where the stored case and the repro with this id are, within the output folder.
std::string case_path(const std::string& id);
std::string repro_path(const std::string& id);

Json report_json(const Report& report);
std::string report_text(const Report& report);

/// The folder of a run, given as that or as its report.json.
std::filesystem::path report_folder(const std::filesystem::path& path);

/// Reads the report in a folder, with its cases. One whose file is missing or damaged is marked as
/// `Witness::lost`. Findings come in the order of their causes. Throws InputError.
Report load_report(const std::filesystem::path& path);

// The parts of a report. A finding or incident is written without its case, which `witness_json`
// writes. Reading throws for what is not such a part; `reading` words that.

Json run_json(const RunInfo& run);
Json op_json(const OpResult& op);
Json skipped_json(const OpResult& op);
Json finding_json(const Finding& finding);
Json incident_json(const Incident& incident);
Json expectation_json(const ExpectationResult& result);

RunInfo run_from(const Json& json);
OpResult op_from(const Json& json);
OpResult skipped_from(const Json& json);
Finding finding_from(const Json& json, Witness witness);
Incident incident_from(const Json& json, Witness witness);
ExpectationResult expectation_from(const Json& json);

}  // namespace opconform
