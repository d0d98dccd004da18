// Whose fault a finding is, where it is, and how it ranks.

#include <gmock/gmock.h>

#include <set>

#include "core/util/files.h"
#include "tests/support/running.h"

namespace opconform::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

const SweepRun& real() {
  static const SweepRun run({"--op", "mul_.Tensor", "--op", "add_.Tensor", "--op",
                             "quantile.scalar", "--op", "conv1d", "--op", "conv2d", "--op",
                             "any.out"});
  return run;
}

const SweepRun& ranked() {
  static const SweepRun run({"--import", "ranked_ops", "--op", "ranked::*", "--executor", "meta",
                             "--executor", "fake", "--executor", "layout", "--executor",
                             "aot_eager", "--cases", "24"});
  return run;
}

/// The first finding on an op with that kind, in the order of the report.
const Json& first_on(const SweepRun& run, const std::string& op, const std::string& kind) {
  for (const Json& finding : run.report["findings"]) {
    if (finding["op"] == op && finding["kind"] == kind) return finding;
  }
  throw std::runtime_error("no " + kind + " on " + op + ": " + run.finished.output);
}

size_t rank_of(const SweepRun& run, const Json& finding) {
  const Json& causes = run.report["causes"];
  return std::ranges::find(causes, finding["cause"],
                           [](const Json& cause) { return cause["id"]; }) -
         causes.begin();
}

const Json& cause_of(const SweepRun& run, const Json& finding) {
  return run.report["causes"][rank_of(run, finding)];
}

TEST(Ranking, ASilentlyAcceptedCallComesFirstWithAShortReproOfThePublicApi) {
  const Json& cause = real().report["causes"][0];
  const Json& first = real().report["findings"][0];
  EXPECT_THAT(cause["title"].get<std::string>(), HasSubstr("cannot be cast"));
  EXPECT_THAT(cause["where"].get<std::string>(),
              ContainsRegex("compute_types .aten/src/ATen/TensorIterator.cpp:[0-9]+"));
  EXPECT_EQ(cause["class"], "accepts_invalid");
  EXPECT_THAT(cause["why"].get<Words>(),
              testing::IsSupersetOf({"shows under torch.compile", "public API"}));
  const std::string repro = read_file(real().file(first, "repro"));
  EXPECT_THAT(repro, AllOf(HasSubstr("torch.compile(fn"), Not(HasSubstr("torch.ops")),
                           Not(HasSubstr("torch._"))));
  EXPECT_LE(std::ranges::count(repro, '\n'), 20);
  EXPECT_THAT(real().finished.output,
              HasSubstr("Next: opconform issue " + first["id"].get<std::string>()));
}

TEST(Ranking, OneMetaFunctionIsOneCauseWhicheverOpsAndTriggersLeadThere) {
  std::set<std::string> causes;
  std::set<std::string> triggers;
  for (const Json& finding : real().report["findings"]) {
    if (!finding["op"].get<std::string>().starts_with("aten::conv") ||
        finding["kind"] != "missing_error")
      continue;
    causes.insert(cause_of(real(), finding)["where"].get<std::string>());
    triggers.insert(finding["trigger"].dump());
  }
  EXPECT_GT(triggers.size(), 2);
  EXPECT_THAT(causes, testing::ElementsAre(
                          ContainsRegex("meta_conv .torch/_meta_registrations.py:[0-9]+")));
}

TEST(Ranking, EagerIsBlamedWhereItContradictsItself) {
  const Json& neg = real().finding("aten::quantile.scalar", "functionalize", "value neg");
  EXPECT_EQ(neg["blame"], "eager");
  EXPECT_EQ(neg["cause"], real().finding("aten::quantile.scalar", "layout", "value neg")["cause"]);
  EXPECT_THAT(read_file(real().file(neg, "repro")),
              HasSubstr("eager computes otherwise than on contiguous copies"));
  const Json& out = real().finding("aten::any.out", "functionalize", "value out_dtype");
  EXPECT_EQ(out["blame"], "eager");
  EXPECT_THAT(read_file(real().file(out, "repro")), HasSubstr("eager (wrong)"));
}

TEST(Ranking, EveryReproShowsItsMismatch) {
  const Finished repros = real().run_all_repros();
  EXPECT_EQ(repros.status, 0) << repros.output;
}

TEST(Ranking, AnIssueHasThePartsOfTheTemplate) {
  const Json& finding = real().finding("aten::quantile.scalar", "functionalize", "value neg");
  const Finished issue = run_opconform({"issue", finding["id"], "--out", real().folder.path()});
  EXPECT_EQ(issue.status, 0);
  EXPECT_THAT(issue.output, AllOf(testing::StartsWith("# `torch.quantile`: eager"),
                                  HasSubstr(read_file(real().file(finding, "repro"))),
                                  HasSubstr("The float64 baseline is"), HasSubstr("Where to look:"),
                                  HasSubstr("### Error logs"), HasSubstr("### Versions"),
                                  HasSubstr("Python version: 3.")));
  EXPECT_EQ(run_opconform({"issue", finding["cause"], real().folder.path()}).status, 0);
  const Finished unknown = run_opconform({"issue", "0", "--out", real().folder.path()});
  EXPECT_EQ(unknown.status, 2);
  EXPECT_THAT(unknown.output, HasSubstr("no finding or cause with the id '0'"));
}

TEST(Ranking, AFaultIsOneCauseUnderAllExecutorsAndTwoFunctionsAreTwo) {
  std::map<std::string, std::set<std::string>> causes;
  std::set<std::string> executors;
  for (const Json& finding : ranked().report["findings"]) {
    causes[finding["op"]].insert(finding["cause"]);
    if (finding["op"] == "ranked::misshapen") executors.insert(finding["executor"]);
  }
  EXPECT_EQ(executors.size(), 3);
  for (const auto& [op, own] : causes) EXPECT_EQ(own.size(), 1) << op << ranked().finished.output;
  EXPECT_EQ(causes.at("ranked::unchecked"), causes.at("ranked::unchecked_too"));
  EXPECT_NE(causes.at("ranked::misshapen"), causes.at("ranked::misshapen_too"));
  for (const auto& [op, kind, function] :
       {std::tuple{"misshapen", "shape", "one_more"},
        {"raises", "spurious_error", "meta_that_raises"},
        {"ignores_strides", "value", "reads_storage_in_order"}}) {
    EXPECT_THAT(cause_of(ranked(), first_on(ranked(), std::string("ranked::") + op, kind))["where"]
                    .get<std::string>(),
                ContainsRegex(std::string(function) + " .*/ranked_ops.py:[0-9]+"));
  }
}

TEST(Ranking, SilentComesBeforeLoudAndThatBeforeMetaAlone) {
  const auto rank = [](const char* op, const char* kind) {
    return rank_of(ranked(), first_on(ranked(), std::string("ranked::") + op, kind));
  };
  EXPECT_LT(rank("ignores_strides", "value"), rank("raises", "spurious_error"));
  EXPECT_LT(rank("misshapen", "shape"), rank("raises", "spurious_error"));
  EXPECT_LT(rank("raises", "spurious_error"), rank("unchecked", "missing_error"));
}

TEST(Ranking, ReplayInSeveralPythonsSaysWhichOfThemShowIt) {
  const Scratch folder;
  // The same PyTorch, with the fault mended.
  folder.write("old/ranked_ops.py",
               read_file(source_dir() / "tests/plants/ranked_ops.py") +
                   "library.impl('misshapen', like_doubled, 'Meta', allow_override=True)\n");
  const std::string old =
      folder.write("python", "#!/bin/sh\nPYTHONPATH=" + (folder.path() / "old").string() +
                                 " exec python \"$@\"\n");
  std::filesystem::permissions(old, std::filesystem::perms::owner_all);
  const Finished replay = run_opconform(
      {"replay", ranked().file(ranked().finding("ranked::misshapen", "meta", "shape"), "case"),
       "--import", "ranked_ops", "--python", old, "--python", "python"});
  EXPECT_EQ(replay.status, 1);
  EXPECT_THAT(replay.output,
              ContainsRegex("torch [^ ]+: does not show it\ntorch [^ ]+: shows it\n"));
}

}  // namespace
}  // namespace opconform::test
