// `run --all`.

#include <gmock/gmock.h>

#include <csignal>
#include <set>

#include "core/util/files.h"
#include "core/util/text.h"
#include "tests/support/running.h"

namespace opconform::test {
namespace {

using testing::HasSubstr;

std::set<std::string> ids_in(const Json& report) {
  std::set<std::string> ids;
  for (const Json& finding : report["findings"]) ids.insert(finding["id"]);
  return ids;
}

Words cheap_hunt(const Words& more = {}) {
  Words flags{"--all",      "--import", "killers", "--executor", "functionalize",
              "--executor", "meta",     "--cases", "60"};
  for (const char* op : {"killers::op", "unfold", "mul_.Tensor", "aminmax.out", "any.out"})
    flags.insert(flags.end(), {"--op", op});
  flags.insert(flags.end(), more.begin(), more.end());
  return flags;
}

const SweepRun& whole() {
  static const SweepRun run(cheap_hunt());
  return run;
}

TEST(Hunt, HasEverySourceAndItsFindingsReplay) {
  const Json& findings = whole().report["findings"];
  const auto program =
      std::ranges::find_if(findings, [](const Json& one) { return one["calls"].size() > 1; });
  ASSERT_NE(program, findings.end()) << whole().finished.output;
  for (const Json& finding :
       {*program, whole().finding("aten::aminmax.out", "functionalize", "missing_error out_dtype")})
    EXPECT_EQ(
        run_opconform({"replay", whole().file(finding, "case"), "--import", "killers"}).status, 1);
}

TEST(Hunt, ShardsMergeIntoTheSameFindings) {
  const SweepRun first(cheap_hunt({"--shard", "1/2"}));
  const SweepRun second(cheap_hunt({"--shard", "2/2"}));
  const Scratch merged;
  const Finished merge =
      run_opconform({"merge", first.folder.path(), second.folder.path(), "--out", merged.path()});
  ASSERT_EQ(merge.status, 1) << merge.output;
  const Json report = Json::parse(read_file(merged.path() / "report.json"));
  EXPECT_EQ(ids_in(report), ids_in(whole().report));
  EXPECT_EQ(report["totals"], whole().report["totals"]);
}

TEST(Hunt, ResumesAfterItWasKilled) {
  const Scratch folder;
  Words command = cheap_hunt({"--out", folder.path(), "--resume"});
  command.insert(command.begin(), "run");
  const std::string calls = folder.path() / "calls";
  ASSERT_EQ(run_opconform(command, {"KILL=driver SIGKILL 90 " + calls}).status, -SIGKILL);
  const Finished resumed = run_opconform(command);
  EXPECT_THAT(resumed.output, HasSubstr("Resuming after"));
  const Json report = Json::parse(read_file(folder.path() / "report.json"));
  EXPECT_EQ(ids_in(report), ids_in(whole().report));
  EXPECT_EQ(report["totals"], whole().report["totals"]);
}

TEST(Hunt, AScoutLeadsInductorToFaultsThatItsOwnCasesMiss) {
  Words flags{"--import",   "rare_faults",      "--op",    "leaky_relu", "--op", "erf",
              "--executor", "compile:inductor", "--cases", "4"};
  const auto planted = [](const SweepRun& run) {
    std::set<std::string> ops;
    for (const Json& finding : run.report["findings"]) {
      const std::string trigger = finding["trigger"].dump();
      if (contains(trigger, "dtype:half") || contains(trigger, "dtype:integer"))
        ops.insert(finding["op"]);
    }
    return ops;
  };
  EXPECT_LT(planted(SweepRun(flags)).size(), 2);
  flags.emplace_back("--all");
  const SweepRun hunted(flags);
  EXPECT_THAT(planted(hunted), testing::IsSupersetOf({"aten::erf", "aten::leaky_relu"}))
      << hunted.finished.output;
  for (const Json& finding : hunted.report["findings"])
    EXPECT_EQ(finding["executor"], "compile:inductor");
}

TEST(Hunt, GoesOnWithoutAnExecutorThatCannotWorkUnlessItIsNamed) {
  const Words flags{"run", "--all", "--op", "sin", "--cases", "2"};
  const auto hunt_with = [&](const Words& more) {
    const Scratch folder;
    Words command = flags;
    command.insert(command.end(), {"--out", folder.path()});
    command.insert(command.end(), more.begin(), more.end());
    return run_opconform(command, {"TORCHDYNAMO_DISABLE=1"});
  };
  const Finished unnamed = hunt_with({});
  EXPECT_EQ(unnamed.status, 0) << unnamed.output;
  EXPECT_THAT(unnamed.output,
              HasSubstr("going on without it, since the executor 'aot_eager' does not work here"));
  EXPECT_EQ(hunt_with({"--executor", "aot_eager"}).status, 2);
}

}  // namespace
}  // namespace opconform::test
