// Blame, grouping and ranking, on findings that need no PyTorch.

#include "harness/triage/causes.h"

#include <gmock/gmock.h>

#include "core/oracle/lead.h"
#include "core/results/blame.h"
#include "reports/text/summary.h"
#include "reports/text/versions.h"
#include "reports/words/wording.h"
#include "tests/support/reports.h"

namespace opconform::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Groups = std::vector<std::vector<size_t>>;

Finding found(const std::string& op, const std::string& executor, Kind kind,
              std::vector<std::string> trigger = {}) {
  Finding finding = finding_on("", std::move(trigger), kind);
  finding.witness.program.calls[0].op = "aten::" + op;
  finding.witness.executor = executor;
  finding.site.op = finding.op();
  finding.public_names = {"torch." + op};
  return finding;
}

Groups groups_of(const std::vector<Finding>& findings) {
  Groups groups;
  for (const Cause& cause : group_into_causes(findings)) groups.push_back(cause.findings);
  return groups;
}

TEST(Blame, FollowsTheVotesAndSaysWhenTheyDoNotDecide) {
  const auto title = [](std::vector<Vote> votes, std::vector<Confirmation> others = {}) {
    Finding finding = found("sin", "aot_eager", Kind::Value);
    finding.mismatch.votes = std::move(votes);
    finding.confirmations = std::move(others);
    return what_is_wrong(finding);
  };
  const Vote for_eager{Voter::Float64, Side::Reference, ""};
  const Vote for_neither{Voter::Float64, Side::Neither, ""};
  EXPECT_EQ(title({for_eager}), "aot_eager gives other values than eager");
  EXPECT_EQ(title({{Voter::Float64, Side::Subject, ""}}),
            "eager strays from its own float64 result, where aot_eager does not");
  EXPECT_THAT(title({{Voter::PlainLayouts, Side::Subject, ""}, for_eager}),
              testing::StartsWith("eager computes otherwise than on contiguous"));
  EXPECT_THAT(title({for_neither}), HasSubstr("either may be the wrong one"));
  EXPECT_THAT(title({for_neither}, {{"functionalize", "agree", ""}}), HasSubstr("either may be"));
  EXPECT_EQ(title({for_neither}, {{"compile:inductor", "agree", ""}}), title({for_eager}));
}

TEST(Causes, AGraphJoinsAFormulaThatIsWrongAloneButNotOneThatNeedsOtherInputs) {
  Finding graph = found("sin", "backward", Kind::Gradient, {"call:cos", "call:sin"});
  graph.public_names.clear();
  graph.witness.program.calls.push_back(graph.witness.program.calls[0]);
  graph.witness.program.calls[1].op = "aten::cos";
  EXPECT_EQ(groups_of({graph, found("sin", "backward", Kind::Gradient)}).size(), 1);
  EXPECT_EQ(groups_of({graph, found("sin", "backward", Kind::Gradient, {"nan"})}).size(), 2);
  EXPECT_EQ(groups_of({graph, found("tan", "backward", Kind::Gradient)}).size(), 2);
}

TEST(Causes, ASkippedSharedCheckIsOneCauseAndAnOpsOwnChecksAreNot) {
  std::vector<Finding> findings{found("a", "meta", Kind::MissingError),
                                found("b", "functionalize", Kind::MissingError),
                                found("c", "meta", Kind::MissingError, {"empty"}),
                                found("d", "meta", Kind::MissingError, {"empty"})};
  findings[0].mismatch.reference = findings[1].mismatch.reference =
      "result type Float can't be cast to the desired output type Long";
  EXPECT_THAT(groups_of(findings),
              ElementsAre(testing::UnorderedElementsAre(0, 1), ElementsAre(2), ElementsAre(3)));
}

TEST(Causes, EachFactorOfHarmDecidesWhereTheOthersAreEqual) {
  const Finding plain = found("add", "aot_eager", Kind::Value);
  Finding hidden = found("mul", "aot_eager", Kind::Value);
  hidden.public_names.clear();
  for (const Finding& lesser :
       {found("mul", "aot_eager", Kind::SpuriousError), found("mul", "functionalize", Kind::Value),
        hidden, found("mul", "aot_eager", Kind::Value, {"extreme"}),
        found("acosh", "aot_eager", Kind::Value)}) {
    Finding again = lesser;
    again.witness.program.calls[0].op += ".other";
    EXPECT_THAT(groups_of({lesser, again, plain}).front(), ElementsAre(2)) << what_is_wrong(lesser);
  }
}

TEST(Causes, RecordedCallsRankOnlyAmongLikeFaults) {
  const std::vector findings{found("a", "aot_eager", Kind::Stride),
                             found("b", "aot_eager", Kind::Value),
                             found("c", "aot_eager", Kind::Value)};
  Groups groups;
  for (const Cause& cause : group_into_causes(findings, {{"aten::a", 9000}, {"aten::c", 50}}))
    groups.push_back(cause.findings);
  EXPECT_EQ(groups, (Groups{{2}, {1}, {0}}));
}

TEST(Lead, IsTheInnermostCallThatGotTheSameAndGaveOtherwise) {
  const Trace reference{{{"view", false, 1, 5},
                         {"kernel", true, 2, 6},
                         {"later", true, 3, 7},
                         {"outer", false, 4, 8}}};
  const Source meta{"meta_kernel", "a.py", 3};
  const Lead lead = lead_of(reference, {{{"view", false, 1, 5},
                                         {"later", true, 9, 1},
                                         {"kernel", true, 2, 1, false, meta},
                                         {"outer", false, 4, 1}}});
  EXPECT_EQ(lead.op, "kernel");
  EXPECT_EQ(lead.served_by, meta);
  EXPECT_EQ(lead_of(reference, reference).op, "");
}

TEST(Summary, OfManyCausesFitsOneScreenAndCountsThemAll) {
  std::vector<Finding> findings;
  for (int i = 0; i < 300; ++i)
    findings.push_back(
        found("op" + std::to_string(i), "meta", i < 200 ? Kind::MissingError : Kind::Stride));
  const std::string text = summary_text(run_of({"a"}, findings), "out", false);
  EXPECT_LE(std::ranges::count(text, '\n'), 30);
  EXPECT_THAT(
      text,
      HasSubstr("200 meta or functionalization accepts invalid input\n    100 other strides"));
}

TEST(Versions, AChangeBetweenTwoIsARegressionOrAFix) {
  EXPECT_EQ(
      versions_text(
          {{"2.14.1", false}, {"2.4.1", false}, {"2.9.0", std::nullopt}, {"2.10.0", true}}),
      "torch 2.4.1: does not show it\ntorch 2.9.0: undecided\ntorch 2.10.0: shows it\ntorch "
      "2.14.1: does not show it\n"
      "It is a regression between 2.4.1 and 2.10.0.\nIt was fixed between 2.10.0 and 2.14.1.\n");
}

}  // namespace
}  // namespace opconform::test
