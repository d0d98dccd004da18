#include <gmock/gmock.h>

#include "tests/support/running.h"

namespace opconform::test {
namespace {

TEST(Export, AWrongDecompositionIsFound) {
  const SweepRun run({"--import", "wrong_decomposition", "--op", "hardsigmoid", "--op", "silu_",
                      "--op", "nonzero", "--executor", "export", "--cases", "2"});
  EXPECT_EQ(run.run_repro(run.finding("aten::hardsigmoid", "export", "value")).status, 1);
  for (const char* sound : {"aten::silu_", "aten::nonzero"}) {
    EXPECT_THAT(run.findings_on(sound, "export"), testing::IsEmpty()) << sound;
    EXPECT_GT(run.counts(sound, "export")["agree"], 0) << sound;
  }
}

}  // namespace
}  // namespace opconform::test
