#include "opdb/backend_file.h"

#include <gmock/gmock.h>

#include <set>

#include "generators/single_op/claimed_sampler.h"
#include "tests/support/cases.h"

namespace opconform::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const Catalog& two_ops() {
  static const Catalog catalog = catalog_of(
      "format: 1",
      {"aten::f(Tensor self, Tensor other) -> Tensor", "aten::gather(Tensor self) -> Tensor"});
  return catalog;
}

Claims claims_in(const std::string& text) {
  return read_claims(parse_yaml(text, "b.yaml"), two_ops());
}

TEST(BackendFile, ALaterItemTakesThePlaceOfAnEarlierOne) {
  const Claims claims =
      claims_in("dtypes: floating\nlacks: [float64, offset]\nops: ['*', {name: f, dtypes: int64}]");
  EXPECT_THAT(claims.find("aten::f")->dtypes, ElementsAre(DType::Int64));
  EXPECT_THAT(claims.find("aten::gather")->dtypes,
              testing::UnorderedElementsAre(DType::Float32, DType::Float16, DType::BFloat16));
  EXPECT_TRUE(claims.lacks(Lack::Offset));
}

TEST(BackendFile, AMistakeHasItsLineAndCause) {
  for (const auto& [text, message] :
       {std::pair{"ops:\n- f\n- gathr", "b.yaml:3:3: 'gathr' matches no op; did you mean 'gather'"},
        {"ops: f\nlacks: noncontigous",
         "b.yaml:2:8: a backend cannot lack 'noncontigous'; did you mean"},
        {"ops: f\ndtypes: flaot32", "b.yaml:2:9:"},
        {"ops: f\ntolerance: []", "b.yaml:2:1:"},
        {"ops: f\ntolerances: [{rtol: -1}]", "'rtol' takes a number that is not negative"},
        {"ops: f\ntolerances: [{ops: gather, rtol: 1}]", "none of these ops is claimed"},
        {"ops: f\ndtypes: float64\nlacks: float64", "all of its dtypes are under 'lacks'"},
        {"ops: []", "it claims no op"},
        {"format: 2\nops: f", "format"}}) {
    const std::string file = text;
    EXPECT_THAT(refusal([&] { claims_in(file); }), HasSubstr(message));
  }
}

TEST(BackendFile, EverySampleIsWithinTheClaimsAndEachDTypeComesEarly) {
  const Claims claims =
      claims_in("ops: f\ndtypes: [float16, int32]\nlacks: [noncontiguous, empty, overlap]");
  const ClaimedSampler sampler(claims, two_ops().ops()[0], 1, {}, 0);
  std::set<std::string> triggers;
  for (int64_t i = 0; i < 500; ++i) {
    const Recipe recipe = sampler.recipe(i);
    const Case program = sampler.sample(recipe).draft.program;
    ASSERT_TRUE(claims.cover(program, true)) << i;
    if (i < 2) {
      EXPECT_TRUE(claims.ops[0].has(main_dtype(program)) && recipe.traits.size() == 1);
    }
    for (const std::string& name : sampler.trigger(recipe)) triggers.insert(name);
  }
  EXPECT_THAT(triggers,
              testing::IsSupersetOf({"dtype:half", "dtype:integer", "offset", "zero_dim", "nan"}));
}

TEST(Catalog, AnOpOfOneDeviceIsSkippedOnTheOthersAlone) {
  const auto skip_on = [](const char* device) {
    return Catalog({*catalog_of("format: 1\nops: [{name: f, only_on: cuda}]",
                                {"aten::f(Tensor self) -> Tensor"})
                         .ops()[0]
                         .entry},
                   {parse_schema("aten::f(Tensor self) -> Tensor")}, device)
        .ops()[0]
        .skip;
  };
  EXPECT_EQ(skip_on("cpu"), "runs only with --device cuda");
  EXPECT_EQ(skip_on("cuda"), "");
}

}  // namespace
}  // namespace opconform::test
