#include "generators/single_op/assemble.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/util/hash.h"
#include "generators/constraints/arguments.h"
#include "generators/constraints/contents.h"
#include "generators/constraints/numbers.h"
#include "generators/constraints/violate.h"

namespace opconform {
namespace {

uint64_t key_of(Property property, uint64_t detail = 0) {
  return mix(mix(hash_text("trait"), row_of(kProperties, property)), detail);
}

class Assembler {
 public:
  Assembler(const OpModel& model, const Recipe& recipe, Solution& solution, Draws& draws)
      : model_(model), recipe_(recipe), solution_(solution), draws_(draws) {}

  Draft run() {
    if (recipe_.has(Property::MixedDType)) mix_dtypes();
    if (recipe_.has(Property::PythonScalar)) pass_python_scalar();
    if (recipe_.has(Property::Overflow)) overflow();
    if (recipe_.has(Property::NoDims)) pass_no_dims();
    if (const Trait* trait = recipe_.find(Property::Invalid))
      violate(model_, model_.violations[trait->variant], solution_, draws_);
    passed_ = solution_.passed_tensors(model_);
    add_outs();
    for (const Trait& trait : recipe_.traits) {
      if (is_layout(trait.property)) lay_out(trait);
    }
    place_tensors();
    // One other element would spoil the period of a huge tensor.
    if (!recipe_.has(Property::Huge)) plant_arguments();
    for (const Trait& trait : recipe_.traits) {
      if (!is_special_value(trait.property)) continue;
      const auto magnitudes = static_cast<Magnitudes>(trait.variant);
      magnitudes == Magnitudes::Few || !is_inexact(solution_.dtype) ? plant(trait.property)
                                                                    : spread(magnitudes);
    }
    add_call();
    if (const Trait* trait = recipe_.find(Property::Overlap))
      overlap(static_cast<Sharing>(trait->variant));
    if (recipe_.has(Property::InPlaceShape)) solution_.meant_valid = false;
    add_rules();
    return std::move(draft_);
  }

 private:
  Binding& binding() { return draft_.program.bindings[0]; }

  /// The values within the arguments for which `wanted(slot, value)` holds.
  template <class Wanted>
  std::vector<Value*> values_where(const Wanted& wanted) {
    std::vector<Value*> found;
    for (size_t i = 0; i < model_.argument_count(); ++i) {
      auto& argument = solution_.values[i];
      if (!argument) continue;
      for_each_leaf(*argument, [&](Value& leaf) {
        if (wanted(model_.slots[i], leaf)) found.push_back(&leaf);
      });
    }
    return found;
  }

  /// Calls `apply` on one of `targets`, and on each other now and then.
  template <class T, class Apply>
  void on_some(Property property, const std::vector<T>& targets, const Apply& apply) {
    // A redraw keeps the layouts of its case, but not the places of its special values.
    const uint64_t first = is_special_value(property) ? recipe_.redraw << 16 : 0;
    const size_t surely = draws_.pick(key_of(property, first), targets.size());
    for (size_t i = 0; i < targets.size(); ++i) {
      const uint64_t key = key_of(property, first + i + 1);
      if (i == surely || draws_.chance(key, 30)) apply(targets[i], mix(key, 1));
    }
  }

  void mix_dtypes() {
    const uint64_t key = key_of(Property::MixedDType);
    std::vector<Value*> targets = values_where([&](const Slot& slot, const Value& value) {
      if (!slot.constraint.dtype.one_of.empty() || slot.constraint.shape.result) return false;
      if (slot.parameter.type.base == BaseType::Scalar)
        return value.number() && slot.constraint.values.allows_all();
      if (slot.parameter.type.base == BaseType::DType)
        return model_.tensor_inputs > 0 && slot.constraint.values.empty();
      return value.is<TensorRef>() && model_.tensor_inputs > 1;
    });
    if (targets.empty()) return;
    // From the back: the second operand is the one that people think of as the odd one.
    Value& target = *targets[targets.size() - 1 - draws_.pick(key, targets.size())];
    std::vector<DType> others(kOrdinaryDTypes.begin(), kOrdinaryDTypes.end());
    // Mixed precision is the mixture that people really have.
    using enum DType;
    others.insert(others.end(),
                  {Float32, Float32, Float32, Float64, Float16, Float16, BFloat16, Int64});
    std::erase(others, solution_.dtype);
    const DType other = others[draws_.pick(mix(key, 1), others.size())];
    solution_.meant_valid &=
        model_.promotes && model_.accepts(other) && !model_.spec.schema.writes();
    if (target.is<TensorRef>()) {
      SolvedTensor& tensor = detach(solution_, target);
      tensor.dtype = other;
      if (tensor.is_derived()) tensor.dtype_change = DTypeChange::Wider;
    } else if (const auto number = target.number()) {
      target = is_inexact(other) ? Value(std::complex(*number, 1.0)) : Value(*number != 0);
      solution_.meant_valid = false;
    } else {
      target = other;
    }
  }

  void pass_python_scalar() {
    const auto targets = values_where([](const Slot& slot, const Value& value) {
      return value.is<TensorRef>() && slot.constraint.python_scalar.value_or(false) &&
             !slot.parameter.written;
    });
    if (targets.empty()) return;
    static const List numbers{int64_t{2}, 2.5,        int64_t{1}, int64_t{-1},           1.0,
                              -0.5,       int64_t{0}, true,       std::complex(1.0, 2.0)};
    const Value& number = numbers[draws_.pick(key_of(Property::PythonScalar), numbers.size())];
    solution_.meant_valid &= number.is<int64_t>() && number != Value(int64_t{0});
    *targets[targets.size() - 1 - draws_.pick(key_of(Property::PythonScalar, 1), targets.size())] =
        number;
  }

  void overflow() {
    const auto targets = values_where([](const Slot& slot, const Value& value) {
      return slot.takes_any_number() && (value.number() || value.is<TensorRef>());
    });
    const uint64_t key = key_of(Property::Overflow);
    const auto number = beyond_range(solution_.dtype, draws_.pick(key, 4));
    if (targets.empty() || !number) return;
    *targets[draws_.pick(mix(key, 1), targets.size())] = *number;
    solution_.meant_valid = false;
  }

  void pass_no_dims() {
    const std::vector<int>& lists = model_.free_dim_lists;
    if (lists.empty()) return;
    solution_.values[lists[draws_.pick(key_of(Property::NoDims), lists.size())]] = List{};
    solution_.meant_valid = false;
  }

  void add_outs() {
    const Trait* dtype = recipe_.find(Property::OutDType);
    const Trait* shape = recipe_.find(Property::OutShape);
    for (size_t i = 0; i < model_.argument_count(); ++i) {
      const Parameter& parameter = model_.slots[i].parameter;
      if (!parameter.is_out) continue;
      // Until the call is built, `argument` counts the schema's arguments.
      draft_.pending.push_back({.argument = static_cast<int>(i),
                                .result = static_cast<int>(draft_.pending.size()),
                                .list = parameter.type.list});
    }
    const auto on_outs = [&](Property property, const auto& change) {
      const size_t count = draft_.pending.size();
      const size_t chosen = draws_.pick(key_of(property), count + (count > 1 ? 1 : 0));
      for (size_t i = 0; i < count; ++i) {
        if (chosen == i || chosen == count) change(draft_.pending[i]);
      }
    };
    if (dtype != nullptr)
      on_outs(Property::OutDType,
              [&](Pending& out) { out.dtype_change = static_cast<DTypeChange>(dtype->variant); });
    if (shape != nullptr) {
      on_outs(Property::OutShape, [&](Pending& out) {
        out.shape_change = static_cast<ShapeChange>(shape->variant);
        out.seed = draws_.pick(key_of(Property::OutShape, 1), 8);
      });
    }
    if (dtype != nullptr || shape != nullptr) solution_.meant_valid = false;
    draft_.functional = model_.spec.functional;
    draft_.dtype = solution_.dtype;
  }

  void lay_out(const Trait& trait) {
    struct Target {
      Layout* layout;
      bool written;
    };
    std::vector<Target> targets;
    for (const int index : passed_) {
      SolvedTensor& tensor = solution_.tensors[index];
      const ValueRule& rule = tensor.slot->constraint.values;
      // Expanding repeats elements, which only bounds survive.
      if (trait.property == Property::Expanded &&
          (rule.structure != Structure{} || rule.value || tensor.broken ||
           tensor.slot->constraint.shape.result))
        continue;
      if (is_lazy_bit(trait.property) && !is_inexact(tensor.dtype)) continue;
      targets.push_back({&tensor.layout, tensor.is_written()});
    }
    for (Pending& out : draft_.pending) targets.push_back({&out.layout, true});
    on_some(trait.property, targets, [&](const Target& target, uint64_t key) {
      Layout& layout = *target.layout;
      if (trait.property == Property::Conj) layout.conj = true;
      if (trait.property == Property::Neg) layout.neg = true;
      if (trait.property == Property::Offset)
        layout.offset = static_cast<uint8_t>(draws_.between(key, 1, 5, 1));
      if (!is_arrangement(trait.property)) return;
      layout.arrangement = static_cast<Arrangement>(trait.variant);
      layout.variant = static_cast<uint8_t>(draws_.pick(key, 120));
      if (target.written && trait.property == Property::Expanded) solution_.meant_valid = false;
    });
  }

  bool is_periodic(const SolvedTensor& tensor) const {
    return (recipe_.has(Property::Huge) || recipe_.has(Property::Wide)) &&
           product(tensor.sizes) > kLongestPlainStorage && !tensor.elements && !tensor.broken &&
           !tensor.layout.neg && tensor.slot->constraint.values.structure == Structure{};
  }

  void place_tensors() {
    Binding& inputs = draft_.program.bindings.emplace_back();
    inputs.tensors.reserve(solution_.tensors.size());
    inputs.storages.reserve(solution_.tensors.size());
    for (const SolvedTensor& tensor : solution_.tensors) {
      const int index = place(inputs, tensor.name, tensor.dtype, tensor.sizes, tensor.layout);
      if (tensor.is_derived()) continue;
      if (is_periodic(tensor)) {
        SolvedTensor period = tensor;
        period.sizes = {kPeriod};
        const std::vector<Element> elements = draw_contents(period, index % 4, draws_);
        Storage& storage = inputs.storages.back();
        for (int64_t i = 0; i < std::min(storage.size(), kPeriod); ++i) storage.set(i, elements[i]);
        storage.repeat_first(kPeriod);
        continue;
      }
      const std::vector<Element> elements = draw_contents(tensor, index % 4, draws_);
      if (tensor.layout == Layout{}) {
        for (int64_t i = 0; i < std::ssize(elements); ++i)
          inputs.storages.back().set(i, elements[i]);
      } else {
        for (int64_t i = 0; i < std::ssize(elements); ++i) inputs.set(index, i, elements[i]);
      }
    }
  }

  /// A threshold, bound or fill value matters most at the elements that equal it, or that are the
  /// whole numbers next to it.
  void plant_arguments() {
    constexpr uint64_t kKey = hash_text("near an argument");
    if (!model_.has_real_arguments || !draws_.chance(kKey, 50)) return;
    const auto numbers = values_where([](const Slot& slot, const Value& value) {
      const double number = value.number().value_or(0.1);
      // Another number would be rounded, and then lie to either side of itself.
      return slot.is_real() && std::fabs(number) < 64 && number * 4 == std::floor(number * 4);
    });
    for (const int index : numbers.empty() ? std::vector<int>() : passed_) {
      const SolvedTensor& tensor = solution_.tensors[index];
      const int64_t count = product(tensor.sizes);
      if (!tensor.takes_any_values() || tensor.is_derived() || tensor.bounds.any() || count == 0)
        continue;
      const uint64_t key = mix(kKey, tensor.key);
      // A redraw has the decisions of its case, and must still move these.
      const uint64_t bits = draws_.content_bits(key);
      for (int64_t i = 0, planted = draws_.between(key, 0, 2, 0); i < planted; ++i) {
        const uint64_t own = mix(bits, i);
        double number = numbers[own % numbers.size()]->number().value_or(0);
        if (mix(own, 1) % 4 == 0) number = -number;
        if (!is_inexact(tensor.dtype))
          number = mix(own, 2) % 2 == 0 ? std::floor(number) : std::ceil(number);
        if (number < 0 && is_unsigned(tensor.dtype)) continue;
        binding().set(index, draws_.between(mix(key, i + 1), 0, count - 1, i),
                      number_element(number + 0.0));
      }
    }
  }

  /// The factors are powers of two, so that the elements keep their ties.
  void spread(Magnitudes magnitudes) {
    const uint64_t key = key_of(Property::Extreme, hash_text("spread"));
    const double large = draws_.chance(key, 60) ? 256 : 32;
    for (const int index : passed_) {
      const SolvedTensor& tensor = solution_.tensors[index];
      if (!tensor.takes_any_values() || tensor.is_derived() || tensor.bounds.any() ||
          !is_inexact(tensor.dtype) || is_float8(tensor.dtype) || is_periodic(tensor))
        continue;
      Storage& storage = binding().storages[binding().tensors[index].storage];
      const uint64_t bits = draws_.content_bits(mix(key, tensor.key));
      for (int64_t i = 0; i < storage.size(); ++i) {
        static constexpr std::array kFactors{1.0 / 64, 1.0, 1.0, 1.0, 1.0 / 64, 64.0};
        const double factor =
            magnitudes == Magnitudes::Large ? large : kFactors.at(mix(bits, i) % kFactors.size());
        const Element was = storage.get(i);
        if (was.real != kSentinel.real)
          storage.set(i, number_element(was.real * factor, was.imag * factor));
      }
    }
  }

  /// A factor of zero may be meant to hide an operand that is not finite. Returns whether one of
  /// the arguments has become zero.
  bool zero_an_argument(Property special) {
    const uint64_t key = key_of(special, hash_text("zero"));
    const auto numbers = values_where([](const Slot& slot, const Value& value) {
      return slot.is_real() && value.number() && slot.constraint.values.empty();
    });
    if (recipe_.redraw > 0 || numbers.empty() || passed_.empty() ||
        (special != Property::Nan && special != Property::Inf) || !draws_.chance(key, 40))
      return false;
    Value& number = *numbers[draws_.pick(mix(key, 1), numbers.size())];
    number = number.is<double>() ? Value(0.0) : Value(int64_t{0});
    return true;
  }

  void plant(Property special) {
    const bool has_zero = zero_an_argument(special);
    const auto targets = values_where([&](const Slot& slot, const Value& value) {
      if (const auto* ref = value.get_if<TensorRef>()) {
        const SolvedTensor& tensor = solution_.tensors[ref->index];
        return tensor.takes_any_values() && !tensor.is_derived() && product(tensor.sizes) > 0 &&
               special_value(special, tensor.dtype, 0);
      }
      // Another scalar would need another graph, which a redraw is there to save.
      return recipe_.redraw == 0 && !has_zero && slot.is_real() && value.number() &&
             slot.constraint.values.empty();
    });
    on_some(special, targets, [&](Value* target, uint64_t key) {
      const auto* ref = target->get_if<TensorRef>();
      const DType dtype = ref != nullptr ? binding().dtype(ref->index)
                          : target->is<double>() || is_inexact(solution_.dtype) ? DType::Float32
                                                                                : solution_.dtype;
      const auto value = [&](int64_t i) {
        return special_value(special, dtype,
                             draws_.pick(mix(key, 2 * i), recipe_.redraw > 0 ? 16 : 8));
      };
      if (ref == nullptr) {
        if (const auto number = value(0))
          *target = is_inexact(dtype) ? Value(number->real) : Value(number->integer);
        return;
      }
      const int64_t count = binding().tensors[ref->index].geometry.numel();
      // A redraw must reach both the full vectors and the tail of a compiled loop.
      const int64_t most = recipe_.redraw > 0 ? std::clamp<int64_t>(count / 2, 4, 64) : 4;
      const int64_t how_many =
          draws_.between(mix(key, hash_text("count")), 1, std::min(count, most), 1);
      for (int64_t i = 0; i < how_many; ++i) {
        binding().set(ref->index, draws_.between(mix(key, (2 * i) + 1), 0, count - 1, i),
                      value(i).value_or(Element{}));
      }
    });
  }

  void add_call() {
    for (size_t i = 0; i < model_.argument_count(); ++i) {
      auto& value = solution_.values[i];
      const auto* ref = value ? value->get_if<TensorRef>() : nullptr;
      if (ref == nullptr) continue;
      const SolvedTensor& tensor = solution_.tensors[ref->index];
      const ShapeRule& rule = tensor.slot->constraint.shape;
      if (model_.slots[i].parameter.type.base == BaseType::Storage) {
        value = StorageRef{binding().tensors[ref->index].storage};
      } else if (tensor.is_derived()) {
        const uint64_t seed = draws_.chance(tensor.key, 90) ? draws_.content_bits(tensor.key) : 0;
        draft_.pending.push_back(
            {rule.result ? Pending::Source::ForwardResult : Pending::Source::LikeForward,
             static_cast<int>(i), rule.result.value_or(rule.like_result.value_or(0)),
             model_.slots[i].parameter.type.list, tensor.dtype_change, tensor.shape_change,
             tensor.layout, -1, Sharing::Same, seed});
      }
    }
    const Schema& schema = model_.spec.schema;
    const Call& call =
        draft_.program.calls.emplace_back(make_call(schema, model_.spec.name, solution_.values));
    for (Pending& pending : draft_.pending) {
      pending.argument = static_cast<int>(std::ranges::find(call.arguments,
                                                            schema.arguments[pending.argument].name,
                                                            &Argument::name) -
                                          call.arguments.begin());
    }
    draft_.forward = std::move(solution_.forward);
  }

  void overlap(Sharing sharing) {
    std::vector<int> hosts;
    std::ranges::copy_if(passed_, std::back_inserter(hosts),
                         [&](int i) { return !solution_.tensors[i].is_derived(); });
    if (hosts.empty()) return;
    const uint64_t key = key_of(Property::Overlap);
    const int host = hosts[draws_.pick(key, hosts.size())];
    std::erase_if(hosts, [&](int i) {
      const SolvedTensor& tensor = solution_.tensors[i];
      return i == host || tensor.dtype != solution_.tensors[host].dtype ||
             (sharing != Sharing::Disjoint && !tensor.takes_any_values());
    });
    const bool has_out = model_.spec.schema.has_out();
    // Tensors that share a storage are mostly slices of a larger one.
    if (sharing != Sharing::Identical && draws_.chance(mix(key, 3), 50)) {
      Storage& storage = binding().storages[binding().tensors[host].storage];
      storage.grow(storage.size() + 2, kSentinel);
    }
    if (model_.spec.schema.writes() && sharing != Sharing::Disjoint) solution_.meant_valid = false;
    if (has_out && (hosts.empty() || !draws_.chance(mix(key, 1), 20))) {
      draft_.pending[0].share_with = host;
      draft_.pending[0].sharing = sharing;
    } else if (!hosts.empty()) {
      share_storage(draft_.program, hosts[draws_.pick(mix(key, 2), hosts.size())], host, sharing);
    }
  }

  void add_rules() {
    Rules& rules = draft_.program.rules;
    rules.results = std::move(solution_.results);
    rules.random = model_.random;
    // With another dtype, an argument is no longer what the forward call had.
    rules.invalid = recipe_.has(Property::Invalid) || recipe_.has(Property::InPlaceShape) ||
                    (draft_.forward && recipe_.has(Property::MixedDType));
    rules.addresses_storage = model_.addresses_storage;
    rules.sums = model_.sums;
    rules.formula = solution_.formula;
    if (recipe_.is_symbolic()) rules.shapes = Shapes::Dynamic;
    set_mode(recipe_, rules);
    // Which random number lands in which element depends on the destination's layout and dtype.
    const bool moves_random_numbers = std::ranges::any_of(recipe_.traits, [](const Trait& trait) {
      using enum Property;
      return is_arrangement(trait.property) ||
             std::ranges::count(std::array{OutDType, OutShape, Overlap, MixedDType},
                                trait.property) > 0;
    });
    if (!model_.random || !moves_random_numbers) return;
    if (rules.results.empty()) rules.results = {Determined::InDistribution};
    for (Determined& rule : rules.results) {
      if (has_compared_values(rule)) rule = Determined::InDistribution;
    }
  }

  const OpModel& model_;
  const Recipe& recipe_;
  Solution& solution_;
  Draws& draws_;
  std::vector<int> passed_;
  Draft draft_;
};

}  // namespace

void set_mode(const Recipe& recipe, Rules& rules) {
  rules.autocast = recipe.has(Property::Autocast);
  rules.threads = recipe.has(Property::Threads) ? kSeveralThreads
                  : recipe.has(Property::Huge)  ? 1
                                                : 0;
  rules.grad_mode = recipe.has(Property::InferenceMode) ? GradMode::Inference
                    : recipe.has(Property::NoGrad)      ? GradMode::NoGrad
                                                        : GradMode::Usual;
}

Draft assemble(const OpModel& model, const Recipe& recipe, Solution& solution, Draws& draws) {
  return Assembler(model, recipe, solution, draws).run();
}

}  // namespace opconform
