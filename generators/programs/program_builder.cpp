#include "generators/programs/program_builder.h"

#include <algorithm>

#include "core/case/placement.h"
#include "generators/single_op/symbols.h"

namespace opconform {
namespace {

/// Whether later steps can be written alike for both states.
bool have_alike_tensors(const ProgramState& a, const ProgramState& b) {
  return std::ranges::equal(a.binding.tensors, b.binding.tensors, {}, &Tensor::name,
                            &Tensor::name) &&
         std::ranges::equal(a.tensors, b.tensors, [](const auto& ours, const auto& theirs) {
           return ours.first == theirs.first && ours.second.ref == theirs.second.ref &&
                  ours.second.geometry.sizes.size() == theirs.second.geometry.sizes.size();
         });
}

/// Gives a tangent to each of the plan's inputs that can have one.
void add_tangents(Case& program, const std::vector<Leaf>& planned) {
  Binding& binding = program.bindings[0];
  for (const auto& [input, steps] : planned) {
    const Tensor primal = binding.tensors[input];
    if (!is_inexact(binding.dtype(input)) || binding.users(primal.storage) > 1 ||
        primal.geometry.overlaps_itself()) {
      continue;
    }
    const int tangent =
        place(binding, primal.name + "_tangent", binding.dtype(input), primal.geometry.sizes, {});
    for (int64_t i = 0; i < primal.geometry.numel(); ++i)
      binding.set(tangent, i, number_element(static_cast<double>(i + input + 1), 1));
    program.tangents.push_back({input, tangent});
  }
}

}  // namespace

ProgramBuilder::ProgramBuilder(const StepCatalog& step_catalog, const Recipe& recipe, Draws& draws)
    : step_catalog_(step_catalog), recipe_(recipe), draws_(draws) {
  for (const int variation : recipe.plan.variations) {
    if (std::ranges::count(states_, variation, &ProgramState::variation) == 0)
      states_.push_back(initial_state(recipe, variation, draws));
  }
}

bool ProgramBuilder::add(const Step& step) {
  const auto& [form, op] = step_catalog_[step.form];
  const auto source = state().tensors.find(step.source);
  if (source == state().tensors.end() || source->second.opaque) return false;
  std::vector<ProgramState> states;
  std::vector<Call> calls;
  Dims constants;
  for (const ProgramState& before : states_) {
    StepBuilder builder(states.emplace_back(before), step, *op, static_cast<int>(calls_.size()),
                        recipe_, draws_, constants);
    if (!form.make(builder) || !have_alike_tensors(states[0], states.back())) return false;
    calls.push_back(std::move(builder.made()));
  }
  std::vector<Binding*> bindings;
  for (ProgramState& after : states) bindings.push_back(&after.binding);
  if (!unify(calls, bindings, recipe_.is_symbolic())) return false;
  calls[0].spelling = form.spelling;
  calls[0].is_view = std::ranges::any_of(calls, &Call::is_view);
  calls_.push_back(std::move(calls[0]));
  states_ = std::move(states);
  sums_ |= op->entry && op->entry->sums.value_or(op->entry->file_sums);
  // Autograd does not follow a write to `out=`.
  has_surrogate_ |= op->schema.has_out();
  has_surrogate_ |= op->entry && op->entry->gradient &&
                    op->entry->gradient->formula != Formula::Generic &&
                    op->entry->gradient->formula != Formula::Exact;
  // That an op such as `contiguous` copies depends on strides, just as what `as_strided` reads
  // does.
  addresses_storage_ |= (op->entry && op->entry->addresses_storage.value_or(false)) ||
                        (form.kind == StepKind::View && !calls_.back().is_view);
  return true;
}

Case ProgramBuilder::finish(const std::vector<int>& returned) const {
  Case program{
      {}, calls_, None{}, {.results = {}, .addresses_storage = addresses_storage_, .sums = sums_}};
  for (const int variation : recipe_.plan.variations) {
    program.bindings.push_back(
        std::ranges::find(states_, variation, &ProgramState::variation)->binding);
  }
  List results;
  for (const int name : returned) {
    if (const auto found = state().tensors.find(name); found != state().tensors.end())
      results.push_back(found->second.ref);
  }
  if (!results.empty()) program.returns = results.size() == 1 ? results[0] : Value(results);
  if (has_surrogate_ && recipe_.has(Property::Backward)) program.rules.formula = Formula::Surrogate;
  if (recipe_.is_symbolic()) program.rules.shapes = Shapes::Dynamic;
  if (recipe_.has(Property::TurnsDynamic)) program.rules.shapes = Shapes::TurnDynamic;
  prune(program);
  if (recipe_.plan.tangents) add_tangents(program, planned_inputs(program));
  return program;
}

std::vector<Leaf> ProgramBuilder::planned_inputs(const Case& program) const {
  const auto planned = std::span(state().binding.tensors).first(recipe_.plan.inputs);
  const std::vector<Tensor>& tensors = program.bindings[0].tensors;
  std::vector<Leaf> found;
  for (int t = 0; t < std::ssize(tensors); ++t) {
    if (std::ranges::count(planned, tensors[t].name, &Tensor::name) > 0) found.push_back({t});
  }
  return found;
}

}  // namespace opconform
