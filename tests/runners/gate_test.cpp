// A gate on real PyTorch: expectations, shards, diff, and the files that CI reads.

#include <gmock/gmock.h>

#include "core/util/files.h"
#include "reports/text/junit.h"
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
using testing::StartsWith;

constexpr const char* kSkip =
    "\n# Ours.\n- {skip: true, reason: too slow, ops: switched::left_out, executor: meta}\n";

SweepRun run_with_faults(const std::string& ops, Words flags = {}) {
  flags.insert(flags.end(), {"--import", "switched_ops", "--op", "switched::*", "--op",
                             "_add_batch_dim", "--jobs", "1", "--executor", "functionalize",
                             "--executor", "meta", "--executor", "layout"});
  return SweepRun(flags, {"FAULTY_OPS=" + ops});
}

/// Expectations from a run in which `first` was faulty, and whose folder is gone; and a skip.
const std::string& known() {
  static const Scratch folder;
  static const std::string file = [] {
    const std::string path = folder.path() / "known.yaml";
    const SweepRun run = run_with_faults("first");
    EXPECT_EQ(run.finished.status, 1);
    EXPECT_EQ(run_opconform({"expect", "update", path, run.folder.path()}).status, 0);
    return folder.write("known.yaml", read_file(path) + kSkip);
  }();
  return file;
}

const SweepRun& green() {
  static const SweepRun run = run_with_faults("first left_out", {"--expect", known()});
  return run;
}

const SweepRun& red() {
  static const SweepRun run = run_with_faults("first second", {"--expect", known()});
  return run;
}

/// What other people's readers make of each file.
Json read_by_others(const Words& files) {
  Words command{"python", source_dir() / "tests/reports/read_results.py"};
  command.insert(command.end(), files.begin(), files.end());
  const Finished finished = run_program(command);
  EXPECT_EQ(finished.status, 0) << finished.output;
  return Json::parse(finished.output);
}

TEST(Gating, AKnownFailureRunsAndPassesWhileASkipDoesNotRun) {
  EXPECT_EQ(green().finished.status, 0) << green().finished.output;
  EXPECT_EQ(green().finding("switched::first", "meta", "shape zero_dim")["expected"], true);
  EXPECT_EQ(green().report["expectations"][0]["replays"][0]["outcome"], "fails");
  EXPECT_EQ(green().counts("switched::left_out", "functionalize")["cases"], 100);
  EXPECT_ANY_THROW(green().counts("switched::left_out", "meta"));
  EXPECT_THAT(green().finished.output, HasSubstr("1 overload skipped by expectations"));
}

TEST(Gating, APlantedFaultTurnsItRed) {
  EXPECT_EQ(red().finished.status, 1);
  EXPECT_THAT(red().finished.output,
              AllOf(HasSubstr("\n    switched::second\n"), HasSubstr("opconform replay "),
                    HasSubstr("1 new finding in 1 cause, 1 known")));
}

TEST(Gating, AFixIsReportedAndThenRemoved) {
  const SweepRun run = run_with_faults("", {"--expect", known()});
  EXPECT_EQ(run.finished.status, 0);
  EXPECT_THAT(run.finished.output,
              HasSubstr("known.yaml:6: meta shape [zero_dim]: switched::first"));
  EXPECT_EQ(run.report["expectations"][0]["state"], "fixed");

  const std::string file = run.folder.write("copy.yaml", read_file(known()));
  fs::permissions(file, fs::perms::owner_all);
  fs::create_symlink(file, file + ".link");
  EXPECT_EQ(run_opconform({"expect", "update", file + ".link", run.folder.path()}).status, 0);
  EXPECT_THAT(read_file(file), testing::EndsWith(std::string("expectations:\n") + kSkip));
  EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_all);

  const Finished fixed = run_opconform({"diff", red().folder.path(), run.folder.path()});
  EXPECT_EQ(fixed.status, 0);
  EXPECT_THAT(fixed.output, HasSubstr("fixed: 2 findings in 1 cause"));
}

TEST(Gating, DiffFailsOnNewFindings) {
  const Scratch folder;
  const Finished diff = run_opconform({"diff", green().folder.path(), red().folder.path(), "--json",
                                       "-", "--html", folder.path() / "diff.html"});
  EXPECT_EQ(diff.status, 1);
  EXPECT_EQ(Json::parse(diff.output)["new"][0]["findings"][0]["op"], "switched::second");
  EXPECT_THAT(read_file(folder.path() / "diff.html"), HasSubstr("switched::second"));
}

TEST(Gating, MergedShardsEqualOneRun) {
  const SweepRun one = run_with_faults("first second", {"--expect", known(), "--shard", "1/2"});
  const SweepRun two = run_with_faults("first second", {"--expect", known(), "--shard", "2/2"});
  EXPECT_LT(one.report["totals"]["cases"], red().report["totals"]["cases"]);
  const Scratch whole;
  const auto merge = [](Words folders, const std::string& out) {
    folders.insert(folders.begin(), {"merge", "--out", out});
    return run_opconform(folders);
  };
  EXPECT_EQ(merge({two.folder.path(), one.folder.path()}, whole.path()).status, 1);
  const Json merged = load_versioned(whole.path() / "report.json", "a report");
  for (const char* part : {"totals", "ops", "skipped", "findings", "causes", "expectations"})
    EXPECT_EQ(merged[part], red().report[part]) << part;
  const std::string repro = merged["findings"][0]["repro"];
  EXPECT_EQ(read_file(whole.path() / repro), read_file(red().folder.path() / repro));

  const Finished over = merge({one.folder.path(), two.folder.path()}, one.folder.path() / ".");
  EXPECT_EQ(over.status, 2);
  EXPECT_THAT(over.output, HasSubstr("is one of the shards"));
}

TEST(Gating, ReportWritesTheSameFilesAgain) {
  const Scratch copy;
  fs::copy(red().folder.path(), copy.path(), fs::copy_options::recursive);
  const Words names{"junit.xml", "report.html", red().report["findings"][0]["repro"]};
  for (const std::string& name : names) fs::remove(copy.path() / name);
  EXPECT_EQ(run_opconform({"report", copy.path()}).status, 0);
  for (const std::string& name : names)
    EXPECT_TRUE(read_file(copy.path() / name) == read_file(red().folder.path() / name)) << name;
}

TEST(Gating, AJunitReaderSeesFailuresSkipsAndAnIncompleteRun) {
  const Scratch folder;
  Report odd = run_of({"a", "b"}, {finding_on("a")});
  odd.run.complete = false;
  odd.ops[1].counts = counts_of(0, 3);
  odd.findings[0].mismatch.subject = "<b>&\"]]>\xef\xbf\xbf\xed\xa0\x80 caf\xc3\xa9";
  for (int byte = 0; byte < 256; ++byte)
    odd.findings[0].mismatch.reference += static_cast<char>(byte);
  const Json read =
      read_by_others({red().folder.path() / "junit.xml", folder.write("odd.xml", junit_text(odd))});
  const auto test = [&](int file, const char* name) {
    return read[file].at(name).get<std::string>();
  };
  EXPECT_EQ(read[0].size(), 15);
  EXPECT_EQ(test(0, "meta switched::first") + test(0, "meta switched::third"), "");
  EXPECT_THAT(test(0, "meta switched::second"),
              AllOf(StartsWith("Failure: meta gives another shape"),
                    HasSubstr("\nopconform replay cases/")));
  EXPECT_THAT(test(0, "meta switched::left_out"), StartsWith("Skipped: skipped: too slow"));
  EXPECT_THAT(test(0, "meta aten::_add_batch_dim"), StartsWith("Skipped: skipped: returns a"));
  EXPECT_THAT(test(1, "meta test::a"), HasSubstr("meta: <b>&\"]]> caf\xc3\xa9\n"));
  EXPECT_THAT(test(1, "meta test::b"),
              StartsWith("Skipped: untested: 3 undecided (missing_kernel)"));
  EXPECT_THAT(test(1, "opconform run"), StartsWith("Error: The run is incomplete."));
}

TEST(Gating, TheSchemasTakeRealFilesAndNotBrokenOnes) {
  const Scratch folder;
  Json broken = red().report;
  broken["findings"][0]["kind"] = "wrong";
  const Json errors = read_by_others(
      {red().folder.path() / "report.json", source_dir() / "tests/released/with-crash/report.json",
       known(), folder.write("broken.json", broken.dump()),
       folder.write("broken.yaml", "format: 1\nexpectations:\n- ops: add\n")});
  for (int i = 0; i < 3; ++i) EXPECT_THAT(errors[i].get<Words>(), IsEmpty());
  EXPECT_THAT(errors[3].get<Words>(), testing::Contains(HasSubstr("$.findings[0].kind")));
  EXPECT_THAT(errors[4].get<Words>(), ElementsAre(HasSubstr("'reason' is a required")));
}

TEST(Gating, FamiliesAreListedWithoutPythonAndSelectOps) {
  const Scratch folder;
  const std::string mine = folder.write("mine.yaml", "format: 1\nops:\n- name: aten::abs\n");
  const Finished listed = run_opconform({"db", "families", "--db", mine}, {"PATH=/nonexistent"});
  EXPECT_THAT(listed.output,
              AllOf(StartsWith("activation\n"), HasSubstr("\nmine\n"), Not(HasSubstr("families"))));
  const SweepRun run(
      {"--db", mine, "--family", "mine", "--op", "*.out", "--cases", "1", "--executor", "meta"});
  ASSERT_EQ(run.report["ops"].size(), 1);
  EXPECT_EQ(run.report["ops"][0]["op"], "aten::abs.out");
  const Json& prints = run.report["run"]["fingerprints"];
  EXPECT_NE(prints["database"], red().report["run"]["fingerprints"]["database"]);
  const Finished wrong = run_opconform({"run", "--family", "pointwse", "--out", folder.path()});
  EXPECT_EQ(wrong.status, 2);
  EXPECT_THAT(wrong.output, HasSubstr("did you mean 'pointwise'?"));
}

}  // namespace
}  // namespace opconform::test
