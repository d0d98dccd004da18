// Any op of the database as a step: its entry draws the other arguments to suit a live tensor.

#include <algorithm>

#include "core/util/error.h"
#include "generators/constraints/solver.h"
#include "generators/programs/step_forms.h"
#include "generators/single_op/assemble.h"

namespace opconform {
namespace {

bool is_one_tensor(const Parameter& parameter) {
  return parameter.type.base == BaseType::Tensor && !parameter.type.list;
}

/// Whether a tensor of the program, which may hold anything, can be this argument.
bool takes_live(const StepBuilder& builder, const SolvedTensor& wanted, const Live& live) {
  return !live.opaque && live.dtype == wanted.dtype && live.geometry.sizes == wanted.sizes &&
         wanted.takes_any_values() && !wanted.bounds.any() && !wanted.layout.on_cpu &&
         (!builder.differentiates() || wanted.slot->constraint.differentiable.value_or(true));
}

/// Puts the tensors of a drawn call into the state: live ones where they fit, else new inputs.
class Substitution {
 public:
  Substitution(StepBuilder& builder, const Solution& solution, const Binding& drawn,
               const Live& first)
      : builder_(builder), solution_(solution), drawn_(drawn) {
    cast_[solution.first_tensor()] = first.ref;
  }

  bool cast(Value& value) {
    const auto* ref = value.get_if<TensorRef>();
    if (ref == nullptr) return !value.is<StorageRef>();
    if (!cast_.contains(ref->index) && !take_other(ref->index) && !add_input(ref->index))
      return false;
    value = cast_[ref->index];
    return true;
  }

  const Live* other = nullptr;

 private:
  bool take_other(int index) {
    const Live* live = builder_.other();
    if (other != nullptr || live == nullptr ||
        !takes_live(builder_, solution_.tensors[index], *live))
      return false;
    other = live;
    cast_[index] = live->ref;
    return true;
  }

  bool add_input(int index) {
    Binding& binding = builder_.state().binding;
    if (std::ssize(binding.tensors) == kMostInputs) return false;
    Tensor tensor = drawn_.tensors[index];
    binding.storages.push_back(drawn_.storages[tensor.storage]);
    tensor.storage = static_cast<int>(binding.storages.size()) - 1;
    cast_[index] = TensorRef{static_cast<int>(binding.tensors.size())};
    binding.tensors.push_back(std::move(tensor));
    return true;
  }

  StepBuilder& builder_;
  const Solution& solution_;
  const Binding& drawn_;
  std::map<int, Value> cast_;
};

bool make_call_on(StepBuilder& builder, const Live& first, const Live*& also_read) {
  const OpModel model(builder.op());
  if (model.random || !model.accepts(first.dtype) || first.geometry.numel() == 0) return false;
  Recipe recipe{builder.bits(), {{Property::DType, static_cast<int>(first.dtype)}}};
  if (!builder.chance(90)) recipe.pinned.emplace();
  Draws draws(recipe);
  std::optional<Solution> solution = solve_around(model, first.geometry.sizes, recipe, draws);
  if (!solution) return false;
  const SolvedTensor& drawn = solution->tensors[solution->first_tensor()];
  if (!takes_live(builder, drawn, first)) return false;
  Draft draft = assemble(model, recipe, *solution, draws);
  const auto& rules = draft.program.rules.results;
  if (!solution->meant_valid ||
      std::ranges::any_of(rules, [](Determined rule) { return rule != Determined::Fully; }))
    return false;
  Substitution substitution(builder, *solution, draft.program.bindings[0], first);
  bool fits = true;
  builder.made() = std::move(draft.program.calls[0]);
  for (Argument& argument : builder.made().arguments) {
    for_each_leaf(argument.value, [&](Value& leaf) { fits = fits && substitution.cast(leaf); });
    if (argument.access == Access::Out) argument.value = builder.self().ref;
  }
  also_read = substitution.other;
  return fits;
}

}  // namespace

bool suits_programs(const OpSpec& op) {
  const Schema& schema = op.schema;
  const auto& arguments = schema.arguments;
  if (!op.skip.empty() || op.forward || schema.changes_metadata || arguments.empty() ||
      arguments[0].type.base != BaseType::Tensor || arguments[0].type.optional ||
      (op.entry && op.entry->addresses_storage.value_or(false))) {
    return false;
  }
  // The shape of a result is known only where it is that of the first operand.
  const auto written = std::ranges::count_if(arguments, &Parameter::written);
  if (schema.has_out()) return written == 1 && schema.pointwise && is_one_tensor(arguments.back());
  if (written > 0) return written == 1 && arguments[0].written;
  return !schema.results.empty() &&
         std::ranges::all_of(schema.results, [](const Parameter& result) {
           return result.type.base == BaseType::Tensor && !result.aliased;
         });
}

bool database_step(StepBuilder& builder) {
  const Schema& schema = builder.op().schema;
  const Live* first = schema.has_out() ? builder.other() : &builder.self();
  if (first == nullptr || first->opaque || first->dtype != builder.self().dtype ||
      first->geometry.sizes != builder.geometry().sizes)
    return false;
  // What eager refuses in place is mostly a result that an integer cannot hold.
  if (schema.writes() && !is_inexact(first->dtype) &&
      OpModel(builder.op()).accepts(DType::Float32)) {
    return false;
  }
  const Live* also_read = nullptr;
  try {
    if (!make_call_on(builder, *first, also_read)) return false;
  } catch (const InputError&) {
    // Its entry was not written for a tensor of this shape.
    return false;
  }
  if (schema.writes()) {
    builder.state().memories[builder.self().memory].exact = false;
    return builder.write(also_read, schema.pointwise) &&
           (!schema.has_out() || builder.write(first));
  }
  if (!builder.same()) return false;
  builder.made().is_view = false;
  builder.result().opaque = true;
  // Compilers turn such a call back into a write if its result is copied to its operand.
  builder.result().keeps_shape = schema.results.size() == 1 && is_one_tensor(schema.results[0]) &&
                                 (schema.pointwise || builder.op().has_in_place_form ||
                                  schema.name.name.ends_with("_scatter"));
  return true;
}

}  // namespace opconform
