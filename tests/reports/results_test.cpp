// Reading reports back, and what is made from them.

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>

#include "core/util/files.h"
#include "harness/campaign/merge.h"
#include "harness/system/options.h"
#include "reports/expectations/torch_version.h"
#include "reports/folder/output_folder.h"
#include "reports/json/case_line.h"
#include "reports/json/report_json.h"
#include "reports/text/diff.h"
#include "reports/text/junit.h"
#include "reports/text/snippets.h"
#include "reports/text/summary.h"
#include "tests/support/cases.h"
#include "tests/support/reports.h"
#include "tests/support/running.h"

namespace opconform::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

Report detailed_report() {
  Finding finding = finding_on("a", {"nan"}, Kind::Value);
  finding.mismatch = {Kind::Value,
                      "one",
                      "other",
                      {Place::In::Result, {1}},
                      Aspect::Sorted,
                      {Place::In::Input, {0}},
                      {1e-3, 1e-5},
                      1,
                      {{3}, 1, {"1.0", "2.0"}, {"1.0", "nan"}, {1}},
                      6,
                      {"a guard was ignored"}};
  finding.witness.program.bindings.push_back(finding.witness.program.bindings[0]);
  finding.confirmations = {{"aot_eager", "mismatch", "value"}};
  finding.expected = true;
  finding.reason = "known";
  finding.links = {"https://example.org/1"};
  Report report = run_of({"a"}, {finding});
  report.run = {"2.14.1",   "python",     "opconform run",
                UINT64_MAX, false,        1.5,
                2,          1 << 30,      "cuda:1",
                {"a GPU"},  true,         true,
                {2, 3},     true,         7,
                9.5,        {"meta"},     {"aot_eager"},
                {"a*"},     {"view"},     {"mine"},
                "0.2",      "t",          "d",
                "e",        "known.yaml", 4};
  report.ops[0].counts = {
      9, 8, 1, 2, 3, 3, 7, 6, 5, {{"rounding", 3}}, {{6, 12}}, {{"aten::t", 2}}};
  report.ops[0].note = "given up";
  report.skipped = {{"test::b", "", "", "test", {}, "why"},
                    {"test::c", "meta", "cpu", "test", {}, "so"}};
  report.incidents = {{finding_on("d").witness, Fault::Hang, true, "hung", {"large"}},
                      {finding_on("e").witness, Fault::OutOfMemory, false, "ran out", {}}};
  report.expectations = {{3,
                          "meta value",
                          {"test::*"},
                          "known",
                          {"link"},
                          true,
                          {finding.id()},
                          {{"0123456789ab", "test::a", Replay::Outcome::Undecided, "why"}},
                          0}};
  return report;
}

TEST(ReportFile, LoadsAllThatWasWritten) {
  const Scratch folder;
  const Report written = detailed_report();
  OutputFolder(folder.path()).write(written);
  const Report loaded = load_report(folder.path());
  EXPECT_EQ(report_text(loaded), report_text(written));
  EXPECT_EQ(loaded.findings.at(0).mismatch, written.findings[0].mismatch);
  EXPECT_EQ(loaded.findings[0].witness.program, written.findings[0].witness.program);
  EXPECT_EQ(loaded.findings[0].links, written.findings[0].links);
  EXPECT_EQ(loaded.ops.at(0).counts.served, written.ops[0].counts.served);
  EXPECT_EQ(loaded.incidents.at(0).witness.executor, "meta");
  EXPECT_EQ(loaded.run.seed, UINT64_MAX);
  const Json json = report_json(written);
  EXPECT_EQ(json["totals"]["bindings_per_graph"].dump(), R"({"6":12})");
  EXPECT_EQ(json["findings"][0]["bindings"], 2);
  EXPECT_EQ(json["findings"][0]["bindings_per_graph"], 6);
}

TEST(ReportFile, SaysWhatIsWrongWithADamagedOne) {
  const Scratch folder;
  const std::string text = report_text(detailed_report());
  const auto error_for = [&](const std::string& contents) {
    folder.write("report.json", contents);
    return refusal([&] { load_report(folder.path()); });
  };
  const auto edited = [&](const char* from, const char* to) {
    return error_for(replaced(text, from, to));
  };
  EXPECT_EQ(error_for("\xef\xbb\xbf" + text), "");
  EXPECT_THAT(error_for(text.substr(0, text.size() / 2)), HasSubstr("the file is cut short"));
  EXPECT_THAT(error_for("/* \" */" + std::string(100'000, '[')), HasSubstr("is nested deeper"));
  EXPECT_THAT(edited("\"format\": 1", "\"format\": 2"), HasSubstr("reads format 1, not 2"));
  EXPECT_THAT(edited("\"complete\": false", "\"complete\": 0"),
              HasSubstr("report.json: run: 0 is not of the type that \"complete\" has"));
  EXPECT_THAT(edited("[\"nan\"]", "[\"inf\"]"),
              AllOf(HasSubstr("findings[0]: "), HasSubstr("are not those of its id")));
  EXPECT_THAT(edited("\"differing\":[1]", "\"differing\":[2]"), HasSubstr("an excerpt whose"));
  EXPECT_THAT(edited("\"count\":1", "\"count\":-1"), HasSubstr("-1 is not 0 or more"));
  EXPECT_THAT(edited("\"findings\":[\"", "\"findings\":[\"x"), HasSubstr("is not a finding"));
  EXPECT_THAT(refusal([&] { load_report(folder.path() / "none"); }), HasSubstr("is not there"));
}

TEST(ReportFile, ThatOfTheFirstReleaseOpensWholeAndKeepsItsRepros) {
  const Scratch folder;
  fs::copy(source_dir() / "tests/released/with-crash", folder.path(), fs::copy_options::recursive);
  const std::string json = read_file(folder.path() / "report.json");
  const std::string repro = read_file(folder.path() / "repro/95edbeb12433.py");
  const Report report = load_report(folder.path());
  ASSERT_EQ(report.findings.size(), Json::parse(json)["findings"].size());
  EXPECT_EQ(report.totals().cases, 60);
  for (const Finding& finding : report.findings) EXPECT_EQ(finding.witness.lost, "");
  const Incident& crash = report.incidents.at(0);
  EXPECT_EQ(crash.witness.lost, "");
  EXPECT_EQ(case_path(crash.id()),
            Json::parse(json)["reference_crashes"][0]["case"].get<std::string>());

  fs::remove(folder.path() / repro_path(crash.id()));
  EXPECT_THAT(OutputFolder(folder.path()).render_again(report), testing::IsEmpty());
  EXPECT_TRUE(fs::exists(folder.path() / repro_path(crash.id())));
  EXPECT_EQ(read_file(folder.path() / "report.json"), json);
  EXPECT_EQ(read_file(folder.path() / "repro/95edbeb12433.py"), repro);
  EXPECT_THAT(read_file(folder.path() / "junit.xml"), HasSubstr("aten::_add_batch_dim"));
}

TEST(RenderAgain, RestoresWhatIsMissingAndChangesNoCaseOrRepro) {
  const Scratch folder;
  const Report report =
      run_of({"a", "b", "c"}, {finding_on("a"), finding_on("b"), finding_on("c")});
  OutputFolder(folder.path()).write(report);
  const auto repro = [&](int i) { return repro_path(report.findings[i].id()); };
  std::map<std::string, std::string> made;
  for (const std::string& name : Words{"junit.xml", repro(0)}) {
    made[name] = read_file(folder.path() / name);
    fs::remove(folder.path() / name);
  }
  made[repro(1)] = "worked on";
  made[case_path(report.findings[2].id())] = R"({"format": 1, "cal)";
  for (const std::string& name : {repro(1), case_path(report.findings[2].id())})
    folder.write(name, made[name]);
  EXPECT_THAT(OutputFolder(folder.path()).render_again(load_report(folder.path())),
              ElementsAre(AllOf(HasSubstr("1 stored case could not"), HasSubstr("cut short"))));
  for (const auto& [name, contents] : made) EXPECT_EQ(read_file(folder.path() / name), contents);
}

TEST(RenderAgain, WorksFromReportJsonAlone) {
  const Scratch folder;
  Report report = detailed_report();
  // The finding is filed under a call that is not the last.
  Case& program = report.findings[0].witness.program;
  program.calls[0].arguments[0].access = Access::Write;
  program.calls.push_back({"test::view", {}});
  folder.write("report.json", report_text(report));
  const Report loaded = load_report(folder.path() / "report.json");
  EXPECT_EQ(loaded.findings.at(0).id(), report.findings[0].id());
  EXPECT_THAT(
      OutputFolder(folder.path()).render_again(loaded),
      ElementsAre(HasSubstr("3 stored cases could not be read"), HasSubstr("3 missing repros")));
  EXPECT_THAT(read_file(folder.path() / "report.html"), HasSubstr(report.findings[0].id()));
}

TEST(OutputFolder, AWriteThatFailsIsNamedAndLeavesNoEarlierPageBehind) {
  const Scratch folder;
  OutputFolder output(folder.path());
  output.write(run_of({"a"}));
  rlimit limit{};
  getrlimit(RLIMIT_FSIZE, &limit);
  const rlimit small{100, limit.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &small);
  const std::string error = refusal([&] { output.write(run_of({"a"}, {finding_on("a")})); });
  setrlimit(RLIMIT_FSIZE, &limit);
  std::signal(SIGXFSZ, handler);
  EXPECT_THAT(error, AllOf(HasSubstr(".json: cannot write: "), HasSubstr("not all saved")));
  EXPECT_FALSE(fs::exists(folder.path() / "junit.xml"));
  EXPECT_THAT(load_report(folder.path()).findings, IsEmpty());
}

TEST(CaseLine, IsShortAndLosesNothing) {
  std::vector<double> values;
  for (int i = 0; i < 3000; ++i) values.push_back(i % 3 == 0 ? -0.0 : i % 3 == 1 ? 0.0 : 0.1);
  Witness witness{unary_case(values, Access::Write), "fake", "cuda", {"mine"}};
  witness.program.calls[0].arguments.push_back({"p", 2.0, Access::Read, true});
  witness.program.calls[0].arguments.push_back({"mode", std::string("it's \xc2\xa0\n")});
  witness.program.rules.random = true;
  const std::string line = case_line(witness);
  EXPECT_LT(line.size(), 500);
  const Witness read = case_from_line(line);
  EXPECT_EQ(read.program, witness.program);
  EXPECT_EQ(std::tie(read.executor, read.device, read.imports),
            std::tie(witness.executor, witness.device, witness.imports));
  const auto edited = [&](const char* to) {
    return refusal([&] { case_from_line(replaced(line, "\"size\":3000", to)); });
  };
  EXPECT_THAT(edited("\"size\":3000000000"), HasSubstr("is not a size"));
  EXPECT_THAT(edited("\"size\":30"), HasSubstr("reaches outside its storage"));
}

TEST(Snippets, AShellReadsTheReplayCommandAsItsWords) {
  const RunInfo run{.torch = "", .python = "/a b/$(python)", .command = "opconform run --python x"};
  const Finding finding = finding_on("a");
  const std::string command = replay_command(finding, run, "it's; out");
  EXPECT_EQ(run_program({"/bin/sh", "-c", "printf '%s|' " + command}).output,
            "opconform|replay|it's; out/cases/" + finding.id() + ".json|--python|/a b/$(python)|");
}

TEST(Snippets, TheReplayCommandNamesTheModulesOfItsCase) {
  Finding finding = finding_on("a");
  finding.witness.imports = {"mine.ops", "more"};
  finding.witness.program.calls[0].python = "mine.a";
  EXPECT_THAT(replay_command(finding, {}),
              testing::EndsWith(".json --import mine.ops --import more"));
  finding.witness.program.calls[0].python = "other.a";
  EXPECT_THAT(replay_command(finding, {}), testing::EndsWith("--import more --import other"));
}

TEST(Junit, TheRootHasOnlyWhatTheSchemaOfJenkinsAllows) {
  Report report = run_of({"a"});
  report.run.seconds = 1.23456;
  EXPECT_THAT(
      junit_text(report),
      HasSubstr(R"(<testsuites name="opconform" tests="1" failures="0" errors="0" time="1.234">)"));
}

TEST(Summary, LeadsWithNewCausesAndCountsTheRest) {
  Report report = run_of({"a", "b"}, {finding_on("a", {"nan"}, Kind::Value), finding_on("b")});
  report.run.expectations_file = "known.yaml";
  report.findings[0].expected = true;
  report.expectations = {
      {3, "meta value", {}, "", {}, true, {report.findings[0].id()}},
      {9, "meta \033[2J", {}, "", {}, true, {}, {{"", "test::c", Replay::Outcome::Passes}}}};
  const std::string text = summary_text(report, "out", false);
  EXPECT_THAT(text, testing::StartsWith("shape: meta gives another shape"));
  EXPECT_THAT(text, Not(testing::AnyOf(HasSubstr("test::a"), HasSubstr("\033"))));
  EXPECT_THAT(text, HasSubstr("fixed: known.yaml:9: meta [2J: test::c\n"));
  EXPECT_THAT(text, HasSubstr("Expectations: 1 known, 1 fixed,"));
  EXPECT_THAT(text, HasSubstr("1 new finding in 1 cause, 1 known"));
}

TEST(VersionRange, UnderstandsWheelsAndDevelopmentBuilds) {
  const auto has = [](const char* range) {
    std::string marks;
    for (const char* text : {"2.4.1.post100", "2.14.0", "2.14.1+cpu", "2.14.1+cu126",
                             "2.15.0.dev20260301+cpu", "2.15.0a0+git1a2b3c", "2.15.0"}) {
      const auto version = TorchVersion::parse(text);
      marks += version && VersionRange(range).contains(*version) ? 'x' : '.';
    }
    return marks;
  };
  EXPECT_EQ(has("2.14.1"), "..xx...");
  EXPECT_EQ(has("2.14"), ".xxx...");
  EXPECT_EQ(has("==2.14.*"), ".xxx...");
  EXPECT_EQ(has("2.14.1+cpu"), "..x....");
  EXPECT_EQ(has(">= 2.4, <2.15"), "xxxx...");
  EXPECT_EQ(has(">=2.15"), "....xxx");
  EXPECT_EQ(has(">2.14"), "..xxxxx");
  EXPECT_EQ(has("<=2.14"), "xx.....");
  EXPECT_EQ(has(">2.4.1.post1"), "xxxxxxx");
  EXPECT_EQ(has("<=2.4.1"), "x......");
  EXPECT_EQ(has(">2.15.0a0.dev1"), ".....xx");
  for (const char* bad : {"<=2.14.*", ">2.14.1+cpu", "~=2"})
    EXPECT_THAT(refusal([&] { return VersionRange(bad); }), HasSubstr(" takes ")) << bad;
  EXPECT_EQ(has("<=2.14.1, !=2.14.0"), "x.xx...");
  EXPECT_EQ(has("~=2.14.1"), "..xx...");
  EXPECT_EQ(has(">=2.15.0.dev20260302"), ".....xx");
  EXPECT_EQ(has("2.1"), ".......");
  for (const char* bad : {"", "latest", ">=2.4 <2.15", "2.4,", "2.4-2.6", "=>2.4"})
    EXPECT_THAT(refusal([&] { return VersionRange(bad); }), HasSubstr("is not a version")) << bad;
}

Words ops_in(const std::vector<Cause>& causes, const Report& report) {
  Words ops;
  for (const Cause& cause : causes) {
    for (const size_t index : cause.findings) ops.push_back(report.findings[index].op());
  }
  return ops;
}

TEST(Diff, CallsFixedOnlyWhatWasDrawnAgain) {
  const Report before = run_of({"same", "fixed", "gone", "undecided", "fewer", "broke"},
                               {finding_on("same"), finding_on("fixed"), finding_on("gone"),
                                finding_on("undecided"), finding_on("fewer")});
  Report after = run_of({"undecided", "fewer", "same", "fixed", "broke", "added"},
                        {finding_on("same"), finding_on("broke"), finding_on("added")});
  after.ops[0].counts = counts_of(0, 100);
  after.ops[1].counts = counts_of(99);
  const Diff diff = diff_reports(before, after);
  EXPECT_THAT(ops_in(diff.regressed, after), ElementsAre("test::broke"));
  EXPECT_THAT(ops_in(diff.uncovered, after), ElementsAre("test::added"));
  EXPECT_THAT(ops_in(diff.fixed, before), ElementsAre("test::fixed"));
  EXPECT_THAT(ops_in(diff.not_seen, before), ElementsAre("test::fewer"));
  EXPECT_THAT(ops_in(diff.untested, before), ElementsAre("test::gone", "test::undecided"));
  EXPECT_EQ(
      diff_json(diff)["totals"].dump(),
      R"({"unchanged":1,"new":1,"newly_tested":1,"fixed":1,"not_seen":1,"no_longer_tested":2})");
  EXPECT_THAT(diff_text(diff, false),
              HasSubstr("meta: 2 overloads no longer tested (test::gone, test::undecided)\n"));

  after.run.seed = 2;
  const Diff reseeded = diff_reports(before, after);
  EXPECT_THAT(reseeded.fixed, IsEmpty());
  EXPECT_THAT(ops_in(reseeded.not_seen, before), ElementsAre("test::fixed", "test::fewer"));
  EXPECT_THAT(reseeded.caveats, ElementsAre(HasSubstr("different seeds (1 and 2)")));
}

/// Three shards, out of order, of which one had no work. Two have a finding in common.
std::vector<ShardReport> shards() {
  std::vector<ShardReport> all{{"two", run_of({"a", "b"}, {finding_on("a"), finding_on("b")})},
                               {"three", run_of({})},
                               {"one", run_of({"a"}, {finding_on("a")})}};
  int index = 1;
  for (auto& [folder, report] : all) {
    report.run.shard = {(index++ % 3) + 1, 3};
    report.run.command = "opconform run --shard 1/3 --seed 1";
    report.skipped = {{"test::c", "meta", "cpu", "test", {}, "slow"}};
    report.expectations = {{.line = 3, .title = "", .ops = {}, .reason = "", .skipped = 1},
                           {.line = 6, .title = "", .ops = {}, .reason = ""}};
    for (const Finding& finding : report.findings)
      report.expectations[1].findings.push_back(finding.id());
  }
  all[1].report.expectations[1].replays = {{"", "test::a", Replay::Outcome::Passes}};
  return all;
}

TEST(Merge, CountsEachThingOnce) {
  const Report whole = merge_shards(shards());
  EXPECT_TRUE(whole.run.complete);
  EXPECT_EQ(whole.run.shard.count, 1);
  EXPECT_EQ(whole.run.command, "opconform run --seed 1");
  EXPECT_EQ(whole.totals().cases, 300);
  EXPECT_EQ(whole.ops.size(), 2);
  EXPECT_EQ(whole.skipped.size(), 1);
  ASSERT_THAT(ops_in(whole.causes, whole), ElementsAre("test::a", "test::b"));
  EXPECT_EQ(whole.findings[0].count, 2);
  EXPECT_EQ(whole.expectations.at(0).skipped, 1);
  EXPECT_EQ(whole.expectations.at(1).findings.size(), 2);
  EXPECT_EQ(whole.expectations[1].replays.size(), 1);
  EXPECT_EQ(whole.expectations[1].state(), ExpectationResult::State::Known);

  auto broken = shards();
  broken[1].report.run.complete = false;
  EXPECT_FALSE(merge_shards(broken).run.complete);
}

TEST(Merge, RefusesShardsThatAreNotThoseOfOneRun) {
  const auto error_if = [](const auto& change) {
    auto all = shards();
    change(all, all[1].report.run);
    return refusal([&] { merge_shards(all); });
  };
  EXPECT_THAT(error_if([](auto& all, auto&) { all.pop_back(); }),
              HasSubstr("shard 1/3 is missing"));
  EXPECT_EQ(error_if([](auto&, auto& run) { run.shard.index = 2; }),
            "shard 2/3 is repeated: two and three both have it");
  EXPECT_EQ(error_if([](auto&, auto& run) { run.seed = 5; }),
            "three is not a shard of the same run as two: it has another seed (5, not 1)");
  EXPECT_THAT(error_if([](auto&, auto& run) { run.shard.count = 4; }),
              HasSubstr("number of shards"));
  EXPECT_THAT(error_if([](auto&, auto& run) { run.torch_fingerprint = "x"; }),
              HasSubstr("PyTorch build"));
  EXPECT_THAT(error_if([](auto&, auto& run) { run.database_fingerprint = "x"; }),
              HasSubstr("op database"));
  EXPECT_THAT(error_if([](auto&, auto& run) { run.expectations_fingerprint = "x"; }),
              HasSubstr("expectations file"));
  EXPECT_THAT(error_if([](auto&, auto& run) { run.ops = {"add"}; }),
              HasSubstr("selection of --op"));
  EXPECT_THAT(error_if([](auto&, auto& run) { run.cases = 5; }),
              HasSubstr("--cases (5, not the default)"));
  EXPECT_THAT(error_if([](auto& all, auto&) { all[0].report.findings[0].witness.lost = "gone"; }),
              HasSubstr("gone; merging needs the whole folder"));
  EXPECT_EQ(error_if([](auto&, auto& run) { run.python = "/elsewhere/python"; }), "");
}

TEST(Merge, ShardsCountFromOne) {
  EXPECT_EQ(parse_shard("--shard", "2/8").index, 2);
  for (const char* bad : {"0/8", "9/8", "-1/8", "2", "2/", "/8", "2/0", "2/8/1", "a/b", ""})
    EXPECT_THAT(refusal([&] { parse_shard("--shard", bad); }), HasSubstr("takes I/N")) << bad;
}

}  // namespace
}  // namespace opconform::test
