// The whole device path, on the toy backend.

#include <gmock/gmock.h>

#include "harness/system/process.h"
#include "tests/support/running.h"

namespace opconform::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

Words on_toy(const char* module, const Words& ops, Words flags) {
  flags.insert(flags.end(), {"--import", module, "--device", "toy"});
  for (const std::string& op : ops) flags.insert(flags.end(), {"--op", op});
  return flags;
}

const SweepRun& faults() {
  static const SweepRun run(on_toy("toy_faults", {"cos", "zero_", "trace", "softshrink", "sigmoid"},
                                   {"--executor", "eager"}));
  return run;
}

const SweepRun& deaths() {
  static const SweepRun run(
      on_toy("toy_faults", {"sinh", "tanh"}, {"--executor", "eager", "--cases", "20"}),
      {"TOY_WITHOUT_SUPPORT=1"});
  return run;
}

TEST(Device, ACleanBackendGivesNoFindingsAndWhatItLacksIsListed) {
  const SweepRun run(on_toy("toy",
                            {"aten::a[c-z]*", "aten::m[a-e]*", "aten::t[a-r]*", "aten::randn",
                             "view", "set_.*", "get_device", "quantile.*", "linalg_qr"},
                            {"--executor", "eager", "--cases", "60", "--allow-untested", "--expect",
                             source_dir() / "ci/expectations/eager.yaml"}));
  for (const Json& finding : run.report["findings"])
    EXPECT_TRUE(finding.value("blames_eager", false)) << finding;
  EXPECT_EQ(run.finished.status, 0) << run.finished.output;
  EXPECT_GT(run.report["totals"]["agree"], 10000);
  EXPECT_EQ(run.counts("aten::linalg_qr", "eager")["tested"], false);
  EXPECT_THAT(run.finished.output, HasSubstr("toy has no kernel for"));
  EXPECT_EQ(run.report["run"]["device_description"][0], "toy:0: host memory in disguise");
  EXPECT_EQ(run.report["run"]["reduced_precision"], false);
}

TEST(Device, GraphsRunOnIt) {
  const SweepRun run(on_toy("toy_faults", {"cos.default", "add.Tensor"},
                            {"--graphs", "--executor", "eager", "--cases", "40"}));
  EXPECT_THAT(run.findings_on("aten::cos", "eager"), Contains("value"));
  EXPECT_GE(run.report["totals"]["agree"], 5);
}

TEST(Device, PlantedFaultsAreFoundAndMinimised) {
  EXPECT_THAT(faults().findings_on("aten::cos", "eager"), Contains("value"));
  EXPECT_THAT(faults().findings_on("aten::zero_", "eager"), Contains("mutation offset"));
  EXPECT_THAT(faults().findings_on("aten::trace", "eager"), Contains("value noncontiguous"));
  EXPECT_THAT(faults().findings_on("aten::softshrink", "eager"),
              Contains("missing_error invalid:lambd.min"));
  EXPECT_THAT(faults().findings_on("aten::sigmoid", "eager"), Contains("gradient"));
  EXPECT_EQ(faults().finding("aten::cos", "eager", "value")["device"], "toy");
}

TEST(Device, ACrashOrALateErrorIsChargedToItsCaseAndTheRunGoesOn) {
  for (const char* op : {"aten::sinh", "aten::tanh"}) {
    EXPECT_THAT(deaths().findings_on(op, "eager"), ElementsAre("crash zero_dim"));
    EXPECT_GE(deaths().counts(op, "eager")["agree"], 15);
  }
}

TEST(Device, EveryReproShowsItsMismatch) {
  for (const SweepRun* run : {&faults(), &deaths()}) {
    const Finished repros = run->run_all_repros();
    EXPECT_EQ(repros.status, 0) << repros.output;
  }
}

TEST(Device, ExecutorsFindThereWhatTheyFindOnTheCpuWhereverValuesAreCompared) {
  const Words ops{"aminmax.out", "rrelu_with_noise.out", "native_batch_norm", "add_.Tensor"};
  const SweepRun host(
      on_toy("toy", ops,
             {"--executor", "functionalize", "--executor", "functionalize_func", "--jobs", "1"}));
  const SweepRun device(on_toy("toy", ops,
                               {"--executor", "functionalize", "--executor", "functionalize_func",
                                "--jobs", "1", "--compare", "device"}));
  EXPECT_EQ(device.report["run"]["comparison"], "device");
  EXPECT_THAT(device.findings_on("aten::aminmax.out", "functionalize"),
              Contains("missing_error out_dtype"));
  EXPECT_THAT(device.findings_on("aten::rrelu_with_noise.out", "functionalize"), Contains("value"));
  EXPECT_THAT(device.findings_on("aten::native_batch_norm", "functionalize"), Contains("mutation"));
  EXPECT_EQ(Json::diff(host.report["ops"], device.report["ops"]), Json::array());
}

TEST(Device, SanitizeRunsTheCaseUnderTheChecker) {
  const Scratch folder;
  const std::string checker =
      folder.write("compute-sanitizer",
                   "#!/bin/sh\nstatus=$2\nshift 2\n\"$@\"\necho '=== 1 error'\nexit $status\n");
  std::filesystem::permissions(checker, std::filesystem::perms::owner_all);
  const Finished replay = run_opconform(
      {"replay", faults().file(faults().finding("aten::cos", "eager", "value"), "case"),
       "--sanitize", "--import", "toy_faults"},
      {"PATH=" + folder.path().string() + ":" + environment_variable("PATH")});
  EXPECT_EQ(replay.status, 1);
  EXPECT_THAT(replay.output, HasSubstr("toy: 'no error'\n=== 1 error"));
}

TEST(Device, OneThatIsNotThereIsAnErrorAndNeverTheCpu) {
  const Scratch folder;
  for (const auto& [device, message] :
       {std::pair{"cuda", "needs a GPU"}, {"toy", "has no device 'toy'"}}) {
    const Finished run =
        run_opconform({"run", "--device", device, "--op", "neg", "--out", folder.path()});
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.output, HasSubstr(message));
  }
}

}  // namespace
}  // namespace opconform::test
