#include "core/oracle/compare.h"

#include <gtest/gtest.h>

#include "core/case/placement.h"
#include "tests/support/cases.h"

namespace opconform::test {
namespace {

const Checks& checks_of(const char* executor) { return find_executor(executor).checks; }

std::string verdict_of(const Case& program, const Observation& reference,
                       const Observation& subject, const char* executor = "eager") {
  return std::visit(
      Overloaded{[](Agree) { return std::string("agree"); },
                 [](BothReject) { return std::string("both_reject"); },
                 [](const Mismatch& found) { return std::string(kind_name(found.kind)); },
                 [](const Undecided& open) { return "undecided: " + open.reason; }},
      compare(program, program.bindings[0], reference, subject, checks_of(executor)));
}

std::string on_values(const std::vector<double>& ours, const std::vector<double>& theirs,
                      const Case& program = unary_case()) {
  return verdict_of(program, returning(program.bindings[0], ours),
                    returning(program.bindings[0], theirs));
}

TEST(Compare, TellsWhichSideRaised) {
  const Case program = unary_case();
  const Returned fine = returning(program.bindings[0], {1});
  const Raised error{"RuntimeError", "no"};
  EXPECT_EQ(verdict_of(program, fine, fine), "agree");
  EXPECT_EQ(verdict_of(program, error, Raised{"IndexError", "other"}), "both_reject");
  EXPECT_EQ(verdict_of(program, error, fine), "missing_error");
  EXPECT_EQ(verdict_of(program, fine, error), "spurious_error");
  EXPECT_EQ(verdict_of(program, error, Declined{"graph_break"}), "undecided: graph_break");
}

TEST(Compare, AnIntegerWithTheNegBitWraps) {
  const Case program = unary_case();
  Returned lazy = returning(program.bindings[0], {1, 2}, DType::UInt8);
  std::get<SeenTensor>(lazy.outputs[0].seen).geometry.neg = true;
  EXPECT_EQ(verdict_of(program, lazy, returning(program.bindings[0], {255, 254}, DType::UInt8)),
            "agree");
  EXPECT_EQ(verdict_of(program, lazy, returning(program.bindings[0], {1, 2}, DType::UInt8)),
            "value");
}

TEST(Compare, NoWordingExcusesAnErrorOfACompiledCall) {
  const Case program = unary_case();
  const Returned fine = returning(program.bindings[0], {1});
  for (const Raised& error : {Raised{"NotImplementedError", "no lowering"},
                              {"RuntimeError", "Cannot access data pointer"},
                              {"RuntimeError", "Found a custom (non-ATen) operator"}})
    EXPECT_EQ(verdict_of(program, fine, error, "aot_eager"), "spurious_error") << error.message;
}

TEST(Compare, ARefusalIsByDesignOnlyInACaseThatHasWhatItIsAbout) {
  Case program = unary_case();
  const Returned fine = returning(program.bindings[0], {1});
  const Raised chain{"RuntimeError", "encountered a mutation on a view chain"};
  const Raised frozen{"RuntimeError", "cannot mutate tensors with frozen storage"};
  EXPECT_EQ(verdict_of(program, fine, chain, "functionalize"), "spurious_error");
  EXPECT_EQ(verdict_of(program, fine, frozen, "functionalize"), "spurious_error");
  program.calls[0].is_view = true;
  EXPECT_EQ(verdict_of(program, fine, chain, "functionalize"), "undecided: overlapping_view");
  program.calls[0].arguments[0].access = Access::Write;
  EXPECT_EQ(verdict_of(program, fine, frozen, "functionalize"), "undecided: write_after_set");
}

TEST(Compare, AMetaKernelThatRefusesOneDTypeIsNotAMissingOne) {
  const Case program = unary_case();
  const Returned fine = returning(program.bindings[0], {1});
  EXPECT_EQ(verdict_of(program, fine, Raised{"NotImplementedError", "not implemented for 'Half'"},
                       "meta"),
            "spurious_error");
  EXPECT_EQ(
      verdict_of(program, fine,
                 Raised{"NotImplementedError", "run this operator with Meta tensors"}, "meta"),
      "undecided: missing_kernel");
}

TEST(Compare, WhatCannotBeReadDoesNotAgree) {
  const Case program = unary_case();
  const Returned fine = returning(program.bindings[0], {1});
  Returned odd = fine;
  std::get<SeenTensor>(odd.outputs[0].seen).has_values = false;
  EXPECT_EQ(verdict_of(program, odd, odd), "undecided: unreadable");
  std::get<SeenTensor>(odd.outputs[0].seen).is_hollow = true;
  EXPECT_EQ(verdict_of(program, fine, odd), "value");
  odd.outputs[0].seen = SeenObject{};
  EXPECT_EQ(verdict_of(program, odd, odd), "undecided: unreadable");
}

TEST(Compare, AnInputThatIsOnlyReadMustNotChangeAtAll) {
  const Case program = unary_case({1, 2, 3});
  Binding nudged = program.bindings[0];
  nudged.set(0, 0, number_element(1 + 1e-6));
  EXPECT_EQ(verdict_of(program, returning(program.bindings[0], {1}), returning(nudged, {1})),
            "mutation");
}

TEST(Compare, AVectorMayChangeItsSignOnlyAsAWhole) {
  Case program = unary_case();
  program.rules.results = {Determined::UpToSign};
  const auto matrix = [&](const std::vector<double>& values) {
    Binding after = program.bindings[0];
    return observed(after, 1, {add_tensor(after, "result", {2, 2}, values)});
  };
  EXPECT_EQ(verdict_of(program, matrix({1, 2, 3, 4}), matrix({1, -2, 3, -4})), "agree");
  EXPECT_EQ(verdict_of(program, matrix({1, 2, 3, 4}), matrix({-1, -2, 3, 4})), "agree");
  EXPECT_EQ(verdict_of(program, matrix({1, 2, 3, 4}), matrix({1, -2, 3, 4})), "value");
}

TEST(Compare, AMissingKernelIsUndecidedOnlyWhereTheExecutorHasItsOwn) {
  const Case program = unary_case();
  const Returned fine = returning(program.bindings[0], {1});
  const Raised old_wording{"RuntimeError", "\"neg_cpu\" not implemented for 'Bool'"};
  EXPECT_EQ(verdict_of(program, old_wording, fine, "meta"), "undecided: missing_kernel");
  EXPECT_EQ(verdict_of(program, fine, Raised{"UnsupportedOperatorException", ""}, "fake"),
            "undecided: missing_kernel");
  EXPECT_EQ(verdict_of(program, fine, old_wording, "functionalize"), "spurious_error");
  const Raised no_meta{"NotImplementedError", "attempted to run this operator with Meta tensors"};
  EXPECT_EQ(verdict_of(program, fine, no_meta, "functionalize"), "undecided: missing_kernel");
}

TEST(Compare, ValuesMayDifferByTheToleranceAndNoMore) {
  EXPECT_EQ(on_values({1000}, {1000.001}), "agree");
  EXPECT_EQ(on_values({1000}, {1000.002}), "value");
  EXPECT_EQ(on_values({NAN, INFINITY, 0.0}, {NAN, INFINITY, 1e-9}), "agree");
  EXPECT_EQ(on_values({NAN}, {1}), "value");
  EXPECT_EQ(on_values({INFINITY}, {-INFINITY}), "value");
  EXPECT_EQ(on_values({INFINITY}, {1e38}), "value");
}

TEST(Compare, TheNarrowestFloatSetsTheTolerance) {
  Case program = unary_case();
  add_tensor(program.bindings[0], "other", {1}, {1}, DType::Float16);
  EXPECT_EQ(on_values({1000}, {1000.9}, program), "agree");
  EXPECT_EQ(on_values({1000}, {1001.1}, program), "value");
}

TEST(Compare, IntegersAreExactBeyondWhatADoubleHolds) {
  EXPECT_FALSE(
      is_close(DType::Int64, integer_element(INT64_MAX), integer_element(INT64_MAX - 1), {1, 1}));
}

TEST(Compare, ShapeAndDTypeComeBeforeValues) {
  const Case program = unary_case();
  const Binding& inputs = program.bindings[0];
  EXPECT_EQ(on_values({1, 2}, {9}), "shape");
  EXPECT_EQ(verdict_of(program, returning(inputs, {1}), returning(inputs, {9}, DType::Float64)),
            "dtype");
  EXPECT_EQ(verdict_of(program, returning(inputs, {1}), observed(inputs, 1, {})), "shape");
  EXPECT_EQ(verdict_of(program, observed(inputs, 1, {0, 0}), observed(inputs, 1, {0, 0, 0})),
            "shape");
  EXPECT_EQ(verdict_of(program, returning(inputs, {1}), returning(inputs, {9}), "meta"), "agree");
}

TEST(Compare, ReadsValuesThroughStridesAndLazyBits) {
  const Case program = unary_case();
  Binding after = program.bindings[0];
  const int result = place(after, "result", DType::Float32, {2},
                           {.arrangement = Arrangement::Gapped, .neg = true});
  after.set(result, 0, number_element(5));
  after.set(result, 1, number_element(6));
  ASSERT_EQ(after.storages[1].get(2).real, -6);
  EXPECT_EQ(verdict_of(program, returning(program.bindings[0], {5, 6}),
                       observed(after, 1, {result}), "functionalize_copy"),
            "agree");
  EXPECT_EQ(
      verdict_of(program, returning(program.bindings[0], {5, 6}), observed(after, 1, {result})),
      "stride");
}

TEST(Compare, ReportsAWriteOutsideTheView) {
  Case program = unary_case({}, Access::Write);
  program.bindings[0] = {};
  place(program.bindings[0], "self", DType::Float32, {2}, {.arrangement = Arrangement::Gapped});
  Binding stray = program.bindings[0];
  stray.storages[0].set(1, number_element(0));
  const Verdict verdict =
      compare(program, program.bindings[0], observed(program.bindings[0], 1, {}),
              observed(stray, 1, {}), checks_of("eager"));
  EXPECT_EQ(std::get<Mismatch>(verdict).kind, Kind::Mutation);
  EXPECT_EQ(std::get<Mismatch>(verdict).place, (Place{Place::In::Storage, {0, 1}}));
}

TEST(Compare, FunctionalizationMustLeaveTheOriginalStorageAlone) {
  const Case program = unary_case({1}, Access::Write);
  Binding after = program.bindings[0];
  after.set(0, 0, number_element(2));
  EXPECT_EQ(verdict_of(program, observed(after, 1, {}), observed(after, 1, {})), "agree");
  EXPECT_EQ(verdict_of(program, observed(after, 1, {}), observed(after, 1, {}), "functionalize"),
            "mutation");
}

TEST(Compare, ReportsAliasingAndIdentity) {
  const Case program = unary_case({1, 2}, Access::Write);
  const Binding& inputs = program.bindings[0];
  Binding viewed = inputs;
  viewed.tensors.push_back(inputs.tensors[0]);
  EXPECT_EQ(verdict_of(program, observed(inputs, 1, {0}), returning(inputs, {1, 2})), "aliasing");
  EXPECT_EQ(verdict_of(program, observed(inputs, 1, {0}), observed(viewed, 1, {1})), "identity");
  EXPECT_EQ(verdict_of(unary_case({1, 2}), observed(inputs, 1, {0}), observed(viewed, 1, {1})),
            "agree");
}

TEST(Compare, StridesOfDimensionsOfSizeOneDoNotCount) {
  const Case program = unary_case();
  Returned odd = returning(program.bindings[0], {1});
  std::get<SeenTensor>(odd.outputs[0].seen).geometry.strides = {7};
  EXPECT_EQ(verdict_of(program, returning(program.bindings[0], {1}), odd), "agree");
}

TEST(Compare, NeverReadsOutsideAStorage) {
  const Case program = unary_case();
  Returned broken = returning(program.bindings[0], {1, 2});
  std::get<SeenTensor>(broken.outputs[0].seen).geometry.offset = 1'000'000'000;
  EXPECT_EQ(verdict_of(program, returning(program.bindings[0], {1, 2}), broken), "value");
}

TEST(Compare, RulesForResultsThatAreNotUnique) {
  const auto with = [](Determined rule) {
    Case program = unary_case();
    program.rules.results = {rule};
    return program;
  };
  EXPECT_EQ(on_values({1, -2}, {-1, 2}, with(Determined::UpToSign)), "agree");
  EXPECT_EQ(on_values({1, -2}, {-1, 3}, with(Determined::UpToSign)), "value");
  EXPECT_EQ(on_values({1, 2}, {2, 1}, with(Determined::UpToOrder)), "agree");
  EXPECT_EQ(on_values({1, 2}, {2, 2}, with(Determined::UpToOrder)), "value");

  EXPECT_EQ(on_values({0}, {2}, with(Determined::UnlessTied)), "value");
  EXPECT_EQ(on_values({0}, {2}, with(Determined::Metadata)), "agree");
  EXPECT_EQ(on_values({0}, {2, 2}, with(Determined::Metadata)), "shape");
  EXPECT_EQ(on_values({0}, {2, 2}, with(Determined::Nothing)), "agree");
}

TEST(Signature, IgnoresNumbersAndDTypesButNotWords) {
  const auto of = [](const char* message) { return signature({Kind::MissingError, message, ""}); };
  EXPECT_EQ(of("expected Float but got Double for size [2, 3]"),
            of("expected c10::Half but got torch.int64 for size [4]"));
  EXPECT_NE(of("expected size 2"), of("expected dim 2"));
  EXPECT_EQ(of("n=copy_, graph=graph(): %x = placeholder %add = call_function"),
            of("n=copy_, graph=graph(): %x = placeholder %y = placeholder"));
  EXPECT_EQ(of("found call_function[target=aten.add](args = (%x, %neg))"),
            of("found call_function[target=aten.add](args = (%x, None))"));
  EXPECT_EQ(of("maximum recursion depth exceeded while calling a Python object"),
            of("maximum recursion depth exceeded in comparison"));
}

}  // namespace
}  // namespace opconform::test
