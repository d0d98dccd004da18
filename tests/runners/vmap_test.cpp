#include <gmock/gmock.h>

#include "tests/support/running.h"

namespace opconform::test {
namespace {

using testing::Contains;
using testing::IsEmpty;

TEST(Vmap, AWrongBatchingRuleIsFoundAndAMissingOneIsNot) {
  const SweepRun run({"--import", "batching_rules", "--op", "batched::*", "--op", "add_.Tensor",
                      "--op", "linalg_cholesky", "--op", "view_as_complex", "--executor", "vmap",
                      "--allow-untested"});
  const auto on = [&](const std::string& op) { return run.findings_on(op, "vmap"); };
  EXPECT_THAT(on("batched::assumes_dim_zero"), Contains("value"));
  EXPECT_THAT(on("batched::mixes_members"), Contains("value"));
  EXPECT_THAT(on("batched::fails_an_assert"), Contains("spurious_error"));
  EXPECT_THAT(on("batched::has_no_rule"), IsEmpty());
  EXPECT_EQ(run.counts("batched::has_no_rule", "vmap")["agree"], 0);
  for (const char* sound : {"batched::sound", "aten::linalg_cholesky"}) {
    EXPECT_THAT(on(sound), IsEmpty()) << sound;
    EXPECT_GT(run.counts(sound, "vmap")["agree"], 50) << sound;
  }
  EXPECT_GT(run.counts("aten::add_.Tensor", "vmap")["agree"], 50);
  const Finished repros = run.run_all_repros();
  EXPECT_EQ(repros.status, 0) << repros.output;
}

}  // namespace
}  // namespace opconform::test
