#include "generators/single_op/sampler.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <set>

#include "core/source/python_literal.h"
#include "core/util/text.h"
#include "core/wire/protocol.h"
#include "reports/json/case_file.h"
#include "tests/support/cases.h"
#include "tests/support/running.h"

namespace opconform::test {
namespace {

const Catalog& catalog() {
  static const Catalog ops = catalog_of(
      R"yaml(
format: 1
ops:
  - name: mm
    dtypes: numeric
    args:
      a: {shape: [...batch, n, k]}
      b: {shape: [k, m]}
      dim: {dim_of: a}
      step: {min: 1}
      p: {range: [0, 1]}
      index: {shape: [3], dtype: int64, range: [0, "k - 1"]}
      mode: {one_of: [sum, mean]}
  - name: add
    promotes: true
    args:
      self: {broadcasts_to: [...sizes]}
      other: {broadcasts_to: [...sizes], python_scalar: true}
  - name: solve
    dtypes: lapack
    args:
      a: {shape: [n, n], values: positive_definite}
      order: {shape: [n], dtype: int64, range: [0, n - 1], values: distinct}
)yaml",
      {"aten::mm(Tensor a, Tensor b, int dim, int step, float p, Tensor index, str mode) -> Tensor",
       "aten::add.Tensor(Tensor self, Tensor other, Scalar alpha=1) -> Tensor",
       "aten::add.out(Tensor self, Tensor other, Scalar alpha=1, *, Tensor(a!) out) -> Tensor(a!)",
       "aten::add_.Tensor(Tensor(a!) self, Tensor other, Scalar alpha=1) -> Tensor(a!)",
       "aten::solve(Tensor a, Tensor order) -> Tensor",
       ("aten::any(Tensor[] a, Tensor?[] b, Storage s, int[] size, Scalar[] c, ScalarType? d, "
        "Generator? g, Device? e, MemoryFormat? f) -> ()")});
  return ops;
}

const OpSpec& op(const std::string& name) { return *catalog().select(name)[0]; }

/// Its functional overload returns a vector of two.
Case resolved(const Draft& draft) {
  return resolve(draft, [](const Case& call, bool) { return returning(call.bindings[0], {1, 2}); })
      .value_or(Case{});
}

rc::Gen<Sample> samples(const Sampler& sampler) {
  return rc::gen::map(rc::gen::resize(rc::kNominalSize, rc::gen::inRange<int64_t>(0, 100'000)),
                      [&sampler](int64_t index) { return sampler.sample(sampler.recipe(index)); });
}

Sample any_sample() {
  const Sampler sampler(catalog().ops()[*rc::gen::inRange<size_t>(0, catalog().ops().size())], 1);
  return *samples(sampler);
}

/// The constraints of `mm` that a case breaks, worked out without the generator.
std::set<std::string> broken_by(const Case& program) {
  const Binding& binding = program.bindings[0];
  const auto value = [&](size_t i) { return program.calls[0].arguments[i].value; };
  const auto index_of = [&](size_t i) { return std::get<TensorRef>(value(i).data).index; };
  const auto sizes = [&](size_t i) { return binding.tensors[index_of(i)].geometry.sizes; };
  const auto number = [&](size_t i) { return value(i).number().value_or(NAN); };
  if (sizes(0).size() < 2 || sizes(1).size() != 2) return {"rank"};
  std::set<std::string> broken;
  const auto rank = static_cast<double>(sizes(0).size());
  const auto require = [&](bool holds, const char* name) {
    if (!holds) broken.insert(name);
  };
  require(sizes(0).back() == sizes(1)[0], "shapes");
  require(number(2) >= -rank && number(2) < rank, "dim.dim_of");
  require(number(3) >= 1, "step.min");
  require(number(4) >= 0, "p.min");
  require(number(4) <= 1, "p.max");
  require(binding.dtype(index_of(5)) == DType::Int64, "index.dtype");
  require(value(6) == Value(std::string("sum")) || value(6) == Value(std::string("mean")),
          "mode.one_of");
  for (int64_t i = 0; i < product(sizes(5)); ++i) {
    require(binding.get(index_of(5), i).integer >= 0, "index.min");
    require(binding.get(index_of(5), i).integer < std::max(sizes(0).back(), sizes(1)[0]),
            "index.max");
  }
  return broken;
}

RC_GTEST_PROP(Sampler, SamplesMeantToBeValidMeetAllConstraints, ()) {
  const Sampler sampler(op("mm"), 1);
  const Sample sample = *samples(sampler);
  RC_PRE(sample.meant_valid);
  RC_ASSERT(broken_by(resolved(sample.draft)).empty());
}

RC_GTEST_PROP(Sampler, EverySampleIsAValidCaseThatSurvivesBothEncodings, ()) {
  const Sample sample = any_sample();
  const std::string bytes = encode(Request{"meta", {sample.draft}});
  RC_ASSERT(encode(decode_request(bytes)) == bytes);
  RC_ASSERT_THROWS_AS(decode_request(bytes.substr(0, *rc::gen::inRange<size_t>(0, bytes.size()))),
                      HarnessError);
  const Case program = resolved(sample.draft);
  validate(program);
  const Scratch folder;
  const Case loaded =
      load_case(folder.write("case.json", case_text({program, "meta", "cpu", {}}))).program;
  RC_ASSERT(case_text({loaded, "meta", "cpu", {}}) == case_text({program, "meta", "cpu", {}}));
  RC_ASSERT(std::ranges::equal(loaded.bindings[0].tensors, program.bindings[0].tensors));
}

RC_GTEST_PROP(Sampler, APinnedRecipeGivesTheSameSample, ()) {
  const Sampler sampler(op("add.out"), 1);
  const Sample sample = *samples(sampler);
  RC_ASSERT(encode(Request{"", {sampler.sample(sample.recipe).draft}}) ==
            encode(Request{"", {sample.draft}}));
}

RC_GTEST_PROP(Sampler, StructuredValuesHoldInEveryLayout, ()) {
  const Sampler sampler(op("solve"), 1);
  const Sample sample = *samples(sampler);
  RC_PRE(sample.meant_valid);
  const Binding binding = resolved(sample.draft).bindings[0];
  const int64_t n = binding.tensors[1].geometry.sizes[0];
  std::set<int64_t> order;
  for (int64_t row = 0; row < n; ++row) {
    order.insert(binding.get(1, row).integer);
    double others = 0;
    for (int64_t column = 0; column < n; ++column) {
      const Element element = binding.get(0, (row * n) + column);
      RC_ASSERT(distance(element, apply_bits(binding.get(0, (column * n) + row), true, false)) ==
                0);
      if (column != row) others += magnitude(element);
    }
    RC_ASSERT(binding.get(0, row * (n + 1)).real > others);
  }
  RC_ASSERT(std::ssize(order) == n);
}

TEST(Sampler, AnInvalidSampleBreaksItsConstraintAndNoOther) {
  const Sampler sampler(op("mm"), 1);
  std::set<std::string> seen;
  for (int i = 0; i < 1000; ++i) {
    const Sample sample = sampler.sample(sampler.recipe(i));
    const auto trigger = sampler.trigger(sample.recipe);
    if (trigger.size() != 1 || !trigger[0].starts_with("invalid:") ||
        trigger[0].ends_with("rank") || trigger[0] == "invalid:index.shape")
      continue;
    const std::string name =
        trigger[0].ends_with("shape") ? "shapes" : trigger[0].substr(trigger[0].find(':') + 1);
    EXPECT_THAT(broken_by(resolved(sample.draft)), testing::ElementsAre(name));
    seen.insert(name);
  }
  EXPECT_EQ(seen.size(), 9);
}

/// What is unusual about the tensors of a case, read from the case itself.
std::set<std::string> properties_of(const Case& program) {
  std::set<std::string> found;
  const auto note = [&](bool holds, const char* name) {
    if (holds) found.insert(name);
  };
  const Binding& binding = program.bindings[0];
  for (int t = 0; t < std::ssize(binding.tensors); ++t) {
    const Geometry& geometry = binding.tensors[t].geometry;
    note(binding.dtype(t) != DType::Float32, dtype_name(binding.dtype(t)).data());
    note(geometry.numel() == 0, "empty");
    note(geometry.sizes.empty(), "zero_dim");
    note(geometry.sizes != binding.tensors[0].geometry.sizes, "broadcast");
    note(std::ranges::any_of(geometry.sizes, [](int64_t size) { return size > 8; }), "large");
    note(!geometry.is_contiguous(), "noncontiguous");
    note(geometry.overlaps_itself(), "expanded");
    note(geometry.offset > 0, "offset");
    note(geometry.conj, "conj");
    note(geometry.neg, "neg");
    note(binding.users(binding.tensors[t].storage) > 1, "overlap");
    for (int64_t i = 0; i < geometry.numel(); ++i) {
      const Element element = binding.get(t, i);
      note(is_nan(element), "nan");
      note(std::isinf(element.real), "inf");
      note(element.real == 0 && std::signbit(element.real), "negative_zero");
      note(is_integer(binding.dtype(t)) && std::fabs(element.real) > 1e9, "extreme");
    }
  }
  note(program.calls[0].arguments[1].value.number().has_value(), "python_scalar");
  return found;
}

TEST(Sampler, EveryPropertyOccursAndNoneInAPlainCase) {
  const Sampler sampler(op("add.Tensor"), 1);
  std::set<std::string> seen;
  for (int i = 0; i < 3000; ++i) {
    const Sample sample = sampler.sample(sampler.recipe(i));
    const auto found = properties_of(resolved(sample.draft));
    EXPECT_TRUE(found.empty() || !sample.recipe.traits.empty()) << i;
    seen.insert(found.begin(), found.end());
  }
  EXPECT_THAT(seen, testing::UnorderedElementsAre(
                        "bool", "uint8", "int8", "int16", "int32", "int64", "float16", "bfloat16",
                        "float64", "complex64", "complex128", "empty", "zero_dim", "broadcast",
                        "large", "noncontiguous", "expanded", "offset", "conj", "neg", "overlap",
                        "nan", "inf", "negative_zero", "extreme", "python_scalar"));
}

TEST(Sampler, ALongRunMeetsEveryPairOfTraitsThatLeaveACallValid) {
  const Sampler sampler(op("add.Tensor"), 1);
  std::set<Words> pairs;
  for (int i = 0; i < 3000; ++i) {
    const Words names = sampler.trigger(sampler.recipe(i));
    for (size_t a = 0; a < names.size(); ++a) {
      for (size_t b = 0; b < a; ++b) pairs.insert({names[b], names[a]});
    }
  }
  const Words some{"overlap",       "empty", "zero_dim",     "broadcast",
                   "noncontiguous", "neg",   "python_scalar"};
  for (size_t a = 0; a < some.size(); ++a) {
    for (size_t b = 0; b < a; ++b) EXPECT_THAT(pairs, testing::Contains(Words{some[b], some[a]}));
    for (const char* dtype : {"dtype:bool", "dtype:integer", "dtype:half", "dtype:complex"})
      EXPECT_THAT(pairs, testing::Contains(Words{some[a], dtype}));
  }
}

TEST(Sampler, RedrawsKeepTheLayoutAndPutSpecialValuesInEveryTensor) {
  const Sampler sampler(op("add.Tensor"), 1, capabilities_of("aot_eager", "cpu"));
  std::set<int> with_nan;
  for (int i = 0; i < 40; ++i) {
    const Sample sample = sampler.sample(sampler.recipe(i));
    for (const Recipe& redraw : sampler.redraws(sample.recipe)) {
      const Case program = sampler.sample(redraw).draft.program;
      const Binding& binding = program.bindings[0];
      ASSERT_EQ(program.calls, sample.draft.program.calls) << i;
      ASSERT_TRUE(binding.is_laid_out_like(sample.draft.program.bindings[0])) << i;
      for (int t = 0; t < std::ssize(binding.tensors); ++t) {
        const int64_t count = binding.tensors[t].geometry.numel();
        if (count > 1 && binding.users(t) == 1 && is_nan(binding.get(t, count - 1)))
          with_nan.insert(t);
      }
    }
  }
  EXPECT_THAT(with_nan, testing::IsSupersetOf({0, 1}));
}

TEST(Sampler, ElementsOftenLieNextToAFractionalArgument) {
  const Catalog ops = catalog_of("format: 1", {"aten::f(Tensor self, Scalar limit) -> Tensor"});
  const Sampler sampler(ops.ops()[0], 1);
  int fractions = 0;
  int next_to_it = 0;
  for (uint64_t seed = 0; seed < 2000; ++seed) {
    const Case program =
        sampler.sample({seed, {{Property::DType, static_cast<int>(DType::Int64)}}}).draft.program;
    const double limit = program.calls[0].arguments[1].value.number().value_or(0);
    const Binding& binding = program.bindings[0];
    if (limit >= 0 || limit == std::floor(limit) || binding.storages[0].size() > 2) continue;
    ++fractions;
    next_to_it += std::fabs(binding.get(0, 0).real - limit) < 1 ? 1 : 0;
  }
  EXPECT_GT(fractions, 20);
  // By chance alone it would be one in ten.
  EXPECT_GT(next_to_it, fractions / 5);
}

TEST(Sampler, AFactorOfZeroOftenStandsBesideANan) {
  const Catalog ops = catalog_of("format: 1", {"aten::f(Tensor self, Scalar beta) -> Tensor"});
  const Sampler sampler(ops.ops()[0], 1);
  int hidden = 0;
  for (uint64_t seed = 0; seed < 200; ++seed) {
    const Case program = sampler.sample({seed, {{Property::Nan}}}).draft.program;
    const Storage& storage = program.bindings[0].storages[0];
    bool has_nan = false;
    for (int64_t i = 0; i < storage.size(); ++i) has_nan |= is_nan(storage.get(i));
    hidden += has_nan && program.calls[0].arguments[1].value.number() == 0.0 ? 1 : 0;
  }
  // By chance alone it would be one in ten.
  EXPECT_GT(hidden, 60);
}

TEST(Sampler, DerivativesOfDerivativesGetOperandsThatAreTooFarApartForExp) {
  const Catalog ops = catalog_of("format: 1", {"aten::f(Tensor self, Tensor other) -> Tensor"});
  for (const char* executor : {"backward", "forward_ad"}) {
    const Sampler sampler(ops.ops()[0], 1, capabilities_of(executor, "cpu"));
    int far_and_nested = 0;
    for (int i = 0; i < 1000; ++i) {
      const Recipe recipe = sampler.recipe(i);
      const Binding binding = sampler.sample(recipe).draft.program.bindings[0];
      bool is_far = false;
      for (int64_t at = 0;
           at < std::min(binding.tensors[0].geometry.numel(), binding.tensors[1].geometry.numel());
           ++at) {
        const double apart = distance(binding.get(0, at), binding.get(1, at));
        is_far |= apart > 710 && apart < 1e4;
      }
      far_and_nested += is_far && recipe.has(Property::SecondOrder) ? 1 : 0;
    }
    EXPECT_GT(far_and_nested, 0) << executor;
  }
}

TEST(Sampler, AnInPlaceCallMayHaveAResultLargerThanSelf) {
  const Sampler sampler(op("add_.Tensor"), 1);
  int found = 0;
  for (int i = 0; i < 100; ++i) {
    const Sample sample = sampler.sample(sampler.recipe(i));
    if (sampler.trigger(sample.recipe) != Words{"inplace_shape"}) continue;
    const auto& tensors = sample.draft.program.bindings[0].tensors;
    EXPECT_LT(tensors[0].geometry.numel(), tensors[1].geometry.numel());
    ++found;
  }
  EXPECT_GT(found, 0);
}

TEST(Sampler, AllSizesAreEqualNowAndThen) {
  const Catalog ops = catalog_of("format: 1\nops:\n- name: f\n  args:\n    self: {rank: 5}",
                                 {"aten::f(Tensor self) -> Tensor"});
  const Sampler sampler(ops.ops()[0], 1);
  int equal = 0;
  for (uint64_t seed = 0; seed < 1000; ++seed) {
    const Dims sizes = sampler.sample({seed}).draft.program.bindings[0].tensors[0].geometry.sizes;
    equal += std::ranges::count(sizes, sizes[0]) == 5 ? 1 : 0;
  }
  // By chance alone it would be four.
  EXPECT_THAT(equal, testing::AllOf(testing::Gt(40), testing::Lt(140)));
}

TEST(Sampler, AScalarMayLieBeyondEitherEndOfItsDType) {
  const Catalog ops = catalog_of("format: 1", {"aten::f(Tensor self, Scalar limit) -> Tensor"});
  const Sampler sampler(ops.ops()[0], 1, capabilities_of("meta", "cpu"));
  std::map<DType, std::set<double>> limits;
  for (int i = 0; i < 20000; ++i) {
    const Recipe recipe = sampler.recipe(i);
    if (recipe.traits.size() != 2 || !recipe.has(Property::Overflow)) continue;
    const Case program = sampler.sample(recipe).draft.program;
    limits[program.bindings[0].dtype(0)].insert(
        program.calls[0].arguments[1].value.number().value_or(0));
  }
  EXPECT_EQ(limits[DType::Int8], (std::set<double>{-1022, -129, 128, 1026}));
  EXPECT_EQ(limits[DType::UInt8], (std::set<double>{-1022, -1, 256, 1026}));
  EXPECT_EQ(limits[DType::Float16], (std::set<double>{-1e9, -1e5, 1e5, 1e9}));
}

TEST(Sampler, AListOfDimensionsMayBeEmptyUnlessMoreIsComputedFromIt) {
  const auto empty_lists = [](const std::string& database) {
    const Catalog ops = catalog_of(database, {"aten::f(Tensor self, int[]? dim, int n) -> Tensor"});
    const Sampler sampler(ops.ops()[0], 1);
    int found = 0;
    for (int i = 0; i < 30; ++i) {
      const Case program = sampler.sample(sampler.recipe(i)).draft.program;
      found += program.calls[0].arguments[1].value == Value(List{}) ? 1 : 0;
    }
    return found;
  };
  EXPECT_GT(empty_lists("format: 1"), 0);
  EXPECT_EQ(empty_lists("format: 1\nops:\n  - name: f\n    args:\n      dim: {present: true}\n"
                        "      n: {value: 'dim[0]'}"),
            0);
}

TEST(Sampler, AnExecutorWithoutValuesGetsNoSampleThatOnlyValuesBreak) {
  const Sampler sampler(op("mm"), 1, capabilities_of("meta", "cpu"));
  for (int i = 0; i < 500; ++i) {
    EXPECT_THAT(sampler.trigger(sampler.recipe(i)),
                testing::Each(
                    testing::Not(testing::AnyOf("invalid:index.min", "invalid:index.max", "nan"))));
  }
}

TEST(Sampler, ACaseDependsOnTheSeedAndItsIndexAlone) {
  const Sampler used(op("mm"), 7);
  for (int i = 0; i < 20; ++i) used.sample(used.recipe(i));
  EXPECT_EQ(used.recipe(30), Sampler(op("mm"), 7).recipe(30));
  EXPECT_NE(used.recipe(30), Sampler(op("mm"), 8).recipe(30));
}

TEST(Expressions, MeanWhatTheyDoInPython) {
  const auto value_of = [](const std::string& expression) {
    const Catalog ops =
        catalog_of("format: 1\nops:\n- name: f\n  args:\n    t: {shape: [2, 3, 4]}\n    v: \"" +
                       expression + "\"",
                   {"aten::f(Tensor t, Scalar[] v) -> ()"});
    return python_literal(Sampler(ops.ops()[0], 1)
                              .sample({.pinned = std::vector<Draw>()})
                              .draft.program.calls[0]
                              .arguments[1]
                              .value);
  };
  EXPECT_EQ(value_of("[1 + 2 * 3, -7 // 2, -7 % 2, 1 / 2, 2 - 1 - 1, abs(-2), ceil(1.5)]"),
            "[7, -4, 1, 0.5, 0, 2, 2]");
  EXPECT_EQ(value_of("[x * x for x in range(5) if x not in [1, 2]] + [0] * 2"), "[0, 9, 16, 0, 0]");
  EXPECT_EQ(
      value_of("[...shape(t)[1:], size(t, -1), size(t, [0, 1]), numel(t), rank(t), wrap(-1, t)]"),
      "[3, 4, 4, 6, 24, 3, 2]");
  EXPECT_EQ(value_of("replace(t, -1, 9) + remove(t, [0, 1]) + insert([1], -1, 5) + strides(t)"),
            "[2, 3, 9, 4, 1, 5, 12, 4, 1]");
  EXPECT_EQ(value_of("[1 if dtype() == torch.float32 and not is_complex(t) else 0, None or 3, "
                     "max(1, 2), min([4, 3])]"),
            "[1, 3, 2, 3]");
  EXPECT_EQ(
      value_of(
          "[sum(partition(7, 3)), prod(factors(12, 2)), ...cumsum(sorted(shuffle([3, 1, 2])))]"),
      "[7, 12, 1, 3, 6]");
}

}  // namespace
}  // namespace opconform::test
