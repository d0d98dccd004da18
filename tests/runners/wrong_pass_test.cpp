// A pass means that a case was checked and agreed. Each fault here could be taken for one.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/util/files.h"

#include "tests/support/running.h"

namespace opconform::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

SweepRun quiet_run(const Words& ops, const Words& executors, int cases, Words flags = {}) {
  flags.insert(flags.end(), {"--import", "quiet_faults", "--cases", std::to_string(cases)});
  for (const std::string& op : ops) flags.insert(flags.end(), {"--op", op});
  for (const std::string& executor : executors) flags.insert(flags.end(), {"--executor", executor});
  return SweepRun(flags);
}

void expect_repros_to_show(const SweepRun& run) {
  const Finished repros = run.run_all_repros();
  EXPECT_EQ(repros.status, 0) << repros.output;
}

TEST(WrongPass, ResultsOfEveryLayoutAndDTypeAreCompared) {
  const SweepRun run = quiet_run({"quiet::*exotic*"}, {"functionalize"}, 4);
  for (const std::string kind : {"float8", "sparse", "quantized", "nested"}) {
    EXPECT_THAT(run.findings_on("quiet::exotic_" + kind, "functionalize"), ElementsAre("value"))
        << kind;
    EXPECT_EQ(run.counts("quiet::sound_exotic_" + kind, "functionalize")["agree"], 4) << kind;
  }
  expect_repros_to_show(run);
}

TEST(WrongPass, WhatTheCompilerTracedIsCompared) {
  const SweepRun run = quiet_run({"quiet::traced_*"}, {"aot_eager"}, 20);
  const auto on = [&](const std::string& op) {
    return run.findings_on("quiet::traced_" + op, "aot_eager");
  };
  EXPECT_THAT(on("shape"), ElementsAre("shape"));
  EXPECT_THAT(on("dtype"), ElementsAre("dtype"));
  EXPECT_THAT(on("argument"), ElementsAre("spurious_error dtype:half"));
  EXPECT_THAT(on("gap"), ElementsAre("spurious_error dtype:half"));
  EXPECT_THAT(on("soundly"), IsEmpty());
  expect_repros_to_show(run);
}

TEST(WrongPass, ATangentIsCheckedBesideAKinkOrANanAndInItsOwnDType) {
  const SweepRun run = quiet_run({"quiet::tangent_*", "sort", "median.dim"}, {"forward_ad"}, 100);
  const auto on = [&](const std::string& op) { return run.findings_on(op, "forward_ad"); };
  EXPECT_THAT(on("quiet::tangent_beside_kink"), Contains(HasSubstr("tangent")));
  EXPECT_THAT(on("quiet::tangent_beside_nan"), Contains("tangent nan"));
  EXPECT_THAT(on("quiet::tangent_in_float32"), Contains("tangent"));
  for (const char* sound : {"quiet::tangent_sound", "aten::sort", "aten::median.dim"})
    EXPECT_THAT(on(sound), Not(Contains(testing::StartsWith("tangent")))) << sound;
  expect_repros_to_show(run);
}

TEST(WrongPass, ABackendIsBlamedForWhatItRaisesWritesAndChanges) {
  const SweepRun run =
      quiet_run({"neg", "negative"},
                {"compile:overruns", "compile:changes_default_dtype", "compile:lacks_a_lowering",
                 "compile:wrong_now_and_then", "compile:flips_zeros"},
                1);
  const auto on = [&](const std::string& backend) {
    return run.findings_on("aten::neg", "compile:" + backend);
  };
  EXPECT_THAT(on("overruns"), ElementsAre("stray_write"));
  EXPECT_THAT(on("changes_default_dtype"), ElementsAre("side_effect"));
  EXPECT_THAT(on("wrong_now_and_then"), ElementsAre(HasSubstr("value")));
  EXPECT_THAT(on("flips_zeros"), ElementsAre("value zero_sign"));
  EXPECT_EQ(run.report["findings"].back()["trigger"], Json::array({"zero_sign"}));
  const auto gap = [&](const char* op) {
    return run.finding(op, "compile:lacks_a_lowering", "spurious_error")["cause"];
  };
  EXPECT_EQ(gap("aten::neg"), gap("aten::negative"));
  EXPECT_EQ(run.run_repro(run.finding("aten::neg", "compile:overruns", "stray_write")).status, 1);
  EXPECT_EQ(run.run_repro(run.finding("aten::neg", "compile:changes_default_dtype", "side_effect"))
                .status,
            1);
  EXPECT_EQ(
      run.run_repro(run.finding("aten::neg", "compile:flips_zeros", "value zero_sign")).status, 1);
}

TEST(WrongPass, WhatPyTorchLeavesOpenIsNoFindingButAFaultBesideItIs) {
  const Scratch folder;
  const std::string entries = folder.write("tied.yaml", R"(format: 1
ops:
  - {name: sort.default, dtypes: float32, args: {self: {shape: [6], value: [1, 2, 1, 2, 2, 3]}, dim: 0}, outputs: {indices: permutation}}
)");
  const SweepRun run =
      quiet_run({"sort", "rand_like", "sum"},
                {"compile:reverses_ties", "compile:repeats_ties", "compile:draws_again",
                 "compile:draws_one_number", "compile:flips_zero_sums"},
                1, {"--db", entries});
  EXPECT_THAT(run.findings_on("aten::sort", "compile:repeats_ties"), ElementsAre("value"));
  EXPECT_THAT(run.findings_on("aten::rand_like", "compile:draws_one_number"), ElementsAre("value"));
  EXPECT_EQ(run.report["findings"].size(), 2) << run.finished.output;
  EXPECT_EQ(run.report["totals"]["undecided"], 0);
  expect_repros_to_show(run);
}

TEST(WrongPass, AnOpThatWasAskedForMustBeTested) {
  const Words ops{"quiet::rejects_everything", "quiet::traced_soundly"};
  const SweepRun strict = quiet_run(ops, {"meta"}, 4);
  EXPECT_EQ(strict.finished.status, 3);
  EXPECT_EQ(strict.report["untested"], Json::array({ops[0]}));
  EXPECT_THAT(read_file(strict.folder.path() / "junit.xml"),
              HasSubstr("Asked for, and not tested"));
  EXPECT_EQ(quiet_run(ops, {"meta"}, 4, {"--allow-untested"}).finished.status, 0);
  const std::string skips =
      strict.folder.write("skips.yaml", "- {skip: true, reason: Later., ops: " + ops[0] + "}\n");
  EXPECT_EQ(quiet_run(ops, {"meta"}, 4, {"--expect", skips}).finished.status, 0);
  // Meta cannot run `nonzero`, whose shape depends on the data.
  EXPECT_EQ(quiet_run({"nonzero", "neg"}, {"meta"}, 1).finished.status, 3);
  EXPECT_EQ(quiet_run({"nonzer?", "neg"}, {"meta"}, 1).finished.status, 0);
}

TEST(WrongPass, AKeywordThatIsWrittenIsAnOutOnlyIfItIsTaggedSo) {
  const Finished samples = run_opconform({"db", "sample", "--import", "quiet_faults",
                                          "quiet::keyword_state", "quiet::tagged", "--cases", "1"});
  EXPECT_THAT(samples.output, HasSubstr("total = torch.tensor("));
  EXPECT_THAT(samples.output, HasSubstr("result_ = torch.empty((0,))"));
}

TEST(WrongPass, AFaultOfOurOwnEndsTheRunAndIsNotBlamedOnTheOp) {
  const SweepRun run({"--import", "broken_bridge", "--op", "softmax.int", "--executor",
                      "functionalize_func", "--cases", "60"});
  EXPECT_EQ(run.finished.status, 3);
  EXPECT_THAT(run.finished.output, HasSubstr("a fault of opconform"));
  EXPECT_THAT(run.report["incidents"], IsEmpty());
}

}  // namespace
}  // namespace opconform::test
