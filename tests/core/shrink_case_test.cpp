#include "core/case/shrink_case.h"

#include <gmock/gmock.h>

#include <cmath>

#include "core/case/placement.h"
#include "core/oracle/verdict.h"
#include "tests/support/cases.h"

namespace opconform::test {
namespace {

using testing::ElementsAre;

/// A long float64 vector with gaps, an offset, the neg bit and a NaN.
Case cluttered_case() {
  Case program = unary_case();
  Binding& binding = program.bindings[0] = {};
  add_tensor(binding, "self", {12}, {1, 2, NAN, 4, 5, 6, 7, 8, 9, 1, 2, 3}, DType::Float64);
  lay_out_anew(binding, 0, {.arrangement = Arrangement::Gapped, .offset = 2, .neg = true});
  return program;
}

bool has_the_neg_bit(const Case& program) {
  validate(program);
  return program.bindings[0].tensors[0].geometry.neg;
}

TEST(ShrinkCase, LeavesOnlyWhatTheFaultNeeds) {
  const Binding small = shrink_case(cluttered_case(), has_the_neg_bit).bindings[0];
  EXPECT_EQ(small.tensors[0].geometry, (Geometry{{1}, {1}, 0, false, true}));
  EXPECT_EQ(small.dtype(0), DType::Float32);
  EXPECT_EQ(small.get(0, 0).real, 1);
}

TEST(ShrinkCase, DropsTheCallsThatTheFaultDoesNotNeed) {
  Case program = unary_case();
  program.calls.push_back({"test::faulty", {{"self", ResultRef{0}}}});
  program.calls.push_back({"test::after", {{"self", ResultRef{1}}}});
  program.returns = ResultRef{2};
  const Case small = shrink_case(program, [](const Case& edited) {
    return std::ranges::count(edited.calls, "test::faulty", &Call::op) > 0;
  });
  EXPECT_THAT(small.calls, ElementsAre(Call{"test::faulty", {{"self", TensorRef{0}}}}));
}

TEST(ShrinkCase, ATriggerLosesOnlyTheNamesThatTheFaultDoesNotNeed) {
  std::vector<std::string> trigger{"out_shape", "noncontiguous", "offset",      "neg",
                                   "large",     "nan",           "dtype:double"};
  EXPECT_TRUE(has_the_neg_bit(shrink_trigger(cluttered_case(), trigger, has_the_neg_bit)));
  EXPECT_THAT(trigger, ElementsAre("out_shape", "neg"));
}

TEST(ShrinkCase, ATensorThatAnErrorPrintsIsNoPartOfItsSignature) {
  const auto of = [](const std::string& message) {
    return signature({Kind::SpuriousError, "", message});
  };
  EXPECT_EQ(of("no rule for tensor([nan, 1.], size=(2,)) here"), of("no rule for tensor([]) here"));
  EXPECT_NE(of("no rule for tensor([]) here"), of("no rule for tensor([]) there"));
}

}  // namespace
}  // namespace opconform::test
