#include "generators/programs/plan_shrink.h"

#include <rapidcheck/seq/Create.h>
#include <rapidcheck/seq/Transform.h>

#include <algorithm>
#include <ranges>
#include <utility>

#include "core/facts/facts.h"
#include "generators/random/shrink.h"

namespace opconform {
namespace {

void redirect(Plan& plan, int from, int to) {
  for (Step& step : plan.steps) {
    if (step.source == from) step.source = to;
    if (step.other == from) step.other = to;
  }
  std::ranges::replace(plan.returned, from, to);
}

bool is_used(const Plan& plan, int name) {
  return std::ranges::count(plan.returned, name) > 0 ||
         std::ranges::any_of(plan.steps, [&](const Step& step) {
           return step.source == name || step.other == name;
         });
}

/// Collects the recipes that edits to a plan give.
class Cuts {
 public:
  Cuts(const Recipe& recipe, const StepCatalog& step_catalog)
      : recipe_(recipe), plan_(recipe.plan), step_catalog_(step_catalog) {}

  std::vector<Recipe> fewer_parts() {
    fewer_bindings();
    fewer_results();
    for (const Chunk& chunk : chunks_of(plan_.steps.size())) {
      edit([&](Plan& plan) {
        for (size_t i = chunk.start; i < chunk.end; ++i) drop_step(plan, plan_.steps[i].name);
      });
    }
    fewer_operands();
    return std::exchange(recipes_, {});
  }

  /// A fault that any view or any write shows is then one finding, not one for each.
  std::vector<Recipe> plainer_moves() {
    for (size_t i = 0; i < plan_.steps.size(); ++i) {
      const auto& [form, op] = step_catalog_[plan_.steps[i].form];
      for (const std::string_view name : plainer_than(form, op->schema)) {
        const int plainer = step_catalog_.find(name);
        if (plainer == plan_.steps[i].form) break;
        if (plainer >= 0) edit([&](Plan& plan) { plan.steps[i].form = plainer; });
      }
    }
    return std::exchange(recipes_, {});
  }

 private:
  static const std::vector<std::string>& plainer_than(const StepForm& form, const Schema& schema) {
    return facts().calls.plainer.at(form.kind == StepKind::Metadata ? "metadata"
                                    : schema.has_out()              ? "out"
                                    : schema.writes()               ? "write"
                                    : form.kind != StepKind::View   ? "read"
                                    : schema.results[0].type.list   ? "views"
                                                                    : "view");
  }

  template <class Edit>
  void edit(const Edit& change) {
    Recipe edited = recipe_;
    change(edited.plan);
    // One tensor as both operands is an unusual property, and minimising adds none.
    const auto doubled = [](const Plan& plan) {
      return std::ranges::count_if(plan.steps,
                                   [](const Step& step) { return step.source == step.other; });
    };
    if (doubled(edited.plan) > doubled(plan_) && edited.plan.steps.size() == plan_.steps.size())
      return;
    if (!edited.plan.steps.empty() && !edited.plan.variations.empty() && edited.plan != plan_)
      recipes_.push_back(std::move(edited));
  }

  void fewer_bindings() {
    const auto& variations = plan_.variations;
    edit([&](Plan& plan) { plan.variations = {variations.back()}; });
    if (variations.size() > 2)
      edit([&](Plan& plan) { plan.variations = {variations.front(), variations.back()}; });
    for (const Chunk& chunk : chunks_of(variations.size())) {
      edit([&](Plan& plan) {
        plan.variations.erase(plan.variations.begin() + static_cast<int64_t>(chunk.start),
                              plan.variations.begin() + static_cast<int64_t>(chunk.end));
      });
    }
  }

  void drop_unused_reads(Plan& plan) const {
    for (const Step& step : std::views::reverse(plan_.steps)) {
      if (!step_catalog_[step.form].op->schema.writes() && !is_used(plan, step.name) &&
          !is_used(plan, step.name + 1))
        drop_step(plan, step.name);
    }
  }

  void fewer_results() {
    const auto returning = [&](const std::vector<int>& names) {
      edit([&](Plan& plan) {
        plan.returned = names;
        drop_unused_reads(plan);
      });
    };
    returning({});
    for (const int name : plan_.returned) returning({name});
    for (size_t i = 0; i < plan_.returned.size(); ++i) {
      edit([&](Plan& plan) {
        plan.returned.erase(plan.returned.begin() + static_cast<int64_t>(i));
      });
    }
  }

  void fewer_operands() {
    for (size_t i = 0; i < plan_.steps.size(); ++i)
      edit([&](Plan& plan) { plan.steps[i].other = kNoTensor; });
    for (int input = 1; input < plan_.inputs; ++input)
      edit([&](Plan& plan) { redirect(plan, input, input - 1); });
    if (plan_.inputs > 1 && !is_used(plan_, plan_.inputs - 1))
      edit([](Plan& plan) { --plan.inputs; });
  }

  const Recipe& recipe_;
  const Plan& plan_;
  const StepCatalog& step_catalog_;
  std::vector<Recipe> recipes_;
};

}  // namespace

void drop_step(Plan& plan, int name) {
  const auto step = std::ranges::find(plan.steps, name, &Step::name);
  const int source = step->source;
  plan.steps.erase(step);
  for (int i = 0; i < kNamesPerStep; ++i) redirect(plan, name + i, source);
}

rc::Seq<Recipe> with_shorter_plan(const Recipe& recipe, const StepCatalog& step_catalog) {
  Cuts cuts(recipe, step_catalog);
  auto fewer = rc::seq::fromContainer(cuts.fewer_parts());
  return rc::seq::concat(std::move(fewer), with_fewer_traits(recipe),
                         rc::seq::fromContainer(cuts.plainer_moves()));
}

}  // namespace opconform
