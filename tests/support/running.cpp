#include "tests/support/running.h"

#include <sys/wait.h>

#include <cstdlib>

#include "core/util/files.h"
#include "core/util/text.h"
#include "harness/system/process.h"

namespace opconform::test {
namespace {

namespace fs = std::filesystem;

std::string summary_of(const Json& finding) {
  const std::string trigger = join(finding.at("trigger").get<Words>(), ",");
  return finding.at("kind").get<std::string>() + (trigger.empty() ? "" : " " + trigger);
}

bool is_about(const Json& item, const std::string& op, const std::string& executor) {
  return item.at("op") == op && item.at("executor") == executor;
}

}  // namespace

fs::path source_dir() { return SOURCE_DIR; }

Scratch::Scratch() {
  std::string name = fs::temp_directory_path() / "opconform-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
  path_ = name;
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

std::string Scratch::write(const std::string& name, const std::string& contents) const {
  fs::create_directories((path_ / name).parent_path());
  write_file(path_ / name, contents);
  return path_ / name;
}

Finished run_program(const Words& command, Words environment) {
  environment.push_back("PYTHONPATH=" + (source_dir() / "tests/plants").string());
  environment.emplace_back("PYTHONDONTWRITEBYTECODE=1");
  Process process(command, environment);
  const int status = process.wait();
  return {WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status), process.output()};
}

Finished run_opconform(Words arguments, const Words& environment) {
  arguments.insert(arguments.begin(),
                   fs::read_symlink("/proc/self/exe").parent_path() / "opconform");
  return run_program(arguments, environment);
}

SweepRun::SweepRun(Words flags, const Words& environment) {
  flags.insert(flags.begin(), {"run", "--out", folder.path()});
  finished = run_opconform(flags, environment);
  if (!fs::exists(folder.path() / "report.json"))
    throw std::runtime_error("no report: " + finished.output);
  report = load_versioned(folder.path() / "report.json", "a report");
}

Words SweepRun::findings_on(const std::string& op, const std::string& executor) const {
  Words summaries;
  for (const Json& item : report.at("findings")) {
    if (is_about(item, op, executor)) summaries.push_back(summary_of(item));
  }
  return summaries;
}

const Json& SweepRun::finding(const std::string& op, const std::string& executor,
                              const std::string& summary) const {
  for (const Json& item : report.at("findings")) {
    if (is_about(item, op, executor) && summary_of(item) == summary) return item;
  }
  throw std::runtime_error("no '" + summary + "' on " + op +
                           ", only: " + join(findings_on(op, executor), "; "));
}

const Json& SweepRun::counts(const std::string& op, const std::string& executor) const {
  for (const Json& item : report.at("ops")) {
    if (is_about(item, op, executor)) return item;
  }
  throw std::runtime_error(op + " did not run under " + executor);
}

Finished SweepRun::run_all_repros() const {
  return run_program(
      {"python", source_dir() / "bench/repro_rate.py", folder.path(), "--require", "100"});
}

}  // namespace opconform::test
