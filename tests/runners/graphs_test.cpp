// Dataflow graphs, packs, and the stage at which a compiled finding first shows.

#include <gmock/gmock.h>

#include "tests/support/running.h"

namespace opconform::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Words with_ops(Words flags, const Words& ops) {
  for (const std::string& op : ops) flags.insert(flags.end(), {"--op", op});
  flags.insert(flags.end(), {"--import", "rewrites"});
  return flags;
}

std::vector<Json> findings_of(const SweepRun& run, const std::string& executor) {
  std::vector<Json> found;
  std::ranges::copy_if(run.report["findings"], std::back_inserter(found), [&](const Json& one) {
    return one["executor"] == executor && one["kind"] == "value";
  });
  return found;
}

TEST(Graphs, AFaultOfTwoOpsIsFoundAndShrunkToThem) {
  const SweepRun run(with_ops({"--graphs", "--cases", "32", "--executor",
                               "compile:drops_abs_after_neg", "--executor", "compile:keeps_all"},
                              {"neg.default", "abs.default"}));
  EXPECT_THAT(findings_of(run, "compile:keeps_all"), IsEmpty());
  const Json& finding =
      run.finding("aten::abs", "compile:drops_abs_after_neg", "value call:abs,call:neg");
  EXPECT_THAT(finding["calls"], ElementsAre("aten::neg", "aten::abs"));
  EXPECT_EQ(finding["stage"], "the backend drops_abs_after_neg");
  EXPECT_GT(finding["count"], 1);
  EXPECT_EQ(run.run_repro(finding).status, 1);
  EXPECT_EQ(run_opconform({"replay", run.file(finding, "case"), "--import", "rewrites"}).status, 1);
}

TEST(Graphs, RoundingThatJumpsIsExcusedAndAFaultBesideItIsNot) {
  const SweepRun run(
      with_ops({"--graphs", "--cases", "96", "--executor", "compile:rounds_otherwise", "--executor",
                "compile:rounds_otherwise_and_truncates"},
               {"mul.Tensor", "floor.default"}));
  EXPECT_THAT(findings_of(run, "compile:rounds_otherwise"), IsEmpty());
  EXPECT_GE(run.counts("aten::floor", "compile:rounds_otherwise")["undecided_reasons"]["rounding"],
            3);
  EXPECT_THAT(run.findings_on("aten::floor", "compile:rounds_otherwise_and_truncates"),
              testing::Contains("value call:floor,call:mul"));
}

TEST(Graphs, SoIsRoundingThatMissesAWholeNumber) {
  // The middle of eager's `linspace` is not quite 0, which is no exponent for a negative base.
  const Scratch folder;
  const Finished replay = run_opconform({"replay", folder.write("case.json", R"({
    "format": 1, "executor": "compile:aot_eager_decomp_partition", "device": "cpu", "imports": [],
    "bindings": [{"storages": [{"dtype": "float32", "on_cpu": false, "values": [-0.3]}], "symbols": [],
      "tensors": [{"name": "x", "storage": 0, "sizes": [1], "strides": [1], "offset": 0, "conj": false, "neg": false}]}],
    "calls": [
      {"op": "aten::linspace", "python": "", "arguments": [
        {"name": "start", "value": -2, "access": "read", "keyword": false},
        {"name": "end", "value": 2, "access": "read", "keyword": false},
        {"name": "steps", "value": 7, "access": "read", "keyword": false}]},
      {"op": "aten::pow.Tensor_Tensor", "python": "", "arguments": [
        {"name": "self", "value": {"tensor": 0}, "access": "read", "keyword": false},
        {"name": "exponent", "value": {"result": 0}, "access": "read", "keyword": false}]}],
    "returns": {"result": 1}, "tangents": [],
    "rules": {"results": [], "random": false, "invalid": false, "addresses_storage": false, "second_order": false, "dataflow": true}})")});
  EXPECT_THAT(replay.output, HasSubstr("undecided (rounding)"));
}

TEST(Graphs, EagerAcceptsThemAndTheyUseMostCommonOps) {
  const SweepRun run({"--graphs", "--executor", "eager", "--cases", "2000"});
  EXPECT_GE(run.report["totals"]["agree"], 1900);
  EXPECT_EQ(run.report["totals"]["both_reject"], 0);
  EXPECT_GE(run.report["ops"].size(), 150);
  EXPECT_THAT(findings_of(run, "eager"), IsEmpty());
}

TEST(Graphs, TheyGetSymbolicSizesGradientsAndTransforms) {
  const SweepRun symbolic(with_ops({"--graphs", "--cases", "8", "--executor", "aot_eager_dynamic",
                                    "--executor", "transform:transforms.traces"},
                                   {"sin.default", "add.Tensor"}));
  EXPECT_GE(symbolic.report["totals"]["bindings_per_graph"]["3"], 1);
  EXPECT_GE(symbolic.report["totals"]["agree"], 13);
  const SweepRun differentiated(with_ops({"--graphs", "--cases", "60", "--executor", "backward"},
                                         {"sin.default", "add.Tensor"}));
  EXPECT_GE(differentiated.report["totals"]["differentiated"], 40);
}

TEST(Graphs, InductorsPartsAreCountedAndTheOneAtFaultIsNamed) {
  const SweepRun run({"--graphs", "--import", "wrong_lowering", "--op", "erf.default", "--op",
                      "permute", "--cases", "12", "--executor", "compile:inductor"});
  const Json& reach = run.report["reach"]["compile:inductor"];
  EXPECT_EQ(reach["lowering:aten::erf"], true);
  EXPECT_EQ(reach["lowering:aten::cos"], false);
  EXPECT_TRUE(reach.contains("pattern:pointless_permute_pair"));
  EXPECT_THAT(run.finished.output, testing::ContainsRegex("reached .* of [0-9]+ lowerings"));
  const Json& finding = run.finding("aten::erf", "compile:inductor", "value");
  EXPECT_EQ(finding["stage"], "Inductor");
  EXPECT_EQ(finding["cured_by"], "lowering:aten::erf");
  EXPECT_THAT(run.report["causes"][0]["where"].get<std::string>(),
              testing::ContainsRegex(
                  "^Inductor, lowering aten::erf .torch/_inductor/lowering.py:[0-9]+.$"));
}

TEST(Packs, AFaultThatNeedsCompanyIsAFindingOfTwoCalls) {
  const SweepRun run(
      with_ops({"--cases", "6", "--executor", "compile:confuses_two_sines"}, {"sin.default"}));
  const std::vector<Json> findings = findings_of(run, "compile:confuses_two_sines");
  ASSERT_FALSE(findings.empty()) << run.finished.output;
  EXPECT_THAT(findings[0]["calls"], ElementsAre("aten::sin", "aten::sin"));
  EXPECT_EQ(run.run_repro(findings[0]).status, 1);
}

TEST(Packs, AMemberThatDoesNotCompileCostsTheOthersNothing) {
  const SweepRun run(
      with_ops({"--cases", "3", "--jobs", "1", "--executor", "compile:refuses_cosines"},
               {"cos.default", "exp.default", "tanh.default"}));
  EXPECT_THAT(run.findings_on("aten::cos", "compile:refuses_cosines"),
              testing::Contains("spurious_error"));
  for (const char* op : {"aten::exp", "aten::tanh"}) {
    EXPECT_THAT(run.findings_on(op, "compile:refuses_cosines"),
                testing::Not(testing::Contains(testing::StartsWith("spurious_error"))));
    EXPECT_EQ(run.counts(op, "compile:refuses_cosines")["undecided"], 0);
  }
}

TEST(Packs, AFaultOfEveryOpIsShownOnAFewAsOneCause) {
  const SweepRun run(with_ops({"--cases", "30", "--executor", "compile:drops_the_neg_bit"},
                              {"sin.default", "exp.default", "tanh.default", "sinh.default",
                               "atan.default", "erf.default", "expm1.default"}));
  EXPECT_THAT(run.finished.output, HasSubstr("wrong with the trigger neg"));
  const std::vector<Json> findings = findings_of(run, "compile:drops_the_neg_bit");
  ASSERT_THAT(findings, testing::SizeIs(testing::AllOf(testing::Ge(1), testing::Le(4))));
  for (const Json& finding : findings) EXPECT_EQ(finding["cause"], findings[0]["cause"]);
}

TEST(Stages, AFaultBeforeAUsersBackendIsNotLaidOnIt) {
  const SweepRun run(
      with_ops({"--cases", "1", "--executor", "compile:keeps_all"}, {"linalg_matrix_rank.out"}));
  EXPECT_EQ(run.finding("aten::linalg_matrix_rank.out", "compile:keeps_all", "value")["stage"],
            "AOTAutograd");
  EXPECT_THAT(run.finished.output, HasSubstr("It first shows in AOTAutograd."));
}

}  // namespace
}  // namespace opconform::test
