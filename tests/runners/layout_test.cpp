#include <gmock/gmock.h>

#include "tests/support/running.h"

namespace opconform::test {
namespace {

using testing::Contains;
using testing::IsEmpty;

TEST(Layout, AKernelThatTakesALayoutForGrantedIsFound) {
  const SweepRun run({"--import", "strided_ops", "--op", "strided::*", "--executor", "layout"});
  const auto on = [&](const std::string& op) {
    return run.findings_on("strided::" + op, "layout");
  };
  EXPECT_THAT(on("ignores_strides"), Contains("value noncontiguous"));
  EXPECT_THAT(on("ignores_offset"), Contains("value offset"));
  EXPECT_THAT(on("ignores_neg"), Contains("value neg"));
  EXPECT_THAT(on("trips"), Contains("spurious_error noncontiguous"));
  EXPECT_THAT(on("loses_digits"), Contains("value noncontiguous"));
  for (const char* sound : {"sound", "says_what_it_needs", "rounds_otherwise"})
    EXPECT_THAT(on(sound), IsEmpty()) << sound;
  EXPECT_GT(run.counts("strided::sound", "layout")["agree"], 50);
  EXPECT_GT(
      run.counts("strided::says_what_it_needs", "layout")["undecided_reasons"]["needs_layout"], 0);
  const Finished repros = run.run_all_repros();
  EXPECT_EQ(repros.status, 0) << repros.output;
}

TEST(Layout, ItIsInTheDefaultRunAndSparesWhatALayoutMayChange) {
  const SweepRun run({"--op", "quantile.scalar", "--op", "as_strided", "--op", "is_neg", "--op",
                      "native_batch_norm", "--op", "linalg_inv", "--op", "sum.dim_IntList"});
  EXPECT_THAT(run.findings_on("aten::quantile.scalar", "layout"), Contains("value neg"));
  for (const char* op : {"as_strided", "is_neg", "linalg_inv", "sum.dim_IntList"})
    EXPECT_THAT(run.findings_on("aten::" + std::string(op), "layout"), IsEmpty()) << op;
  EXPECT_THAT(run.findings_on("aten::native_batch_norm", "layout"),
              testing::Not(Contains("mutation expanded")));
}

}  // namespace
}  // namespace opconform::test
