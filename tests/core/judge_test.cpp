#include "core/judge.h"

#include <gtest/gtest.h>

#include "core/placement.h"
#include "tests/support/cases.h"

namespace opconform::test {
namespace {

std::string judged(const Case& program, const FakeSides::Reference& reference,
                   const FakeSides::Subject& subject, const char* executor = "functionalize") {
  FakeSides sides(reference, subject);
  const Verdict verdict = judge(program, find_executor(executor).checks, sides).verdict;
  if (const auto* open = std::get_if<Undecided>(&verdict)) return open->reason;
  return std::holds_alternative<Mismatch>(verdict) ? "mismatch" : "fine";
}

FakeSides::Subject always(double value) {
  return [value](const Binding& binding) { return returning(binding, {value}); };
}

/// Eager for a function of the first two elements, in the dtype of the input.
FakeSides::Reference computing(double (*function)(double, double)) {
  return [function](const Binding& binding, int) {
    return returning(binding, {function(binding.get(0, 0).real, binding.get(0, 1).real)},
                     binding.dtype(0));
  };
}

double difference(double a, double b) { return a - b; }

TEST(Judge, AWrongValueStands) {
  EXPECT_EQ(judged(unary_case({5, 3}), computing(difference), always(2.001)), "mismatch");
}

TEST(Judge, AReferenceThatReadsFreshMemoryIsUnstable) {
  for (const int differs_at : {1, 2}) {
    const auto reference = [&](const Binding& binding, int poison) {
      return returning(binding, {poison == differs_at ? 1.0 : 0.0});
    };
    EXPECT_EQ(judged(unary_case(), reference, always(9)), "unstable_reference");
  }
}

TEST(Judge, CancellationExcusesOnlyWhatRoundingTheInputsCouldDo) {
  const Case program = unary_case({1e6 + 1, 1e6});
  EXPECT_EQ(judged(program, computing(difference), always(1.125)), "rounding");
  EXPECT_EQ(judged(program, computing(difference), always(3)), "mismatch");
}

TEST(Judge, ARandomOpIsArbitratedOnlyIfItDrewNothing) {
  Case program = unary_case({1e6 + 1, 1e6});
  program.rules.random = true;
  EXPECT_EQ(judged(program, computing(difference), always(1.125)), "rounding");
  const auto draws = [](const Binding& binding, int) {
    return returning(binding, {binding.dtype(0) == DType::Float32 ? 1.0 : 2.0}, binding.dtype(0));
  };
  EXPECT_EQ(judged(program, draws, always(1.125)), "mismatch");
}

TEST(Judge, NanForInfinityIsExcusedOnlyWhereBothSidesRunTheSameKernel) {
  Case program = unary_case({INFINITY, 1});
  EXPECT_EQ(judged(program, computing(difference), always(NAN)), "mismatch");
  program.calls[0].op = "aten::op";
  EXPECT_EQ(judged(program, computing(difference), always(NAN)), "rounding");
  EXPECT_EQ(judged(program, computing(difference), always(NAN), "aot_eager"), "mismatch");
  EXPECT_EQ(judged(program, computing(difference), always(1)), "mismatch");
}

TEST(Judge, AJumpAtTheExactInputsExcusesNothing) {
  EXPECT_EQ(judged(unary_case({2, 2}),
                   computing([](double a, double b) { return a >= b ? 1.0 : 0.0; }), always(0)),
            "mismatch");
}

TEST(Judge, ValuesFromAnInvalidSampleAreUndefined) {
  Case program = unary_case({5, 3});
  program.rules.invalid = true;
  EXPECT_EQ(judged(program, computing(difference), always(9)), "undefined_result");
}

TEST(Judge, MetaIsNotBlamedForAnErrorThatDependsOnValues) {
  const auto refuses_above = [](double limit) {
    return [limit](const Binding& binding, int) -> Observation {
      if (binding.get(0, 0).real > limit) return Raised{"RuntimeError", "too large"};
      return returning(binding, {1});
    };
  };
  EXPECT_EQ(judged(unary_case({5}), refuses_above(1), always(1), "meta"), "data_dependent");
  EXPECT_EQ(judged(unary_case({5}), refuses_above(-1e9), always(1), "meta"), "mismatch");
  EXPECT_EQ(judged(unary_case({5}), refuses_above(1), always(1)), "mismatch");
}

TEST(Judge, AResultThatDependsOnWritingOverAnInputIsUndefined) {
  Case program = unary_case({1, 2});
  add_tensor(program.bindings[0], "out", {2}, {0, 0});
  program.calls[0].arguments.push_back({"out", TensorRef{1}, Access::Out, true});
  share_storage(program, 1, 0, Sharing::Same);
  prune(program);
  // Writes the elements in reverse, or as they are, into the last tensor.
  const auto writing = [](bool reversed) {
    return [reversed](Binding binding, int) {
      const int out = static_cast<int>(binding.tensors.size()) - 1;
      for (const int i : {0, 1}) binding.set(out, i, binding.get(0, reversed ? 1 - i : i));
      return observed(binding, binding.tensors.size(), {out});
    };
  };
  const auto wrong = [](Binding binding) {
    binding.set(1, 0, number_element(9));
    return observed(binding, 2, {1});
  };
  EXPECT_EQ(judged(program, writing(true), wrong, "eager"), "undefined_result");
  EXPECT_EQ(judged(program, writing(false), wrong, "eager"), "mismatch");
}

TEST(Judge, SoIsOneOfAnOpThatWritesOverAnInputWithoutSayingSo) {
  Case program = unary_case({1, 2});
  add_tensor(program.bindings[0], "statistics", {2}, {0, 0});
  program.calls[0].arguments.push_back({"statistics", TensorRef{1}});
  const auto returns = [](double value) {
    return [value](Binding binding) {
      binding.set(1, 0, number_element(5));
      return returning(binding, {value});
    };
  };
  const auto reference = [&](const Binding& binding, int) { return returns(1)(binding); };
  EXPECT_EQ(judged(program, reference, returns(2), "eager"), "mismatch");
  share_storage(program, 1, 0, Sharing::Same);
  prune(program);
  EXPECT_EQ(judged(program, reference, returns(2), "eager"), "undefined_result");
}

TEST(Judge, TheSignOfANanIsUndefined) {
  const auto sign_of_first =
      computing([](double a, double) { return std::signbit(a) ? 1.0 : 0.0; });
  EXPECT_EQ(judged(unary_case({NAN, 1}), sign_of_first, always(1)), "undefined_result");
  EXPECT_EQ(judged(unary_case({1, NAN}), sign_of_first, always(1)), "mismatch");
}

TEST(Judge, NamesTheBindingThatDiffers) {
  Case program = unary_case({5, 3});
  program.bindings.push_back(unary_case({9, 3}).bindings[0]);
  FakeSides sides(computing(difference), always(2));
  EXPECT_EQ(
      std::get<Mismatch>(judge(program, find_executor("eager").checks, sides).verdict).binding, 1);
}

}  // namespace
}  // namespace opconform::test
