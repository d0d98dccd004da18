// Minimising, triggers and causes, on a runner that needs no PyTorch.

#include <gmock/gmock.h>

#include <sstream>

#include "core/util/text.h"
#include "generators/random/shrink.h"
#include "harness/campaign/op_sweep.h"
#include "harness/campaign/progress_line.h"
#include "harness/system/options.h"
#include "harness/triage/causes.h"
#include "harness/triage/minimise.h"
#include "tests/support/cases.h"

namespace opconform::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Result = std::variant<Judgement, Death>;

/// Decides each case by its first tensor.
class FakeRunner final : public Runner {
 public:
  using Decide = std::function<Result(const Geometry&, DType)>;
  explicit FakeRunner(Decide decide) : decide_(std::move(decide)) {}

  std::vector<Trial> run(const Request& request) override {
    std::vector<Trial> trials;
    for (size_t i = 0; i < request.drafts.size(); ++i) {
      Draft draft = request.drafts.at(i);
      prune(draft.program);
      const Binding& binding = draft.program.bindings[0];
      trials.push_back({decide_(binding.tensors[0].geometry, binding.dtype(0)), draft.program});
    }
    return trials;
  }
  void restart() override {}

 private:
  Decide decide_;
};

Result fails_if(bool condition, const char* message = "") {
  return Judgement{condition ? Verdict(Mismatch{Kind::MissingError, message, ""}) : Agree{}, true};
}

UnitResults swept(const FakeRunner::Decide& decide,
                  const FakeRunner::Decide& in_clean_worker = {}) {
  static const Catalog catalog = catalog_of("format: 1", {"aten::f(Tensor self) -> Tensor"});
  FakeRunner sweeper(decide);
  FakeRunner confirmer(in_clean_worker ? in_clean_worker : decide);
  JobWorkers workers{sweeper, confirmer};
  UnitResults results{{"aten::f", "meta", "cpu", ""}};
  advance(std::array{Portion{results, Sampler(catalog.ops()[0], 1), 2000}}, workers, {});
  return results;
}

TEST(Triage, EachErrorThatOneBrokenConstraintMeetsIsAFindingOfOneCause) {
  const Catalog catalog = catalog_of("format: 1\nops:\n- name: f\n  args:\n    self: {shape: [3]}",
                                     {"aten::f(Tensor self) -> Tensor"});
  FakeRunner runner([](const Geometry& tensor, DType) {
    return fails_if(tensor.sizes.size() == 1 && tensor.sizes[0] != 3,
                    tensor.numel() > 3 ? "too many" : "too few");
  });
  JobWorkers workers{runner, runner};
  UnitResults results{{"aten::f", "meta", "cpu", ""}};
  advance(std::array{Portion{results, Sampler(catalog.ops()[0], 1), 2000}}, workers, {});
  ASSERT_EQ(results.findings.size(), 2);
  EXPECT_THAT(results.findings[0].trigger, ElementsAre("invalid:self.shape"));
  EXPECT_THAT(results.findings[1].trigger,
              ElementsAre("invalid:self.shape", testing::StartsWith("error:")));
  EXPECT_NE(results.findings[0].mismatch.reference, results.findings[1].mismatch.reference);
  EXPECT_EQ(group_into_causes(results.findings).size(), 1);
}

TEST(Triage, AMismatchNearTheEndOfTheTimeIsFiledAsFarAsItWasMinimised) {
  const Catalog catalog = catalog_of("format: 1", {"aten::f(Tensor self) -> Tensor"});
  const Sampler sampler(catalog.ops()[0], 1);
  int runs = 0;
  const char* error = "one";
  FakeRunner runner([&](const Geometry&, DType) { return fails_if(++runs > 0, error); });
  JobWorkers workers{runner, runner};
  UnitResults results{{"aten::f", "meta", "cpu", ""}};
  const auto file = [&](const std::vector<Trait>& traits) {
    triage({fails_if(true, error)}, sampler.sample({1, traits}).recipe, sampler, workers,
           {{}, {}, [] { return -1.0; }}, results);
  };
  file({{Property::Offset}});
  file({{Property::Offset}, {Property::Nan}});
  ASSERT_EQ(results.findings.size(), 1);
  EXPECT_THAT(results.findings[0].trigger, ElementsAre("offset"));
  EXPECT_EQ(results.findings[0].count, 2);
  EXPECT_EQ(runs, 1);

  error = "another";
  file({{Property::Offset}, {Property::Inf}});
  ASSERT_EQ(results.findings.size(), 2);
  EXPECT_THAT(results.findings[1].trigger, ElementsAre("offset", "inf"));
}

std::vector<std::string> triggers_of(const UnitResults& sweep) {
  std::vector<std::string> triggers;
  for (const Finding& finding : sweep.findings) triggers.push_back(join(finding.trigger, ","));
  std::ranges::sort(triggers);
  return triggers;
}

TEST(Triage, ABugInEveryCaseIsOneFindingWithNoTriggerAndATinyCase) {
  const UnitResults sweep = swept([](const Geometry&, DType) { return fails_if(true); });
  ASSERT_THAT(triggers_of(sweep), ElementsAre(""));
  EXPECT_EQ(sweep.findings[0].count, 2000);
  EXPECT_THAT(sweep.findings[0].witness.program.bindings[0].tensors[0].geometry.sizes,
              ElementsAre(2));
}

TEST(Triage, TheTriggerIsWhatCannotBeRemoved) {
  EXPECT_THAT(
      triggers_of(swept([](const Geometry& g, DType) { return fails_if(!g.is_contiguous()); })),
      ElementsAre("noncontiguous"));
  EXPECT_THAT(triggers_of(swept([](const Geometry&, DType t) { return fails_if(is_complex(t)); })),
              ElementsAre("dtype:complex"));
  EXPECT_THAT(triggers_of(swept([](const Geometry& g, DType t) {
                return fails_if(g.numel() == 0 && is_integer(t));
              })),
              ElementsAre("empty,dtype:integer"));
}

TEST(Triage, ARareErrorDoesNotShrinkIntoACommonOne) {
  const UnitResults sweep = swept(
      [](const Geometry& g, DType) { return fails_if(true, g.offset > 0 ? "rare" : "common"); });
  EXPECT_THAT(triggers_of(sweep), ElementsAre("", "offset"));
}

TEST(Triage, AnErrorIsNotFiledAgainUnderALongerTrigger) {
  const Catalog catalog = catalog_of("format: 1", {"aten::f(Tensor self) -> Tensor"});
  const Sampler sampler(catalog.ops()[0], 1);
  bool needs_neg = true;
  bool needs_double = false;
  FakeRunner runner([&](const Geometry& tensor, DType dtype) {
    return fails_if(tensor.offset > 0 && (tensor.neg || !needs_neg) &&
                        (dtype == DType::Float64 || !needs_double),
                    "refused");
  });
  JobWorkers workers{runner, runner};
  UnitResults results{{"aten::f", "meta", "cpu", ""}};
  const auto file = [&](const std::vector<Trait>& traits) {
    triage({fails_if(true, "refused")}, sampler.sample({1, traits}).recipe, sampler, workers, {},
           results);
  };
  file({{Property::Offset}, {Property::Neg}});
  needs_double = true;
  file({{Property::Offset}, {Property::Neg}, {Property::DType, static_cast<int>(DType::Float64)}});
  ASSERT_THAT(triggers_of(results), ElementsAre("offset,neg"));
  needs_double = false;
  needs_neg = false;
  file({{Property::Offset}, {Property::Inf}});
  Report report;
  enter_in(report, results);
  ASSERT_EQ(report.findings.size(), 1);
  EXPECT_THAT(report.findings[0].trigger, ElementsAre("offset"));
  EXPECT_EQ(report.findings[0].count, 3);
}

TEST(Triage, WhatACleanWorkerDoesNotShowIsUndecided) {
  const UnitResults sweep = swept([](const Geometry& g, DType) { return fails_if(g.neg); },
                                  [](const Geometry&, DType) { return fails_if(false); });
  EXPECT_TRUE(sweep.findings.empty());
  EXPECT_EQ(sweep.result.counts.mismatch, 0);
  EXPECT_GT(sweep.result.counts.undecided_reasons.at("not_reproducible"), 0);
}

TEST(Triage, ACrashIsAFindingOfTheSideThatHadIt) {
  const UnitResults sweep = swept([](const Geometry& g, DType) {
    if (g.numel() == 0 || g.sizes.empty())
      return Result(
          Death{Fault::Crash, g.sizes.empty() ? Phase::Reference : Phase::Subject, "died"});
    return fails_if(false);
  });
  ASSERT_THAT(triggers_of(sweep), ElementsAre("empty", "zero_dim"));
  for (const Finding& finding : sweep.findings) {
    EXPECT_EQ(finding.mismatch.kind, Kind::Crash);
    EXPECT_EQ(finding.witness.executor == "eager", finding.trigger[0] == "zero_dim");
  }
  ASSERT_EQ(sweep.incidents.size(), 1);
  EXPECT_THAT(sweep.incidents[0].trigger, ElementsAre("zero_dim"));
  EXPECT_EQ(sweep.result.note, "");
}

TEST(Minimise, KeepsToItsBudgetAndFindsTheBoundary) {
  const Recipe start{0, {}, std::vector<Draw>{{1, 50, 0}, {2, 9, 0}, {3, 9, 0}}};
  int asked = 0;
  int budget = 2;
  const StillFails above_ten = [&](const Recipe& recipe) {
    ++asked;
    --budget;
    const auto draws = recipe.pinned.value_or(std::vector<Draw>());
    return !draws.empty() && draws[0].value > 10 ? std::optional(recipe) : std::nullopt;
  };
  descend(start, &with_simpler_draws, above_ten, budget);
  EXPECT_EQ(asked, 2);
  budget = 100;
  EXPECT_EQ(descend(start, &with_simpler_draws, above_ten, budget).pinned,
            (std::vector<Draw>{{1, 11, 0}}));
}

TEST(Options, ReadsTimesAndSizes) {
  EXPECT_EQ(parse_duration("--time", "1h30m"), 5400);
  EXPECT_EQ(parse_duration("--time", "90"), 90);
  EXPECT_EQ(parse_bytes("--memory", "1.5 GiB"), 1536 << 20);
  for (const char* text : {"", "-1s", "0", "ten", "5x", "nan", "inf"}) {
    EXPECT_THAT(refusal([&] { parse_duration("--time", text); }), HasSubstr("--time takes a time"))
        << text;
  }
}

TEST(ProgressLine, IsABarOnATerminalAndPlainLinesElsewhere) {
  std::ostringstream log;
  std::ostringstream terminal;
  ProgressLine plain(log, false);
  ProgressLine bar(terminal, true);
  for (const double seconds : {1.0, 20.0}) {
    for (ProgressLine* line : {&plain, &bar}) line->update(seconds, seconds / 100, 40000, 1);
  }
  EXPECT_EQ(log.str(), "20%, 40,000 cases, 2,000/s, 1 finding, 1m20s left\n");
  EXPECT_THAT(terminal.str(), HasSubstr("\r\033[K[###-------------] 20%"));
}

}  // namespace
}  // namespace opconform::test
