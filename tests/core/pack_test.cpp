// Packs, float8 and long storages, with no PyTorch.

#include "core/case/pack.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>
#include <numeric>

#include "core/case/placement.h"
#include "core/case/shrink_graph.h"
#include "core/oracle/judge_pack.h"
#include "core/source/python_source.h"
#include "reports/json/case_line.h"
#include "tests/support/cases.h"

namespace opconform::test {
namespace {

/// Each member returns its input.
Returned returning_each_input(const Binding& binding) {
  std::vector<int> all(binding.tensors.size());
  std::iota(all.begin(), all.end(), 0);
  return observed(binding, all.size(), all);
}

std::vector<std::vector<Judgement>> judged_together(const FakeSides::Subject& subject,
                                                    std::optional<int> failed_call = {}) {
  std::vector<std::vector<Member>> members;
  for (const double first : {1, 5, 9}) {
    Case program = unary_case({first, 2});
    members.push_back({{program, observed(program.bindings[0], 1, {0})}});
  }
  FakeSides sides([](const Binding& binding, int) { return observed(binding, 1, {0}); }, subject);
  return judge_pack(members, {.aliasing = AliasCheck::None}, sides,
                    [&](const Case&) { return failed_call; });
}

TEST(Pack, AWrongValueIsChargedToItsMemberAlone) {
  const auto judgements = judged_together([](Binding binding) {
    binding.set(1, 0, number_element(-5));
    return returning_each_input(binding);
  });
  EXPECT_EQ(judgements[0][0].verdict, Verdict(Agree{}));
  EXPECT_EQ(std::get<Mismatch>(judgements[1][0].verdict).place, (Place{Place::In::Result, {}}));
  EXPECT_EQ(judgements[2][0].verdict, Verdict(Agree{}));
}

TEST(Pack, AnErrorJudgesNoMemberAndNamesTheOneWhoseCallFailed) {
  const auto judgements = judged_together([](const Binding&) { return Raised{"E", ""}; }, 2);
  EXPECT_EQ(judgements[0][0].verdict, Verdict(Undecided{kPackAgain}));
  EXPECT_EQ(judgements[2][0].verdict, Verdict(Undecided{kSpoiltPack}));
}

TEST(Pack, ACaseThatEagerRefusesStaysOut) {
  const Case program = unary_case();
  EXPECT_TRUE(fits_a_pack({{program, observed(program.bindings[0], 1, {0})}}));
  EXPECT_FALSE(fits_a_pack({{program, Raised{"E", ""}}}));
}

RC_GTEST_PROP(Pack, IsAValidCaseWhoseLinesLeadBackToItsMembers, ()) {
  const int count = *rc::gen::inRange(1, 20);
  Pack pack;
  for (int i = 0; i < count; ++i) pack.add(unary_case());
  validate(pack.whole());
  const int member = *rc::gen::inRange(0, count);
  const auto call = PythonSource(pack.whole(), "").call_on_line(member + 2);
  RC_ASSERT(pack.member_of_call(call.value_or(-1)) == static_cast<size_t>(member));
}

TEST(Float8, EveryNumberIsStoredAsItWasLoaded) {
  for (const DType dtype : {DType::Float8E4M3, DType::Float8E5M2}) {
    double most = 0;
    for (int code = 0; code < 256; ++code) {
      const auto bits = static_cast<std::byte>(code);
      std::byte again{};
      const Element value = load(dtype, &bits);
      store(dtype, &again, value);
      EXPECT_TRUE(is_nan(value) ? is_nan(load(dtype, &again)) : again == bits) << code;
      if (std::isfinite(value.real)) most = std::max(most, value.real);
    }
    EXPECT_EQ(most, largest(dtype));
  }
}

TEST(LongStorage, IsStoredAndPrintedAsOnePeriod) {
  Case program = unary_case();
  Binding& binding = program.bindings[0] = {};
  place(binding, "self", DType::Float32, {1000, 1000}, {});
  for (int64_t i = 0; i < 1'000'000; ++i) binding.storages[0].set(i, integer_element(i % kPeriod));
  const std::string line = case_line({program, "eager", "cpu", {}});
  EXPECT_LT(line.size(), 2000);
  EXPECT_TRUE(case_from_line(line).program == program);
  EXPECT_THAT(python_listing(program)[0],
              testing::EndsWith("250.0])[torch.arange(1000000).view([1000, 1000]) % 251]"));
}

TEST(ShrinkGraph, CutsOffWhatFeedsTheFaultAndKeepsItsValues) {
  Case graph = unary_case();
  for (const char* op : {"test::second", "test::faulty", "test::last"})
    graph.calls.push_back({op, {{"self", ResultRef{static_cast<int>(graph.calls.size()) - 1}}}});
  graph.returns = ResultRef{3};
  const Look look = [](const Case&) {
    return Snapshot{unary_case({7, 8}).bindings[0], {{0}}, {0}};
  };
  const GraphShrinker shrinker{look,
                               [](const Case& edited) {
                                 return std::ranges::count(edited.calls, "test::faulty",
                                                           &Call::op) > 0;
                               },
                               [](const Call&) { return false; }};
  const Case least = shrinker.fewest_calls(graph);
  ASSERT_EQ(least.calls.size(), 1);
  EXPECT_EQ(least.bindings[0].storages, unary_case({7, 8}).bindings[0].storages);
}

}  // namespace
}  // namespace opconform::test
