// The executors that run from Python without compiling.

#include <gmock/gmock.h>

#include <set>

#include "tests/support/running.h"

namespace opconform::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

const SweepRun& custom() {
  static const SweepRun run({"--import", "custom_ops", "--op", "custom::*", "--executor",
                             "functionalize_mode", "--executor", "fake", "--executor",
                             "forward_ad"});
  return run;
}

TEST(CustomOps, UndeclaredWritesAndAliasesAreLaidOnTheOp) {
  for (const auto& [op, kind] : {std::pair{"custom::hidden_write", "mutation"},
                                 {"custom::hidden_alias", "aliasing"},
                                 {"custom::shared_results", "aliasing"}}) {
    EXPECT_THAT(custom().findings_on(op, "eager"), Contains(kind)) << op;
    EXPECT_THAT(custom().findings_on(op, "functionalize_mode"), testing::Not(Contains(kind))) << op;
  }
}

TEST(CustomOps, ADeclaredWriteWorksUnderTheFunctionalMode) {
  EXPECT_THAT(custom().findings_on("custom::fill", "functionalize_mode"), IsEmpty());
  EXPECT_GT(custom().counts("custom::fill", "functionalize_mode")["agree"], 80);
}

TEST(CustomOps, WrongFakeKernelsAreFound) {
  EXPECT_THAT(custom().findings_on("custom::fake_shape", "fake"), ElementsAre("shape"));
  EXPECT_THAT(custom().findings_on("custom::fake_dtype", "fake"), Contains("dtype dtype:double"));
  EXPECT_THAT(custom().findings_on("custom::fake_stride", "fake"),
              ElementsAre("stride noncontiguous"));
  EXPECT_THAT(custom().findings_on("custom::fake_device", "fake"), ElementsAre("dtype"));
}

TEST(CustomOps, WrongForwardFormulasAreFound) {
  EXPECT_THAT(custom().findings_on("custom::right_tangent", "forward_ad"), IsEmpty());
  EXPECT_GT(custom().counts("custom::right_tangent", "forward_ad")["agree"], 60);
  EXPECT_THAT(custom().findings_on("custom::wrong_tangent", "forward_ad"), Contains("tangent"));
  EXPECT_THAT(custom().findings_on("custom::nan_tangent", "forward_ad"), Contains("tangent"));
  EXPECT_THAT(custom().findings_on("custom::zero_times_pole", "forward_ad"),
              testing::Not(Contains("tangent")));
  EXPECT_THAT(custom().findings_on("custom::wrong_second_tangent", "forward_ad"),
              Contains("tangent second_order"));
}

TEST(CustomOps, EveryReproShowsItsMismatch) {
  const Finished repros = custom().run_all_repros();
  EXPECT_EQ(repros.status, 0) << repros.output;
}

TEST(ForwardAd, KinksAreNoFindingsAndASecondDerivativeCanBe) {
  const SweepRun run({"--op", "relu", "--op",       "abs",        "--op",       "max.dim", "--op",
                      "sin_", "--op", "linalg_det", "--op",       "as_strided", "--op",    "igamma",
                      "--op", "sort", "--executor", "forward_ad", "--cases",    "200"});
  EXPECT_EQ(run.counts("aten::igamma", "forward_ad")["agree"], 0);
  EXPECT_GT(run.counts("aten::igamma", "forward_ad")["undecided_reasons"]["no_forward_formula"],
            100);
  for (const char* op : {"aten::relu", "aten::abs", "aten::max.dim", "aten::sin_", "aten::sort",
                         "aten::as_strided"}) {
    EXPECT_THAT(run.findings_on(op, "forward_ad"),
                testing::Each(testing::Not(StartsWith("tangent"))))
        << op;
    EXPECT_GT(run.counts(op, "forward_ad")["agree"], 80) << op;
  }
  EXPECT_EQ(
      run.run_repro(run.finding("aten::linalg_det", "forward_ad", "tangent second_order")).status,
      1);
}

TEST(ForwardAd, ALostTangentIsAFindingOnlyWhereReverseModeHasADerivative) {
  const SweepRun run({"--op", "scatter_reduce.two", "--op", "detach", "--op", "special_airy_ai",
                      "--executor", "forward_ad"});
  EXPECT_EQ(run.run_repro(run.finding("aten::scatter_reduce.two", "forward_ad", "tangent")).status,
            1);
  for (const char* op : {"aten::detach", "aten::special_airy_ai"})
    EXPECT_THAT(run.findings_on(op, "forward_ad"), testing::IsEmpty()) << op;
}

TEST(ForwardAd, TheTangentStorageFaultIsFoundWhenPlanted) {
  const SweepRun run(
      {"--import", "tangent_storage_fault", "--op", "as_strided", "--executor", "forward_ad"});
  EXPECT_EQ(
      run.run_repro(run.finding("aten::as_strided", "forward_ad", "tangent tangent_layout")).status,
      1);
}

TEST(FunctionalizeFunc, ItsRefusalOfCompositeWritesIsOneCause) {
  const SweepRun run({"--op", "square_", "--op", "matmul.out", "--op", "arccos_", "--op",
                      "add_.Tensor", "--executor", "functionalize_func"});
  std::set<std::string> causes;
  for (const char* op : {"aten::square_", "aten::matmul.out", "aten::arccos_"})
    causes.insert(run.finding(op, "functionalize_func", "spurious_error")["cause"]);
  EXPECT_EQ(causes.size(), 1);
  EXPECT_GT(run.counts("aten::add_.Tensor", "functionalize_func")["agree"], 50);
}

TEST(PublicNames, LintFailsOnOneThatDoesNotReachItsOverload) {
  const Scratch folder;
  const auto lint = [&](const std::string& op) {
    return run_opconform({"db", "lint", "--db",
                          folder.write("my.yaml", "format: 1\nops:\n  - name: " + op +
                                                      "\n    python: torch.add\n")});
  };
  EXPECT_EQ(lint("add.Tensor").status, 0);
  EXPECT_THAT(lint("add.Scalar").output,
              HasSubstr("my.yaml:4:13: no sample reaches its op by this public name"));
}

}  // namespace
}  // namespace opconform::test
