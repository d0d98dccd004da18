// Runs that are stopped or killed, and workers that are killed from outside.

#include <gmock/gmock.h>

#include <csignal>
#include <fstream>
#include <thread>

#include "core/util/files.h"
#include "tests/support/running.h"

namespace opconform::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

Words flags() {
  return {"--import",   "killers",    "--op", "killers::op", "--op", "aten::am*", "--op",
          "aten::cum*", "--executor", "meta", "--cases",     "40",   "--jobs",    "1"};
}

const SweepRun& unbroken() {
  static const SweepRun run(flags());
  return run;
}

/// A run in which the op sends a signal on its 20th call.
struct Struck {
  explicit Struck(const std::string& blow)
      : finished(run({}, {"KILL=" + blow + " 20 " + calls.string()})) {}

  Finished run(const Words& more, const Words& environment = {}) const {
    Words words{"run", "--out", out};
    for (const Words& part : {flags(), more}) words.insert(words.end(), part.begin(), part.end());
    return run_opconform(words, environment);
  }

  Json report() const { return load_versioned(out / "report.json", "a report"); }

  void expect_the_unbroken_results() const {
    const Json made = report();
    EXPECT_EQ(made["run"]["complete"], true);
    for (const char* part : {"totals", "ops", "findings", "causes"})
      EXPECT_EQ(made[part], unbroken().report[part]) << part;
    EXPECT_FALSE(fs::exists(out / "journal.jsonl"));
  }

  Scratch folder;
  fs::path out = folder.path() / "out";
  fs::path calls = folder.path() / "calls";
  Finished finished;
};

bool ends(pid_t pid) {
  for (int tries = 0; tries < 600; ++tries) {
    std::string word;
    std::ifstream status("/proc/" + std::to_string(pid) + "/stat");
    if (!(status >> word >> word >> word) || word == "Z") return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
  return false;
}

TEST(Resume, AfterSigkillTheReportIsRecoveredAndTheRunFinished) {
  const Struck struck("driver SIGKILL");
  ASSERT_EQ(struck.finished.status, -SIGKILL);
  std::ifstream processes(struck.calls);
  for (pid_t pid = 0; processes >> pid;) EXPECT_TRUE(ends(pid)) << pid << " outlived the driver";

  std::ofstream(struck.out / "journal.jsonl", std::ios::app) << R"({"results":"cut sho)";
  ASSERT_EQ(run_opconform({"report", struck.out}).status, 0);
  const Json recovered = struck.report();
  EXPECT_EQ(recovered["run"]["complete"], false);
  EXPECT_LT(recovered["totals"]["cases"], unbroken().report["totals"]["cases"]);
  ASSERT_FALSE(recovered["findings"].empty());
  EXPECT_TRUE(fs::exists(struck.out / recovered["findings"][0]["repro"].get<std::string>()));

  const Finished other = struck.run({"--resume", "--seed", "2"});
  EXPECT_EQ(other.status, 2);
  EXPECT_THAT(other.output, HasSubstr("another seed (1, not 2)"));
  const Finished resumed = struck.run({"--resume"});
  EXPECT_EQ(resumed.status, 1);
  EXPECT_THAT(resumed.output, HasSubstr("Resuming after"));
  struck.expect_the_unbroken_results();
}

TEST(Resume, AfterSigtermThereIsAWholeReportMarkedIncomplete) {
  const Struck struck("driver SIGTERM");
  EXPECT_EQ(struck.finished.status, 3);
  EXPECT_EQ(struck.report()["run"]["complete"], false);
  EXPECT_TRUE(fs::exists(struck.out / "report.html"));

  const fs::path journal = struck.out / "journal.jsonl";
  const std::string sound = read_file(journal);
  write_file(journal, std::string(sound).insert(sound.find('\n') + 1, "{}\n"));
  EXPECT_THAT(struck.run({"--resume"}).output, HasSubstr("journal.jsonl:2: "));
  write_file(journal, sound);
  EXPECT_EQ(struck.run({"--resume"}).status, 1);
  struck.expect_the_unbroken_results();
}

TEST(Resume, AWorkerKilledFromOutsideIsCountedAndChangesNoResult) {
  // A fork server takes both of its workers with it, and the host all.
  for (const auto& [blow, lost] :
       {std::pair{"worker", "1 time"}, {"fork_server", "2 times"}, {"host", "2 times"}}) {
    const Struck struck(std::string(blow) + " SIGKILL");
    EXPECT_THAT(struck.finished.output,
                HasSubstr(std::string("a worker was killed by SIGKILL: ") + lost));
    struck.expect_the_unbroken_results();
  }
}

}  // namespace
}  // namespace opconform::test
