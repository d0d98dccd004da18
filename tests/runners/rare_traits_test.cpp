// Traits that only a long run of compiled cases draws.

#include <gmock/gmock.h>

#include "tests/support/running.h"

namespace opconform::test {
namespace {

using testing::IsEmpty;

TEST(Symbols, OneGraphOfASingleOpServesSeveralSizesAndIntegers) {
  const SweepRun run({"--import", "backends", "--op", "tril", "--cases", "70", "--executor",
                      "compile:sound", "--executor", "compile:stale_integers", "--executor",
                      "compile:stale_tensors"});
  EXPECT_THAT(run.findings_on("aten::tril", "compile:sound"), IsEmpty());
  EXPECT_TRUE(run.counts("aten::tril", "compile:sound")["bindings_per_graph"].contains("3"));
  for (const auto& [executor, name] : {std::pair{"compile:stale_integers", "value symbolic_int"},
                                       {"compile:stale_tensors", "shape symbolic_size"}})
    EXPECT_EQ(run.run_repro(run.finding("aten::tril", executor, name)).status, 1) << name;
}

TEST(Modes, EachIsDrawnAndItsReproSetsIt) {
  const SweepRun run({"--import", "rewrites", "--op", "sin.default", "--cases", "50", "--executor",
                      "compile:wrong_in_inference", "--executor", "compile:wrong_without_grad",
                      "--executor", "compile:wrong_on_threads"});
  for (const auto& [executor, summary] :
       {std::pair{"compile:wrong_in_inference", "value inference_mode"},
        {"compile:wrong_without_grad", "value no_grad"},
        {"compile:wrong_on_threads", "value threads,huge"}}) {
    const Json& finding = run.finding("aten::sin", executor, summary);
    EXPECT_EQ(run.run_repro(finding).status, 1) << summary;
    EXPECT_LT(std::filesystem::file_size(run.file(finding, "case")), 8000) << summary;
  }
}

}  // namespace
}  // namespace opconform::test
