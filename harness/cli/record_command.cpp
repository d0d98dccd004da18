#include <spdlog/spdlog.h>
#include <sys/wait.h>
#include <unistd.h>

#include <iostream>
#include <set>

#include "core/util/error.h"
#include "core/util/files.h"
#include "core/util/home.h"
#include "core/util/text.h"
#include "core/wire/recording.h"
#include "harness/cli/commands.h"
#include "harness/system/process.h"
#include "harness/workers/host.h"
#include "reports/json/examples_file.h"

namespace opconform {
namespace {

namespace fs = std::filesystem;

/// It lies beside `--out`, which shows before a long command that the file can be written.
class RecordingFolder {
 public:
  explicit RecordingFolder(const fs::path& out) {
    std::error_code error;
    fs::create_directories(fs::absolute(out).parent_path(), error);
    std::string name = fs::absolute(out).parent_path() / ".opconform-recording-XXXXXX";
    if (mkdtemp(name.data()) == nullptr)
      throw InputError(out.string() + ": cannot write: " + std::generic_category().message(errno));
    path_ = name;
    fs::create_directory(calls());
  }
  RecordingFolder(const RecordingFolder&) = delete;
  RecordingFolder& operator=(const RecordingFolder&) = delete;
  ~RecordingFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

  fs::path calls() const { return path_ / "calls"; }

 private:
  fs::path path_;
};

void refuse_other_file(const fs::path& out) {
  if (std::error_code error;
      !fs::exists(out, error) || (fs::is_regular_file(out, error) && fs::is_empty(out, error)))
    return;
  try {
    load_examples(out);
  } catch (const InputError&) {
    throw InputError(out.string() +
                     ": is no file of examples, and would be lost; choose another --out");
  }
}

void report_on(const std::vector<Example>& examples, const std::string& out) {
  std::map<std::string, size_t> distinct;
  std::set<std::string> spaces;
  int64_t calls = 0;
  for (const Example& example : examples) {
    calls += example.count;
    if (++distinct[example.call.op] == kMostExamplesOfAnOp)
      spdlog::warn("{} has {} distinct calls or more; a process keeps no more than that",
                   example.call.op, kMostExamplesOfAnOp);
    if (!example.call.op.starts_with("aten::"))
      spaces.insert(example.call.op.substr(0, example.call.op.find(':')));
  }
  spdlog::info("Recorded {} of {}, {} of them distinct: {}", count_of(calls, "call"),
               count_of(std::ssize(distinct), "overload"), count_of(std::ssize(examples), ""), out);
  if (!spaces.empty())
    spdlog::info("`run --examples` will need --import of the modules that define {}",
                 join(std::vector(spaces.begin(), spaces.end()), ", "));
}

}  // namespace

Status record_command(const Options& options) {
  if (options.command.empty())
    throw InputError("record needs a command after --, as in: --out calls.json -- python train.py");
  refuse_other_file(options.out);
  const RecordingFolder folder(options.out);
  const std::string others = environment_variable("PYTHONPATH");
  const int status = run_in_foreground(
      options.command,
      {"PYTHONPATH=" + (home() / "harness/python/startup").string() +
           (others.empty() ? "" : ":" + others),
       "OPCONFORM_RECORD=" + folder.calls().string(),
       std::string("OPCONFORM_RECORD_VALUES=") + (options.keeps_values ? "1" : "")});
  const std::vector<Example> examples = read_recordings(folder.calls());
  if (examples.empty()) {
    spdlog::error("the command called no op in a Python that heeds PYTHONPATH; {} is not written",
                  options.out);
  } else {
    write_file(options.out, examples_text(examples));
    report_on(examples, options.out);
  }
  if (status == 0) return examples.empty() ? Status::Incomplete : Status::Clean;
  spdlog::warn("the command {}", describe_status(status));
  return static_cast<Status>(WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status));
}

Status library_command(const Options& options) {
  std::cout << Host(options.python).load_library().string();
  return Status::Clean;
}

}  // namespace opconform
