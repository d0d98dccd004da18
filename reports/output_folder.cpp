#include "reports/output_folder.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <fstream>
#include <set>

#include "core/error.h"
#include "core/files.h"
#include "core/hash.h"
#include "core/text.h"
#include "reports/case_file.h"
#include "reports/junit.h"
#include "reports/report_html.h"
#include "reports/report_json.h"
#include "reports/repro.h"
#include "reports/snippets.h"

namespace opconform {
namespace {

namespace fs = std::filesystem;

constexpr const char* kList = ".opconform-files";
constexpr std::array kPages{kJunitFile, kHtmlFile};

std::string fingerprint(std::string_view contents) { return hex(hash_text(contents)); }

/// Also for a report that is cut short, or that some tool has laid out anew.
bool looks_like_a_report(const std::string& text) {
  return text.starts_with("{\n \"format\": ") ||
         (contains(text, "\"format\"") && contains(text, "\"reference_crashes\""));
}

}  // namespace

OutputFolder::OutputFolder(fs::path path) : path_(std::move(path)) {
  std::error_code error;
  for (const char* folder : {"cases", "repro"}) {
    fs::create_directories(path_ / folder, error);
    if (error)
      throw InputError("--out " + path_.string() + ": cannot make the folder: " + error.message());
  }
  lock_ = open(path_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  try {
    // Some network file systems have no locks; that is no reason to refuse them.
    if (flock(lock_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
      throw InputError("--out " + path_.string() + " is in use by another run; choose another");
    }
    std::ifstream list(path_ / kList);
    for (std::string print, name; list >> print >> name;) {
      if (!contains(name, "..") && !name.starts_with('/')) listed_[name] = print;
    }
    const fs::path report = path_ / kReportFile;
    if (fs::exists(report) && !listed_.contains(kReportFile) &&
        !looks_like_a_report(read_file(report)))
      throw InputError(report.string() + " is not opconform's; move it, or choose another --out");
    write_list();
  } catch (...) {
    close(lock_);
    throw;
  }
}

OutputFolder::~OutputFolder() { close(lock_); }

bool OutputFolder::is_ours(const std::string& name) const {
  const auto listed = listed_.find(name);
  return listed != listed_.end() && fs::is_regular_file(path_ / name) &&
         fingerprint(read_file(path_ / name)) == listed->second;
}

void OutputFolder::write_list() const {
  std::string text;
  for (const auto& [name, print] : listed_)
    text.append(print).append(" ").append(name).append("\n");
  write_file(path_ / kList, text);
}

void OutputFolder::put(const std::string& name, const std::string& contents) {
  const fs::path file = path_ / name;
  const bool is_there = name != kReportFile && fs::exists(file);
  if (!is_there || read_file(file) != contents) {
    if (is_there && !is_ours(name)) {
      // A repro that someone has worked on is theirs now.
      fs::path kept = file;
      while (fs::exists(kept)) kept += ".edited";
      fs::rename(file, kept);
    }
    write_file(file, contents);
  }
  listed_[name] = fingerprint(contents);
}

void OutputFolder::put_pages(const Report& report) {
  put(kJunitFile, junit_text(report));
  put(kHtmlFile, report_html(report));
}

void OutputFolder::keeping_list(const std::function<void()>& writing) {
  std::string problem;
  for (const auto& step : {writing, std::function<void()>([this] { write_list(); })}) {
    try {
      step();
    } catch (const InputError& error) {
      if (problem.empty()) problem = error.what();
    } catch (const fs::filesystem_error& error) {
      if (problem.empty()) problem = error.path1().string() + ": " + error.code().message();
    }
  }
  if (!problem.empty()) throw InputError(problem + "; the results are not all saved");
}

void OutputFolder::write(const Report& report) {
  keeping_list([&] {
    std::set<std::string> written{kReportFile};
    for (const char* page : kPages) {
      // If the disk fills up, CI must not take an earlier run's pages for those of this one.
      if (is_ours(page)) fs::remove(path_ / page);
      written.insert(page);
    }
    const auto put_case = [&](const auto& item, const std::string& repro) {
      const std::string id = item.id();
      put(case_path(id), case_text(item.witness));
      if (!repro.empty()) put(repro_path(id), repro);
      written.insert({case_path(id), repro_path(id)});
    };
    for (const Finding& finding : report.findings)
      put_case(finding, repro_text(finding, report.run));
    for (const Incident& incident : report.incidents)
      put_case(incident, repro_script(incident, report.run));
    put(kReportFile, report_text(report));
    put_pages(report);
    for (const auto& [name, print] : listed_) {
      if (!written.contains(name) && is_ours(name)) fs::remove(path_ / name);
    }
    std::erase_if(listed_, [&](const auto& file) { return !written.contains(file.first); });
  });
}

std::vector<std::string> OutputFolder::render_again(const Report& report) {
  std::vector<std::string> lost_cases;
  int64_t lost_repros = 0;
  const auto restore = [&](const auto& item, const auto& script_of) {
    const std::string name = repro_path(item.id());
    if (!item.witness.lost.empty()) lost_cases.push_back(item.witness.lost);
    if (fs::exists(path_ / name)) return;
    const std::string script =
        item.witness.lost.empty()
            ? reading((path_ / name).string(), [&] { return script_of(item, report.run); })
            : "";
    if (script.empty()) {
      ++lost_repros;
    } else {
      put(name, script);
    }
  };
  keeping_list([&] {
    for (const Finding& finding : report.findings) restore(finding, repro_text);
    for (const Incident& incident : report.incidents)
      restore(incident,
              [](const Incident& item, const auto& run) { return repro_script(item, run); });
    put_pages(report);
  });
  std::vector<std::string> lacking;
  if (!lost_cases.empty()) {
    lacking.push_back(
        count_of(std::ssize(lost_cases), "stored case") +
        " could not be read, and cannot be shown or replayed; the first: " + lost_cases[0]);
  }
  if (lost_repros > 0)
    lacking.push_back(count_of(lost_repros, "missing repro") + " could not be made again");
  return lacking;
}

}  // namespace opconform
