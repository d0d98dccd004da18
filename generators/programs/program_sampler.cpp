#include "generators/programs/program_sampler.h"

#include <algorithm>
#include <set>

#include "core/util/error.h"
#include "core/util/hash.h"
#include "generators/programs/plan_shrink.h"
#include "generators/programs/planner.h"
#include "generators/programs/program_builder.h"
#include "generators/single_op/gradients.h"

namespace opconform {

namespace {

bool shares_a_storage(const Case& program) {
  return std::ranges::any_of(program.bindings, [](const Binding& binding) {
    return std::ranges::any_of(
        binding.tensors, [&](const Tensor& tensor) { return binding.users(tensor.storage) > 1; });
  });
}

bool passes_a_tensor_twice(const Call& call) {
  return std::ranges::any_of(call.arguments, [&](const Argument& argument) {
    return argument.value.is<TensorRef>() &&
           std::ranges::count(call.arguments, argument.value, &Argument::value) > 1;
  });
}

}  // namespace

ProgramSampler::ProgramSampler(const StepCatalog& step_catalog, std::vector<int> focus,
                               uint64_t seed, Capabilities capabilities, Lane lane)
    : step_catalog_(step_catalog),
      focus_(std::move(focus)),
      seed_(seed),
      capabilities_(std::move(capabilities)),
      lane_(lane) {}

Recipe ProgramSampler::recipe(int64_t index) const {
  constexpr size_t kTriesForEachOp = 30;
  constexpr size_t kTriesForEachForm = 10;
  constexpr size_t kMostChosen = 4;
  constexpr size_t kFewestTries = 1000;
  const auto number = static_cast<size_t>(lane_.first + (index * lane_.stride));
  const uint64_t seed = mix(mix(seed_, hash_text("program")), number);
  for (size_t tries = 0; tries < kFewestTries + (focus_.size() * kTriesForEachOp); ++tries) {
    std::vector<int> focus;
    const size_t first = number + (tries / kTriesForEachOp);
    if (!focus_.empty()) focus.push_back(focus_[first % focus_.size()]);
    for (size_t more = 0; more + 1 < std::min(focus_.size(), kMostChosen); ++more) {
      const size_t distance = 1 + (((seed >> 1U) + more) % (focus_.size() - 1));
      focus.push_back(focus_[(first + distance) % focus_.size()]);
    }
    const uint64_t form_seed = mix(mix(seed, hash_text("form")), tries / kTriesForEachForm);
    if (auto recipe =
            plan_program(step_catalog_, capabilities_, focus, form_seed, mix(seed, tries))) {
      // Each lane has every so many programs, so their numbers would keep step with a third.
      add_backward_traits(recipe->traits, capabilities_,
                          static_cast<int64_t>(1 + (mix(seed, 1) % 999)), mix(seed, 2));
      return std::move(*recipe);
    }
  }
  throw InputError(kNoProgram);
}

Sample ProgramSampler::sample(const Recipe& recipe) const {
  Draws draws(recipe);
  ProgramBuilder builder(step_catalog_, recipe, draws);
  Recipe made = recipe;
  for (const Step& step : recipe.plan.steps) {
    // Dropping an earlier step may have changed this one's operands.
    if (!builder.add(*std::ranges::find(made.plan.steps, step.name, &Step::name)))
      drop_step(made.plan, step.name);
  }
  if (made.plan.steps.empty()) throw InputError("nothing is left of the program");
  Draft draft{builder.finish(made.plan.returned)};
  draft.program.rules.variant = draw_variant(capabilities_, draws);
  if (recipe.has(Property::Backward))
    plan_backward(builder.planned_inputs(draft.program), recipe, draws, draft);
  std::set<uint64_t> seen;
  made.pinned = draws.take_record();
  std::erase_if(*made.pinned, [&](const Draw& draw) { return !seen.insert(draw.key).second; });
  return {std::move(draft), std::move(made), true};
}

std::string ProgramSampler::trigger_of(const Step& step) const {
  const auto& [form, op] = step_catalog_[step.form];
  const OpName& name = op->schema.name;
  if (form.kind == StepKind::Database || form.op == kRearrangingRead) return "call:" + name.name;
  if (form.kind != StepKind::View && form.kind != StepKind::Metadata) return "";
  return "view:" + name.name + (op->name == "aten::view.dtype" ? ".dtype" : "");
}

std::vector<std::string> ProgramSampler::trigger(const Recipe& recipe) const {
  std::vector<std::string> names;
  for (const Trait& trait : recipe.traits) names.push_back(trait_name(trait));
  if (recipe.has(Property::Overlap) && !shares_a_storage(sample(recipe).draft.program)) {
    // The input that it overlapped is not used, and all that is left of the trait is an offset.
    std::erase(names, "overlap");
    if (!recipe.has(Property::Offset)) {
      const auto later = std::ranges::upper_bound(recipe.traits, Trait{Property::Offset});
      names.insert(names.end() - (recipe.traits.end() - later), "offset");
    }
  }
  if (recipe.plan.steps.size() == 1 &&
      passes_a_tensor_twice(sample(recipe).draft.program.calls[0]) &&
      std::ranges::count(names, "overlap") == 0) {
    names.insert(names.begin(), "overlap");
  }
  if (recipe.plan.variations.size() == 1) std::erase(names, "changing_layout");
  std::set<std::string> views;
  for (const Step& step : recipe.plan.steps) views.insert(trigger_of(step));
  views.erase("");
  if (recipe.plan.steps.size() > 1) names.insert(names.end(), views.begin(), views.end());
  return names;
}

rc::Seq<Recipe> ProgramSampler::shorter(const Recipe& recipe) const {
  return with_shorter_plan(recipe, step_catalog_);
}

std::optional<Recipe> ProgramSampler::without(const Recipe& recipe,
                                              const std::string& trigger) const {
  Recipe rest = recipe;
  std::erase_if(rest.traits, [&](const Trait& trait) { return trait_name(trait) == trigger; });
  for (const Step& step : recipe.plan.steps) {
    if (trigger_of(step) == trigger || step_catalog_[step.form].op->name == trigger)
      drop_step(rest.plan, step.name);
  }
  return rest == recipe ? std::nullopt : std::optional(rest);
}

}  // namespace opconform
