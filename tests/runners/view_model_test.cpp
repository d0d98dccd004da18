// The generator's model of views, against what eager really returns.

#include <gmock/gmock.h>

#include <set>

#include "core/case/placement.h"
#include "core/source/python_literal.h"
#include "core/source/python_source.h"
#include "core/source/python_view.h"
#include "core/util/hash.h"
#include "core/util/text.h"
#include "generators/programs/program_builder.h"
#include "generators/programs/program_sampler.h"
#include "harness/workers/target.h"
#include "tests/support/running.h"

namespace opconform::test {
namespace {

const StepCatalog& step_catalog() {
  static const Target target({});
  static const StepCatalog forms(target.catalog(), {});
  return forms;
}

/// A call of `check` in view_model_check.py, for a program that returns all of its tensors.
std::string check_of(const Recipe& recipe) {
  Draws draws(recipe);
  ProgramBuilder builder(step_catalog(), recipe, draws);
  for (const Step& step : recipe.plan.steps) EXPECT_TRUE(builder.add(step));
  std::vector<int> names;
  std::string expected;
  for (const auto& [name, tensor] : builder.state().tensors) {
    names.push_back(name);
    const Geometry& at = tensor.geometry;
    expected += "(" +
                join(Words{python_literal(tensor.dtype), list_text(at.sizes), list_text(at.strides),
                           std::to_string(at.offset), python_literal(at.conj),
                           python_literal(at.neg), std::to_string(tensor.memory)},
                     ", ") +
                "), ";
  }
  names.push_back(names[0]);
  const Case program = builder.finish(names);
  const PythonSource source(program, "");
  const Binding& binding = program.bindings[0];
  return "check(" +
         python_string(source.function(binding) + "\n" + source.worker_module(kEager, binding)) +
         ", [" + expected + "])\n";
}

TEST(ViewModel, PredictsEachTensorOfProgramsThatUseEveryForm) {
  std::vector<int> all;
  size_t listed = 0;
  for (const auto forms :
       {view_forms(), reshaping_forms(), splitting_forms(), arithmetic_forms()}) {
    listed += forms.size();
    for (const StepForm& form : forms) all.push_back(step_catalog().find(form.op));
  }
  ASSERT_THAT(all, testing::Each(testing::Ge(0)));
  std::string checks;
  std::set<int> used;
  for (const char* executor : {"eager", "aot_eager_dynamic"}) {
    const ProgramSampler sampler(step_catalog(), all, 1, capabilities_of(executor, "cpu"));
    for (size_t i = 0; i < (executor[0] == 'e' ? 12 : 2) * listed; ++i) {
      const Recipe recipe = sampler.recipe(static_cast<int64_t>(i));
      for (const Step& step : recipe.plan.steps) used.insert(step.form);
      checks += check_of(recipe);
    }
  }
  EXPECT_EQ(used.size(), listed);
  const Scratch folder;
  const std::string script = source_dir() / "tests/runners/view_model_check.py";
  const Finished checked = run_program({"python", script, folder.write("checks.py", checks)});
  EXPECT_EQ(checked.status, 0) << checked.output;
  EXPECT_THAT(checked.output, testing::HasSubstr("a planted wrong offset is noticed"));
}

TEST(PlainViews, GiveExactlyTheLayoutThatTheyStandFor) {
  std::string script = "import torch\n";
  int plain = 0;
  constexpr int kLayouts = 600;
  for (uint64_t i = 0; i < kLayouts; ++i) {
    Dims sizes(mix(i, 0) % 5);
    for (size_t d = 0; d < sizes.size(); ++d)
      sizes[d] = static_cast<int64_t>(1 + (mix(i, d + 1) % 3));
    Case program{{Binding{}}, {}, None{}, {}};
    place(program.bindings[0], "x", DType::Float32, sizes,
          {static_cast<Arrangement>(i % 5), static_cast<uint8_t>(mix(i, 7)),
           static_cast<uint8_t>(mix(i, 8) % 2)});
    program = with_room_for_plain_views(program);
    const Geometry& at = program.bindings[0].tensors[0].geometry;
    const std::string line = PythonSource(program, "").inputs(program.bindings[0])[0];
    plain += contains(line, "as_strided") ? 0 : 1;
    script += line + "\nassert (x.shape, x.stride(), x.storage_offset()) == (" +
              python_tuple(sizes) + ", " + python_tuple(at.strides) + ", " +
              std::to_string(at.offset) + "), " + python_string(line) + "\n";
  }
  EXPECT_GT(plain, kLayouts * 9 / 10);
  const Scratch folder;
  const Finished checked = run_program({"python", folder.write("views.py", script)});
  EXPECT_EQ(checked.status, 0) << checked.output;
}

}  // namespace
}  // namespace opconform::test
