#include <gmock/gmock.h>

#include <algorithm>

#include "core/util/files.h"
#include "tests/support/running.h"

namespace opconform::test {
namespace {

using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const SweepRun& formulas() {
  static const SweepRun run(
      {"--import", "formulas", "--op", "formula::*", "--executor", "backward", "--cases", "200"});
  return run;
}

Words on_formula(const std::string& name) {
  return formulas().findings_on("formula::" + name, "backward");
}

void expect_short_repros_that_show(const SweepRun& run) {
  for (const Json& finding : run.report["findings"])
    EXPECT_LT(std::ranges::count(read_file(run.file(finding, "repro")), '\n'), 40) << finding;
  const Finished repros = run.run_all_repros();
  EXPECT_EQ(repros.status, 0) << repros.output;
}

TEST(Backward, AFormulaThatIsWrongOnlyForSomeCallsIsFoundWithItsTrigger) {
  EXPECT_THAT(on_formula("averages_broadcast"), Contains("gradient broadcast"));
  EXPECT_THAT(on_formula("ignores_cotangent_strides"), Contains("gradient cotangent_layout"));
  EXPECT_THAT(on_formula("wrong_second"), Contains("gradient second_order"));
  EXPECT_THAT(on_formula("wrong_third"), Contains("gradient third_order"));
  EXPECT_THAT(on_formula("forgets_conj"), Contains("gradient dtype:complex"));
  EXPECT_THAT(on_formula("wrong_in_half"), Contains("gradient dtype:half"));
  EXPECT_THAT(on_formula("wrong_beside_nan"), Contains("gradient nan"));
  EXPECT_THAT(on_formula("wrong_float32"), Contains("gradient"));
  EXPECT_THAT(on_formula("raises"), Contains("spurious_error backward"));
  EXPECT_THAT(on_formula("hides_what_it_saved"), Contains("missing_error overwritten,backward"));
}

TEST(Backward, AnyValidSubgradientIsRightAndNoOtherIs) {
  for (const char* sound :
       {"sound_kink", "sound_tie", "sound_square", "sound_product", "sound_float32"}) {
    EXPECT_THAT(on_formula(sound), IsEmpty()) << sound;
    EXPECT_GT(formulas().counts("formula::" + std::string(sound), "backward")["agree"], 50)
        << sound;
  }
  for (const char* wrong : {"no_subgradient", "wrong_beside_kink", "gives_each_tied_all"})
    EXPECT_THAT(on_formula(wrong), Contains(HasSubstr("gradient"))) << wrong;
}

TEST(Backward, AnOpWithNoFormulaIsReportedAsUntested) {
  EXPECT_EQ(formulas().report["untested"],
            Json::array({"formula::has_none", "formula::has_none_either"}));
  EXPECT_THAT(formulas().finished.output, HasSubstr("untested for 2 with no formula"));
  EXPECT_EQ(formulas().finished.status, 3);
}

TEST(Backward, ReprosAreShortAndShowBothGradients) {
  expect_short_repros_that_show(formulas());
  EXPECT_THAT(formulas()
                  .run_repro(formulas().finding("formula::wrong_float32", "backward", "gradient"))
                  .output,
              testing::ContainsRegex("finite differences: [0-9.]+\nbackward: [0-9.]+"));
}

TEST(Backward, WhatPyTorchMeansToDoIsNoFindingButAFaultBesideItIs) {
  const Scratch folder;
  const std::string entries = folder.write("my.yaml", R"(format: 1
ops:
  - {name: "formula::no_subgradient", gradient: generic}
  - {name: "formula::wrong_second", gradient: generic}
  - {name: "formula::forgets_conj", gradient: surrogate}
  - {name: "formula::wrong_in_half", gradient: surrogate}
)");
  Words flags{"--executor", "backward", "--import",        "formulas",
              "--db",       entries,    "--allow-untested"};
  const Words sound{"sort",
                    "median",
                    "mode",
                    "embedding",
                    "linalg_cholesky",
                    "relu_",
                    "_cast_Half",
                    "formula::no_subgradient",
                    "formula::forgets_conj"};
  for (const Words& ops :
       {sound, Words{"mse_loss", "formula::wrong_second", "formula::wrong_in_half"}}) {
    for (const std::string& op : ops) flags.insert(flags.end(), {"--op", op});
  }
  const SweepRun run(flags);
  for (const std::string& op : sound) {
    EXPECT_THAT(run.findings_on(op.starts_with("formula") ? op : "aten::" + op, "backward"),
                Each(testing::Not(testing::StartsWith("gradient"))))
        << op;
  }
  EXPECT_THAT(run.findings_on("aten::mse_loss", "backward"), Contains("gradient broadcast"));
  EXPECT_THAT(run.findings_on("formula::wrong_second", "backward"),
              Contains("gradient second_order"));
  EXPECT_THAT(run.findings_on("formula::wrong_in_half", "backward"),
              Contains("gradient dtype:half"));
}

TEST(Backward, ProgramsThatStopAGradientByDesignAreNoFindings) {
  const SweepRun run({"--programs", "--executor", "backward", "--op",
                      "special_hermite_polynomial_he", "--op", "detach", "--op", "mul_.Tensor",
                      "--cases", "600", "--allow-untested"});
  EXPECT_GT(run.report["totals"]["differentiated"], 50);
  for (const Json& finding : run.report["findings"])
    EXPECT_NE(finding["kind"], "gradient") << finding;
}

SweepRun with_backends(const Words& backends, Words flags) {
  flags.insert(flags.end(), {"--import", "backward_backends"});
  for (const std::string& backend : backends)
    flags.insert(flags.end(), {"--executor", "compile:" + backend});
  return SweepRun(flags);
}

TEST(CompiledBackward, ANaNResultHasNoSlopeButTheNumbersBesideItDo) {
  const Scratch folder;
  const std::string entries = folder.write("domains.yaml", R"(format: 1
ops:
  - {name: log.default, args: {self: {shape: [2], value: [-1, 2]}}}
  - {name: log2.default, args: {self: {shape: [2], value: [3, 2]}}}
)");
  const SweepRun run = with_backends(
      {"doubles", "makes_nan"},
      {"--op", "log.default", "--op", "log2.default", "--db", entries, "--cases", "1"});
  EXPECT_THAT(run.findings_on("aten::log", "compile:makes_nan"), IsEmpty());
  EXPECT_THAT(run.findings_on("aten::log2", "compile:makes_nan"),
              ElementsAre("gradient nan_gradient"));
  EXPECT_THAT(run.findings_on("aten::log", "compile:doubles"), ElementsAre("gradient"));
}

TEST(CompiledBackward, IsHeldToEagersByDefault) {
  const Scratch folder;
  const std::string tied = folder.write(
      "tied.yaml",
      "format: 1\nops:\n  - {name: max.default, args: {self: {shape: [3], value: [2, 1, 2]}}}\n");
  const SweepRun run = with_backends(
      {"sound_backward", "doubles", "fails", "makes_nan", "splits_otherwise", "detaches"},
      {"--op", "max.default", "--db", tied, "--cases", "1"});
  const auto on = [&](const std::string& backend) {
    return run.findings_on("aten::max", "compile:" + backend);
  };
  EXPECT_THAT(on("sound_backward"), IsEmpty());
  EXPECT_EQ(run.counts("aten::max", "compile:sound_backward")["differentiated"], 1);
  EXPECT_THAT(on("doubles"), ElementsAre("gradient"));
  EXPECT_THAT(on("detaches"), ElementsAre("gradient"));
  EXPECT_THAT(on("fails"), ElementsAre("spurious_error backward"));
  EXPECT_THAT(on("makes_nan"), ElementsAre("gradient nan_gradient"));
  EXPECT_THAT(on("splits_otherwise"), ElementsAre("gradient tie"));
  expect_short_repros_that_show(run);
}

TEST(CompiledBackward, MustNoticeThatASavedTensorWasOverwritten) {
  const SweepRun run = with_backends({"keeps_no_version"}, {"--op", "sin", "--cases", "12"});
  EXPECT_THAT(run.findings_on("aten::sin", "compile:keeps_no_version"),
              Contains("missing_error overwritten,backward"));
  EXPECT_NEAR(run.counts("aten::sin", "compile:keeps_no_version")["differentiated"].get<double>(),
              3, 1);
}

TEST(CompiledBackward, ProgramsAreDifferentiatedToo) {
  const SweepRun run =
      with_backends({"doubles"}, {"--programs", "--op", "mul_.Tensor", "--cases", "6"});
  const auto& findings = run.report["findings"];
  EXPECT_TRUE(
      std::ranges::any_of(findings, [](const Json& one) { return one["kind"] == "gradient"; }));
}

}  // namespace
}  // namespace opconform::test
