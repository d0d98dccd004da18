#include "harness/campaign/journal.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <fstream>
#include <system_error>
#include <utility>

#include "core/util/error.h"
#include "core/util/files.h"
#include "core/util/text.h"
#include "harness/triage/consolidate.h"
#include "reports/folder/output_folder.h"
#include "reports/json/case_file.h"
#include "reports/json/report_json.h"

namespace opconform {
namespace {

namespace fs = std::filesystem;

std::string line_of(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

[[noreturn]] void cannot_write(const fs::path& path, int code) {
  throw InputError(path.string() + ": cannot write: " + std::generic_category().message(code) +
                   "; the results so far are in it, for `opconform report` and --resume");
}

void read_first_line(const Json& json, JournalContents& journal) {
  if (member(json, "format") != 1) throw InputError(unknown_format(json["format"].dump()));
  journal.run = run_from(member(json, "run"));
  for (const Json& item : array_at(json, "skipped")) journal.skipped.push_back(skipped_from(item));
}

void read_unit(const Json& json, JournalContents& journal) {
  const auto name = member(json, "ledger").get<std::string>();
  UnitResults& results = journal.units[name];
  results.name = name;
  results.result = op_from(member(json, "result"));
  for (const Json& item : array_at(json, "by_op")) {
    OpResult row = op_from(item);
    results.by_op[row.op] = std::move(row.counts);
  }
  for (const Json& item : array_at(json, "findings"))
    results.findings.push_back(finding_from(item, witness_from(member(item, "case"))));
  for (const Json& item : array_at(json, "incidents"))
    results.incidents.push_back(incident_from(item, witness_from(member(item, "case"))));
  const Json& counts = array_at(json, "counts");
  if (counts.size() != results.findings.size())
    refuse_json(counts, "a count for each finding so far");
  for (size_t i = 0; i < counts.size(); ++i) results.findings[i].count = integer_from(counts[i]);
  member(json, "explained").get_to(results.explained);
  for (const auto& [symptom, index] : results.explained) {
    if (index >= results.findings.size()) refuse_json(index, "the index of a finding");
  }
  results.crashes = integer_from(member(json, "crashes"));
  results.hangs = integer_from(member(json, "hangs"));
  if (json.contains("reach")) results.reach = member_as<Reach>(json, "reach");
  if (json.contains("trail")) {
    const Json& trail = json["trail"];
    results.trail = {member_as<double>(trail, "seconds"), member_as<double>(trail, "worth"),
                     member_as<bool>(trail, "scout"),
                     member_as<std::map<int64_t, int>>(trail, "leads"),
                     member_as<std::set<std::string>>(trail, "followed")};
  }
  journal.run.seconds = std::max(journal.run.seconds, member(json, "seconds").get<double>());
}

}  // namespace

void refuse_foreign_journal(const fs::path& folder) {
  const fs::path path = folder / kJournalFile;
  if (!is_taken(path)) return;
  if (!is_plain_file(path)) refuse_foreign(path);
  // The first line is written in one step, so even a run that was killed has all of it.
  std::string line;
  std::getline(std::ifstream(path), line);
  const Json json = is_too_deep(line) ? Json() : Json::parse(line, nullptr, false);
  if (!json.contains("format") || !json.contains("skipped") ||
      !json.contains(Json::json_pointer("/run/torch")))
    refuse_foreign(path);
}

std::optional<JournalContents> read_journal(const fs::path& folder) {
  const fs::path path = folder / kJournalFile;
  if (std::error_code error; !fs::exists(path, error)) return std::nullopt;
  const std::string text = read_file(path);
  JournalContents journal;
  // A line with no end is one that the run was killed in the middle of.
  for (size_t number = 1, end = 0;
       (end = text.find('\n', journal.whole_bytes)) != std::string::npos; ++number) {
    const std::string_view line =
        std::string_view(text).substr(journal.whole_bytes, end - journal.whole_bytes);
    reading(path.string() + ":" + std::to_string(number), [&] {
      if (is_too_deep(line)) throw InputError("it is nested deeper than a journal can be");
      const Json json = Json::parse(line);
      journal.reported = json.contains("reported");
      if (number == 1) {
        read_first_line(json, journal);
      } else if (!journal.reported) {
        read_unit(json, journal);
      }
    });
    journal.whole_bytes = end + 1;
  }
  if (journal.whole_bytes == 0) throw InputError(path.string() + ":1: the file is cut short");
  return journal;
}

Report report_of(const JournalContents& journal) {
  Report report{journal.run, {}, journal.skipped, {}, {}, {}};
  report.run.complete = false;
  for (const auto& [name, results] : journal.units) enter_in(report, results);
  consolidate(report);
  return report;
}

Journal::Journal(const fs::path& folder, const Report& report,
                 std::optional<JournalContents> earlier)
    : path_(folder / kJournalFile) {
  refuse_foreign_journal(folder);
  if (!earlier) {
    Json skipped = Json::array();
    for (const OpResult& op : report.skipped) skipped.push_back(skipped_json(op));
    write_file(
        path_,
        line_of({{"format", 1}, {"run", run_json(report.run)}, {"skipped", std::move(skipped)}}));
  }
  const int file = open(path_.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
  if (file < 0) cannot_write(path_, errno);
  file_ = Descriptor(file);
  if (!earlier) return;
  if (ftruncate(file, static_cast<off_t>(earlier->whole_bytes)) != 0) cannot_write(path_, errno);
  earlier_ = std::move(earlier->units);
}

void Journal::restore(UnitResults& results) {
  auto earlier = earlier_.extract(results.name);
  if (earlier.empty()) return;
  results = std::move(earlier.mapped());
  saved_[results.name] = {results.findings.size(), results.incidents.size()};
}

void Journal::add_unclaimed(Report& report) const {
  for (const auto& [name, results] : earlier_) enter_in(report, results);
  if (!earlier_.empty()) consolidate(report);
}

bool Journal::remove() const {
  struct stat own{};
  struct stat named{};
  return fstat(file_.get(), &own) == 0 && lstat(path_.c_str(), &named) == 0 &&
         own.st_dev == named.st_dev && own.st_ino == named.st_ino && unlink(path_.c_str()) == 0;
}

void Journal::drop_if_empty() {
  if (saved_.empty() && earlier_.empty()) remove();
}

void Journal::record(const UnitResults& results, double seconds) {
  Saved saved;
  {
    const std::scoped_lock lock(mutex_);
    saved =
        std::exchange(saved_[results.name], {results.findings.size(), results.incidents.size()});
  }
  Json json{{"ledger", results.name},
            {"seconds", seconds},
            {"result", op_json(results.result)},
            {"explained", results.explained},
            {"crashes", results.crashes},
            {"hangs", results.hangs}};
  for (const char* list : {"by_op", "counts", "findings", "incidents"}) json[list] = Json::array();
  for (const auto& [op, counts] : results.by_op)
    json["by_op"].push_back(
        op_json({op, results.result.executor, results.result.device, "", counts}));
  if (!results.reach.empty()) json["reach"] = results.reach;
  if (const Trail& trail = results.trail; trail != Trail{}) {
    json["trail"] = {{"seconds", trail.seconds},
                     {"worth", trail.worth},
                     {"scout", trail.is_scout},
                     {"leads", trail.leads},
                     {"followed", trail.followed}};
  }
  for (const Finding& finding : results.findings) json["counts"].push_back(finding.count);
  const auto add = [&](const char* list, Json item, const Witness& witness) {
    item["case"] = witness_json(witness);
    json[list].push_back(std::move(item));
  };
  for (const Finding& finding : std::span(results.findings).subspan(saved.findings))
    add("findings", finding_json(finding), finding.witness);
  for (const Incident& incident : std::span(results.incidents).subspan(saved.incidents))
    add("incidents", incident_json(incident), incident.witness);
  append(line_of(json));
}

void Journal::append(const std::string& line) {
  const std::scoped_lock lock(mutex_);
  const off_t before = lseek(file_.get(), 0, SEEK_END);
  for (std::string_view rest = line; !rest.empty();) {
    const ssize_t count = write(file_.get(), rest.data(), rest.size());
    if (count > 0) rest.remove_prefix(count);
    if (count >= 0 || errno == EINTR) continue;
    // Another thread's shorter line might still fit, and must not follow half of this one.
    const int code = errno;
    cannot_write(path_, ftruncate(file_.get(), before) == 0 ? code : errno);
  }
}

void Journal::sync() const {
  if (fdatasync(file_.get()) != 0 && errno != EINVAL) cannot_write(path_, errno);
}

void Journal::close(bool complete) {
  if (!complete || !remove()) append(line_of({{"reported", true}}));
}

}  // namespace opconform
