// The command line: bad input, exit statuses and --time.

#include <gmock/gmock.h>

#include <algorithm>

#include "tests/support/running.h"

namespace opconform::test {
namespace {

using testing::HasSubstr;

/// Expects status 2 and one line of error.
void expect_refusal(Words flags, const std::string& message, const Words& environment = {}) {
  const Scratch folder;
  flags.insert(flags.begin(), {"run", "--out", folder.path()});
  const Finished run = run_opconform(flags, environment);
  EXPECT_EQ(run.status, 2) << run.output;
  const std::string error =
      run.output.substr(std::min(run.output.find("error: "), run.output.size()));
  EXPECT_THAT(error, HasSubstr(message));
  EXPECT_EQ(std::ranges::count(error, '\n'), 1) << error;
}

TEST(Usage, AWrongFlagGetsTheNearestOne) {
  expect_refusal({"--csaes", "5"}, "does not take '--csaes'; did you mean '--cases'?");
  expect_refusal({"--cases", "-3"}, "--cases takes a whole number");
  expect_refusal({"--time", "soon"}, "--time takes a time");
  expect_refusal({"--jobs"}, "--jobs");
  expect_refusal({"--executor", "functionalise"}, "did you mean 'functionalize'?");
  EXPECT_THAT(run_opconform({"rnu"}).output, HasSubstr("did you mean 'run'?"));
}

TEST(Usage, AnUnknownOpGetsTheNearestOne) {
  expect_refusal({"--op", "aminmx.out"}, "did you mean 'aminmax.out'?");
}

TEST(Usage, APythonThatCannotServe) {
  const Scratch folder;
  const std::string bare = folder.write("python", "#!/bin/sh\nexec python -S -E \"$@\"\n");
  std::filesystem::permissions(bare, std::filesystem::perms::owner_all);
  expect_refusal({"--python", bare}, "cannot import torch");
  expect_refusal({"--python", "/no/such/python"}, "cannot run /no/such/python");
  expect_refusal({"--python", "false"}, "exited with status 1");
  expect_refusal({"--import", "no_such_module"}, "cannot import no_such_module");
  expect_refusal({"--import", "my/ops.py"}, "--import takes a module's name");
}

TEST(Usage, NoCompiler) {
  const Scratch cache;
  expect_refusal({}, "CXX names the compiler /no/such/c++",
                 {"CXX=/no/such/c++", "OPCONFORM_CACHE=" + cache.path().string()});
  expect_refusal({}, "could not build the worker",
                 {"CXX=false", "OPCONFORM_CACHE=" + cache.path().string()});
}

TEST(Usage, ABrokenDatabaseOrFolder) {
  const Scratch folder;
  expect_refusal({"--db", folder.write("bad.yaml", "format: 1\nops: [\n")},
                 "bad.yaml:3:1: not valid YAML");
  expect_refusal({"--db", folder.path() / "absent.yaml"}, "absent.yaml: cannot read");
  expect_refusal({"--out", folder.write("file", "") + "/out"}, "cannot make the folder");
}

TEST(Usage, AnExecutorThatCannotRunIsOneError) {
  expect_refusal({"--import", "broken_meta", "--op", "neg", "--executor", "meta"},
                 "this backend is out of order");
}

TEST(Usage, ARunThatTestedNothingIsNoPass) {
  const SweepRun run(
      {"--import", "faulty_ops", "--op", "faulty::honest_write", "--executor", "functionalize"});
  EXPECT_EQ(run.finished.status, 3);
  EXPECT_THAT(run.finished.output, HasSubstr("0 overloads tested, 1 untested"));
}

TEST(Usage, ASpentTimeIsACompleteRunThatReachedEveryOp) {
  const SweepRun run({"--op", "aten::neg*", "--executor", "eager", "--time", "15s", "--jobs", "1"});
  EXPECT_EQ(run.finished.status, 0);
  EXPECT_EQ(run.report["run"]["complete"], true);
  for (const Json& op : run.report["ops"]) EXPECT_GT(op["cases"], 0) << op;
}

}  // namespace
}  // namespace opconform::test
