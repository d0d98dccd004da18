// Any op of the database as a step: its entry draws the other arguments to suit a live tensor.

#include <algorithm>

#include "core/error.h"
#include "generators/assemble.h"
#include "generators/moves.h"
#include "generators/solver.h"

namespace opconform {
namespace {

bool is_one_tensor(const Parameter& parameter) {
  return parameter.type.base == BaseType::Tensor && !parameter.type.list;
}

/// Whether a tensor of the program, which may hold anything, can be this argument.
bool takes_live(const Turn& turn, const TensorSketch& wanted, const Live& live) {
  return !live.opaque && live.dtype == wanted.dtype && live.geometry.sizes == wanted.sizes &&
         wanted.takes_any_values() && !wanted.bounds.any() && !wanted.layout.on_cpu &&
         (!turn.differentiates() || wanted.slot->constraint.differentiable.value_or(true));
}

/// Puts the tensors of a drawn call into the scene: live ones where they fit, else new inputs.
class Casting {
 public:
  Casting(Turn& turn, const Sketch& sketch, const Binding& drawn, const Live& first)
      : turn_(turn), sketch_(sketch), drawn_(drawn) {
    cast_[sketch.first_tensor()] = first.ref;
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
    const Live* live = turn_.other();
    if (other != nullptr || live == nullptr || !takes_live(turn_, sketch_.tensors[index], *live))
      return false;
    other = live;
    cast_[index] = live->ref;
    return true;
  }

  bool add_input(int index) {
    Binding& binding = turn_.scene().binding;
    if (std::ssize(binding.tensors) == kMostInputs) return false;
    Tensor tensor = drawn_.tensors[index];
    binding.storages.push_back(drawn_.storages[tensor.storage]);
    tensor.storage = static_cast<int>(binding.storages.size()) - 1;
    cast_[index] = TensorRef{static_cast<int>(binding.tensors.size())};
    binding.tensors.push_back(std::move(tensor));
    return true;
  }

  Turn& turn_;
  const Sketch& sketch_;
  const Binding& drawn_;
  std::map<int, Value> cast_;
};

bool make_call_on(Turn& turn, const Live& first, const Live*& also_read) {
  const OpModel model(turn.op());
  if (model.random || !model.accepts(first.dtype) || first.geometry.numel() == 0) return false;
  Recipe recipe{turn.bits(), {{Property::DType, static_cast<int>(first.dtype)}}};
  if (!turn.chance(90)) recipe.pinned.emplace();
  Draws draws(recipe);
  std::optional<Sketch> sketch = solve_around(model, first.geometry.sizes, recipe, draws);
  if (!sketch) return false;
  const TensorSketch& drawn = sketch->tensors[sketch->first_tensor()];
  if (!takes_live(turn, drawn, first)) return false;
  Draft draft = assemble(model, recipe, *sketch, draws);
  const auto& rules = draft.program.rules.results;
  if (!sketch->meant_valid ||
      std::ranges::any_of(rules, [](Determined rule) { return rule != Determined::Fully; }))
    return false;
  Casting casting(turn, *sketch, draft.program.bindings[0], first);
  bool fits = true;
  turn.made() = std::move(draft.program.calls[0]);
  for (Argument& argument : turn.made().arguments) {
    for_each_leaf(argument.value, [&](Value& leaf) { fits = fits && casting.cast(leaf); });
    if (argument.access == Access::Out) argument.value = turn.self().ref;
  }
  also_read = casting.other;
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

bool database_move(Turn& turn) {
  const Schema& schema = turn.op().schema;
  const Live* first = schema.has_out() ? turn.other() : &turn.self();
  if (first == nullptr || first->opaque || first->dtype != turn.self().dtype ||
      first->geometry.sizes != turn.geometry().sizes)
    return false;
  // What eager refuses in place is mostly a result that an integer cannot hold.
  if (schema.writes() && !is_inexact(first->dtype) && OpModel(turn.op()).accepts(DType::Float32)) {
    return false;
  }
  const Live* also_read = nullptr;
  try {
    if (!make_call_on(turn, *first, also_read)) return false;
  } catch (const InputError&) {
    // Its entry was not written for a tensor of this shape.
    return false;
  }
  if (schema.writes()) {
    turn.scene().memories[turn.self().memory].exact = false;
    return turn.write(also_read, schema.pointwise) && (!schema.has_out() || turn.write(first));
  }
  if (!turn.same()) return false;
  turn.made().is_view = false;
  turn.result().opaque = true;
  // Compilers turn such a call back into a write if its result is copied to its operand.
  turn.result().keeps_shape =
      schema.results.size() == 1 && is_one_tensor(schema.results[0]) &&
      (schema.pointwise || turn.op().has_in_place_form || schema.name.name.ends_with("_scatter"));
  return true;
}

}  // namespace opconform
