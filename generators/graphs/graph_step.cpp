#include "generators/graphs/graph_step.h"

#include <algorithm>
#include <set>
#include <utility>

#include "core/case/placement.h"
#include "core/util/error.h"
#include "core/util/hash.h"
#include "generators/constraints/evaluate.h"
#include "generators/constraints/solver.h"
#include "generators/graphs/operands.h"
#include "generators/single_op/assemble.h"

namespace opconform {
namespace {

using Arguments = std::map<std::string, Value>;

constexpr int kStepTries = 5;
constexpr int kSolvesInATry = 40;
constexpr size_t kHighestGraphRank = 5;

bool is_or_has_a_tensor(const Value& value) {
  bool found = false;
  for_each_leaf(value,
                [&](const Value& leaf) { found |= leaf.is<TensorRef>() || leaf.is<ResultRef>(); });
  return found;
}

/// The order that undoes `dims`, if those are one.
std::optional<Value> inverse_of(const Value& dims) {
  const auto* list = dims.get_if<List>();
  if (list == nullptr) return std::nullopt;
  List inverse(list->size());
  for (int64_t i = 0, rank = std::ssize(*list); i < rank; ++i) {
    const auto* dim = (*list)[i].get_if<int64_t>();
    if (dim == nullptr || *dim < -rank || *dim >= rank) return std::nullopt;
    inverse[(*dim + rank) % rank] = i;
  }
  return std::ranges::count(inverse, Value()) == 0 ? std::optional<Value>(inverse) : std::nullopt;
}

/// One try at a call, on a copy of the state.
class Attempt {
 public:
  Attempt(GraphState state, const OpModel& op, const Wish& wish, Workshop& shop)
      : state(std::move(state)), op_(op), wish_(wish), shop_(shop), dice_(shop.dice) {}

  std::optional<Value> run(bool is_choosy) {
    const Node* operand = op_.tensor_inputs > 0 ? state.find(wish_.operand) : nullptr;
    near_.sizes = operand != nullptr ? operand->geometry.sizes : shop_.sizes;
    dtype_ = operand != nullptr ? operand->dtype : shop_.dtype;
    // What a graph counts for itself is mostly indices.
    if (op_.tensor_inputs == 0 && op_.accepts(DType::Int64) && !wish_.given && dice_.chance(50))
      dtype_ = DType::Int64;
    for (const Node& node : state.nodes())
      std::ranges::copy_if(node.geometry.sizes, std::back_inserter(near_.more_sizes),
                           [](int64_t size) { return size > 1; });
    choose_slot(operand != nullptr);
    choose_arguments();
    if (!draw() && (operand == nullptr || !wish_.may_reshape || !draw_for_another_rank()))
      return std::nullopt;
    if (!add_call(operand) || !state.run(shop_.look)) return std::nullopt;
    return result(is_choosy);
  }

  GraphState state;

 private:
  void choose_slot(bool has_operand) {
    std::vector<int> slots;
    for (int i = 0; std::cmp_less(i, op_.argument_count()); ++i) {
      const Parameter& parameter = op_.slots[i].parameter;
      if (parameter.type.base == BaseType::Tensor &&
          (wish_.argument.empty() || parameter.name == wish_.argument))
        slots.push_back(i);
    }
    if (slots.size() > 1 && (!has_operand || dice_.chance(45))) {
      // The first that has the main dtype, and so is no mask.
      const auto main =
          std::ranges::find_if(slots, [&](int i) { return op_.slots[i].constraint.dtype.empty(); });
      slots = {main != slots.end() ? *main : slots[0]};
    }
    near_.slot = dice_.one_of(slots);
  }

  /// Rewrites fire on arguments that relate, and on options that are left alone.
  void choose_arguments() {
    const bool leaves_options = wish_.given || dice_.chance(75);
    const bool may_return_its_operand = std::ranges::any_of(
        op_.spec.schema.results,
        [](const Parameter& result) { return result.aliased && !result.written; });
    for (const Parameter& parameter : op_.spec.schema.arguments) {
      const bool places_a_factory =
          op_.tensor_inputs == 0 &&
          (parameter.type.base == BaseType::DType || parameter.type.base == BaseType::Device);
      if (leaves_options && parameter.default_value && !places_a_factory &&
          parameter.type.base != BaseType::Tensor &&
          (parameter.keyword_only || parameter.type.base == BaseType::DType ||
           parameter.type.base == BaseType::MemoryFormat ||
           (parameter.type.base == BaseType::Bool && may_return_its_operand)))
        near_.given[parameter.name] = *parameter.default_value;
    }
    for (const auto& [name, value] : wish_.given.value_or(related_arguments())) {
      const Parameter* parameter = op_.spec.schema.find(name);
      if (parameter != nullptr && parameter->type.base != BaseType::Tensor &&
          !is_or_has_a_tensor(value))
        near_.given[name] = value;
    }
  }

  Arguments related_arguments() {
    Arguments related;
    const Call* producer = state.producer(wish_.operand);
    if (producer == nullptr || producer->arguments.empty()) return related;
    for (const Argument& argument : producer->arguments) {
      const int index = op_.find(hash_text(argument.name));
      const OpModel* earlier = shop_.catalog.find(producer->op);
      const Parameter* was =
          earlier != nullptr ? earlier->spec.schema.find(argument.name) : nullptr;
      if (was != nullptr && was->type.base != BaseType::Int && was->type.base != BaseType::Bool &&
          argument.value.number())
        related_number_ = argument.value.number();
      if (index < 0 || argument.is_shape() || !dice_.chance(45)) continue;
      // Anything else might break a constraint that eager does not check.
      const ValueRule& rule = op_.slots[index].constraint.values;
      if (rule.dim_of || rule.allows_all()) related[argument.name] = argument.value;
      if (const auto inverse = inverse_of(argument.value);
          inverse && rule.dim_of && dice_.chance(50))
        related[argument.name] = *inverse;
    }
    // And back again.
    if (const Node* source = state.find(producer->arguments[0].value);
        source != nullptr && dice_.chance(30)) {
      related["size"] = related["shape"] = to_list(source->geometry.sizes);
      related["dtype"] = source->dtype;
      std::erase_if(related, [&](const auto& item) {
        const Parameter* parameter = op_.spec.schema.find(item.first);
        return parameter == nullptr ||
               (Argument{item.first, {}}.is_shape() && !parameter->type.list);
      });
    }
    return related;
  }

  /// Draws calls until the chosen argument has the sizes.
  bool draw() {
    const bool has_main_dtype = near_.slot < 0 || op_.slots[near_.slot].constraint.dtype.empty();
    const DType main = has_main_dtype && op_.accepts(dtype_) ? dtype_
                       : op_.accepts(shop_.dtype)            ? shop_.dtype
                                                             : op_.dtypes[0];
    for (int tries = 0; tries < kSolvesInATry; ++tries) {
      recipe_ = {dice_.bits(), {{Property::DType, static_cast<int>(main)}}};
      Draws draws(recipe_);
      try {
        solution_ = solve_near(op_, near_, recipe_, draws);
      } catch (const InputError&) {
        continue;  // Its entry was not written for these sizes.
      }
      const auto is_too_large = [&](const SolvedTensor& tensor) {
        return product(tensor.sizes) > most_elements();
      };
      if (!solution_.meant_valid || std::ranges::any_of(solution_.tensors, is_too_large)) continue;
      if (near_.slot < 0) return true;
      const Value given = solution_.values[near_.slot].value_or(Value());
      std::vector<int> fitting;
      for_each_leaf(given, [&](const Value& leaf) {
        const auto* ref = leaf.get_if<TensorRef>();
        if (ref != nullptr && solution_.tensors[ref->index].sizes == near_.sizes)
          fitting.push_back(ref->index);
      });
      place_ = dice_.one_of(fitting);
      if (place_ >= 0) return true;
    }
    return false;
  }

  bool draw_for_another_rank() {
    Dims sizes = near_.sizes;
    const auto rank = 1 + static_cast<size_t>(dice_.below(4));
    for (; sizes.size() > rank; sizes.erase(sizes.begin())) sizes[1] *= sizes[0];
    sizes.insert(sizes.begin(), rank - sizes.size(), 1);
    near_.sizes = std::move(sizes);
    return is_reshaped_ = draw();
  }

  int64_t most_elements() const { return shop_.is_huge ? 1 << 19 : 2 * kLongestPlainStorage; }

  bool add_call(const Node* operand) {
    if (shop_.is_huge) recipe_.add({Property::Huge});
    if (dice_.chance(25))
      recipe_.add(
          {Property::Noncontiguous,
           static_cast<int>(dice_.chance(80) ? Arrangement::Transposed : Arrangement::Gapped)});
    if (near_.sizes.size() == 4 && dice_.chance(20))
      recipe_.add({Property::ChannelsLast, static_cast<int>(Arrangement::ChannelsLast)});
    if (dice_.chance(4)) recipe_.add({Property::Offset});
    Draws draws(recipe_);
    Draft draft = assemble(op_, recipe_, solution_, draws);
    rules_ = draft.program.rules;
    Operands operands(state, op_, draft.program.bindings[0], shop_, related_number_);
    std::map<int, Value> cast;
    if (operand != nullptr) {
      const Value source =
          is_reshaped_ ? operands.glue("aten::reshape",
                                       {{"self", operand->ref}, {"shape", to_list(near_.sizes)}})
                       : operand->ref;
      const auto fitted = operands.fitted(source, dtype_, solution_.tensors[place_]);
      if (!fitted) return false;
      cast[place_] = *fitted;
    }
    Call call = std::move(draft.program.calls[0]);
    for (Argument& argument : call.arguments) {
      const Parameter& parameter = *op_.spec.schema.find(argument.name);
      if (parameter.type.base == BaseType::Storage) return false;
      if (wish_.given && wish_.given->contains(argument.name) &&
          parameter.type.base == BaseType::Tensor) {
        argument.value = wish_.given->at(argument.name);
        continue;
      }
      for_each_leaf(argument.value, [&](Value& leaf) {
        if (const auto* ref = leaf.get_if<TensorRef>()) {
          const int index = ref->index;
          const Value beside = call.writes() && &argument != call.arguments.data()
                                   ? call.arguments[0].value
                                   : wish_.operand;
          if (!cast.contains(index))
            cast[index] = operands.any(index, solution_.tensors[index], beside);
          leaf = cast[index];
        }
      });
    }
    state.program.calls.push_back(std::move(call));
    state.program.rules.sums |= rules_.sums;
    return true;
  }

  /// Indices of equal elements may be those of either.
  bool first_tensor_is_distinct(const Call& call) const {
    const Node* first = call.arguments.empty() ? nullptr : state.find(call.arguments[0].value);
    if (first == nullptr) return false;
    std::set<double> values;
    return std::ranges::all_of(state.elements(*first), [&](const Element& value) {
      return !is_nan(value) && values.insert(value.real).second;
    });
  }

  /// Whether a call reads the memory that it writes.
  bool meets_its_own_write(const Call& call) const {
    const Node* target = call.writes() ? state.find(call.arguments[0].value) : nullptr;
    bool meets = call.writes() && (target == nullptr || !target->writable);
    for (size_t i = 1; target != nullptr && i < call.arguments.size(); ++i) {
      for_each_leaf(call.arguments[i].value, [&](const Value& leaf) {
        const Node* read = state.find(leaf);
        meets |= read != nullptr && read->memory == target->memory;
      });
    }
    return meets;
  }

  /// A result that is empty, or mostly not finite, would show little of the calls after it.
  std::optional<Value> result(bool is_choosy) {
    const Call& call = state.program.calls.back();
    if (meets_its_own_write(call)) return std::nullopt;
    std::vector<Value> results;
    for (const Node& node : std::vector(state.nodes())) {
      if (state.producer(node.ref) != &call) continue;
      if (node.geometry.numel() > most_elements() || node.geometry.sizes.size() > kHighestGraphRank)
        return std::nullopt;
      const Determined rule = rules_.for_result({std::max(node.ref.get_if<ResultRef>()->item, 0)});
      const bool holds_indices = rule == Determined::UnlessTied || rule == Determined::Permutation;
      if (rule != Determined::Fully && (!holds_indices || !first_tensor_is_distinct(call))) {
        if (call.writes()) return std::nullopt;
        state.hide(node.ref);
        continue;
      }
      const auto finite = std::ranges::count_if(state.elements(node), [](const Element& value) {
        return std::isfinite(magnitude(value));
      });
      const bool is_meagre = op_.tensor_inputs == 0 && !wish_.given && finite < 4;
      if (!is_choosy || (3 * finite > node.geometry.numel() && !is_meagre))
        results.push_back(node.ref);
    }
    if (call.writes() && op_.spec.schema.results.empty()) return call.arguments[0].value;
    return results.empty() ? std::nullopt : std::optional(dice_.any(results));
  }

  const OpModel& op_;
  const Wish& wish_;
  Workshop& shop_;
  Dice& dice_;
  Near near_;
  DType dtype_ = DType::Float32;
  std::optional<double> related_number_;
  Recipe recipe_;
  Solution solution_;
  Rules rules_;
  int place_ = -1;  ///< The drawn tensor for which the operand stands.
  bool is_reshaped_ = false;
};

}  // namespace

std::optional<Value> add_step(GraphState& state, const OpModel& op, const Wish& wish,
                              Workshop& shop) {
  for (int tries = 1; tries <= kStepTries; ++tries) {
    Attempt attempt(state, op, wish, shop);
    if (auto result = attempt.run(tries < kStepTries || shop.dice.chance(70))) {
      state = std::move(attempt.state);
      return result;
    }
  }
  return std::nullopt;
}

}  // namespace opconform
