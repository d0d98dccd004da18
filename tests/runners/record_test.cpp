// `opconform record`, and the runs and entries that are made of its file.

#include <gmock/gmock.h>

#include "core/util/files.h"
#include "tests/support/running.h"

namespace opconform::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

const std::string& recorded() {
  static const Scratch folder;
  static const std::string file = [] {
    const std::string path = folder.path() / "calls.json";
    const Finished finished = run_opconform(
        {"record", "--out", path, "--", "sh", "-c", "python -m recorded_step; exit 7"});
    EXPECT_EQ(finished.status, 7) << finished.output;
    return path;
  }();
  return file;
}

Json call_of(const std::string& op) {
  const Json file = Json::parse(read_file(recorded()));
  for (const Json& call : file["examples"]) {
    if (call["op"] == op) return call;
  }
  throw std::runtime_error(op + " was not recorded");
}

TEST(Record, KeepsShapesCountsAndRangesButNoContents) {
  EXPECT_EQ(call_of("recorded::usual")["count"], 3);
  EXPECT_EQ(call_of("recorded::usual")["tensors"][0]["strides"], Json({1, 4}));
  EXPECT_EQ(call_of("aten::embedding")["tensors"][1]["range"], Json({7, 41}));
  EXPECT_THAT(read_file(recorded()), Not(HasSubstr("values")));
}

TEST(Record, SeesBackwardPassesAndChildrenButNotTheInsideOfAnOp) {
  EXPECT_EQ(call_of("aten::embedding_dense_backward")["count"], 1);
  EXPECT_EQ(call_of("recorded::seldom")["count"], 1);
  EXPECT_ANY_THROW(call_of("aten::index_fill_.int_Scalar"));
}

TEST(Record, KeepsContentsIfToldTo) {
  const Scratch folder;
  const std::string file = folder.path() / "calls.json";
  run_opconform({"record", "--values", "--out", file, "--", "python", "-c",
                 "import torch; torch.tensor([0.5, 123.25]).sin()"});
  EXPECT_THAT(read_file(file), HasSubstr("[0.5,123.25]"));
}

TEST(Record, LosesNoOtherFileAndPassesNoEmptyRecording) {
  const Scratch folder;
  const std::string mine = folder.write("mine.json", "{}");
  EXPECT_EQ(run_opconform({"record", "--out", mine, "--", "true"}).status, 2);
  EXPECT_EQ(read_file(mine), "{}");
  EXPECT_EQ(run_opconform({"record", "--out", folder.path() / "new.json", "--", "true"}).status, 3);
}

TEST(Examples, AreValidCallsWhoseFaultsRankByTheirCounts) {
  const SweepRun run({"--examples", recorded(), "--import", "recorded_step", "--executor", "fake"});
  EXPECT_THAT(run.report["untested"], IsEmpty());
  for (const Json& row : run.report["ops"]) {
    EXPECT_EQ(row["tested"], true) << row;
    EXPECT_LE(row["both_reject"], 3) << row;
  }
  ASSERT_EQ(run.report["findings"].size(), 2) << run.finished.output;
  EXPECT_EQ(run.report["findings"][0]["op"], "recorded::usual");
  EXPECT_THAT(run.finished.output,
              AllOf(HasSubstr("3 recorded calls"),
                    HasSubstr("2 go wrong: recorded::seldom, recorded::usual")));
}

TEST(Examples, OfAnOpThatIsNotImportedAreNoPass) {
  const SweepRun run({"--examples", recorded(), "--executor", "meta", "--cases", "1"});
  EXPECT_EQ(run.finished.status, 3);
  EXPECT_THAT(run.finished.output,
              HasSubstr("untested: recorded::often: this PyTorch has no such op"));
}

TEST(Examples, MakeAnEntryWithWhichTheDefaultExecutorsTestAWritingOp) {
  const Scratch folder;
  const Finished entry = run_opconform(
      {"db", "scaffold", "recorded::often", "--examples", recorded(), "--import", "recorded_step"});
  const SweepRun run({"--db", folder.write("mine.yaml", entry.output), "--import", "recorded_step",
                      "--op", "recorded::often", "--cases", "12"});
  EXPECT_THAT(run.report["run"]["executors"], Contains("schema"));
  for (const char* executor : {"functionalize_mode", "aot_eager_dynamic"})
    EXPECT_GE(run.counts("recorded::often", executor)["agree"], 3) << entry.output;
}

}  // namespace
}  // namespace opconform::test
