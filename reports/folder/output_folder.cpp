#include "reports/folder/output_folder.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <future>
#include <set>
#include <sstream>

#include "core/util/error.h"
#include "core/util/files.h"
#include "core/util/hash.h"
#include "core/util/text.h"
#include "reports/html/report_html.h"
#include "reports/json/case_file.h"
#include "reports/json/report_json.h"
#include "reports/repro/repro.h"
#include "reports/text/junit.h"
#include "reports/text/snippets.h"

namespace opconform {
namespace {

namespace fs = std::filesystem;

constexpr const char* kList = ".opconform-files";
constexpr std::array kPages{kJunitFile, kHtmlFile};

std::string fingerprint(std::string_view contents) { return hex(hash_text(contents)); }

/// Also for a report that is cut short, or that some tool has laid out anew.
bool looks_like_a_report(const std::string& text) {
  return text.starts_with("{\n \"format\": 1,\n \"run\": {\n  \"torch\": ") ||
         (contains(text, "\"format\"") && contains(text, "\"reference_crashes\""));
}

bool is_fingerprint(const std::string& word) {
  return word.size() == fingerprint("").size() &&
         word.find_first_not_of("0123456789abcdef") == std::string::npos;
}

bool is_result_name(const std::string& name) {
  const std::string id = fs::path(name).stem();
  return name == kReportFile || name == kJunitFile || name == kHtmlFile || name == case_path(id) ||
         name == repro_path(id);
}

std::map<std::string, std::string> read_list(const fs::path& path) {
  std::map<std::string, std::string> listed;
  if (!is_taken(path)) return listed;
  if (!is_plain_file(path)) refuse_foreign(path);
  std::istringstream lines(read_file(path));
  for (std::string line; std::getline(lines, line);) {
    const std::string print = line.substr(0, line.find(' '));
    const std::string name = line.substr(line.find(' ') + 1);
    if (!is_fingerprint(print) || !is_result_name(name)) refuse_foreign(path);
    listed[name] = print;
  }
  return listed;
}

}  // namespace

bool is_taken(const fs::path& path) {
  std::error_code error;
  return fs::exists(fs::symlink_status(path, error));
}

bool is_plain_file(const fs::path& path) {
  std::error_code error;
  return fs::is_regular_file(fs::symlink_status(path, error));
}

void refuse_foreign(const fs::path& path) {
  throw InputError(path.string() + " is not opconform's; move it, or choose another --out");
}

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
    listed_ = read_list(path_ / kList);
    const fs::path report = path_ / kReportFile;
    if (is_taken(report) && !is_ours(kReportFile) &&
        !(fs::is_regular_file(report, error) && looks_like_a_report(read_file(report))))
      refuse_foreign(report);
    write_list();
  } catch (...) {
    close(lock_);
    throw;
  }
}

OutputFolder::~OutputFolder() { close(lock_); }

bool OutputFolder::is_ours(const std::string& name) const {
  const auto listed = listed_.find(name);
  return listed != listed_.end() && is_plain_file(path_ / name) &&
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
  if (!is_plain_file(file) || read_file(file) != contents) {
    if (is_taken(file) && !is_ours(name)) {
      // A file that someone has worked on is theirs now.
      fs::path kept = file;
      while (is_taken(kept)) kept += ".edited";
      fs::rename(file, kept);
    }
    write_file(file, contents);
  }
  listed_[name] = fingerprint(contents);
}

void OutputFolder::put_pages(const Report& report, const std::string& html) {
  put(kJunitFile, junit_text(report));
  put(kHtmlFile, html);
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
    auto page = std::async(std::launch::async, [&] { return report_html(report); });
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
    put_pages(report, page.get());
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
    if (is_taken(path_ / name)) return;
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
    put_pages(report, report_html(report));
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
