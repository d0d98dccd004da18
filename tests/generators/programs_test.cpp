// Generating and minimising programs, with no PyTorch.

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "core/oracle/judge.h"
#include "core/source/python_source.h"
#include "core/util/text.h"
#include "generators/programs/program_builder.h"
#include "generators/programs/program_sampler.h"
#include "harness/campaign/op_sweep.h"
#include "harness/triage/causes.h"
#include "tests/support/cases.h"

namespace opconform::test {
namespace {

using testing::ElementsAre;

const StepCatalog& step_catalog() {
  static const Catalog catalog = catalog_of(
      "format: 1",
      {"aten::alias(Tensor(a) self) -> Tensor(a)",
       "aten::select.int(Tensor(a) self, int dim, SymInt index) -> Tensor(a)",
       ("aten::slice.Tensor(Tensor(a) self, int dim=0, SymInt? start=None, SymInt? end=None, "
        "SymInt "
        "step=1) -> Tensor(a)"),
       "aten::unfold(Tensor(a) self, int dimension, int size, int step) -> Tensor(a)",
       "aten::view(Tensor(a) self, SymInt[] size) -> Tensor(a)",
       "aten::unbind.int(Tensor(a -> *) self, int dim=0) -> Tensor(a)[]",
       "aten::t_(Tensor(a!) self) -> Tensor(a!)",
       "aten::add_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)",
       "aten::neg_(Tensor(a!) self) -> Tensor(a!)",
       "aten::clone(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor",
       "aten::sin_(Tensor(a!) self) -> Tensor(a!)"});
  static const StepCatalog forms(catalog, catalog.select("sin_"));
  return forms;
}

ProgramSampler sampler_for(const char* executor, uint64_t seed = 1, Lane lane = {}) {
  return {step_catalog(), {}, seed, capabilities_of(executor, "cpu"), lane};
}

Case program_of(const ProgramSampler& sampler, int64_t index) {
  return sampler.sample(sampler.recipe(index)).draft.program;
}

/// What the steps of one program do that functionalization is not held to.
void note_daring_steps(const StepCatalog& forms, const Recipe& recipe,
                       std::set<std::string>& seen) {
  Draws draws(recipe);
  ProgramBuilder builder(forms, recipe, draws);
  for (const Step& step : recipe.plan.steps) {
    const Geometry operand = builder.state().tensors.at(step.source).geometry;
    if (!builder.add(step)) return;
    const std::string& op = builder.calls().back().op;
    if (op == "aten::fill_.Scalar" && operand.overlaps_itself()) seen.insert("expanded fill");
    if (op == "aten::as_strided" &&
        builder.state().tensors.at(step.name).geometry.extent() > operand.extent())
      seen.insert("past its operand");
  }
  const Case program = builder.finish(recipe.plan.returned);
  if (contains(join(python_listing(program), "\n"), ".data = ")) seen.insert("data");
  const auto shares = [](const Binding& binding) {
    return binding.users(binding.tensors[0].storage) > 1;
  };
  if (!shares(program.bindings[0]) && std::ranges::any_of(program.bindings, shares))
    seen.insert("overlaps later");
}

TEST(ProgramSampler, GivesOnlyCompilersTheDaringSteps) {
  const Catalog catalog = catalog_of(
      "format: 1",
      {"aten::select.int(Tensor(a) self, int dim, SymInt index) -> Tensor(a)",
       "aten::expand(Tensor(a) self, SymInt[] size, *, bool implicit=False) -> Tensor(a)",
       ("aten::as_strided(Tensor(a) self, SymInt[] size, SymInt[] stride, SymInt? "
        "storage_offset=None) -> Tensor(a)"),
       "aten::fill_.Scalar(Tensor(a!) self, Scalar value) -> Tensor(a!)",
       "aten::set_data(Tensor(a!) self, Tensor new_data) -> ()"});
  const StepCatalog forms(catalog, {});
  const auto seen_under = [&](const char* executor) {
    const ProgramSampler sampler(forms, {}, 1, capabilities_of(executor, "cpu"));
    std::set<std::string> seen;
    for (int64_t index = 0; index < 500; ++index)
      note_daring_steps(forms, sampler.recipe(index), seen);
    return seen;
  };
  EXPECT_THAT(seen_under("aot_eager"),
              ElementsAre("data", "expanded fill", "overlaps later", "past its operand"));
  EXPECT_THAT(seen_under("functionalize"), testing::IsEmpty());
}

TEST(ProgramSampler, ACompilerOftenWritesOneOfTwoInputsThatShareMemory) {
  const ProgramSampler sampler = sampler_for("aot_eager");
  int short_and_shared = 0;
  for (int64_t index = 0; index < 300; ++index) {
    const Case program = program_of(sampler, index);
    const Binding& last = program.bindings.back();
    short_and_shared += program.calls.size() <= 3 && last.users(last.tensors[0].storage) > 1 &&
                                std::ranges::any_of(program.calls, &Call::writes)
                            ? 1
                            : 0;
  }
  EXPECT_GT(short_and_shared, 25);
}

RC_GTEST_PROP(ProgramSampler, MakesValidProgramsOfTheStatedSize, (uint64_t seed, bool symbolic)) {
  const Case program = program_of(sampler_for(symbolic ? "aot_eager_dynamic" : "eager", seed), 0);
  validate(program);
  RC_ASSERT(program.calls.size() >= 2U && program.calls.size() <= 12U);
  RC_ASSERT(!program.bindings[0].tensors.empty() && program.bindings[0].tensors.size() <= 3U);
  if (!symbolic) RC_ASSERT(program.bindings.size() == 1U && program.bindings[0].symbols.empty());
  if (!symbolic) return;
  RC_ASSERT(program.bindings.size() >= 6U);
  const auto comes_back = [&](const Binding& binding) {
    return std::ranges::count(program.bindings, binding) > 1;
  };
  RC_ASSERT(std::ranges::any_of(program.bindings, comes_back));
}

RC_GTEST_PROP(ProgramSampler, EachCutStillBuildsAndPinningChangesNothing, (uint64_t seed)) {
  const ProgramSampler sampler = sampler_for("aot_eager_dynamic", seed);
  const Sample sample = sampler.sample(sampler.recipe(0));
  RC_ASSERT(sampler.sample(sample.recipe).draft == sample.draft);
  rc::Seq<Recipe> cuts = rc::seq::take(3, rc::seq::drop(seed % 20, sampler.shorter(sample.recipe)));
  while (const auto cut = cuts.next()) {
    const std::string error = refusal([&] { validate(sampler.sample(*cut).draft.program); });
    RC_ASSERT(error.empty() || error == "nothing is left of the program");
  }
}

TEST(ProgramSampler, AResultWithItsOperandsShapeMayBeCopiedBack) {
  const Catalog catalog =
      catalog_of("format: 1",
                 {"aten::copy_(Tensor(a!) self, Tensor src) -> Tensor(a!)",
                  "aten::tril(Tensor self) -> Tensor", "aten::tril_(Tensor(a!) self) -> Tensor(a!)",
                  "aten::trace(Tensor self) -> Tensor"});
  const auto copies_back = [&](const std::string& op) {
    const StepCatalog forms(catalog, catalog.select(op));
    const ProgramSampler sampler(forms, {forms.find(op), forms.find("aten::copy_")}, 1, {});
    int found = 0;
    for (int i = 0; i < 100; ++i) {
      const auto calls = program_of(sampler, i).calls;
      found += calls[0].op == op && calls[1].op == "aten::copy_" &&
               calls[1].arguments[0].value == calls[0].arguments[0].value &&
               calls[1].arguments[1].value == Value(ResultRef{0, -1});
    }
    return found;
  };
  EXPECT_GT(copies_back("aten::tril"), 0);
  EXPECT_EQ(copies_back("aten::trace"), 0);
}

TEST(ProgramSampler, AnOpOnListsMayWriteAnInputFromACopyOfIt) {
  const Catalog catalog = catalog_of(
      "format: 1\nops:\n- name: _foreach_add_.List\n  vars: {count: {draw: [1, 3]}, shapes: "
      "'[new_shape(0, 4) for j in range(count)]'}\n"
      "  args: {self: &each {length: count, shape: 'shapes[i]'}, other: *each}",
      {"aten::flip(Tensor self, int[] dims) -> Tensor",
       "aten::_foreach_add_.List(Tensor(a!)[] self, Tensor[] other) -> ()"});
  const StepCatalog forms(catalog, catalog.select("_foreach_add_.List"));
  const ProgramSampler sampler(forms,
                               {forms.find("aten::flip"), forms.find("aten::_foreach_add_.List")},
                               1, capabilities_of("compile:inductor", "cpu"));
  int found = 0;
  for (int i = 0; i < 100; ++i) {
    const Case program = program_of(sampler, i);
    const auto& arguments = program.calls[1].arguments;
    found += program.calls[0].op == "aten::flip" && program.bindings.size() == 1 &&
             arguments[0].value == Value(List{TensorRef{0}}) &&
             arguments[1].value == Value(List{ResultRef{0, -1}}) && program.returns.is<None>();
  }
  EXPECT_GE(found, 5);
}

TEST(ProgramSampler, AProgramDependsOnItsNumberAndNotOnItsLane) {
  EXPECT_EQ(program_of(sampler_for("eager", 1, {2, 5}), 3), program_of(sampler_for("eager"), 17));
  EXPECT_NE(program_of(sampler_for("eager"), 16), program_of(sampler_for("eager"), 17));
}

/// Fails each program that writes after it has called `unfold`.
class BadUnfold final : public Runner {
 public:
  std::vector<Trial> run(const Request& request) override {
    std::vector<Trial> trials;
    for (size_t i = 0; i < request.drafts.size(); ++i) {
      const Draft draft = request.drafts.at(i);
      const auto& calls = draft.program.calls;
      const auto unfold = std::ranges::find(calls, "aten::unfold", &Call::op);
      const bool fails = std::any_of(
          unfold, calls.end(), [](const Call& call) { return call.writes() && !call.is_view; });
      trials.push_back(
          {Judgement{fails ? Verdict(Mismatch{Kind::Mutation, "", ""}) : Agree{}, true},
           draft.program});
    }
    return trials;
  }
  void restart() override {}
};

TEST(ProgramTriage, OneBadViewIsOneCauseWithTwoCalls) {
  BadUnfold runner;
  JobWorkers workers{runner, runner};
  UnitResults results{{"", "functionalize", "cpu", kProgramsTopic}};
  advance(std::array{Portion{results, sampler_for("functionalize"), 150}}, workers, {});
  const std::vector<Cause> causes = group_into_causes(results.findings);
  ASSERT_EQ(causes.size(), 1);
  const Finding& first = results.findings[causes[0].findings[0]];
  EXPECT_THAT(first.trigger, ElementsAre("view:unfold"));
  EXPECT_EQ(first.op(), "aten::add_.Tensor");
  EXPECT_EQ(first.witness.program.calls.size(), 2);
  EXPECT_GT(first.count, 10);
}

/// `x[i0]` for i0 = 0, 1, 0.
Case indexing() {
  Case program = unary_case();
  program.calls[0] = {"aten::select.int",
                      {{"self", TensorRef{0}}, {"dim", int64_t{0}}, {"index", SymbolRef{0}}},
                      "",
                      Spelling::Subscript,
                      true};
  program.bindings.resize(3, program.bindings[0]);
  for (int i = 0; i < 3; ++i) program.bindings[i].symbols = {i % 2};
  return program;
}

TEST(SymbolicReplay, AgreesOnlyIfOneGraphServedTwoDistinctBindings) {
  const auto judged = [](const std::function<int(int64_t symbol)>& graph_for) {
    FakeSides sides([](const Binding& binding, int) { return returning(binding, {1}); },
                    [&](const Binding& binding) {
                      Returned returned = returning(binding, {1});
                      returned.graph = graph_for(binding.symbols[0]);
                      return returned;
                    });
    return judge(indexing(), checks_for("aot_eager_dynamic", "cpu"), sides);
  };
  const Judgement shared = judged([](int64_t) { return 1; });
  EXPECT_EQ(shared.verdict, Verdict(Agree{}));
  EXPECT_EQ(shared.served, 2);
  EXPECT_EQ(judged([](int64_t symbol) { return static_cast<int>(symbol) + 1; }).verdict,
            Verdict(Undecided{"no_replay"}));
}

TEST(SymbolicReplay, IsListedAsAFunctionAndItsCalls) {
  const auto lines = python_listing(indexing());
  EXPECT_EQ(lines[1], "    return x[i0]");
  EXPECT_EQ(lines[lines.size() - 2], "i0 = 0");
  EXPECT_EQ(lines.back(), "fn(x, i0)");
}

TEST(ReturnedViews, MustLieToEachOtherAsEagersDo) {
  const Case program = unary_case();
  const auto with_views_at = [&](int64_t first, int64_t second) {
    Binding after = program.bindings[0];
    const int base = add_tensor(after, "", {4}, {5, 5, 5, 5});
    after.tensors[base].geometry = {{1}, {1}, first};
    after.tensors.push_back({"", after.tensors[base].storage, {{1}, {1}, second}});
    return observed(after, 1, {1, 2});
  };
  const auto verdict = [&](int64_t first, int64_t second) {
    FakeSides sides([&](const Binding&, int) { return with_views_at(0, 1); },
                    [&](const Binding&) { return with_views_at(first, second); });
    return judge(program, checks_for("aot_eager", "cpu"), sides).verdict;
  };
  EXPECT_EQ(verdict(2, 3), Verdict(Agree{}));
  EXPECT_EQ(std::get<Mismatch>(verdict(0, 2)).aspect, Aspect::Offset);
}

}  // namespace
}  // namespace opconform::test
