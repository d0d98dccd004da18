#include "core/oracle/judge.h"

#include <gtest/gtest.h>

#include "core/case/placement.h"
#include "core/util/hash.h"
#include "tests/support/cases.h"

namespace opconform::test {
namespace {

std::string judged(const Case& program, Sides& sides, const char* executor) {
  const Verdict verdict = judge(program, find_executor(executor).checks, sides).verdict;
  if (const auto* open = std::get_if<Undecided>(&verdict)) return open->reason;
  const auto* found = std::get_if<Mismatch>(&verdict);
  if (found == nullptr) return "fine";
  return found->blames_eager                 ? "eager is wrong"
         : found->aspect == Aspect::ZeroSign ? "zero_sign"
                                             : "mismatch";
}

std::string judged(const Case& program, const FakeSides::Reference& reference,
                   const FakeSides::Subject& subject, const char* executor = "functionalize") {
  FakeSides sides(reference, subject);
  return judged(program, sides, executor);
}

FakeSides::Subject giving(const std::vector<double>& values, DType dtype = DType::Float32) {
  return [=](const Binding& binding) { return returning(binding, values, dtype); };
}

FakeSides::Reference as_eager(const FakeSides::Subject& side) {
  return [side](const Binding& binding, int) { return side(binding); };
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

TEST(Judge, ASumOverSeveralDimensionsMayErrByTheRootOfItsTermsButNotLoseOne) {
  Case program = unary_case({});
  program.rules.sums = true;
  program.bindings[0] = {};
  std::vector<double> terms(4096);
  for (size_t i = 0; i < terms.size(); ++i)
    terms[i] = i < 2048 ? 1 + (static_cast<double>(i) / 4096) : -terms[i - 2048];
  add_tensor(program.bindings[0], "self", {64, 64}, terms);
  const auto eager = [](const Binding& binding, int) {
    double sum = 0;
    for (int64_t i = 0; i < 4096; ++i) sum += binding.get(0, i).real;
    return returning(binding, {sum}, binding.dtype(0));
  };
  EXPECT_EQ(judged(program, eager, always(5e-4)), "rounding");
  EXPECT_EQ(judged(program, eager, always(0.01)), "mismatch");
  program.rules.sums = false;
  EXPECT_EQ(judged(program, eager, always(5e-4)), "mismatch");
}

TEST(Judge, AProductNextToTheLargestFloatMayOverflowButASquareMayNot) {
  const Case program = unary_case({3e38, 2.9e38});
  const auto eager = computing([](double a, double b) { return (2 * a) - (2 * b); });
  const auto overflowing_above = [&](double most) -> FakeSides::Subject {
    return [&eager, most](const Binding& binding) {
      return binding.get(0, 0).real > most ? returning(binding, {NAN}) : eager(binding, 0);
    };
  };
  EXPECT_EQ(judged(program, eager, overflowing_above(1.7e38), "aot_eager"), "undefined_result");
  EXPECT_EQ(judged(program, eager, overflowing_above(1.8e19), "aot_eager"), "mismatch");
}

TEST(Judge, PaddingMayMakeANaNOfAnInfinityButNothingMayLoseOne) {
  Case program = unary_case({INFINITY, 3});
  program.rules.sums = true;
  const auto times_zero = computing([](double a, double b) { return (a * 0) + b; });
  EXPECT_EQ(judged(program, times_zero, always(3), "aot_eager"), "mismatch");
  program.calls[0].arguments.push_back({"padding", int64_t{1}});
  EXPECT_EQ(judged(program, times_zero, always(3), "aot_eager"), "undefined_result");
  EXPECT_EQ(judged(program, times_zero, always(4), "aot_eager"), "mismatch");
  EXPECT_EQ(judged(program, computing(difference), always(-3), "aot_eager"), "mismatch");
}

TEST(Judge, AnotherLayoutMayComeNearAPoleButNotMissIt) {
  Case program = unary_case({3, 3});
  lay_out_anew(program.bindings[0], 0, {.offset = 1});
  const auto eager = computing([](double a, double b) { return 1 / std::fabs(a - b); });
  EXPECT_EQ(judged(program, eager, always(1e9), "layout"), "rounding");
  EXPECT_EQ(judged(program, eager, always(5), "layout"), "mismatch");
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

TEST(Judge, AnInvalidSampleThatEagerAcceptsIsCompared) {
  Case program = unary_case({5, 3});
  program.rules.invalid = true;
  EXPECT_EQ(judged(program, computing(difference), always(9)), "mismatch");
}

TEST(Judge, EagersOwnErrorExcusesNoMoreThanRoundingExplains) {
  const auto off_by = [](double error) {
    return [error](const Binding& binding, int) {
      const bool is_wide = binding.dtype(0) == DType::Float64;
      return returning(binding, {binding.get(0, 0).real + (is_wide ? 0 : error)}, binding.dtype(0));
    };
  };
  const Case program = unary_case({5, 3});
  EXPECT_EQ(judged(program, off_by(2e-5), always(5)), "rounding");
  EXPECT_EQ(judged(program, off_by(0.01), always(5)), "eager is wrong");
  EXPECT_EQ(judged(program, off_by(1000), always(500)), "mismatch");
  EXPECT_EQ(judged(program, off_by(NAN), always(5)), "eager is wrong");
  EXPECT_EQ(judged(program, off_by(NAN), always(12345)), "mismatch");
}

TEST(Judge, AnExcuseForOneElementIsNoneForTheNext) {
  const auto half_written = [](const Binding& binding, int poison) {
    return returning(binding, {1, 2.0 + poison}, binding.dtype(0));
  };
  EXPECT_EQ(judged(unary_case(), half_written, giving({1, 9})), "unstable_reference");
  EXPECT_EQ(judged(unary_case(), half_written, giving({7, 9})), "mismatch");
  const auto signs = [](const Binding& binding, int) {
    return returning(binding, {std::signbit(binding.get(0, 0).real) ? 1.0 : 0.0, 0},
                     binding.dtype(0));
  };
  EXPECT_EQ(judged(unary_case({NAN, 1}), signs, giving({1, 0})), "undefined_result");
  EXPECT_EQ(judged(unary_case({NAN, 1}), signs, giving({1, 1})), "mismatch");
}

TEST(Judge, OnlyPyTorchsOwnStorageOpsMayUncoverUnwrittenMemory) {
  const auto audited = [](const char* op, bool addresses_storage) {
    Case program = unary_case();
    program.calls[0].op = op;
    program.rules.addresses_storage = addresses_storage;
    const auto unwritten = [](const Binding& binding, int poison) {
      return returning(binding, {1.0 + poison});
    };
    return judged(program, unwritten, always(1), "schema");
  };
  EXPECT_EQ(audited("aten::resize", true), "fine");
  EXPECT_EQ(audited("aten::neg", false), "mismatch");
  EXPECT_EQ(audited("mine::resize", true), "mismatch");
}

TEST(Judge, AnExcuseForOneTensorIsNoneForAnotherOrForAnotherBinding) {
  Case program = unary_case({1e6 + 1, 1e6});
  const auto also_writes = [](Binding binding) {
    binding.set(0, 0, number_element(0));
    return returning(binding, {1.125});
  };
  EXPECT_EQ(judged(program, computing(difference), also_writes), "mismatch");
  program.bindings.push_back(unary_case({5, 3}).bindings[0]);
  EXPECT_EQ(judged(program, computing(difference), always(1.125)), "mismatch");
}

TEST(Judge, AnIndexMayBeThatOfAnyEqualElementOfItsOwnRow) {
  Case program = unary_case({5, 1, 5, 1, 5, 2});
  program.bindings[0].tensors[0].geometry = {{2, 3}, {3, 1}};
  program.calls[0].arguments.push_back({"dim", int64_t{1}});
  program.rules.results = {Determined::UnlessTied};
  const auto with = [&](const std::vector<double>& indices) {
    return judged(program, as_eager(giving({0, 1}, DType::Int64)), giving(indices, DType::Int64));
  };
  EXPECT_EQ(with({2, 1}), "fine");
  EXPECT_EQ(with({2, 0}), "mismatch");
  EXPECT_EQ(with({1, 1}), "mismatch");
  EXPECT_EQ(with({4, 1}), "mismatch");
}

TEST(Judge, APermutationHasNoIndexTwice) {
  Case program = unary_case({5, 1, 5});
  program.rules.results = {Determined::Permutation};
  const auto sorted = as_eager(giving({1, 0, 2}, DType::Int64));
  EXPECT_EQ(judged(program, sorted, giving({1, 2, 0}, DType::Int64)), "fine");
  EXPECT_EQ(judged(program, sorted, giving({1, 0, 0}, DType::Int64)), "mismatch");
}

TEST(Judge, AnIndexStaysInItsWindow) {
  Case program = unary_case({5, 5, 5, 1});
  program.rules.results = {Determined::UnlessTied};
  const auto pooled = [](const Binding& binding, int) {
    const auto best = [&](int first) {
      return first + (binding.get(0, first + 1).real > binding.get(0, first).real ? 1.0 : 0.0);
    };
    return returning(binding, {best(0), best(2)}, DType::Int64);
  };
  EXPECT_EQ(judged(program, pooled, giving({1, 2}, DType::Int64)), "fine");
  EXPECT_EQ(judged(program, pooled, giving({2, 2}, DType::Int64)), "mismatch");
}

TEST(Judge, TheSignOfAZeroCountsUnlessItIsOpen) {
  const auto larger = computing([](double a, double b) { return a >= b ? a : b; });
  EXPECT_EQ(judged(unary_case({-0.0, -1}), larger, always(0.0)), "zero_sign");
  EXPECT_EQ(judged(unary_case({0.0, 0.0}), larger, always(-0.0)), "zero_sign");
  EXPECT_EQ(judged(unary_case({-0.0, 0.0}), larger, always(0.0)), "fine");
  Case sum = unary_case({1, 1});
  EXPECT_EQ(judged(sum, computing(difference), always(-0.0)), "zero_sign");
  sum.rules.sums = true;
  EXPECT_EQ(judged(sum, computing(difference), always(-0.0)), "fine");
  EXPECT_EQ(judged(sum, computing(difference), always(1)), "mismatch");
}

TEST(Judge, OtherRandomNumbersMustComeFromTheSameDistribution) {
  Case program = unary_case();
  program.rules.random = true;
  const auto with = [&](double scale, double shift, double constant) {
    const Case* const* running = nullptr;
    const auto uniform = [&](uint64_t stream) {
      return static_cast<double>(mix((*running)->rules.seed, stream) % 1000) / 1000;
    };
    FakeSides sides([&](const Binding& binding,
                        int) { return returning(binding, {uniform(1), 3}, binding.dtype(0)); },
                    [&](const Binding& binding) {
                      return returning(binding, {(scale * uniform(2)) + shift, constant});
                    });
    running = &sides.running;
    return judged(program, sides, "aot_eager");
  };
  EXPECT_EQ(with(1, 0, 3), "fine");
  EXPECT_EQ(with(1, 1, 3), "mismatch");
  EXPECT_EQ(with(0, 0.5, 3), "mismatch");
  EXPECT_EQ(with(1, 0, 4), "mismatch");
}

TEST(Judge, ADeadCallExcusesOnlyItsOwnError) {
  Case program = unary_case();
  program.calls.push_back({"test::dead", {{"self", TensorRef{0}}}});
  const auto when_raising = [&](const std::string& op) {
    const Case* const* running = nullptr;
    FakeSides sides(
        [&](const Binding& binding, int) -> Observation {
          if (std::ranges::count((*running)->calls, op, &Call::op) > 0)
            return Raised{"RuntimeError", "no"};
          return returning(binding, {1});
        },
        always(1));
    running = &sides.running;
    return judged(program, sides, "aot_eager");
  };
  EXPECT_EQ(when_raising("test::dead"), "dead_call");
  EXPECT_EQ(when_raising("test::op"), "mismatch");
}

TEST(Judge, RefusingAMatrixIsExcusedOnlyIfThatIsForItsValues) {
  const auto refuses = [](bool always_does) {
    return [always_does](const Binding& binding) -> Observation {
      if (always_does || std::isinf(binding.get(0, 0).real))
        return Raised{"RuntimeError", "linalg.svd: no"};
      return returning(binding, {1});
    };
  };
  EXPECT_EQ(judged(unary_case({INFINITY}), as_eager(always(1)), refuses(false)),
            "undefined_result");
  EXPECT_EQ(judged(unary_case({INFINITY}), as_eager(always(1)), refuses(true)), "mismatch");
}

TEST(Judge, AnOutWhoseShapeIsUpToTheDeviceExcusesOnlyAnErrorAboutIt) {
  Case program = unary_case();
  add_tensor(program.bindings[0], "out", {2}, {0, 0});
  program.calls[0].arguments.push_back({"out", TensorRef{1}, Access::Out, true});
  program.rules.results = {Determined::Nothing};
  const auto refuses = [](bool always_does) {
    return [always_does](const Binding& binding) -> Observation {
      if (always_does || binding.tensors[1].geometry.numel() > 0)
        return Raised{"RuntimeError", "no"};
      return returning(binding, {1});
    };
  };
  EXPECT_EQ(judged(program, as_eager(always(1)), refuses(false), "meta"), "device_dependent");
  EXPECT_EQ(judged(program, as_eager(always(1)), refuses(true), "meta"), "mismatch");
}

TEST(Judge, EagerMayNotWriteBetweenTheElementsOfAnArgument) {
  Case program = unary_case({1, 77, 2}, Access::Write);
  program.bindings[0].tensors[0].geometry = {{2}, {2}};
  const auto writing = [](int64_t position) {
    return [position](Binding binding) {
      binding.storages[0].set(position, number_element(9));
      return observed(binding, 1, {0});
    };
  };
  EXPECT_EQ(judged(program, as_eager(writing(2)), writing(2), "eager"), "fine");
  EXPECT_EQ(judged(program, as_eager(writing(1)), writing(1), "eager"), "eager is wrong");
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
