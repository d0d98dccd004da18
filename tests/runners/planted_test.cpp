// Each kind of finding, planted in a custom op and found on real PyTorch.

#include <gmock/gmock.h>

#include "tests/support/running.h"

namespace opconform::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

const SweepRun& planted() {
  static const SweepRun run({"--import", "faulty_ops", "--op", "faulty::*", "--executor",
                             "functionalize", "--executor", "meta"});
  return run;
}

Words on_functionalize(const std::string& op) {
  return planted().findings_on("faulty::" + op, "functionalize");
}
Words on_meta(const std::string& op) { return planted().findings_on("faulty::" + op, "meta"); }

TEST(Planted, Value) {
  EXPECT_THAT(on_functionalize("value"), ElementsAre("value"));
  EXPECT_THAT(on_functionalize("loses_nan"), ElementsAre("value nan"));
}

TEST(Planted, Mutation) { EXPECT_THAT(on_functionalize("mutation"), ElementsAre("mutation")); }

TEST(Planted, AWriteThatTheSchemaHidesIsTheOpsOwnFault) {
  EXPECT_THAT(on_functionalize("hidden_write"), IsEmpty());
  const Json& finding = planted().finding("faulty::hidden_write", "eager", "mutation");
  EXPECT_EQ(finding["aspect"], "undeclared");
}

TEST(Planted, Aliasing) { EXPECT_THAT(on_meta("aliasing"), Contains("aliasing")); }
TEST(Planted, Identity) { EXPECT_THAT(on_functionalize("identity"), Contains("identity")); }
TEST(Planted, SpuriousError) {
  EXPECT_THAT(on_meta("spurious_error"), ElementsAre("spurious_error empty"));
}
TEST(Planted, Shape) { EXPECT_THAT(on_meta("shape"), ElementsAre("shape zero_dim")); }
TEST(Planted, DType) { EXPECT_THAT(on_meta("dtype"), ElementsAre("dtype dtype:bool")); }
TEST(Planted, Stride) { EXPECT_THAT(on_meta("stride"), ElementsAre("stride")); }

TEST(Planted, MissingError) {
  EXPECT_THAT(on_meta("missing_error"), ElementsAre("missing_error empty"));
  EXPECT_EQ(planted().finding("faulty::missing_error", "meta", "missing_error empty")["reference"],
            "ValueError: no <empty> tensors [31m");
  EXPECT_THAT(planted().finished.output, Not(HasSubstr("\033")));
}

TEST(Planted, WhatOnlyLooksLikeAFaultIsUndecided) {
  const auto reasons = [](const std::string& op, const char* executor) {
    return planted().counts("faulty::" + op, executor)["undecided_reasons"];
  };
  for (const char* op : {"correct", "uninitialised", "unstable", "checks_values", "honest_write"}) {
    EXPECT_THAT(on_functionalize(op), IsEmpty()) << op;
    EXPECT_THAT(on_meta(op), IsEmpty()) << op;
  }
  EXPECT_EQ(planted().counts("faulty::correct", "meta")["agree"], 100);
  EXPECT_TRUE(reasons("uninitialised", "functionalize").contains("unstable_reference"));
  EXPECT_TRUE(reasons("unstable", "functionalize").contains("unstable_reference"));
  EXPECT_TRUE(reasons("checks_values", "meta").contains("data_dependent"));
  EXPECT_TRUE(reasons("honest_write", "functionalize").contains("custom_mutation"));
  EXPECT_EQ(planted().counts("faulty::honest_write", "functionalize")["tested"], false);
}

TEST(Planted, EveryReproShowsItsMismatch) {
  EXPECT_EQ(planted().finished.status, 1);
  const Finished repros = planted().run_all_repros();
  EXPECT_EQ(repros.status, 0) << repros.output;
}

TEST(Planted, AReproThatCannotRunExitsWithTwo) {
  const Json& finding = planted().finding("faulty::value", "functionalize", "value");
  EXPECT_EQ(run_program({"python", "-E", planted().file(finding, "repro")}).status, 2);
}

TEST(Planted, ReplayImportsOnlyWhatItIsToldTo) {
  const std::string file =
      planted().file(planted().finding("faulty::value", "functionalize", "value"), "case");
  const Finished replay = run_opconform({"replay", file, "--import", "faulty_ops", "--executor",
                                         "functionalize", "--executor", "meta"});
  EXPECT_EQ(replay.status, 1);
  EXPECT_THAT(replay.output, HasSubstr("functionalize: mismatch (value)\n    eager: result holds "
                                       "[1.0, 2.0]\n    functionalize: result holds [2.0, 3.0]"));
  EXPECT_THAT(replay.output, HasSubstr("meta: agree"));
  for (const Words& command : {Words{"replay", file}, Words{"replay", file, "--no-import"}}) {
    const Finished without = run_opconform(command);
    EXPECT_EQ(without.status, 2);
    EXPECT_THAT(without.output, HasSubstr("has no op faulty::value; add --import faulty_ops"));
  }
}

}  // namespace
}  // namespace opconform::test
