// The built-in database against the pinned PyTorch, and the `db` commands.

#include <gmock/gmock.h>

#include <algorithm>

#include "tests/support/running.h"

namespace opconform::test {
namespace {

using testing::HasSubstr;

const SweepRun& eager_sweep() {
  static const SweepRun run({"--executor", "eager", "--cases", "30", "--expect",
                             source_dir() / "ci/expectations/eager.yaml"});
  return run;
}

TEST(BuiltInDatabase, EagerAgainstItselfFindsOnlyItsOwnCrashesAndStrayWrites) {
  for (const Json& finding : eager_sweep().report["findings"])
    EXPECT_EQ(finding["expected"], true) << finding;
  EXPECT_EQ(eager_sweep().finished.status, 0);
}

TEST(BuiltInDatabase, EveryOverloadIsTestedOrHasAReason) {
  std::vector<double> accepted;
  for (const Json& op : eager_sweep().report["ops"]) {
    EXPECT_GT(op["reference_ok"], 0) << op;
    EXPECT_NE(op["topic"], "aten") << op["op"] << " has no entry";
    accepted.push_back(op["valid_accepted"].get<double>() /
                       std::max(op["valid"].get<double>(), 1.0));
  }
  ASSERT_GE(accepted.size(), 2300);
  std::ranges::sort(accepted);
  EXPECT_GE(accepted[accepted.size() / 2], 0.8);
}

TEST(BuiltInDatabase, PassesLintAndItsJsonSchema) {
  const Finished lint = run_opconform({"db", "lint", "--cases", "12"});
  EXPECT_EQ(lint.status, 0) << lint.output;
  const Finished schema = run_program(
      {"python", source_dir() / "tests/opdb/validate_entries.py", source_dir() / "opdb/entries"});
  EXPECT_EQ(schema.status, 0) << schema.output;
}

TEST(DbCommands, AUsersEntryReplacesTheBuiltInOneAndLintWarnsIfEagerRejectsIt) {
  const Scratch folder;
  const std::string file = folder.write(
      "my.yaml",
      "format: 1\nops:\n  - name: dot\n    args: {self: {shape: [2]}, tensor: {shape: [3]}}\n");
  const Finished lint = run_opconform({"db", "lint", "--db", file});
  EXPECT_EQ(lint.status, 0);
  EXPECT_THAT(lint.output, HasSubstr("my.yaml:3:5: warning: aten::dot: eager accepts 0 of"));
  EXPECT_THAT(lint.output, HasSubstr("inconsistent tensor size"));
}

TEST(DbCommands, LintFailsOnAnOpThatIsNotThere) {
  const Scratch folder;
  const Finished lint = run_opconform(
      {"db", "lint", "--db", folder.write("my.yaml", "format: 1\nops:\n  - name: kthvalu\n")});
  EXPECT_EQ(lint.status, 2);
  EXPECT_THAT(
      lint.output,
      HasSubstr("my.yaml:3:11: this PyTorch has no op 'kthvalu'; did you mean 'kthvalue'?"));
}

TEST(DbCommands, AScaffoldRunsAsItIs) {
  const Finished scaffold =
      run_opconform({"db", "scaffold", "faulty::correct", "--import", "faulty_ops"});
  const Scratch folder;
  const Finished coverage = run_opconform({"db", "coverage", "--import", "faulty_ops", "--db",
                                           folder.write("my.yaml", scaffold.output), "--op",
                                           "faulty::correct", "--op", "cudnn_convolution"});
  EXPECT_THAT(coverage.output, HasSubstr("tested    faulty::correct: 100%"));
  EXPECT_THAT(coverage.output, HasSubstr("skipped   aten::cudnn_convolution: "));
}

}  // namespace
}  // namespace opconform::test
