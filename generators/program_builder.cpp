#include "generators/program_builder.h"

#include <algorithm>

#include "core/placement.h"

namespace opconform {
namespace {

/// Makes `values[0]` stand for all of `values`, of which each is from one of `scenes`.
bool unify(const std::vector<Value*>& values, std::vector<Scene>& scenes, bool symbols_allowed) {
  const auto all = [&](const auto& test) { return std::ranges::all_of(values, test); };
  if (all([&](const Value* value) { return *value == *values[0]; })) return true;
  if (const auto* list = values[0]->get_if<List>()) {
    if (!all([&](const Value* value) {
          return value->is<List>() && value->get_if<List>()->size() == list->size();
        }))
      return false;
    for (size_t i = 0; i < list->size(); ++i) {
      std::vector<Value*> items;
      for (Value* value : values) items.push_back(&(*value->get_if<List>())[i]);
      if (!unify(items, scenes, symbols_allowed)) return false;
    }
    return true;
  }
  if (!symbols_allowed || !all([](const Value* value) { return value->is<int64_t>(); }))
    return false;
  for (size_t s = 0; s < scenes.size(); ++s)
    scenes[s].binding.symbols.push_back(*values[s]->get_if<int64_t>());
  *values[0] = SymbolRef{static_cast<int>(scenes[0].binding.symbols.size()) - 1};
  return true;
}

/// Whether later steps can be written alike for both scenes.
bool have_alike_tensors(const Scene& a, const Scene& b) {
  return std::ranges::equal(a.binding.tensors, b.binding.tensors, {}, &Tensor::name,
                            &Tensor::name) &&
         std::ranges::equal(a.tensors, b.tensors, [](const auto& ours, const auto& theirs) {
           return ours.first == theirs.first && ours.second.ref == theirs.second.ref &&
                  ours.second.geometry.sizes.size() == theirs.second.geometry.sizes.size();
         });
}

/// Gives a tangent to each of the plan's inputs that can have one.
void add_tangents(Case& program, const std::vector<Tensor>& planned) {
  Binding& binding = program.bindings[0];
  for (int input = 0, count = static_cast<int>(binding.tensors.size()); input < count; ++input) {
    const Tensor primal = binding.tensors[input];
    if (std::ranges::count(planned, primal.name, &Tensor::name) == 0 ||
        !is_inexact(binding.dtype(input)) || binding.users(primal.storage) > 1 ||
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

ProgramBuilder::ProgramBuilder(const Repertoire& repertoire, const Recipe& recipe, Draws& draws)
    : repertoire_(repertoire), recipe_(recipe), draws_(draws) {
  for (const int variation : recipe.plan.variations) {
    if (std::ranges::count(scenes_, variation, &Scene::variation) == 0)
      scenes_.push_back(opening_scene(recipe, variation, draws));
  }
}

bool ProgramBuilder::add(const Step& step) {
  const auto& [move, op] = repertoire_[step.move];
  const auto source = scene().tensors.find(step.source);
  if (source == scene().tensors.end() || source->second.opaque) return false;
  std::vector<Scene> scenes;
  std::vector<Call> calls;
  Dims constants;
  for (const Scene& before : scenes_) {
    Turn turn(scenes.emplace_back(before), step, *op, static_cast<int>(calls_.size()), recipe_,
              draws_, constants);
    if (!move.make(turn) || !have_alike_tensors(scenes[0], scenes.back())) return false;
    const Call& call = calls.emplace_back(std::move(turn.made()));
    if (!std::ranges::equal(call.arguments, calls[0].arguments, {}, &Argument::name,
                            &Argument::name))
      return false;
  }
  const bool symbols_allowed =
      recipe_.has(Property::SymbolicInt) || recipe_.has(Property::SymbolicSize);
  for (size_t i = 0; i < calls[0].arguments.size(); ++i) {
    std::vector<Value*> values;
    for (Call& call : calls) values.push_back(&call.arguments[i].value);
    if (!unify(values, scenes, symbols_allowed)) return false;
  }
  calls[0].spelling = move.spelling;
  calls[0].is_view = std::ranges::any_of(calls, &Call::is_view);
  calls_.push_back(std::move(calls[0]));
  scenes_ = std::move(scenes);
  // That an op such as `contiguous` copies depends on strides, just as what `as_strided` reads
  // does.
  addresses_storage_ |= (op->entry && op->entry->addresses_storage.value_or(false)) ||
                        (move.kind == MoveKind::View && !calls_.back().is_view);
  return true;
}

Case ProgramBuilder::finish(const std::vector<int>& returned) const {
  Case program{{}, calls_, None{}, {.results = {}, .addresses_storage = addresses_storage_}};
  for (const int variation : recipe_.plan.variations) {
    program.bindings.push_back(std::ranges::find(scenes_, variation, &Scene::variation)->binding);
  }
  List results;
  for (const int name : returned) {
    if (const auto found = scene().tensors.find(name); found != scene().tensors.end())
      results.push_back(found->second.ref);
  }
  if (!results.empty()) program.returns = results.size() == 1 ? results[0] : Value(results);
  if (recipe_.has(Property::SymbolicInt) || recipe_.has(Property::SymbolicSize))
    program.rules.shapes = Shapes::Dynamic;
  if (recipe_.has(Property::TurnsDynamic)) program.rules.shapes = Shapes::TurnDynamic;
  prune(program);
  if (recipe_.plan.tangents) {
    const auto& tensors = scene().binding.tensors;
    add_tangents(program, {tensors.begin(), tensors.begin() + recipe_.plan.inputs});
  }
  return program;
}

}  // namespace opconform
