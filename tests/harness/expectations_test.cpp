// Expectations: reading them, what they mean for a run, and updating their text.

#include <gmock/gmock.h>

#include <regex>

#include "core/util/text.h"
#include "harness/expectations/expect_update.h"
#include "harness/expectations/expectations_file.h"
#include "harness/expectations/gate.h"
#include "reports/expectations/expectation_text.h"
#include "reports/json/case_file.h"
#include "reports/text/snippets.h"
#include "tests/support/cases.h"
#include "tests/support/reports.h"
#include "tests/support/running.h"

namespace opconform::test {
namespace {

using State = ExpectationResult::State;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr const char* kHead = "format: 1\nexpectations:\n";

std::vector<Expectation> entries_in(const std::string& text) {
  return parse_expectations(text, "known.yaml").entries;
}

/// Gives the verdict that is listed for the op of a case, and otherwise agrees.
class Verdicts final : public Runner {
 public:
  explicit Verdicts(std::map<std::string, Verdict> by_op = {}) : by_op_(std::move(by_op)) {}
  std::vector<Trial> run(const Request& request) override {
    return {{Judgement{by_op_[request.drafts.at(0).program.op()]}}};
  }
  void restart() override {}

 private:
  std::map<std::string, Verdict> by_op_;
};

/// A run with `--expect`. Its PyTorch has the ops a to h.
struct Gated {
  Gated(const std::string& text, Report run, Runner& first, Runner& second)
      : report(std::move(run)) {
    std::vector<Schema> schemas;
    for (char name = 'a'; name <= 'h'; ++name)
      schemas.push_back(parse_schema("test::" + std::string(1, name) + "(Tensor self) -> Tensor"));
    const Catalog catalog({}, schemas);
    std::vector<const OpSpec*> ops;
    for (const OpResult& row : report.ops) ops.push_back(catalog.select(row.op).at(0));
    report.run.expectations_file = "known.yaml";
    Gate gate(entries_in(text), report.run, ops);
    for (size_t i = 0; i < gate.replay_count(); ++i) gate.replay(i, schemas, first, second);
    gate.judge(report);
    for (const OpGroup& group : gate.groups()) {
      groups.push_back(join(group.executors, ",") + ":");
      for (const OpSpec* op : group.ops) groups.back() += op->schema.name.name;
    }
  }

  Report report;
  Words groups;
};

/// The stored cases that fail are those of the ops that have findings.
Report gated(const std::string& text, const Report& run) {
  std::map<std::string, Verdict> by_op;
  for (const Finding& finding : run.findings) by_op[finding.op()] = finding.mismatch;
  Verdicts runner(by_op);
  return Gated(text, run, runner, runner).report;
}

/// Also checks that the run's findings are then known, and that updating again changes nothing.
std::string updated(const std::string& text, const Report& run) {
  const Report report = text.empty() ? run : gated(text, run);
  std::string result = update_expectations(text, "known.yaml", report).text;
  EXPECT_EQ(update_expectations(result, "known.yaml", report).text, result);
  for (const Finding& finding : gated(result, run).findings) EXPECT_TRUE(finding.expected);
  return result;
}

/// A run of the ops with these letters, with findings of one cause on those that are capitals.
Report run_with(const std::string& letters, const std::string& torch = "2.14.1") {
  Words names;
  std::vector<Finding> findings;
  for (const char letter : letters) {
    names.emplace_back(1, static_cast<char>(std::tolower(letter)));
    if (std::isupper(letter) != 0) findings.push_back(finding_on(names.back()));
  }
  Report report = run_of(names, findings);
  report.run.torch = torch;
  return report;
}

/// Each entry as "VERSIONS OPS/OPS WITH A CASE".
Words outline(const std::string& text) {
  Words lines;
  for (const Expectation& entry : entries_in(text)) {
    std::string line;
    for (const VersionRange& range : entry.torch) line += range.text() + " ";
    for (const std::string& op : entry.ops) line += op.back();
    line += "/";
    for (const StoredCase& stored : entry.cases) line += stored.witness.program.op().back();
    lines.push_back(line);
  }
  return lines;
}

std::string case_of(const std::string& name) {
  return yaml_scalar(stored_case(finding_on(name).witness).text);
}

TEST(Expectations, MatchFieldsAndNotIds) {
  const auto knows = [](const std::string& fields, const Finding& finding) {
    return gated(kHead + ("- {reason: r, " + fields + "}"), run_of({"a"}, {finding}))
        .findings[0]
        .expected;
  };
  const Finding both = finding_on("a", {"empty", "nan"});
  for (const char* fields :
       {"ops: '*'", "ops: test::a.*", "ops: torch.ops.test.a.default", "ops: [add, 'test::?']",
        "ops: '*', trigger: nan", "ops: '*', executor: [fake, 'm*'], kind: [value, shape]",
        "ops: '*', device: cpu, torch: [2.4.1, 2.14]"})
    EXPECT_TRUE(knows(fields, both)) << fields;
  for (const char* fields :
       {"ops: a", "ops: '*', trigger: []", "ops: '*', trigger: [nan, inf]",
        "ops: '*', executor: fake", "ops: '*', kind: value", "ops: '*', device: cuda",
        "ops: '*', torch: '<2.14'", "ops: '*', programs: true"})
    EXPECT_FALSE(knows(fields, both)) << fields;
  EXPECT_TRUE(knows("ops: '*', trigger: []", finding_on("a", {})));
}

TEST(Expectations, TheMostSpecificEntryGivesTheReason) {
  const Report report = gated(kHead + std::string("- {reason: wide, ops: '*'}\n") +
                                  "- {reason: narrow, links: here, ops: '*', trigger: empty}\n",
                              run_with("A"));
  EXPECT_EQ(report.findings[0].reason, "narrow");
  EXPECT_THAT(report.findings[0].links, ElementsAre("here"));
}

TEST(Expectations, AMistakeIsNamedWithItsLine) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"- ops: a", "known.yaml:3:3: an expectation needs a 'reason'"},
      {"- {ops: a, skip: true, reason: ' '}", "a skip needs a 'reason'"},
      {"- reason: r", "needs 'ops'"},
      {"- reason: r\n  op: a",
       "known.yaml:4:3: an expectation has no key 'op'; did you mean 'ops'?"},
      {"- reason: r\n  ops: a, b", "known.yaml:4:8: 'a, b' is not one name"},
      {"- {reason: r, ops: a, kind: shap}", "did you mean 'shape'?"},
      {"- {reason: r, ops: a, kind: []}", "an empty list, which nothing matches"},
      {"- {reason: r, ops: a, executor: mta}", "did you mean 'meta'?"},
      {"- {reason: r, ops: a, torch: new}", "'new' is not a version or range"},
      {"- {reason: r, ops: a, skip: true, kind: crash}", "so it has no 'kind'"},
      {"- {reason: r, ops: a, cases: none.json}", "none.json: cannot read"},
      {"- reason: r\n  ops: a\n  cases: " + case_of("a").substr(0, 60), "known.yaml:5:"},
      {"- {reason: r, ops: a, cases: " + replaced(case_of("a"), "{", "{\"format\":2,") + "}",
       "a newer release may"},
      {"- {reason: r, ops: a, cases: " + replaced(case_of("a"), "test::a", "os.abort()") + "}",
       "is not an op name"}};
  for (const auto& mistake : mistakes)
    EXPECT_THAT(refusal([&] { entries_in(kHead + mistake.first); }), HasSubstr(mistake.second));
  EXPECT_THAT(refusal([] { entries_in("format: 2\nknown: []"); }), HasSubstr("format 1, not '2'"));
  EXPECT_THAT(refusal([] { entries_in(""); }), HasSubstr("the file is empty"));
}

TEST(Expectations, ACaseMayBeAFileBesideThem) {
  const Scratch folder;
  folder.write("cases/a.json", case_text(finding_on("a").witness));
  const auto file = load_expectations(folder.write(
      "known.yaml", kHead + std::string("- {reason: r, ops: a, cases: cases/a.json}")));
  EXPECT_EQ(file.entries.at(0).cases.at(0).id, stored_case(finding_on("a").witness).id);
}

TEST(Expectations, AnEntryFromAReportWorksAsPasted) {
  Report run = run_with("A", "2.15.0.dev20260301+cpu");
  run.findings[0].witness.program.calls[0].arguments.push_back({"mode", std::string("it's # \n")});
  const std::string entry = expectation_entry(run.findings[0], run.run);
  for (const std::string& before : Words{"", kHead, updated("", run_with("B"))}) {
    EXPECT_TRUE(gated(before + entry, run).findings[0].expected);
    EXPECT_EQ(entries_in(before + entry).back().cases.at(0).witness.program,
              run.findings[0].witness.program);
  }
}

TEST(Gate, OnlyAReplayThatPassesTwiceShowsAFix) {
  const auto state = [](Kind kind, const Verdict& first, const Verdict& second) {
    Verdicts one({{"test::a", first}});
    Verdicts two({{"test::a", second}});
    const std::string text = updated("", run_of({"a"}, {finding_on("a", {}, kind)}));
    return Gated(text, run_with("a"), one, two).report.expectations.at(0).state();
  };
  const Mismatch shape{Kind::Shape, "", ""};
  EXPECT_EQ(state(Kind::Shape, Agree{}, Agree{}), State::Fixed);
  EXPECT_EQ(state(Kind::Shape, shape, Agree{}), State::Known);
  EXPECT_EQ(state(Kind::Shape, Agree{}, shape), State::Known);
  EXPECT_EQ(state(Kind::Shape, Undecided{"missing_kernel"}, Agree{}), State::NotReplayed);
  EXPECT_EQ(state(Kind::Value, shape, shape), State::NotReplayed);
  EXPECT_EQ(state(Kind::Shape, BothReject{}, BothReject{}), State::NotReplayed);
  EXPECT_EQ(state(Kind::MissingError, BothReject{}, BothReject{}), State::Fixed);
}

TEST(Gate, AnEntryThatCannotBeReplayedOrIsNotCoveredIsNotFixed) {
  const std::string text = updated("", run_with("A"));
  const auto state = [](const std::string& file, const Report& run) {
    return gated(file, run).expectations.at(0).state();
  };
  EXPECT_EQ(state(text, run_with("b")), State::NotCovered);
  EXPECT_EQ(state(text, run_with("a", "2.4.1")), State::NotCovered);
  Report programs = run_with("a");
  programs.run.programs = true;
  EXPECT_EQ(state(text, programs), State::NotCovered);
  EXPECT_EQ(state(text.substr(0, text.find("  cases:\n")), run_with("a")), State::NotReplayed);
  EXPECT_EQ(state(replaced(text, "\"test::a\"", "\"test::gone\""), run_with("a")),
            State::NotReplayed);
  const std::string foreign = replaced(text, "\"test::a\"", R"("test::a","python":"other.a")");
  EXPECT_THAT(gated(foreign, run_with("a")).expectations[0].replays.at(0).detail,
              HasSubstr("other is not imported; add --import other"));
  const std::string custom = replaced(text, "'{", R"('{"imports":["mine"],)");
  EXPECT_THAT(gated(replaced(custom, "\"test::a\"", "\"my::a\""), run_with("a"))
                  .expectations[0]
                  .replays.at(0)
                  .detail,
              HasSubstr("no op my::a; add --import mine"));
}

TEST(Gate, EachEntryIsReplayedByOneShard) {
  const std::string text =
      updated("", run_of({"a"}, {finding_on("a"), finding_on("a", {"nan"}), finding_on("a", {})}));
  std::vector<size_t> replays(3);
  for (const int index : {1, 2}) {
    Report run = run_with("a");
    run.run.shard = {index, 2};
    const Report report = gated(text, run);
    for (size_t i = 0; i < replays.size(); ++i)
      replays[i] += report.expectations.at(i).replays.size();
  }
  EXPECT_THAT(replays, ElementsAre(1, 1, 1));
}

TEST(Gate, ASkipKeepsOpsFromItsExecutorsAndIsCounted) {
  Report run = run_with("abcd");
  run.run.executors = {"fake", "meta"};
  Verdicts runner;
  const Gated result(kHead + std::string("- {skip: true, reason: slow, ops: test::a}\n") +
                         "- {skip: true, reason: hangs, ops: test::c, executor: meta}\n" +
                         "- {skip: true, reason: old, ops: '*', torch: 2.4}\n",
                     run, runner, runner);
  EXPECT_THAT(result.groups, ElementsAre("fake,meta:bd", "fake:c"));
  EXPECT_EQ(result.report.skipped.at(2).note, "hangs");
  EXPECT_EQ(result.report.expectations[0].skipped, 2);
  EXPECT_EQ(result.report.expectations[1].state(), State::Skipped);
  EXPECT_EQ(result.report.expectations[2].state(), State::NotCovered);
}

TEST(Update, WritesAnEntryForEachCauseAndExtendsIt) {
  const std::string first =
      updated("", run_of({"a", "b"}, {finding_on("a"), finding_on("b"), finding_on("a", {})}));
  EXPECT_THAT(outline(first), ElementsAre(">=2.14.1 a/a", ">=2.14.1 ab/ab"));
  EXPECT_THAT(outline(updated(first, run_with("C"))),
              ElementsAre(">=2.14.1 a/a", ">=2.14.1 abc/abc"));
  // With no trigger, a cause is of one op family.
  EXPECT_THAT(outline(updated(first, run_of({"c"}, {finding_on("c", {})}))),
              ElementsAre(">=2.14.1 a/a", ">=2.14.1 ab/ab", ">=2.14.1 c/c"));
}

TEST(Update, RemovesOnlyTheOpsThatAreProvenFixed) {
  const std::string text = updated("", run_with("ABC"));
  EXPECT_THAT(outline(updated(text, run_with("abc"))), IsEmpty());
  EXPECT_THAT(outline(updated(text, run_with("aB"))), ElementsAre(">=2.14.1 bc/bc"));
  // The run did not draw what b fails on, but its stored case still fails.
  Verdicts runner({{"test::b", Mismatch{Kind::Shape, "", ""}}, {"test::c", Undecided{"rounding"}}});
  const Report unlucky = Gated(text, run_with("abc"), runner, runner).report;
  EXPECT_THAT(outline(update_expectations(text, "known.yaml", unlucky).text),
              ElementsAre(">=2.14.1 bc/bc"));
}

TEST(Update, AnOpWithNoCaseOfItsOwnMustHaveBeenDrawnAgain) {
  const std::string text = updated("", run_with("ABCDEFGH"));
  ASSERT_THAT(outline(text), ElementsAre(">=2.14.1 abcdefgh/abcd"));
  EXPECT_THAT(outline(updated(text, run_with("abcdefgh"))), IsEmpty());
  EXPECT_THAT(outline(updated(text, run_with("abcdef"))), ElementsAre(">=2.14.1 gh/abcd"));
  EXPECT_THAT(outline(updated(text, run_with("abcdefgH"))), ElementsAre(">=2.14.1 h/h"));
  EXPECT_THAT(outline(updated(text, run_with("Abcdefgh"))), ElementsAre(">=2.14.1 aefgh/a"));
  Report other = run_with("abcdefgh");
  other.ops.back().counts.cases = 99;
  EXPECT_THAT(outline(updated(text, other)), ElementsAre(">=2.14.1 h/abcd"));
  other.run.seed = 2;
  EXPECT_THAT(outline(updated(text, other)), ElementsAre(">=2.14.1 efgh/abcd"));
}

TEST(Update, KeepsWhatHoldsForOtherVersions) {
  const std::string text = updated("", run_with("AB", "2.4.1"));
  EXPECT_THAT(outline(updated(text, run_with("ab"))), ElementsAre(">=2.4.1, <2.14.1 ab/ab"));
  EXPECT_THAT(outline(updated(text, run_with("aBC"))),
              ElementsAre(">=2.4.1 b/b", ">=2.14.1 c/c", ">=2.4.1, <2.14.1 a/a"));
  const std::string later = updated("", run_with("A"));
  EXPECT_EQ(updated(later, run_with("a", "2.4.1")), later);
  EXPECT_THAT(outline(updated(replaced(later, "'>=2.14.1'", "[2.4.1, 2.14.1]"), run_with("a"))),
              ElementsAre("2.4.1 a/a"));
  EXPECT_THAT(outline(updated(replaced(later, ">=2.14.1", ">=2.4.1"), run_with("a", "2.4.1"))),
              ElementsAre(">=2.4.1, !=2.4.1 a/a"));
}

TEST(Update, RemovesNothingOnPartOfARunOrFromAWiderEntry) {
  const std::string text = updated("", run_with("A"));
  Report cut = run_with("aB");
  cut.run.complete = false;
  EXPECT_THAT(outline(updated(text, cut)), ElementsAre(">=2.14.1 ab/ab"));
  EXPECT_THAT(update_expectations(text, "known.yaml", gated(text, cut)).notes,
              Contains("Nothing can be removed: the run is incomplete"));
  Report shard = run_with("a");
  shard.run.shard = {1, 2};
  EXPECT_EQ(updated(text, shard), text);
  EXPECT_EQ(update_expectations(text, "known.yaml", run_with("a")).text, text);
  const std::string wider = replaced(text, "executor: meta", "executor: [meta, fake]");
  EXPECT_EQ(updated(wider, run_with("a")), wider);
  const std::string glob = replaced(text, "- test::a", "- test::*");
  Report narrow = run_with("a");
  narrow.run.ops = {"test::a"};
  EXPECT_EQ(updated(glob, narrow), glob);
  EXPECT_THAT(outline(updated(glob, run_with("ab"))), IsEmpty());
}

TEST(Update, ProgramsOfOneCauseShareAnEntryIfTheirTriggersAllow) {
  Report run = run_of({"a", "b", "c"}, {finding_on("a", {"view:unfold"}),
                                        finding_on("b", {"view:unfold", "symbolic_int"}),
                                        finding_on("c", {"turns_dynamic"})});
  run.run.programs = true;
  run.causes = {{"0", "one cause", {0, 1, 2}}};
  const std::string text = updated("", run);
  EXPECT_THAT(outline(text), ElementsAre(">=2.14.1 ab/ab", ">=2.14.1 c/c"));
  EXPECT_EQ(updated(text, run_with("abc")), text);
}

TEST(Update, RefusesANewFindingWhoseCaseIsLost) {
  Report run = run_with("A");
  run.findings[0].witness.lost = "a.json: cannot read";
  EXPECT_THAT(refusal([&] { update_expectations("", "known.yaml", run); }),
              HasSubstr("a.json: cannot read"));
}

/// A file as a person might write it, with these ops and cases in its first entry.
std::string handwritten(const std::string& ops, const Words& cases, const std::string& second) {
  std::string text =
      "# Ours.\nexpectations:   # all of them\n\n    # About the first.\n"
      "    -   ops: " +
      ops +
      "\n"
      "        kind:   \"shape\"   # odd\n        trigger: [ empty ]\n        cases:\n";
  for (const std::string& name : cases) text += "            - " + case_of(name) + "\n";
  return text +
         "        executor: meta\n        device: cpu\n        links: [https://example.org/1#x]\n"
         "        reason: >\n            Caf\xc3\xa9: it's\n\n            - long.\n"
         "    # About the second.\n" +
         second + "# The end.\nformat: 1";
}

TEST(Update, ChangesNoByteButThoseOfOpsAndCases) {
  const std::string second =
      "    - reason: gone\n      ops: test::d\n      executor: meta\n"
      "      device: cpu\n      cases: " +
      case_of("d") + "\n";
  const std::vector<std::pair<std::string, std::string>> layouts{
      {"[test::a,   'test::b']  # two", "['test::b', test::c]  # two"},
      {"# two\n          - test::a\n          # why b\n          - test::b  # this",
       "# two\n          # why b\n          - test::b  # this\n          - test::c"},
      {"[\n          test::a,\n          test::b  # this\n          ]",
       "[\n          test::b, test::c  # this\n          ]"}};
  const std::vector<std::function<std::string(std::string)>> savings{
      [](std::string text) { return text; },
      [](const std::string& text) {
        return "\xef\xbb\xbf" + std::regex_replace(text, std::regex("\n"), "\r\n");
      }};
  for (const auto& [before, after] : layouts) {
    for (const auto& saved : savings) {
      EXPECT_EQ(updated(saved(handwritten(before, {"a", "b"}, second)), run_with("aBCd")),
                saved(handwritten(after, {"b", "c"}, "")));
    }
  }
  EXPECT_EQ(updated(handwritten("test::b # one", {"b"}, ""), run_with("BC")),
            handwritten("[test::b, test::c] # one", {"b", "c"}, ""));
}

/// An entry for one op, whose last key is the reason.
std::string entry_ending_in(const std::string& name, const std::string& reason) {
  return "- ops: test::" + name + "\n  executor: meta\n  device: cpu\n  cases: " + case_of(name) +
         "\n  reason: " + reason;
}

TEST(Update, LinesWithinAScalarAreNoComments) {
  for (const char* reason :
       {"|\n    See\n    #456\n", ">-\n    See\n\n    #456\n", "|2 # why\n      See\n    #456\n",
        "!!str |\n    #456\n", "|+\n    #456\n\n", "\"See\n    #456\"\n", "'It''s\n#456\n- x'\n"}) {
    const std::string first = kHead + entry_ending_in("a", reason);
    const std::string both = first + entry_ending_in("b", reason);
    EXPECT_THAT(entries_in(both).at(0).reason, HasSubstr("#456"));
    EXPECT_EQ(updated(both, run_with("Ab")), first);
    EXPECT_EQ(updated(both, run_with("aB")), kHead + entry_ending_in("b", reason));
    const std::string list = "expectations:\n" + entry_ending_in("a", reason);
    const std::string longer = updated(list + "format: 1\n", run_with("AC"));
    EXPECT_THAT(longer, testing::StartsWith(list));
    EXPECT_EQ(parse_expectations(longer, "").list.items.at(0).find("reason")->text,
              parse_expectations(first, "").list.items.at(0).find("reason")->text);
  }
}

TEST(Update, ACommentOfARemovedEntryStaysOutOfTheBlockAbove) {
  const std::string first = kHead + entry_ending_in("a", "|\n    Text.\n");
  const std::string second = entry_ending_in("b", "r\n      # Deep.\n  # Level.\n");
  EXPECT_EQ(updated(first + second, run_with("Ab")), first + "# Deep.\n  # Level.\n");
  EXPECT_EQ(updated(first + "# Mine.\n" + second, run_with("Ab")),
            first + "# Mine.\n      # Deep.\n  # Level.\n");
}

TEST(Update, AddsToAnyListThatItCanRead) {
  const std::string skip = "{skip: true, reason: r, ops: test::h}";
  for (const std::string& text :
       Words{"format: 1\nexpectations: []  # none yet", "expectations:\nformat: 1\n",
             "---\nformat: 1\nexpectations:\n  - " + skip + "\n...\n", "- " + skip})
    EXPECT_THAT(outline(updated(text, run_with("A"))), Contains(">=2.14.1 a/a")) << text;
  EXPECT_THAT(update_expectations("# Mine.", "known.yaml", run_with("A")).text,
              testing::StartsWith("# Mine.\n"));
  EXPECT_THAT(refusal([&] {
                update_expectations("format: 1\nexpectations: [" + skip + "]", "known.yaml",
                                    run_with("A"));
              }),
              HasSubstr("known.yaml:2:15: write each entry on lines of its own"));
}

TEST(Update, LeavesEntriesThatShareThroughAnchors) {
  const std::string text = kHead +
                           std::string("- &base\n  reason: r\n  executor: meta\n  device: cpu\n") +
                           "  trigger: empty\n  ops: [test::a]\n  cases: " + case_of("a") +
                           "\n- <<: *base\n  executor: fake\n";
  const std::string result = updated(text, run_with("aB"));
  EXPECT_THAT(result, testing::StartsWith(text));
  EXPECT_THAT(outline(result), ElementsAre("a/a", "a/a", ">=2.14.1 b/b"));
}

}  // namespace
}  // namespace opconform::test
