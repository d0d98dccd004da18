// The commands that work on files alone, and start no Python.

#include <spdlog/spdlog.h>
#include <unistd.h>

#include <algorithm>
#include <iostream>
#include <set>

#include "core/util/files.h"
#include "core/util/text.h"
#include "harness/campaign/journal.h"
#include "harness/campaign/merge.h"
#include "harness/cli/commands.h"
#include "harness/expectations/expect_update.h"
#include "harness/expectations/expectations_file.h"
#include "harness/expectations/gate.h"
#include "harness/workers/target.h"
#include "reports/folder/output_folder.h"
#include "reports/html/report_html.h"
#include "reports/json/report_json.h"
#include "reports/repro/repro.h"
#include "reports/text/backend_text.h"
#include "reports/text/diff.h"
#include "reports/text/issue.h"
#include "reports/text/snippets.h"
#include "reports/text/summary.h"
#include "reports/words/terminal.h"

namespace opconform {
namespace {

namespace fs = std::filesystem;

bool wants_colour() { return takes_escapes(STDOUT_FILENO); }

Status status_of(const Report& report, bool has_new_findings) {
  if (!report.run.complete || !report.has_tested_anything()) return Status::Incomplete;
  return has_new_findings ? Status::Findings : Status::Clean;
}

/// Replaces a file of the user's in one step. A link stays a link, and the mode stays too.
void replace_file(const fs::path& path, const std::string& contents) {
  std::error_code error;
  const fs::file_status before = fs::status(path, error);
  if (!fs::exists(before)) {
    fs::create_directories(path.parent_path(), error);
    return write_file(path, contents);
  }
  if (!fs::is_regular_file(before)) throw InputError(path.string() + ": is not a plain file");
  const fs::path file = fs::canonical(path);
  write_file(file, contents);
  fs::permissions(file, before.permissions(), error);
}

/// The report of a run that was killed before it could write one, if the folder's last run was.
std::optional<Report> recovered(const fs::path& folder) {
  const auto journal = read_journal(folder);
  if (!journal || journal->reported) return std::nullopt;
  Report report = report_of(*journal);
  if (std::error_code error; fs::exists(report.run.expectations_file, error)) {
    std::vector<Expectation> entries = load_expectations(report.run.expectations_file).entries;
    if (fingerprint_of(entries) == report.run.expectations_fingerprint)
      Gate(std::move(entries), report.run, {}).judge(report);
  }
  return report;
}

/// An older report.json may lie beside the journal of a run that was killed, and is not its result.
Report load_run(const fs::path& path) {
  std::optional<Report> report = recovered(report_folder(path));
  return report ? std::move(*report) : load_report(path);
}

}  // namespace

Status conclude(const Report& report, const std::string& folder) {
  std::cout << summary_text(report, folder, wants_colour());
  if (!report.untested().empty()) return Status::Incomplete;
  return status_of(report, !std::ranges::all_of(report.findings, &Finding::expected));
}

Status report_command(const Options& options) {
  const fs::path folder = report_folder(options.folders.at(0));
  if (std::error_code error; fs::exists(folder / kJournalFile, error)) {
    OutputFolder output(folder);
    if (const auto report = recovered(folder)) {
      spdlog::info("Recovering an unfinished run from its journal; --resume would finish it");
      output.write(*report);
      conclude(*report, folder);
      return Status::Clean;
    }
  }
  const Report report = load_report(folder);
  for (const std::string& lack : OutputFolder(folder).render_again(report))
    spdlog::warn("{}", lack);
  conclude(report, folder);
  return Status::Clean;
}

Status issue_command(const Options& options) {
  const Report report = load_run(options.folders.empty() ? options.out : options.folders[0]);
  const std::string id = fs::path(options.id).stem();
  const auto print = [&](const auto& item, const auto& script_of) {
    if (!item.witness.lost.empty())
      throw InputError(item.witness.lost + "; an issue needs its case");
    std::cout << issue_text(item, report.run, script_of(item, report.run));
    return Status::Clean;
  };
  if (const auto cause = std::ranges::find(report.causes, id, &Cause::id);
      cause != report.causes.end())
    return print(report.findings[cause->findings[0]], repro_text);
  if (const auto found = std::ranges::find(report.findings, id, &Finding::id);
      found != report.findings.end())
    return print(*found, repro_text);
  if (const auto found = std::ranges::find(report.incidents, id, &Incident::id);
      found != report.incidents.end())
    return print(*found, [](const Incident& incident, const RunInfo& run) {
      return repro_script(incident, run);
    });
  throw InputError("the run has no finding or cause with the id '" + one_line(options.id) +
                   "'; --out names the folder of the run");
}

Status merge_command(const Options& options) {
  std::vector<ShardReport> shards;
  for (const std::string& folder : options.folders) {
    if (std::error_code error; fs::equivalent(report_folder(folder), options.out, error))
      throw InputError("--out " + options.out + " is one of the shards; choose another folder");
    shards.push_back({folder, load_run(folder)});
  }
  const Report report = merge_shards(std::move(shards));
  OutputFolder(options.out).write(report);
  return conclude(report, options.out);
}

Status diff_command(const Options& options) {
  for (const std::string& folder : options.folders) {
    for (const std::string& file : {options.json, options.html}) {
      if (std::error_code error; fs::equivalent(report_folder(folder) / kReportFile, file, error))
        throw InputError(file + " is one of the reports to compare; choose another file");
    }
  }
  const Diff diff = diff_reports(load_run(options.folders.at(0)), load_run(options.folders.at(1)));
  const bool prints_json = options.json == "-";
  if (!options.json.empty() && !prints_json)
    replace_file(options.json, to_text(diff_json(diff), 4));
  if (!options.html.empty()) replace_file(options.html, diff_html(diff));
  std::cout << (prints_json ? to_text(diff_json(diff), 4) : diff_text(diff, wants_colour()));
  return status_of(diff.after, !diff.regressed.empty() || !diff.uncovered.empty());
}

Status expect_update_command(const Options& options) {
  const Report report = load_run(options.folders.at(0));
  std::error_code error;
  const std::string text =
      fs::exists(options.expect, error) ? read_file(options.expect, kMaxExpectationsBytes) : "";
  const UpdatedText updated = update_expectations(text, options.expect, report);
  if (updated.text != text) replace_file(options.expect, updated.text);
  for (const std::string& note : updated.notes) std::cout << note << '\n';
  return Status::Clean;
}

Status backend_init_command(const Options& options) {
  if (is_taken(options.backend)) throw InputError(options.backend + " exists; name a new file");
  const Report report = load_run(options.folders.empty() ? options.out : options.folders[0]);
  replace_file(options.backend, first_backend_file(report));
  std::cout << "Wrote " << one_line(options.backend) << "; give it to `opconform run --backend`.\n";
  return Status::Clean;
}

Status db_families_command(const Options& options) {
  std::set<std::string> families;
  for (const Entry& entry : load_entries(options)) {
    if (entry.skip.empty()) families.insert(entry.topic);
  }
  for (const std::string& family : families) std::cout << family << '\n';
  return Status::Clean;
}

}  // namespace opconform
