#include "generators/examples/basis.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/util/error.h"
#include "core/util/hash.h"
#include "core/util/text.h"
#include "generators/constraints/arguments.h"
#include "generators/constraints/solver.h"
#include "generators/examples/filling.h"

namespace opconform {
namespace {

/// Dense strides with the dimensions in the order that `like` has. Expanded ones stay so.
Dims strides_like(const Geometry& like, const Dims& sizes, bool is_written) {
  if (like.is_contiguous()) return contiguous_strides(sizes);
  std::vector<size_t> order(sizes.size());
  std::iota(order.rbegin(), order.rend(), 0);
  std::ranges::stable_sort(order, {}, [&](size_t d) { return like.strides[d]; });
  Dims strides(sizes.size());
  int64_t step = 1;
  for (const size_t d : order) {
    if (like.strides[d] != 0 || is_written)
      strides[d] = std::exchange(step, step * std::max<int64_t>(sizes[d], 1));
  }
  return strides;
}

bool is_of_integers(const Slot& slot) { return slot.parameter.type.base == BaseType::Int; }

}  // namespace

Basis::Basis(const OpModel& model, const Example& example) : model_(&model) {
  if (!example.obstacle.empty()) throw InputError(example.obstacle);
  const std::vector<Argument>& given = example.call.arguments;
  for (const Argument& argument : given) {
    if (model.spec.schema.find(argument.name) == nullptr)
      throw InputError("it has no argument '" + one_line(argument.name) + "' in this PyTorch");
  }
  std::map<int, int> placed;
  for (const Slot& slot : std::span(model.slots).first(model.argument_count())) {
    const Parameter& parameter = slot.parameter;
    const auto found = std::ranges::find(given, parameter.name, &Argument::name);
    if (found == given.end() && !parameter.has_default)
      throw InputError("it needs the argument '" + parameter.name + "' in this PyTorch");
    auto& value = call_.values.emplace_back(parameter.default_value);
    if (found == given.end()) continue;
    const bool is_complex_number = found->value.is<std::complex<double>>();
    value = is_complex_number ? found->value : coerced(found->value, parameter, {});
    int item = 0;
    for_each_leaf(*value, [&](Value& leaf) {
      const std::string name = parameter.name + (parameter.type.list ? std::to_string(item++) : "");
      auto* ref = leaf.get_if<TensorRef>();
      if (ref == nullptr) return;
      const auto next = static_cast<int>(tensors_.size());
      // A tensor that is written is no other argument too.
      const int index =
          parameter.written ? next : placed.try_emplace(ref->index, next).first->second;
      const GivenTensor& tensor = example.tensors[std::exchange(ref->index, index)];
      if (index != next) return;
      if (tensor.geometry.sizes.size() >= kMaxRank)
        throw InputError("'" + name + "' has over " + count_of(kMaxRank - 1, "dimension"));
      tensors_.push_back(tensor);
      call_.tensors.push_back(
          {&slot, name, mix(slot.key, item), tensor.geometry.sizes, tensor.dtype()});
    });
  }
}

bool Basis::is_rigid() const {
  const OpSpec& op = model_->spec;
  const auto holds_integers = [](const GivenTensor& tensor) { return is_integer(tensor.dtype()); };
  bool has_integers = std::ranges::any_of(tensors_, holds_integers);
  for (size_t i = 0; i < call_.values.size(); ++i)
    has_integers |= is_of_integers(model_->slots[i]) && !is_dimension(i);
  return model_->addresses_storage ||
         (!op.entry && has_integers && (contains(op.name, "backward") || contains(op.name, "bwd")));
}

bool Basis::is_dimension(size_t slot) const {
  const std::string& name = model_->slots[slot].parameter.name;
  size_t rank = 0;
  for (const GivenTensor& tensor : tensors_) rank = std::max(rank, tensor.geometry.sizes.size());
  const auto& value = call_.values[slot];
  return is_of_integers(model_->slots[slot]) && value &&
         value->number().value_or(0) <= static_cast<double>(rank) &&
         (model_->slots[slot].constraint.values.dim_of || contains(name, "dim") ||
          contains(name, "axis"));
}

std::optional<Quantity> Basis::quantity_at(int tensor, size_t dim) const {
  const Dims& sizes = tensors_[tensor].geometry.sizes;
  const bool counts = sizes[dim] > 1 || (sizes[dim] == 1 && dim == 0 && sizes.size() > 1);
  return counts ? std::optional(Quantity{true, sizes[dim]}) : std::nullopt;
}

std::vector<Quantity> Basis::quantities() const {
  if (is_rigid()) return {};
  std::set<Quantity> found;
  for (int t = 0; t < std::ssize(tensors_); ++t) {
    for (size_t d = 0; d < tensors_[t].geometry.sizes.size(); ++d) {
      if (const auto quantity = quantity_at(t, d)) found.insert(*quantity);
    }
  }
  for (size_t i = 0; i < call_.values.size(); ++i) {
    const auto& value = call_.values[i];
    if (!value || !is_of_integers(model_->slots[i]) || is_dimension(i)) continue;
    for_each_leaf(*value, [&](const Value& leaf) {
      const auto* number = leaf.get_if<int64_t>();
      if (number != nullptr && *number > 1 && *number < INT32_MAX) found.insert({false, *number});
    });
  }
  return {found.rbegin(), found.rend()};
}

Dims Basis::sizes_of(int tensor, const Resizing& resizing) const {
  Dims sizes = tensors_[tensor].geometry.sizes;
  for (size_t d = 0; d < sizes.size(); ++d) {
    if (const auto quantity = quantity_at(tensor, d)) sizes[d] = value_after(*quantity, resizing);
  }
  return sizes;
}

int64_t Basis::largest_tensor(const Resizing& resizing) const {
  int64_t largest = 0;
  for (int t = 0; t < std::ssize(tensors_); ++t) {
    Dims sizes = sizes_of(t, resizing);
    std::erase(sizes, 0);
    largest = std::max(largest, product(sizes));
  }
  // A factory has its shape as an argument.
  for (size_t i = 0; i < call_.values.size(); ++i) {
    const auto& value = call_.values[i];
    if (!value || !Argument{model_->slots[i].parameter.name, {}}.is_shape()) continue;
    Dims sizes;
    for_each_leaf(*value, [&](const Value& leaf) {
      if (const auto* size = leaf.get_if<int64_t>(); size != nullptr && *size > 0)
        sizes.push_back(value_after({false, *size}, resizing));
    });
    largest = std::max(largest, product(sizes));
  }
  return largest;
}

int64_t Basis::highest(int tensor, const Resizing& resizing) const {
  const int64_t high = tensors_[tensor].high;
  int64_t limit = high;
  const auto meet = [&](int64_t was, int64_t is) {
    if (was >= high && is < was) limit = std::min(limit, was > high ? is - 1 : is);
  };
  for (int t = 0; t < std::ssize(tensors_); ++t) {
    const Dims& was = tensors_[t].geometry.sizes;
    const Dims is = sizes_of(t, resizing);
    // An index may run over several dimensions, as a slot of a paged cache does.
    for (auto first = 0; t != tensor && first < std::ssize(was); ++first) {
      for (auto end = first + 1; end <= std::ssize(was); ++end)
        meet(product({was.begin() + first, was.begin() + end}),
             product({is.begin() + first, is.begin() + end}));
    }
  }
  for (const auto& [quantity, value] : resizing) {
    if (!quantity.is_size) meet(quantity.value, value);
  }
  return limit;
}

/// Offsets that end at a size, and counts that add up to one, must still do so.
bool Basis::keeps_totals(int tensor, const Resizing& resizing) const {
  const GivenTensor& given = tensors_[tensor];
  const int64_t end = value_after({true, given.high}, resizing);
  if (given.sorted && given.low < given.high && end != given.high &&
      end != highest(tensor, resizing))
    return false;
  const int64_t total = total_of(given);
  return std::ranges::count(quantities(), Quantity{true, total}) == 0 ||
         (value_after({true, total}, resizing) == total &&
          sizes_of(tensor, resizing) == given.geometry.sizes &&
          highest(tensor, resizing) == given.high);
}

Solution Basis::changed(const Change& change) const {
  Solution call = call_;
  for (int t = 0; t < std::ssize(tensors_); ++t) {
    SolvedTensor& tensor = call.tensors[t];
    tensor.sizes = sizes_of(t, change.resizing);
    if (change.cast && change.cast->from == tensor.dtype && change.cast->except != t)
      tensor.dtype = change.cast->to;
  }
  if (!call.tensors.empty()) call.dtype = call.tensors[0].dtype;
  for (size_t i = 0; i < call.values.size(); ++i) {
    auto& value = call.values[i];
    if (!value) continue;
    for_each_leaf(*value, [&](Value& leaf) {
      auto* number = leaf.get_if<int64_t>();
      if (number != nullptr && is_of_integers(model_->slots[i]) && !is_dimension(i))
        *number = value_after({false, *number}, change.resizing);
      if (change.cast && leaf == Value(change.cast->from)) leaf = change.cast->to;
    });
  }
  if (change.argument) call.values[change.argument->slot] = change.argument->value;
  return call;
}

void Basis::add_tensor(Binding& binding, const SolvedTensor& solved, const Change& change) const {
  const auto index = static_cast<int>(binding.tensors.size());
  const GivenTensor& given = tensors_[index];
  if (const auto layout = change.layouts.find(index); layout != change.layouts.end()) {
    place(binding, solved.name, solved.dtype, solved.sizes, layout->second);
  } else {
    Geometry geometry = given.geometry;
    const auto is_far = [](int64_t stride) { return stride > kMaxElements; };
    if (geometry.offset + geometry.extent() > kMaxElements) geometry.offset = 0;
    if (solved.sizes != geometry.sizes || geometry.extent() > kMaxElements ||
        std::ranges::any_of(geometry.strides, is_far) ||
        (solved.is_written() && geometry.overlaps_itself()))
      geometry = {solved.sizes, strides_like(geometry, solved.sizes, solved.is_written()), 0,
                  geometry.conj};
    binding.storages.emplace_back(Storage{solved.dtype, {}})
        .grow(std::max(geometry.extent(), geometry.offset), kSentinel);
    binding.tensors.push_back({solved.name, index, std::move(geometry)});
  }
  binding.storages.back().on_cpu = given.values.on_cpu;
}

std::optional<Draft> Basis::build(const Change& change, const Habits& habits, const Recipe& recipe,
                                  Draws& draws) const {
  if (largest_tensor(change.resizing) > kMaxElements / (change.layouts.empty() ? 1 : 3))
    return std::nullopt;
  Solution call = solve_given(*model_, changed(change), recipe);
  Draft draft;
  Case& program = draft.program;
  Binding& binding = program.bindings.emplace_back();
  bool is_as_kept = change.resizing.empty() && change.filling == Filling::Own && !change.special;
  for (int t = 0; t < std::ssize(tensors_); ++t) {
    const GivenTensor& given = tensors_[t];
    const bool holds_integers = is_integer(given.dtype());
    if (holds_integers && !keeps_totals(t, change.resizing)) return std::nullopt;
    const bool holds_counts =
        holds_integers && std::ranges::count(quantities(), Quantity{true, total_of(given)}) > 0;
    add_tensor(binding, call.tensors[t], change);
    const std::string& name = call.tensors[t].name;
    if (!fill(binding, t,
              {given, call.tensors[t], holds_counts ? Filling::Own : change.filling,
               habits.sturdy.contains(name) || habits.repeatable.contains(name), change.wild == t,
               holds_integers ? highest(t, change.resizing) : 0},
              draws))
      return std::nullopt;
    is_as_kept &= given.values.size() == given.geometry.numel();
  }
  if (change.special) plant_special(binding, *change.special, draws);
  const Call& made =
      program.calls.emplace_back(make_call(model_->spec.schema, model_->spec.name, call.values));
  // What a backward op was given of its forward op must go with its other arguments.
  for (const SolvedTensor& tensor : call.tensors) {
    const auto argument =
        std::ranges::find(made.arguments, tensor.slot->parameter.name, &Argument::name);
    const auto result = tensor.slot->constraint.shape.result;
    if (!result || !call.forward || !habits.uses_forward || is_as_kept ||
        argument == made.arguments.end() || !argument->value.is<TensorRef>() ||
        product(tensor.sizes) == 0)
      continue;
    draft.pending.push_back({Pending::Source::ForwardResult,
                             static_cast<int>(argument - made.arguments.begin()), *result});
    draft.forward = call.forward;
  }
  Rules& rules = program.rules;
  rules.results = std::move(call.results);
  rules.random = model_->random || habits.random;
  rules.addresses_storage = model_->addresses_storage;
  rules.sums = model_->sums || !model_->spec.entry;
  rules.formula = call.formula;
  return draft;
}

}  // namespace opconform
