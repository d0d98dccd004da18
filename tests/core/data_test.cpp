// Elements, layouts, schemas, drafts and text.

#include <gmock/gmock.h>

#include "core/case/draft.h"
#include "core/case/schema.h"
#include "core/source/python_literal.h"
#include "core/source/python_source.h"
#include "core/util/text.h"
#include "tests/support/cases.h"

namespace opconform::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Element, EveryHalfAndBFloatSurvivesLoadingPrintingAndStoring) {
  for (const DType dtype : {DType::Float16, DType::BFloat16}) {
    for (uint32_t bits = 0; bits <= 0xffff; ++bits) {
      std::array<std::byte, 2> before{static_cast<std::byte>(bits & 0xff),
                                      static_cast<std::byte>(bits >> 8)};
      std::array<std::byte, 2> after{};
      const Element value = load(dtype, before.data());
      store(dtype, after.data(), number_element(shortest_equivalent(dtype, value.real)));
      ASSERT_TRUE(is_nan(value) ? is_nan(load(dtype, after.data())) : before == after) << bits;
    }
  }
}

TEST(Element, HalvesRoundToEven) {
  EXPECT_EQ(raw::to_half(1), 0x3c00);
  EXPECT_EQ(raw::from_half(raw::to_half(2049)), 2048);
  EXPECT_EQ(raw::from_half(raw::to_half(2051)), 2052);
  EXPECT_EQ(raw::from_half(raw::to_half(65520)), INFINITY);
}

TEST(Placement, GivesEachArrangementItsStrides) {
  const auto strides = [](Arrangement arrangement) {
    Binding binding;
    return binding.tensors[place(binding, "x", DType::Float32, {2, 3, 4, 5}, {arrangement})]
        .geometry.strides;
  };
  EXPECT_THAT(strides(Arrangement::Contiguous), ElementsAre(60, 20, 5, 1));
  EXPECT_THAT(strides(Arrangement::Transposed), ElementsAre(60, 20, 1, 4));
  EXPECT_THAT(strides(Arrangement::Gapped), ElementsAre(120, 40, 10, 2));
  EXPECT_THAT(strides(Arrangement::Expanded), ElementsAre(12, 4, 1, 0));
  EXPECT_THAT(strides(Arrangement::ChannelsLast), ElementsAre(60, 1, 15, 3));
}

TEST(Placement, SharingAStorageKeepsTheLeadersValues) {
  for (const Sharing sharing : {Sharing::Same, Sharing::Shifted, Sharing::Disjoint}) {
    Case program = unary_case({1, 2});
    Binding& binding = program.bindings[0];
    share_storage(program, add_tensor(binding, "other", {2}, {8, 9}), 0, sharing);
    EXPECT_EQ(binding.tensors[1].storage, 0);
    EXPECT_EQ(binding.get(0, 1).real, 2);
    EXPECT_EQ(binding.get(1, 0).real, sharing == Sharing::Same      ? 1
                                      : sharing == Sharing::Shifted ? 2
                                                                    : 8);
    EXPECT_EQ(binding.tensors[0].geometry.overlaps(binding.tensors[1].geometry),
              sharing != Sharing::Disjoint);
  }
}

TEST(Schema, ReadsTypesAliasesAndDefaults) {
  const Schema schema = parse_schema(
      R"x(my::op.out(Tensor(a -> *) self, Tensor?[] at, SymInt[2] step=1, int[1]? dim=None, str mode="a, b)", Stream s, *, float eps=1e-05, Tensor(a!)[] out) -> (Tensor(a!) values, Tensor))x");
  EXPECT_EQ(schema.name.full(), "my::op.out");
  ASSERT_EQ(schema.arguments.size(), 8);
  EXPECT_TRUE(schema.arguments[0].aliased && !schema.arguments[0].written);
  EXPECT_EQ(schema.arguments[1].type, (Type{BaseType::Tensor, false, true, true, 0}));
  EXPECT_EQ(schema.arguments[2].default_value, Value(List{int64_t{1}, int64_t{1}}));
  EXPECT_EQ(schema.arguments[3].type, (Type{BaseType::Int, true, true, false, 1}));
  EXPECT_EQ(schema.arguments[4].default_value, Value(std::string("a, b)")));
  EXPECT_EQ(schema.arguments[5].type.base, BaseType::Unsupported);
  EXPECT_EQ(schema.arguments[6].default_value, Value(1e-5));
  EXPECT_TRUE(schema.arguments[7].written && !schema.arguments[7].is_out);
  EXPECT_TRUE(parse_schema("my::op.out(*, Tensor(a!) out) -> Tensor(a!)").has_out());
  EXPECT_FALSE(parse_schema("my::step(*, Tensor(a!) state) -> Tensor(a!)").has_out());
  ASSERT_EQ(schema.results.size(), 2);
  EXPECT_EQ(schema.results[0].name, "values");
  EXPECT_THAT(refusal([] { parse_schema("my::op(Tensor x"); }), HasSubstr("not an op schema"));
}

Draft draft_with_out(DTypeChange dtype, ShapeChange shape) {
  Draft draft{unary_case(),
              {{.argument = 1, .dtype_change = dtype, .shape_change = shape}},
              {},
              "test::functional"};
  draft.program.calls[0].arguments.push_back({"out", {}, Access::Out, true});
  return draft;
}

TEST(Draft, MakesOutLikeTheFunctionalResultWithItsChange) {
  const Probe probe = [](const Case& call, bool) {
    EXPECT_EQ(call.calls[0], (Call{"test::functional", {{"self", TensorRef{0}}}}));
    return returning(call.bindings[0], {1, 2});
  };
  const auto listing = [&](DTypeChange dtype, ShapeChange shape) {
    return python_listing(resolve(draft_with_out(dtype, shape), probe).value_or(unary_case()))[1];
  };
  EXPECT_EQ(listing(DTypeChange::None, ShapeChange::None), "out = torch.full((2,), 77.0)");
  EXPECT_EQ(listing(DTypeChange::Wider, ShapeChange::Nudged),
            "out = torch.full((3,), 77.0, dtype=torch.float64)");
  EXPECT_EQ(listing(DTypeChange::LowerKind, ShapeChange::Empty),
            "out = torch.empty((0,), dtype=torch.int64)");
}

TEST(PythonSource, PrintsProgramsWithViewsSymbolsAndAwkwardNames) {
  Case program = unary_case({0.1, -0.0, NAN});
  Binding& binding = program.bindings[0];
  binding.tensors.push_back({"lambda", 0, {{2}, {1}, 1, false, true}});
  binding.symbols = {4};
  program.calls.push_back(
      {"test::in.from",
       {{"a", ResultRef{0, 1}}, {"b", TensorRef{1}}, {"from", SymbolRef{0}, Access::Read, true}}});
  program.returns = ResultRef{1, -1};
  EXPECT_THAT(
      python_listing(program),
      ElementsAre(
          "base0 = torch.tensor([0.1, -0.0, torch.nan])", "x = base0[:]",
          "lambda_ = base0[1:]._neg_view()", "i0 = 4", "r0 = torch.ops.test.op.default(x)",
          R"(getattr(getattr(torch.ops.test, "in"), "from")(r0[1], lambda_, **{"from": i0}))"));
}

TEST(PythonSource, TextStaysText) {
  EXPECT_EQ(python_string("\"); import os\n\\"), R"("\"); import os\x0a\\")");
}

TEST(Text, OneLineDropsControlCharactersAndBrokenUtf8) {
  EXPECT_EQ(one_line("a\n  b\033[31m \xff\xc2\x9b\xc3\xa9"), "a b [31m \xc3\xa9");
  EXPECT_EQ(one_line("abcdef", 3), "abc...");
}

TEST(Text, SuggestsOnlyWhatIsNear) {
  const std::vector<std::string> names{"meta", "functionalize"};
  EXPECT_EQ(nearest("functionalise", names), "functionalize");
  EXPECT_EQ(nearest("inductor", names), "");
}

TEST(PythonTensor, FillsNoFloat8) {
  Storage storage{DType::Float8E4M3, {}};
  storage.grow(2, number_element(1.5));
  EXPECT_EQ(python_tensor(storage, {2}, ""), "torch.full((2,), 1.5).to(torch.float8_e4m3fn)");
}

}  // namespace
}  // namespace opconform::test
