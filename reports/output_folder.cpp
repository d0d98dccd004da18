#include "reports/output_folder.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <fstream>

#include "core/error.h"
#include "core/files.h"
#include "core/hash.h"
#include "core/text.h"
#include "reports/case_file.h"
#include "reports/report_json.h"
#include "reports/repro.h"

namespace opconform {
namespace {

namespace fs = std::filesystem;

constexpr const char* kList = ".opconform-files";
constexpr const char* kReport = "report.json";

std::string fingerprint(std::string_view contents) { return hex(hash_text(contents)); }

}  // namespace

OutputFolder::OutputFolder(fs::path path) : path_(std::move(path)) {
  std::error_code error;
  for (const char* folder : {"cases", "repro"}) {
    fs::create_directories(path_ / folder, error);
    if (error)
      throw InputError("--out " + path_.string() + ": cannot make the folder: " + error.message());
  }
  std::ifstream list(path_ / kList);
  for (std::string print, name; list >> print >> name;) {
    if (!contains(name, "..") && !name.starts_with('/')) earlier_[name] = print;
  }
  if (fs::exists(path_ / kReport) && !earlier_.contains(kReport) &&
      !read_file(path_ / kReport).starts_with("{\n \"format\": ")) {
    throw InputError((path_ / kReport).string() +
                     " is not opconform's; move it, or choose another --out");
  }
  lock_ = open(path_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  try {
    // Some network file systems have no locks; that is no reason to refuse them.
    if (flock(lock_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
      throw InputError("--out " + path_.string() + " is in use by another run; choose another");
    }
    write_list(earlier_);
  } catch (...) {
    close(lock_);
    throw;
  }
}

OutputFolder::~OutputFolder() { close(lock_); }

bool OutputFolder::is_ours(const std::string& name) const {
  const auto listed = earlier_.find(name);
  return listed != earlier_.end() && fs::is_regular_file(path_ / name) &&
         fingerprint(read_file(path_ / name)) == listed->second;
}

void OutputFolder::write_list(const Fingerprints& files) const {
  std::string text;
  for (const auto& [name, print] : files) text.append(print).append(" ").append(name).append("\n");
  write_file(path_ / kList, text);
}

void OutputFolder::write(const Report& report) {
  Fingerprints written;
  const auto put = [&](const std::string& name, const std::string& contents) {
    const fs::path file = path_ / name;
    written[name] = fingerprint(contents);
    if (name != kReport && fs::exists(file)) {
      if (read_file(file) == contents) return;
      // A repro that someone has worked on is theirs now.
      fs::path kept = file;
      while (!is_ours(name) && fs::exists(kept)) kept += ".edited";
      fs::rename(file, kept);
    }
    write_file(file, contents);
  };
  const auto put_case = [&](const auto& item) {
    put(case_path(item.id()), case_text(item.witness));
    put(repro_path(item.id()), repro_script(item, report.run));
  };
  for (const Finding& finding : report.findings) put_case(finding);
  for (const Incident& incident : report.incidents) put_case(incident);
  put(kReport, report_text(report));
  for (const auto& [name, print] : earlier_) {
    if (!written.contains(name) && is_ours(name)) fs::remove(path_ / name);
  }
  write_list(written);
  earlier_ = std::move(written);
}

}  // namespace opconform
