#include "generators/graphs/pattern_graph.h"

#include <algorithm>

namespace opconform {
namespace {

class PatternWriter {
 public:
  PatternWriter(GraphState& state, Workshop& shop) : state_(state), shop_(shop) {}

  std::optional<Value> run(const Pattern& pattern) {
    const int misses = shop_.dice.below(3);
    const int percent = 100 * misses / std::max(static_cast<int>(pattern.steps.size()), 3);
    for (const Pattern::Step& step : pattern.steps) {
      const OpModel* op = shop_.catalog.find(step.op);
      const Wish wish = wish_for(step, false);
      // A call such as `dropout`, which graphs cannot have, is left out.
      std::optional<Value> result = op == nullptr ? std::optional(wish.operand) : std::nullopt;
      if (op != nullptr && !shop_.dice.chance(percent)) result = add_step(state_, *op, wish, shop_);
      if (op != nullptr && !result) result = add_step(state_, *op, wish_for(step, true), shop_);
      if (!result || result->is<None>()) return std::nullopt;
      if (op != nullptr) bind(step, state_.program.calls.back());
      results_.push_back(std::move(*result));
    }
    return results_.back();
  }

 private:
  /// Nothing if some part of it is still open.
  std::optional<Value> resolved(Value value) const {
    bool is_whole = true;
    for_each_leaf(value, [&](Value& leaf) {
      if (const auto* result = leaf.get_if<ResultRef>()) {
        leaf = results_.at(result->call);
      } else if (const auto* free = leaf.get_if<TensorRef>()) {
        const auto found = bound_.find(free->index);
        is_whole &= found != bound_.end();
        if (found != bound_.end()) leaf = found->second;
      }
    });
    return is_whole ? std::optional(std::move(value)) : std::nullopt;
  }

  /// A near miss keeps only the dataflow.
  Wish wish_for(const Pattern::Step& step, bool misses) const {
    Wish wish{.given = std::map<std::string, Value>()};
    for (const auto& [name, fixed] : step.arguments) {
      const std::optional<Value> value = resolved(fixed);
      const Value* first = fixed.is<List>() && !fixed.get_if<List>()->empty()
                               ? fixed.get_if<List>()->data()
                               : &fixed;
      const Value tensor = resolved(*first).value_or(Value());
      const bool flows = state_.find(tensor) != nullptr;
      if (flows && (wish.operand.is<None>() || name == "self")) {
        wish.operand = tensor;
        wish.argument = name;
      }
      if (value && (flows || !misses)) (*wish.given)[name] = *value;
    }
    return wish;
  }

  void bind(const Pattern::Step& step, const Call& call) {
    for (const Argument& argument : call.arguments) {
      const auto fixed = step.arguments.find(argument.name);
      const auto* free =
          fixed != step.arguments.end() ? fixed->second.get_if<TensorRef>() : nullptr;
      if (free != nullptr) bound_.emplace(free->index, argument.value);
    }
  }

  GraphState& state_;
  Workshop& shop_;
  std::vector<Value> results_;
  std::map<int, Value> bound_;
};

}  // namespace

std::optional<Value> add_pattern(GraphState& state, const Pattern& pattern, Workshop& shop) {
  // With all sizes equal, a mix-up of dimensions raises no error.
  if (pattern.rank > 0 || shop.dice.chance(50))
    shop.sizes.assign(pattern.rank > 0 ? pattern.rank : 2 + shop.dice.below(2),
                      2 + shop.dice.below(3));
  return PatternWriter(state, shop).run(pattern);
}

}  // namespace opconform
