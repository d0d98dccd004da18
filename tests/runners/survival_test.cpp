// Ops that end or stall their worker.

#include <gmock/gmock.h>

#include <csignal>

#include "reports/json/case_file.h"
#include "tests/support/running.h"

namespace opconform::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const SweepRun& deadly() {
  static const SweepRun run({"--import", "deadly_ops", "--op", "deadly::*", "--executor", "meta",
                             "--cases", "24", "--case-timeout", "2s", "--memory", "256M"});
  return run;
}

const Json& listed(const char* list, const char* op) {
  for (const Json& item : deadly().report.at(list)) {
    if (item["op"] == std::string("deadly::") + op) return item;
  }
  throw std::runtime_error(std::string(op) + " is not in " + list);
}

TEST(Survival, ADeathCostsOneCaseAndTheRunGoesOn) {
  EXPECT_EQ(deadly().finished.status, 1);
  EXPECT_EQ(deadly().report["run"]["complete"], true);
  for (const char* op : {"meta_aborts", "meta_hangs", "meta_exits", "eager_crashes",
                         "eager_allocates", "eager_overflows"}) {
    const Json& counts = deadly().counts(std::string("deadly::") + op, "meta");
    EXPECT_EQ(counts["cases"], 24) << op;
    EXPECT_GE(counts["agree"], 18) << op;
  }
}

TEST(Survival, TheSubjectsCrashOrHangIsAMinimisedFinding) {
  EXPECT_THAT(deadly().findings_on("deadly::meta_aborts", "meta"), ElementsAre("crash zero_dim"));
  EXPECT_THAT(deadly().findings_on("deadly::meta_hangs", "meta"), ElementsAre("hang zero_dim"));
  EXPECT_EQ(listed("findings", "meta_exits")["subject"], "exited with status 7");
  EXPECT_THAT(deadly().findings_on("deadly::sets_grad_mode", "meta"),
              ElementsAre("side_effect zero_dim"));
}

TEST(Survival, EagersOwnDeathsAreFindingsThatExpectationsCanCover) {
  EXPECT_THAT(deadly().findings_on("deadly::eager_crashes", "eager"),
              ElementsAre("crash zero_dim"));
  EXPECT_THAT(deadly().findings_on("deadly::eager_overflows", "eager"),
              ElementsAre("stray_write zero_dim"));
  EXPECT_EQ(listed("reference_crashes", "eager_crashes")["how"], "was killed by SIGSEGV");
  EXPECT_EQ(listed("reference_crashes", "eager_allocates")["kind"], "out_of_memory");
  EXPECT_EQ(listed("incidents", "eager_overflows")["kind"], "heap_overflow");
  Words flags{"--import",   "deadly_ops", "--op",    "deadly::eager_crashes",
              "--executor", "meta",       "--cases", "24"};
  const SweepRun alone(flags);
  EXPECT_EQ(alone.finished.status, 1);
  EXPECT_EQ(alone.report["reference_crashes"].size(), 1);
  const std::string known = alone.folder.path() / "known.yaml";
  EXPECT_EQ(run_opconform({"expect", "update", known, alone.folder.path()}).status, 0);
  flags.insert(flags.end(), {"--expect", known});
  const SweepRun gated(flags);
  EXPECT_EQ(gated.finished.status, 0);
  EXPECT_EQ(gated.report["expectations"][0]["replays"][0]["outcome"], "fails");
}

TEST(Survival, AnExitWithStatusZeroIsADeathToo) {
  EXPECT_EQ(listed("reference_crashes", "eager_exits")["how"], "exited with status 0");
}

TEST(Survival, AChangeOfGlobalStateIsNamedAndReachesNoOtherCase) {
  EXPECT_EQ(listed("incidents", "sets_dtype")["how"], "changed the default dtype");
  EXPECT_EQ(listed("incidents", "sets_grad_mode")["how"], "changed the grad mode");
  EXPECT_EQ(listed("incidents", "sets_grad_mode")["trigger"], Json::array({"zero_dim"}));
}

TEST(Survival, TheCaseThatDamagedAWorkerIsNamedAndNotTheOneThatDied) {
  const Json& incident = listed("incidents", "damages");
  EXPECT_THAT(incident["how"].get<std::string>(), HasSubstr("SIGSEGV on a later case"));
  EXPECT_EQ(
      load_case(deadly().file(incident, "case")).program.bindings[0].tensors[0].geometry.numel(),
      0);
  EXPECT_THROW(listed("reference_crashes", "damages"), std::runtime_error);
  EXPECT_THAT(deadly().findings_on("deadly::damages", "meta"),
              ElementsAre("stray_write later_case"));
  EXPECT_EQ(deadly().counts("deadly::damages", "meta")["agree"], 24);
}

TEST(Survival, ACaseThatKillsOnlySomeWorkersIsNamedToo) {
  const SweepRun run(
      {"--import", "deadly_ops", "--op", "deadly::dies_erratically", "--executor", "meta"});
  ASSERT_EQ(run.report["reference_crashes"].size(), 1) << run.finished.output;
  const Json& incident = run.report["reference_crashes"][0];
  EXPECT_EQ(incident["trigger"], Json::array({"erratic"}));
  EXPECT_THAT(load_case(run.file(incident, "case")).program.bindings[0].tensors[0].geometry.sizes,
              ElementsAre());
  EXPECT_EQ(run.report["run"]["lost_workers"], Json::object());
}

TEST(Survival, AnOpThatAlwaysCrashesIsGivenUpOn) {
  const Json& counts = deadly().counts("deadly::always_aborts", "meta");
  EXPECT_EQ(counts["cases"], 16);
  EXPECT_THAT(counts["note"].get<std::string>(), HasSubstr("given up"));
}

TEST(Survival, ACrashReproDiesTheSameWay) {
  EXPECT_EQ(deadly().run_repro(listed("findings", "meta_aborts")).status, -SIGABRT);
  EXPECT_EQ(deadly().run_repro(listed("findings", "meta_hangs")).status, 1);
  EXPECT_EQ(deadly().run_repro(listed("reference_crashes", "eager_crashes")).status, -SIGSEGV);
}

}  // namespace
}  // namespace opconform::test
