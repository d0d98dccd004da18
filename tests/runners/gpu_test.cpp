// What a machine with a GPU does to a run, played by stand-ins.

#include <gmock/gmock.h>

#include "harness/system/process.h"
#include "harness/workers/cuda_library.h"
#include "tests/support/running.h"

namespace opconform::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

Words like_a_gpu(const Words& ops, Words flags) {
  flags.insert(flags.end(), {"--import", "toy_gpu", "--device", "toy", "--executor", "eager"});
  for (const std::string& op : ops) flags.insert(flags.end(), {"--op", op});
  return flags;
}

/// A Python that imports the module as it starts.
std::string python_with(const std::string& module, const Scratch& folder) {
  folder.write("sitecustomize.py", "import " + module + "\n");
  std::string python = folder.write("python", "#!/bin/sh\nPYTHONPATH=" + folder.path().string() +
                                                  ":$PYTHONPATH exec python \"$@\"\n");
  std::filesystem::permissions(python, std::filesystem::perms::owner_all);
  return python;
}

TEST(Gpu, OneInSightDoesNotKeepCompiledExecutorsFromTheCpu) {
  const Scratch folder;
  const SweepRun run({"--python", python_with("sees_a_gpu", folder), "--op", "cos", "--executor",
                      "aot_eager", "--cases", "2"});
  EXPECT_EQ(run.finished.status, 0) << run.finished.output;
  EXPECT_GT(run.report["totals"]["agree"], 0);
}

TEST(Gpu, ADeviceThatAutogradWouldStartThreadsForLeavesGradientsTested) {
  const Scratch folder;
  const SweepRun run({"--python", python_with("toy", folder), "--op", "cos", "--executor",
                      "aot_eager", "--executor", "backward", "--cases", "3"});
  EXPECT_EQ(run.finished.status, 0) << run.finished.output;
  for (const char* executor : {"aot_eager", "backward"})
    EXPECT_GT(run.counts("aten::cos", executor)["differentiated"], 0);
}

TEST(Gpu, ItsErrorsAreToldApartAndJobsAreAsManyAsFit) {
  const SweepRun run(like_a_gpu({"tan", "erf", "sign"}, {"--cases", "1", "--allow-untested"}));
  if (usable_processors() > 1) {
    EXPECT_THAT(run.finished.output, HasSubstr("Using 1 job, as no more fit on toy"));
  }
  EXPECT_EQ(run.counts("aten::tan", "eager")["undecided_reasons"]["out_of_memory"], 1);
  EXPECT_EQ(run.counts("aten::erf", "eager")["undecided_reasons"]["missing_kernel"], 1);
  EXPECT_EQ(run.counts("aten::sign", "eager")["agree"], 1);
  EXPECT_EQ(run.report["findings"], Json::array());
}

TEST(Gpu, ALaunchErrorIsChargedToItsCase) {
  const Scratch folder;
  const std::string scalar = folder.write(
      "case.json", R"({"format": 1, "executor": "eager", "device": "toy", "imports": [],
    "bindings": [{"storages": [{"dtype": "float32", "on_cpu": false, "values": [1]}], "symbols": [],
      "tensors": [{"name": "self", "storage": 0, "sizes": [], "strides": [], "offset": 0, "conj": false, "neg": false}]}],
    "calls": [{"op": "aten::sin", "python": "", "arguments": [{"name": "self", "value": {"tensor": 0}, "access": "read", "keyword": false}]}],
    "returns": {"result": 0}, "tangents": [],
    "rules": {"results": [], "random": false, "invalid": false, "addresses_storage": false, "second_order": false}})");
  const Finished replay = run_opconform({"replay", scalar, "--import", "toy_gpu"});
  EXPECT_EQ(replay.status, 1);
  EXPECT_THAT(replay.output, HasSubstr("left the device in an error state"));
}

TEST(Gpu, AWorkerThatCannotStartSaysWhy) {
  const SweepRun run(like_a_gpu({"neg"}, {}), {"TOY_IS_FULL=1"});
  EXPECT_EQ(run.finished.status, 3);
  EXPECT_THAT(run.finished.output,
              HasSubstr("error: a worker cannot start on toy: CUDA error: out of memory"));
}

TEST(Gpu, AWorkerThatLoadsALibraryLateIsKept) {
  const SweepRun run(like_a_gpu({"neg"}, {"--cases", "9000", "--verbose"}));
  const std::string& log = run.finished.output;
  EXPECT_GT(run.report["totals"]["agree"], 5000);
  ASSERT_THAT(log, HasSubstr("started worker"));
  EXPECT_EQ(log.find("started worker"), log.rfind("started worker")) << log;
}

TEST(Gpu, ReducedPrecisionAllowsTf32InProductsAndNothingElse) {
  const SweepRun exact(like_a_gpu({"mm"}, {"--cases", "30"}));
  EXPECT_THAT(exact.findings_on("aten::mm", "eager"), Contains(testing::StartsWith("value")));
  const SweepRun reduced(
      like_a_gpu({"mm", "bmm", "exp"}, {"--cases", "30", "--reduced-precision"}));
  EXPECT_THAT(reduced.findings_on("aten::mm", "eager"),
              testing::Not(Contains(testing::StartsWith("value"))));
  EXPECT_THAT(reduced.findings_on("aten::bmm", "eager"), Contains("value"));
  EXPECT_THAT(reduced.findings_on("aten::exp", "eager"), Contains("value"));
}

TEST(Gpu, TheSupportLibraryHasNoRuntimeOfItsOwn) {
  if (find_nvcc().empty()) GTEST_SKIP() << "there is no nvcc";
  const Finished linked = run_program({"ldd", provide_cuda_library()});
  EXPECT_THAT(linked.output, testing::ContainsRegex("libcudart.so.[0-9]+ => /"));
}

}  // namespace
}  // namespace opconform::test
