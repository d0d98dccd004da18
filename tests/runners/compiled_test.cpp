// torch.compile, and the ways in which it could pass without having compiled anything.

#include <gmock/gmock.h>

#include "tests/support/running.h"

namespace opconform::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const SweepRun& backends() {
  static const SweepRun run({"--import", "backends", "--op", "neg", "--op", "equal", "--cases", "8",
                             "--executor", "compile:sound", "--executor", "compile:drops_nan",
                             "--executor", "compile:gives_up_quietly"});
  return run;
}

void expect_only_undecided(const Json& counts, const char* reason) {
  EXPECT_EQ(counts["agree"], 0) << counts;
  EXPECT_EQ(counts["mismatch"], 0) << counts;
  EXPECT_TRUE(counts["undecided_reasons"].contains(reason)) << counts;
}

TEST(Compiled, ARegisteredBackendIsTestedWithSeveralDrawsForEachGraph) {
  EXPECT_THAT(backends().findings_on("aten::neg", "compile:sound"), IsEmpty());
  const Json& counts = backends().counts("aten::neg", "compile:sound");
  EXPECT_EQ(counts["cases"], 8);
  EXPECT_GE(counts["redraws"], 4 * counts["agree"].get<int>());
  EXPECT_GE(counts["agree"], 6);
}

TEST(Compiled, SpecialValuesAreAmongTheDraws) {
  EXPECT_THAT(backends().findings_on("aten::neg", "compile:drops_nan"),
              testing::Contains("value nan"));
  EXPECT_EQ(backends()
                .run_repro(backends().finding("aten::neg", "compile:drops_nan", "value nan"))
                .status,
            1);
}

TEST(Compiled, AGraphBreakIsUndecided) {
  const SweepRun run({"--op", "set_.source_Storage", "--executor", "aot_eager", "--cases", "3"});
  expect_only_undecided(run.counts("aten::set_.source_Storage", "aot_eager"), "graph_break");
  EXPECT_EQ(run.finished.status, 3);
  expect_only_undecided(backends().counts("aten::equal", "compile:sound"), "data_dependent");
}

TEST(Compiled, ASilentFallbackIsUndecided) {
  const Json& counts = backends().counts("aten::neg", "compile:gives_up_quietly");
  expect_only_undecided(counts, "not_compiled");
}

TEST(Compiled, TheRecompileLimitIsUndecided) {
  const SweepRun run(
      {"--import", "no_recompiles", "--op", "neg", "--executor", "aot_eager", "--cases", "3"});
  expect_only_undecided(run.counts("aten::neg", "aot_eager"), "recompile_limit");
}

TEST(Compiled, AnExecutorThatCannotStartIsOneError) {
  const Scratch folder;
  const auto failure = [&](const char* executor, const Words& environment) {
    const Finished run = run_opconform({"run", "--import", "backends", "--op", "neg", "--executor",
                                        executor, "--out", folder.path()},
                                       environment);
    EXPECT_EQ(run.status, 2);
    return run.output;
  };
  EXPECT_THAT(failure("compile:refuses", {}), HasSubstr("this backend cannot start"));
  EXPECT_THAT(failure("aot_eager", {"TORCHDYNAMO_DISABLE=1"}), HasSubstr("not_compiled"));
}

TEST(Compiled, ACaseIsTracedAsItsReproWouldBe) {
  const SweepRun run({"--import", "backends", "--op", "neg", "--cases", "1", "--executor",
                      "compile:wants_source"});
  EXPECT_EQ(run.counts("aten::neg", "compile:wants_source")["agree"], 1);
}

TEST(Compiled, CodeThatDoesNotCompileIsAFindingWhateverItsFileIsCalled) {
  const SweepRun run({"--import", "backends", "--op", "neg", "--cases", "1", "--executor",
                      "compile:writes_bad_code"});
  EXPECT_EQ(run.finding("aten::neg", "compile:writes_bad_code", "spurious_error")["subject"],
            "RuntimeError: the generated C++ does not compile: error: no match for call");
}

TEST(Compiled, EachBuiltInBackendRunsOpsAndMutatingCustomOps) {
  const Words executors{"aot_eager", "aot_eager_dynamic", "compile:aot_eager_decomp_partition",
                        "compile:inductor"};
  Words flags{"--import", "custom_ops", "--op", "custom::fill", "--op", "sin", "--cases", "1"};
  for (const std::string& executor : executors) flags.insert(flags.end(), {"--executor", executor});
  const SweepRun run(flags);
  ASSERT_EQ(run.report["ops"].size(), 8);
  for (const Json& op : run.report["ops"]) EXPECT_EQ(op["agree"], 1) << op;
}

TEST(Compiled, AKernelOfInductorsGetsAFloatThatIsASymbol) {
  const SweepRun run(
      {"--op", "_local_scalar_dense", "--executor", "compile:inductor", "--cases", "1"});
  EXPECT_EQ(run.report["totals"]["agree"], 1) << run.report["totals"];
}

TEST(Compiled, MatrixRankNeverWritesItsOut) {
  const SweepRun run({"--op", "linalg_matrix_rank.out", "--executor", "aot_eager", "--cases", "1"});
  const Json& finding = run.finding("aten::linalg_matrix_rank.out", "aot_eager", "value");
  EXPECT_EQ(finding["subject"], "result holds [77]");
  EXPECT_EQ(run.run_repro(finding).status, 1);
}

TEST(Confirm, GivesEachFindingARowAndRanksThoseThatReachCompileFirst) {
  const SweepRun run({"--op", "neg.out", "--op", "aminmax.out", "--cases", "3", "--executor",
                      "functionalize", "--confirm", "fake", "--confirm", "aot_eager"});
  EXPECT_EQ(run.finding("aten::neg.out", "functionalize", "missing_error out_dtype")["row"],
            "neg.out float32 -> float64: eager raises, functionalize ok, fake ok, aot_eager ok, "
            "functionalize_func ok");
  EXPECT_EQ(run.finding("aten::aminmax.out", "functionalize",
                        "missing_error out_dtype")["confirm"]["aot_eager"]["verdict"],
            "both_reject");
  EXPECT_EQ(run.report["findings"][0]["op"], "aten::neg.out");
}

TEST(Doctor, SaysWhatWorksAndWhatWouldFixTheRest) {
  const Finished doctor =
      run_opconform({"doctor", "--executor", "fake", "--executor", "compile:absent"});
  EXPECT_THAT(doctor.output, testing::ContainsRegex("fake +works"));
  EXPECT_THAT(doctor.output, HasSubstr("--import the module that registers the backend"));
  EXPECT_THAT(doctor.output, HasSubstr("has no CUDA; name another with --python"));
}

}  // namespace
}  // namespace opconform::test
