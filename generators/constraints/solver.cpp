#include "generators/constraints/solver.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "core/util/hash.h"
#include "core/util/text.h"
#include "generators/constraints/arguments.h"
#include "generators/constraints/evaluate.h"
#include "generators/constraints/numbers.h"
#include "generators/constraints/shape_source.h"

namespace opconform {
namespace {

constexpr uint64_t kPresent = hash_text("present");
constexpr uint64_t kLength = hash_text("length");
constexpr uint64_t kDType = hash_text("dtype");
constexpr uint64_t kShape = hash_text("shape");

class Solver final : public Scope {
 public:
  Solver(const OpModel& model, const Recipe& recipe, Draws& draws, ShapeSource::Aim aim)
      : shapes(recipe, draws, aim),
        model_(model),
        recipe_(recipe),
        draws_(draws),
        states_(model.slots.size()) {
    solution_.values.resize(model.slots.size());
    solution_.bounds.resize(model.slots.size());
    solution_.ranks.resize(model.slots.size());
    solution_.dtype = model.dtypes[0];
    if (const Trait* trait = recipe.find(Property::DType))
      solution_.dtype = static_cast<DType>(trait->variant);
    if (recipe.has(Property::Conj)) solution_.dtype = complex_dtype(solution_.dtype);
    solution_.meant_valid = model.accepts(solution_.dtype);
  }

  Solution run() {
    for (size_t i = 0; i < model_.argument_count(); ++i) {
      if (!model_.slots[i].parameter.is_out) solve_slot(i);
    }
    if (std::ranges::any_of(solution_.tensors, &SolvedTensor::is_derived)) solve_forward();
    choose_result_rules();
    return std::move(solution_);
  }

  Solution run_given(Solution given) {
    solution_.dtype = given.dtype;
    solution_.tensors = std::move(given.tensors);
    std::ranges::move(given.values, solution_.values.begin());
    std::fill_n(states_.begin(), model_.argument_count(), State::Solved);
    const size_t count = solution_.tensors.size();
    for (const SolvedTensor& tensor : solution_.tensors)
      assume_names(*tensor.slot, tensor.sizes, Slot::Role::Variable);
    try {
      const std::vector<State> known = states_;
      for (size_t t = 0; t < count; ++t) {
        const Slot& slot = *solution_.tensors[t].slot;
        Evaluator evaluator(*this, slot.key);
        const Bounds bounds = bounds_of(slot.constraint.values, evaluator);
        // A variable that had to be solved may have been drawn, and so not be this call's.
        if (states_ == known) solution_.tensors[t].bounds = bounds;
        states_ = known;
      }
      choose_result_rules();
      const size_t before = solution_.tensors.size();
      if (std::ranges::any_of(solution_.tensors, &SolvedTensor::is_derived)) solve_forward();
      if (solution_.tensors.size() > before || before > count) solution_.forward.reset();
    } catch (const InputError&) {
      solution_.forward.reset();
    }
    solution_.tensors.resize(count);
    return std::move(solution_);
  }

  void assume_first(const Dims& sizes) {
    first_ = &sizes;
    assume_names(model_.slots[0], sizes);
  }

  void assume(const Near& near) {
    shapes.borrow_from(near.sizes, near.more_sizes);
    for (const auto& [name, value] : near.given) {
      const int index = model_.find(hash_text(name));
      if (index < 0 || model_.slots[index].role != Slot::Role::Argument) continue;
      solution_.values[index] = coerced(value, model_.slots[index].parameter, {});
      states_[index] = State::Solved;
    }
    if (near.slot < 0) return;
    const Slot& slot = model_.slots[near.slot];
    assume_names(slot, near.sizes);
    if (const auto& shape = slot.constraint.shape.shape) assume_parts(*shape, near.sizes);
  }

  /// For a shape that is variables joined with `+`. Each is drawn first, which gives its rank.
  /// Returns what is left of `sizes`.
  std::span<const int64_t> assume_parts(const Expr& shape, std::span<const int64_t> sizes) {
    if (shape.op == Expr::Op::Add)
      return assume_parts(shape.operands[1], assume_parts(shape.operands[0], sizes));
    const int index = shape.op == Expr::Op::Name ? model_.find(shape.key) : -1;
    if (index < 0 || model_.slots[index].role != Slot::Role::Variable || !lookup(shape).is<List>())
      return {};
    const size_t rank = lookup(shape).get_if<List>()->size();
    if (rank > sizes.size()) return {};
    solution_.values[index] = to_list({sizes.begin(), sizes.begin() + static_cast<int64_t>(rank)});
    return sizes.subspan(rank);
  }

  /// Gives the names in an argument's shape, of the roles from `first` on, the values that make it
  /// `sizes`.
  void assume_names(const Slot& argument, const Dims& sizes, Slot::Role first = Slot::Role::Size) {
    const ShapeRule& rule = argument.constraint.shape;
    const std::optional<Expr>& shape = rule.shape ? rule.shape : rule.broadcasts_to;
    if (!shape || shape->op != Expr::Op::List) return;
    const int64_t spare = std::ssize(sizes) - std::ssize(shape->operands) + 1;
    auto next = sizes.begin();
    for (const Expr& item : shape->operands) {
      const bool is_list = item.op == Expr::Op::Splat;
      const Expr& name = is_list ? item.operands[0] : item;
      const int64_t count = is_list ? spare : 1;
      if (count < 0 || count > sizes.end() - next) return;
      const int slot = name.op == Expr::Op::Name ? model_.find(name.key) : -1;
      if (slot >= 0 && model_.slots[slot].role >= first) {
        solution_.values[slot] = is_list ? Value(to_list({next, next + count})) : Value(*next);
        states_[slot] = State::Solved;
      }
      next += count;
    }
  }

  const Value& lookup(const Expr& name) override {
    static const Value none;
    const int index = model_.find(name.key);
    if (index < 0) return none;
    solve_slot(index);
    const auto& value = solution_.values[index];
    return value ? *value : none;
  }

  const Dims& sizes_of(TensorRef tensor, const Location& where) override {
    const SolvedTensor& solution = solution_.tensors[tensor.index];
    if (solution.is_derived())
      where.fail("the shape of '" + solution.name +
                 "' comes from the forward op, so no constraint can use it");
    return solution.sizes;
  }

  DType dtype_of(TensorRef tensor) override { return solution_.tensors[tensor.index].dtype; }
  DType main_dtype() override { return solution_.dtype; }
  Draws& draws() override { return draws_; }
  int64_t new_size(uint64_t key) override { return shapes.size(key); }
  Dims new_shape(uint64_t key, int64_t lowest_rank, int64_t highest_rank) override {
    // The shapes of a list's tensors are mostly variables, which nothing else leads back to.
    if (model_.slots[0].parameter.type.list && first_has_rank(lowest_rank, highest_rank))
      return *first_;
    return shapes.shape(key, lowest_rank, highest_rank);
  }
  void note_impossible() override { solution_.meant_valid = false; }

  ShapeSource shapes;

 private:
  enum class State : uint8_t { Waiting, Solving, Solved };

  void solve_slot(size_t index) {
    const Slot& slot = model_.slots[index];
    if (states_[index] == State::Solving)
      slot.constraint.where.fail(
          "'" + slot.parameter.name +
          "' depends on itself; give the 'dim' that it uses a constraint of its own");
    if (states_[index] == State::Solved) return;
    states_[index] = State::Solving;
    switch (slot.role) {
      case Slot::Role::Size:
        solution_.values[index] = shapes.size(slot.key);
        break;
      case Slot::Role::Batch:
        solution_.values[index] = to_list(shapes.batch(slot.key));
        break;
      case Slot::Role::Shape:
        solution_.values[index] = to_list(common_shape(slot.key));
        break;
      default:
        solution_.values[index] = draw_slot(slot, index);
    }
    states_[index] = State::Solved;
  }

  /// An op without an entry may multiply its tensors as matrices, so these are often square.
  Dims common_shape(uint64_t key) {
    Dims sizes = shapes.shape(key, 0, 4);
    if (!model_.spec.entry && !sizes.empty() && !ShapeSource::needs_aim(recipe_) &&
        draws_.chance(mix(key, kShape), 40)) {
      std::ranges::fill(sizes, sizes[0]);
    }
    return sizes;
  }

  std::optional<Value> draw_slot(const Slot& slot, size_t index) {
    const Parameter& parameter = slot.parameter;
    const Constraint& constraint = slot.constraint;
    Evaluator evaluator(*this, slot.key);
    if (parameter.type.optional && !is_present(slot, evaluator)) return None{};
    if (!slot.is_tensor()) {
      const ValueRule& rule = constraint.values;
      if (rule.value) {
        Value given = coerced(evaluator.value(*rule.value), parameter, rule.value->where);
        const auto* items = given.get_if<List>();
        for (int i = 0; is_violated(slot) && !given.is<None>() &&
                        i < (items != nullptr ? std::ssize(*items) : 1);
             ++i) {
          Evaluator of_item(*this, mix(slot.key, i + 1), i);
          solution_.bounds[index].push_back(bounds_of(rule, of_item));
        }
        return given;
      }
      if (!rule.one_of.empty())
        return coerced(rule.one_of[draws_.pick(slot.key, rule.one_of.size())], parameter,
                       constraint.where);
      if (parameter.type.base == BaseType::Unsupported) return std::nullopt;
      if (rule.dim_of) return draw_dims(slot, index, evaluator, *rule.dim_of);
      if (constraint.shape.rank)
        return to_list(draw_shape(*constraint.shape.rank, slot.key, evaluator));
    }
    if (!parameter.type.list || constraint.shape.is_derived()) return draw_item(slot, index, -1);
    if (constraint.values.empty() && !constraint.length && parameter.default_value &&
        parameter.default_value->is<List>() && !draws_.chance(slot.key, 50)) {
      return parameter.default_value;
    }
    List items(draw_length(slot, evaluator, 1, 3));
    for (int i = 0; i < std::ssize(items); ++i) items[i] = draw_item(slot, index, i);
    return items;
  }

  bool is_violated(const Slot& slot) const {
    const Trait* invalid = recipe_.find(Property::Invalid);
    return invalid != nullptr && &model_.slots[model_.violations[invalid->variant].slot] == &slot;
  }

  bool is_present(const Slot& slot, Evaluator& evaluator) {
    const Constraint& constraint = slot.constraint;
    if (constraint.present && !slot.parameter.type.optional_items)
      return evaluator.truth(*constraint.present);
    if (!constraint.values.one_of.empty() && !slot.is_tensor()) {
      return std::ranges::count(constraint.values.one_of, Value()) > 0 ||
             draws_.chance(mix(slot.key, kPresent), 75);
    }
    if (constraint.values.value) return true;
    const BaseType type = slot.parameter.type.base;
    // Only these say where, and of which dtype, the result of a factory is.
    if (model_.tensor_inputs == 0 &&
        (type == BaseType::Device ||
         (type == BaseType::DType && solution_.dtype != DType::Float32)))
      return true;
    if (is_violated(slot)) return true;
    return draws_.chance(mix(slot.key, kPresent),
                         holds_numbers(type) || type == BaseType::String ? 65 : 25);
  }

  int64_t draw_length(const Slot& slot, Evaluator& evaluator, int64_t low, int64_t high) {
    if (const auto& length = slot.constraint.length) {
      low = evaluator.integer(length->low);
      high = length->high ? evaluator.integer(*length->high) : low;
    } else if (slot.parameter.type.length > (slot.constraint.values.dim_of ? 1 : 0)) {
      low = high = slot.parameter.type.length;
    }
    if (std::max(low, high) > kLongestList)
      slot.constraint.where.fail("this list is longer than the limit of " +
                                 count_of(kLongestList, "item"));
    return std::max<int64_t>(draws_.between(mix(slot.key, kLength), low, high, 1), 0);
  }

  Dims draw_shape(const Interval& rank, uint64_t key, Evaluator& evaluator) {
    const int64_t low = evaluator.integer(rank.low);
    const int64_t high = rank.high ? evaluator.integer(*rank.high) : low;
    if (std::cmp_greater(std::max(low, high), kMaxRank))
      rank.low.where.fail("a shape has at most " + count_of(kMaxRank, "dimension"));
    const Slot& first = model_.slots[0];
    if (key == mix(first.key, first.parameter.type.list ? 1 : 0) && first_has_rank(low, high))
      return *first_;
    return shapes.shape(mix(key, kShape), low, high);
  }

  bool first_has_rank(int64_t low, int64_t high) const {
    return first_ != nullptr && std::ssize(*first_) >= low && std::ssize(*first_) <= high;
  }

  Value draw_dims(const Slot& slot, size_t index, Evaluator& evaluator, const Expr& owner) {
    Value of = evaluator.value(owner);
    if (const auto* list = of.get_if<List>();
        list != nullptr && !list->empty() && list->front().is<TensorRef>())
      of = Value(list->front());
    const int64_t given = of.is<None>() ? 0
                          : of.number() ? Evaluator::as_integer(of, owner.where)
                                        : std::ssize(evaluator.as_dims(of, owner.where));
    const int64_t rank = solution_.ranks[index] = std::clamp<int64_t>(given, 1, kLongestList);
    if (!slot.parameter.type.list) {
      const auto& fallback = slot.parameter.default_value;
      return draws_.between(slot.key, -rank, rank - 1,
                            fallback && fallback->is<int64_t>() ? *fallback->get_if<int64_t>() : 0);
    }
    Dims unused(rank);
    for (int64_t d = 0; d < rank; ++d) unused[d] = d;
    List dims;
    const int64_t length = draw_length(slot, evaluator, 1, rank);
    for (int64_t i = 0; i < length && !unused.empty(); ++i) {
      const auto chosen =
          unused.begin() + static_cast<int64_t>(draws_.pick(mix(slot.key, i), unused.size()));
      dims.emplace_back(*chosen - (draws_.chance(mix(mix(slot.key, i), 1), 35) ? rank : 0));
      unused.erase(chosen);
    }
    return dims;
  }

  static Bounds bounds_of(const ValueRule& rule, Evaluator& evaluator) {
    Bounds bounds;
    const auto limit = [&](const Expr& expression, double none) {
      const Value value = evaluator.value(expression);
      return value.is<None>() ? none : Evaluator::as_number(value, expression.where);
    };
    if (rule.low) bounds.low = limit(rule.low->limit, bounds.low);
    if (rule.high) bounds.high = limit(rule.high->limit, bounds.high);
    bounds.low_open = rule.low && rule.low->open;
    bounds.high_open = rule.high && rule.high->open;
    if (rule.draw) {
      const double low = evaluator.number(rule.draw->low);
      bounds.draw = {low, rule.draw->high ? evaluator.number(*rule.draw->high) : low};
    }
    return bounds;
  }

  DType draw_dtype(const DTypeRule& rule, uint64_t key, Evaluator& evaluator) {
    if (rule.computed) return evaluator.dtype(*rule.computed);
    return rule.one_of.empty() ? solution_.dtype
                               : rule.one_of[draws_.pick(mix(key, kDType), rule.one_of.size())];
  }

  /// The whole of a slot that is no list, if `item` is -1.
  Value draw_item(const Slot& slot, size_t index, int item) {
    const Parameter& parameter = slot.parameter;
    const uint64_t key = mix(slot.key, item + 1);
    Evaluator evaluator(*this, key, std::max(item, 0));
    if (parameter.type.optional_items && slot.constraint.present &&
        !evaluator.truth(*slot.constraint.present))
      return None{};
    switch (parameter.type.base) {
      case BaseType::Tensor:
      case BaseType::Storage:
        return draw_tensor(slot, item, key, evaluator);
      case BaseType::Bool:
        return draws_.chance(key, 50) != (parameter.default_value == Value(true));
      case BaseType::String:
        return parameter.default_value && parameter.default_value->is<std::string>()
                   ? *parameter.default_value
                   : std::string();
      case BaseType::DType:
        return draw_dtype(slot.constraint.dtype, key, evaluator);
      case BaseType::Layout:
        return Constant::Strided;
      case BaseType::Device:
        return OwnDevice{};
      case BaseType::Generator:
        return Seed{draws_.between(key, 0, 9, 0)};
      case BaseType::MemoryFormat:
        if (recipe_.has(Property::ChannelsLast) && draws_.chance(mix(key, 1), 60))
          return Constant::ChannelsLast;
        return parameter.type.optional && model_.tensor_inputs > 0 && draws_.chance(key, 50)
                   ? Constant::Preserve
                   : Constant::Contiguous;
      default:
        break;
    }
    Bounds bounds = bounds_of(slot.constraint.values, evaluator);
    // A draw that has one value, or only keeps an amount small, stays within the real bounds.
    if (recipe_.has(Property::Wide) && slot.role == Slot::Role::Argument && bounds.draw &&
        bounds.draw->second > std::max(bounds.draw->first, 0.0))
      bounds.draw->second *= 3;
    if (is_violated(slot)) solution_.bounds[index].push_back(bounds);
    const bool nonzero = slot.constraint.values.structure.nonzero;
    auto number = draw_number(parameter, bounds, nonzero, solution_.dtype, draws_, key);
    if (const auto* integer = number ? number->get_if<int64_t>() : nullptr;
        integer != nullptr && recipe_.variation > 0 && recipe_.has(Property::SymbolicInt))
      return neighbour(*integer, recipe_.variation, bounds, nonzero);
    if (number) return std::move(*number);
    note_impossible();
    return coerced(bounds.integers(1).first, {parameter.name, {parameter.type.base}},
                   slot.constraint.where);
  }

  /// Evaluates a shape, and notes which of its sizes nothing else depends on.
  void read_shape(const Expr& shape, Evaluator& evaluator, SolvedTensor& tensor) {
    tensor.sizes = evaluator.dims(shape);
    if (shape.op != Expr::Op::List || tensor.sizes.size() > kMaxRank) return;
    size_t dim = 0;
    for (const Expr& item : shape.operands) {
      const Expr& inner = item.op == Expr::Op::Splat ? item.operands[0] : item;
      if (item.op == Expr::Op::Splat && inner.op != Expr::Op::Name) return;
      const size_t count = item.op == Expr::Op::Splat ? evaluator.dims(inner).size() : 1;
      const int slot = inner.op == Expr::Op::Name ? model_.find(inner.key) : -1;
      if (slot >= 0 && model_.slots[slot].used_once) tensor.free_dims |= ((1U << count) - 1) << dim;
      dim += count;
    }
  }

  Value draw_tensor(const Slot& slot, int item, uint64_t key, Evaluator& evaluator) {
    const Constraint& constraint = slot.constraint;
    const ShapeRule& rule = constraint.shape;
    SolvedTensor tensor{&slot, slot.parameter.name + (item < 0 ? "" : std::to_string(item)), key};
    if (const auto& value = constraint.values.value) {
      Value contents = evaluator.value(*value);
      if (contents.is<None>() || contents.is<TensorRef>())
        return coerced(contents,
                       {tensor.name,
                        {BaseType::Tensor,
                         slot.parameter.type.optional || slot.parameter.type.optional_items}},
                       value->where);
      if (const auto* list = contents.get_if<List>()) tensor.sizes = {std::ssize(*list)};
      List& elements = tensor.elements.emplace();
      for_each_leaf(contents, [&](const Value& leaf) {
        elements.emplace_back(Evaluator::as_number(leaf, value->where));
      });
    }
    if (rule.shape) read_shape(*rule.shape, evaluator, tensor);
    if (rule.rank) tensor.sizes = draw_shape(*rule.rank, key, evaluator);
    if (rule.broadcasts_to) tensor.sizes = evaluator.dims(*rule.broadcasts_to);
    for (int64_t& size : tensor.sizes) {
      if (size < 0) note_impossible();
      size = std::max<int64_t>(size, 0);
    }
    if (rule.broadcasts_to || (!model_.spec.entry && model_.tensor_inputs > 1)) {
      const Dims whole = tensor.sizes;
      tensor.sizes = shapes.operand(mix(key, kShape), whole, slot.parameter.written, true);
      if (tensor.sizes != whole && !rule.broadcasts_to) solution_.meant_valid = false;
    }
    if (tensor.sizes.size() >= kMaxRank || product(tensor.sizes) > kMaxElements / 4 ||
        std::ranges::any_of(tensor.sizes, [](int64_t n) { return n > kMaxElements / 4; })) {
      constraint.where.fail("'" + tensor.name + "' would have the shape " +
                            one_line(list_text(tensor.sizes), 80) + ", but the limit is " +
                            count_of(kMaxElements / 4, "element") + " in " +
                            count_of(kMaxRank - 1, "dimension"));
    }
    tensor.dtype = draw_dtype(constraint.dtype, key, evaluator);
    tensor.layout.on_cpu = constraint.on_cpu.value_or(false);
    tensor.bounds = bounds_of(constraint.values, evaluator);
    const auto [low, high] = tensor.bounds.integers(1);
    if (!is_inexact(tensor.dtype) && high < low && product(tensor.sizes) > 0) note_impossible();
    solution_.tensors.push_back(std::move(tensor));
    return TensorRef{static_cast<int>(solution_.tensors.size()) - 1};
  }

  /// For each result, the first rule that applies.
  void choose_result_rules() {
    const OpSpec& spec = model_.spec;
    for (const auto& [index, rule] : std::views::reverse(spec.results)) {
      const std::optional<Expr>& when = rule->when;
      if (when && !Evaluator(*this, 0).truth(*when)) continue;
      solution_.results.resize(index < 0 ? 1 : spec.schema.results.size());
      solution_.results[std::max(index, 0)] = rule->determined;
    }
    if (!recipe_.has(Property::Backward) || !spec.entry) return;
    const std::optional<GradientRule>& gradient = spec.entry->gradient;
    if (gradient && (!gradient->when || Evaluator(*this, 0).truth(*gradient->when)))
      solution_.formula = gradient->formula;
  }

  void solve_forward() {
    const OpSpec& spec = model_.spec;
    const Entry& entry = *spec.entry;
    if (!spec.forward || !entry.forward)
      entry.where.fail("this PyTorch lacks the entry's forward op");
    const Forward& forward = *entry.forward;
    const Schema& schema = *spec.forward;
    std::vector<std::optional<Value>> values;
    for (const Parameter& parameter : schema.arguments) {
      const auto given = forward.arguments.find(parameter.name);
      const Expr source = given != forward.arguments.end()
                              ? given->second
                              : name_expression(parameter.name, forward.op.where);
      Value value = Evaluator(*this, hash_text(parameter.name)).value(source);
      for_each_leaf(value, [&](const Value& leaf) {
        if (const auto* tensor = leaf.get_if<TensorRef>()) sizes_of(*tensor, source.where);
      });
      const bool left_out = value.is<None>() && parameter.has_default;
      values.push_back(left_out
                           ? std::nullopt
                           : std::optional(coerced(std::move(value), parameter, source.where)));
    }
    solution_.forward = make_call(schema, schema.name.full(), values);
  }

  const OpModel& model_;
  const Recipe& recipe_;
  Draws& draws_;
  std::vector<State> states_;
  Solution solution_;
  const Dims* first_ = nullptr;
};

}  // namespace

std::optional<Solution> solve_around(const OpModel& model, const Dims& first, const Recipe& recipe,
                                     Draws& draws) {
  Solver solver(model, recipe, draws, {});
  solver.assume_first(first);
  Solution solution = solver.run();
  const int tensor = solution.first_tensor();
  if (tensor < 0 || solution.tensors[tensor].sizes != first) return std::nullopt;
  return solution;
}

Solution solve_near(const OpModel& model, const Near& near, const Recipe& recipe, Draws& draws) {
  Solver solver(model, recipe, draws, {});
  solver.assume(near);
  return solver.run();
}

Solution solve_given(const OpModel& model, Solution given, const Recipe& recipe) {
  Draws scratch(recipe);
  return Solver(model, recipe, scratch, {}).run_given(std::move(given));
}

Solution solve(const OpModel& model, const Recipe& recipe, Draws& draws) {
  ShapeSource::Aim aim;
  if (ShapeSource::needs_aim(recipe)) {
    // A rehearsal shows which sizes and ranks there are to aim at.
    Draws scratch(recipe);
    Solver rehearsal(model, recipe, scratch, aim);
    rehearsal.run();
    aim = rehearsal.shapes.choose_aim(draws);
  }
  const bool is_huge = recipe.has(Property::Huge);
  const auto is_large_enough = [&](const SolvedTensor& tensor) {
    constexpr int64_t kLargeEnough = 50'000;
    const auto is_long = [](int64_t size) { return size > 100; };
    return is_huge ? std::ranges::count_if(tensor.sizes, is_long) < 2
                   : product(tensor.sizes) <= kLargeEnough;
  };
  for (; aim.large >= 0 && aim.halvings <= (is_huge ? 6 : 0); aim.halvings += 2) {
    try {
      Draws attempt = draws;
      Solution solution = Solver(model, recipe, attempt, aim).run();
      if (!std::ranges::all_of(solution.tensors, is_large_enough)) break;
      draws = attempt;
      return solution;
    } catch (const InputError&) {
      continue;  // The rehearsal went through, so it is the large size that passed a limit.
    }
  }
  aim.large = -1;
  return Solver(model, recipe, draws, aim).run();
}

}  // namespace opconform
