// Stored cases, repro scripts and the output folder.

#include <gmock/gmock.h>
#include <unistd.h>

#include "core/util/files.h"
#include "harness/triage/causes.h"
#include "reports/folder/output_folder.h"
#include "reports/json/case_file.h"
#include "reports/repro/repro.h"
#include "reports/words/wording.h"
#include "tests/support/cases.h"
#include "tests/support/running.h"

namespace opconform::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::Not;

Report report_with(const std::string& trigger) {
  Report report;
  report.findings.push_back(
      {{unary_case(), "meta", "cpu", {}}, {Kind::MissingError, "bad \xff", ""}, {trigger}});
  report.causes = group_into_causes(report.findings);
  return report;
}

TEST(CaseFile, RefusesAnEditThatWouldRunTextOrLeaveAStorage) {
  const Scratch folder;
  const auto edited = [&](const std::string& from, const std::string& to) {
    std::string text = case_text({unary_case(), "meta", "cpu", {"mine"}});
    text.replace(text.find(from), from.size(), to);
    return refusal([&] { load_case(folder.write("case.json", text)); });
  };
  EXPECT_EQ(edited("meta", "eager"), "");
  EXPECT_EQ(edited("\"offset\":0", "\"offset\":0.0"), "");
  EXPECT_THAT(edited("\"offset\":0", "\"offset\":0.5"), HasSubstr("0.5 is not an integer"));
  EXPECT_THAT(edited("\"self\"", "null"), HasSubstr("null is not of the type that \"name\" has"));
  EXPECT_THAT(edited("\"offset\":0", "\"offset\":1"),
              HasSubstr("case.json: tensor 'self' reaches outside its storage"));
  EXPECT_THAT(edited("\"strides\":[1]", "\"strides\":[-1]"), HasSubstr("negative"));
  EXPECT_THAT(edited("{\"tensor\":0}", "{\"tensor\":1}"), HasSubstr("does not have"));
  EXPECT_THAT(edited("test::op", "test::op(); import os"), HasSubstr("is not an op name"));
  EXPECT_THAT(edited("\"self\"", "\"x = 1; y\""), HasSubstr("needs an identifier"));
  EXPECT_THAT(edited("mine", "os; os.abort()"), HasSubstr("is not a module's name"));
  EXPECT_THAT(edited("\"format\": 1", "\"format\": 2"), HasSubstr("reads format 1, not 2"));
  EXPECT_THAT(edited("\"cpu\"", "cpu"), HasSubstr("case.json:4: not valid JSON"));
  EXPECT_THAT(edited("\n}\n", ""), HasSubstr("cut short"));
}

TEST(Repro, TextInItStaysText) {
  Report report = report_with("empty");
  report.run.torch = "1\nimport os";
  report.findings[0].witness.program.calls[0].arguments.push_back(
      {"mode", std::string("${body}\n")});
  const std::string script = repro_script(report.findings[0], report.run);
  EXPECT_THAT(script, Not(HasSubstr("\nimport os")));
  EXPECT_THAT(script, HasSubstr(R"((x, "${body}\x0a"))"));
}

TEST(Repro, NamesEachOpBeforeItCallsAFunctionOfAnotherModule) {
  Report report = report_with("empty");
  auto& calls = report.findings[0].witness.program.calls;
  calls.push_back(calls[0]);
  calls[0].python = "first.op";
  calls[1].python = "second.op";
  const std::string script = repro_script(report.findings[0], report.run);
  EXPECT_THAT(script, HasSubstr("\nimport first\ntorch.ops.test.op.default  #"));
  EXPECT_THAT(script, HasSubstr("\nimport second\ntorch.ops.test.op.default  #"));
}

TEST(Wording, AnExecutorIsNotBlamedForRefusingAnInvalidCall) {
  Finding finding = report_with("invalid:self.rank").findings[0];
  finding.mismatch.kind = Kind::SpuriousError;
  EXPECT_THAT(what_is_wrong(finding), HasSubstr("raises on a call that eager accepts"));
  finding.witness.program.rules.invalid = true;
  EXPECT_THAT(what_is_wrong(finding), HasSubstr("an invalid call that eager lets through"));
}

TEST(OutputFolder, RemovesOnlyWhatItWrote) {
  const Scratch folder;
  const std::string id = report_with("empty").findings[0].id();
  const std::string notes = folder.write("cases/0123456789ab.json", "mine");
  OutputFolder(folder.path()).write(report_with("empty"));
  ASSERT_TRUE(fs::exists(folder.path() / "cases" / (id + ".json")));
  const std::string worked_on = folder.write("repro/" + id + ".py", "edited");
  OutputFolder(folder.path()).write(report_with("nan"));
  EXPECT_FALSE(fs::exists(folder.path() / "cases" / (id + ".json")));
  EXPECT_EQ(read_file(notes), "mine");
  EXPECT_EQ(read_file(worked_on), "edited");
  OutputFolder(folder.path()).write(report_with("empty"));
  EXPECT_EQ(read_file(worked_on + ".edited"), "edited");
}

TEST(OutputFolder, RefusesAFolderThatIsInUseOrHoldsAnothersReport) {
  const Scratch folder;
  const OutputFolder first(folder.path());
  EXPECT_THAT(refusal([&] { const OutputFolder second(folder.path()); }),
              HasSubstr("in use by another run"));
  folder.write("other/report.json", "{}");
  EXPECT_THAT(refusal([&] { const OutputFolder other(folder.path() / "other"); }),
              HasSubstr("is not opconform's"));
}

TEST(OutputFolder, RefusesAListOrAReportThatSomeoneReplaced) {
  for (const char* name : {".opconform-files", "report.json"}) {
    const Scratch folder;
    OutputFolder(folder.path()).write(report_with("empty"));
    const std::string mine = folder.write(name, "{\n \"format\": \"mine\"\n}\n");
    EXPECT_THAT(refusal([&] { OutputFolder(folder.path()).write(report_with("nan")); }),
                HasSubstr(std::string(name) + " is not opconform's"));
    EXPECT_THAT(read_file(mine), HasSubstr("mine"));
  }
}

TEST(OutputFolder, KeepsAnEditedReportLinksAndPartialFiles) {
  const Scratch folder;
  OutputFolder(folder.path()).write(report_with("empty"));
  const std::string edited = read_file(folder.path() / "report.json") + "\n";
  folder.write("report.json", edited);
  fs::remove(folder.path() / "junit.xml");
  fs::create_symlink("nowhere", folder.path() / "junit.xml");
  const std::string partial =
      folder.write("report.html." + std::to_string(gettid()) + ".partial", "mine");
  OutputFolder(folder.path()).write(report_with("nan"));
  EXPECT_EQ(read_file(folder.path() / "report.json.edited"), edited);
  EXPECT_TRUE(fs::is_symlink(folder.path() / "junit.xml.edited"));
  EXPECT_EQ(read_file(partial), "mine");
  EXPECT_TRUE(fs::exists(folder.path() / "report.html"));
}

}  // namespace
}  // namespace opconform::test
