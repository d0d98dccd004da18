// The built-in database on the pinned PyTorch, and bugs that it really has.

#include <gmock/gmock.h>

#include "core/util/files.h"
#include "reports/json/case_file.h"
#include "tests/support/cases.h"
#include "tests/support/running.h"

namespace opconform::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

TEST(RealBugs, FunctionalizedAminmaxTakesAnOutOfTheWrongDType) {
  const SweepRun run({"--op", "aminmax.out", "--op", "neg.out", "--op", "sort.values", "--executor",
                      "functionalize"});
  EXPECT_EQ(run.finished.status, 1);
  const Json& finding =
      run.finding("aten::aminmax.out", "functionalize", "missing_error out_dtype");
  for (const char* op : {"aten::neg.out", "aten::sort.values"}) {
    EXPECT_EQ(run.finding(op, "functionalize", "missing_error out_dtype")["cause"],
              finding["cause"]);
  }
  const Finished repro = run.run_repro(finding);
  EXPECT_EQ(repro.status, 1);
  EXPECT_THAT(repro.output, HasSubstr("Expected out tensor to have dtype float"));
  EXPECT_THAT(repro.output, HasSubstr("functionalize: 'no error'"));
}

TEST(RealBugs, AnInPlaceResultLargerThanSelfIsRejectedByBothSides) {
  Case program = unary_case({1, 1}, Access::Write);
  program.calls[0].op = "aten::add_.Tensor";
  program.calls[0].arguments.push_back(
      {"other", TensorRef{add_tensor(program.bindings[0], "other", {2, 2}, {1, 1, 1, 1})}});
  const Scratch folder;
  const Finished replay = run_opconform(
      {"replay", folder.write("case.json", case_text({program, "functionalize", "cpu", {}}))});
  EXPECT_EQ(replay.status, 0);
  EXPECT_THAT(replay.output, HasSubstr("functionalize: both_reject"));
}

TEST(RealBugs, TheSetStorageFaultIsFoundWhenPlantedAndNotOtherwise) {
  Words flags{"--op", "set_.source_Storage", "--executor", "functionalize"};
  const SweepRun clean(flags);
  EXPECT_THAT(clean.findings_on("aten::set_.source_Storage", "functionalize"),
              Not(Contains("spurious_error")));
  flags.insert(flags.end(), {"--import", "set_storage_fault"});
  const SweepRun run(flags);
  const Json& finding = run.finding("aten::set_.source_Storage", "functionalize", "spurious_error");
  EXPECT_EQ(run.run_repro(finding).status, 1);
  std::string script = read_file(run.file(finding, "repro"));
  script.insert(script.find("import set_storage_fault"), "# ");
  EXPECT_EQ(run_program({"python", clean.folder.write("fixed.py", script)}).status, 0);
}

TEST(RealBugs, OneSeedGivesTheSameFindingsWithOneJobAndWithTwo) {
  const auto with_jobs = [](const char* jobs) {
    const SweepRun run({"--op", "aten::a*", "--cases", "30", "--executor", "functionalize",
                        "--executor", "functionalize_copy", "--executor", "meta", "--jobs", jobs});
    EXPECT_GT(run.report["findings"].size(), 100);
    Json results{run.report["ops"], run.report["findings"], run.report["causes"]};
    for (const Json& finding : run.report["findings"])
      results.push_back(read_file(run.file(finding, "case")));
    return results;
  };
  EXPECT_EQ(Json::diff(with_jobs("1"), with_jobs("2")), Json::array());
}

TEST(RealBugs, TheirReprosShowThem) {
  const SweepRun run({"--op", "aten::c[l-u]*", "--op", "aten::se*", "--cases", "40", "--executor",
                      "functionalize", "--executor", "functionalize_copy", "--executor", "meta"});
  const Finished repros = run_program(
      {"python", source_dir() / "bench/repro_rate.py", run.folder.path(), "--sample", "300"});
  EXPECT_EQ(repros.status, 0) << repros.output;
}

TEST(Masking, WrongStridesForOneOperandDoNotHideThoseForAnother) {
  const SweepRun run({"--import", "faulty_ops", "--op", "faulty::two_strides", "--executor", "meta",
                      "--cases", "500"});
  EXPECT_THAT(run.findings_on("faulty::two_strides", "meta"),
              testing::IsSupersetOf({testing::Matcher<std::string>("stride noncontiguous"),
                                     testing::Matcher<std::string>(
                                         testing::StartsWith("stride noncontiguous,in:"))}));
}

TEST(NoFalseFindings, AnInputThatBecameACopyMayBeAliasedByReshape) {
  const SweepRun run({"--op", "reshape_as", "--executor", "functionalize_copy", "--cases", "3000"});
  EXPECT_THAT(run.findings_on("aten::reshape_as", "functionalize_copy"),
              testing::Each(testing::Not(testing::StartsWith("aliasing"))));
  EXPECT_GT(run.counts("aten::reshape_as",
                       "functionalize_copy")["undecided_reasons"]["addresses_storage"],
            0);
}

}  // namespace
}  // namespace opconform::test
