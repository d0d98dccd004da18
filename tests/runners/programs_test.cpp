// View and mutation programs on real PyTorch.

#include <gmock/gmock.h>

#include "core/util/files.h"
#include "reports/json/case_file.h"
#include "tests/support/running.h"

namespace opconform::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

const SweepRun& native() {
  static const SweepRun run(
      {"--programs", "--cases", "600", "--executor", "eager", "--executor", "functionalize"});
  return run;
}

std::vector<Json> findings_where(const SweepRun& run, const char* key, const Json& value) {
  std::vector<Json> found;
  for (const Json& finding : run.report["findings"]) {
    if (finding[key] == value) found.push_back(finding);
  }
  return found;
}

TEST(Programs, EagerAcceptsThemAndFindsNothing) {
  const Json& totals = native().report["totals"];
  EXPECT_EQ(totals["cases"], 1200);
  EXPECT_GE(totals["reference_ok"], 1200 * 0.95);
  EXPECT_THAT(findings_where(native(), "executor", "eager"), IsEmpty());
}

TEST(Programs, TheLostWriteThroughUnfoldIsOneCauseWithAPlainRepro) {
  const Json& finding =
      native().finding("aten::add_.Tensor", "functionalize", "mutation view:unfold");
  EXPECT_THAT(read_file(native().file(finding, "repro")), HasSubstr("x.unfold(0, 1, 2).add_(2)"));
  for (const Json& other : native().report["findings"]) {
    const bool unfolds = std::ranges::count(other["trigger"], Json("view:unfold")) > 0;
    if (unfolds && (other["kind"] == "value" || other["kind"] == "mutation")) {
      EXPECT_EQ(other["cause"], finding["cause"]) << other;
    }
  }
  const Finished repros = native().run_all_repros();
  EXPECT_EQ(repros.status, 0) << repros.output;
}

TEST(Programs, OneThatShrinksToACallIsThatOpsFinding) {
  const Words flags{"--op", "polygamma_", "--executor", "functionalize", "--cases", "10"};
  Words as_programs = flags;
  as_programs.emplace_back("--programs");
  const auto id_in = [](const SweepRun& run) {
    return run.finding("aten::polygamma_", "functionalize", "spurious_error")["id"];
  };
  EXPECT_EQ(id_in(SweepRun(as_programs)), id_in(SweepRun(flags)));
}

TEST(Programs, AnOpThatNoneCanUseIsAnError) {
  const Scratch folder;
  // The others change the layout of their operand, though PyTorch does not tag them so.
  const Finished run =
      run_opconform({"run", "--programs", "--op", "zeros", "--op", "set_data", "--op",
                     "shallow_copy_data_", "--op", "_resize_output_", "--out", folder.path()});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.output, HasSubstr("no program can use"));
}

TEST(Programs, AViewReplayedWithAnOldIntegerIsFoundOnlyWhenPlanted) {
  const SweepRun run({"--programs", "--op", "select.int", "--cases", "4", "--seed", "3",
                      "--executor", "aot_eager_dynamic", "--import", "stale_replay"});
  const auto values = findings_where(run, "kind", "value");
  ASSERT_FALSE(values.empty()) << run.finished.output;
  const Json& finding = values[0];
  const Case program = load_case(run.file(finding, "case")).program;
  EXPECT_LE(program.calls.size(), 2);
  EXPECT_LE(program.bindings.size(), 3);
  EXPECT_THAT(finding["trigger"].get<Words>(), Contains("symbolic_int"));
  EXPECT_EQ(finding["bindings_per_graph"], 2);
  EXPECT_EQ(run.run_repro(finding).status, 1);
  const Finished unplanted = run_opconform({"replay", run.file(finding, "case"), "--no-import"});
  EXPECT_EQ(unplanted.status, 0) << unplanted.output;
  // Another executor keeps the dynamic shapes of the case.
  const Finished elsewhere = run_opconform(
      {"replay", run.file(finding, "case"), "--import", "stale_replay", "--executor", "aot_eager"});
  EXPECT_EQ(elsewhere.status, 1) << elsewhere.output;
}

TEST(Programs, ABackendThatDropsANeededCopyIsFound) {
  const SweepRun run({"--programs", "--op", "slice.Tensor", "--op", "clone", "--op", "copy_",
                      "--cases", "40", "--executor", "compile:drops_clones", "--executor",
                      "compile:sound", "--import", "backends"});
  EXPECT_THAT(findings_where(run, "executor", "compile:sound"), IsEmpty());
  const auto found = findings_where(run, "executor", "compile:drops_clones");
  ASSERT_FALSE(found.empty()) << run.finished.output;
  EXPECT_THAT(read_file(run.file(found[0], "repro")), HasSubstr(".clone()"));
  EXPECT_EQ(run.run_repro(found[0]).status, 1);
}

TEST(Programs, AnIgnoredGuardIsShownWithTheFinding) {
  const SweepRun run({"--programs", "--op", "select.int", "--cases", "4", "--seed", "3",
                      "--executor", "compile:bakes_integers", "--import", "ignored_guard"});
  const auto findings = findings_where(run, "kind", "mutation");
  ASSERT_FALSE(findings.empty()) << run.finished.output;
  ASSERT_TRUE(findings[0].contains("warnings")) << findings[0];
  EXPECT_THAT(findings[0]["warnings"][0].get<std::string>(),
              testing::ContainsRegex("^Ignored guard .*97"));
}

}  // namespace
}  // namespace opconform::test
