#include <gmock/gmock.h>

#include "tests/support/running.h"

namespace opconform::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

TEST(Transform, WhatAUsersFunctionMakesIsHeldToEager) {
  const std::string prefix = "transform:transforms.";
  const SweepRun run({"--op", "atan2", "--cases", "4", "--executor", prefix + "traces",
                      "--executor", prefix + "swaps_operands", "--executor", prefix + "lacks_an_op",
                      "--executor", prefix + "breaks"});
  EXPECT_GT(run.counts("aten::atan2", prefix + "traces")["agree"], 1);
  EXPECT_EQ(run.counts("aten::atan2", prefix + "traces")["mismatch"], 0);
  EXPECT_GT(run.counts("aten::atan2", prefix + "lacks_an_op")["undecided_reasons"]["unsupported"],
            1);
  EXPECT_THAT(run.findings_on("aten::atan2", prefix + "breaks"), Contains("spurious_error"));
  const Json& wrong = run.finding("aten::atan2", prefix + "swaps_operands", "value");
  EXPECT_EQ(run.run_repro(wrong).status, 1);

  const Finished replay = run_opconform({"replay", run.file(wrong, "case")});
  EXPECT_EQ(replay.status, 2);
  EXPECT_THAT(replay.output, HasSubstr("--import transforms"));
}

TEST(Transform, AFunctionThatIsNotThereIsBadUsage) {
  const Scratch folder;
  const Finished run = run_opconform({"run", "--op", "atan2", "--executor",
                                      "transform:transforms.absent", "--out", folder.path()});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.output, HasSubstr("'transforms' has no attribute 'absent'"));
}

}  // namespace
}  // namespace opconform::test
