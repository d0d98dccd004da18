#include "generators/examples/example_entry.h"

#include <algorithm>

#include "core/source/python_literal.h"
#include "core/util/text.h"
#include "generators/examples/filling.h"

namespace opconform {
namespace {

using Words = std::vector<std::string>;

std::string bracketed(const Words& items) { return "[" + join(items, ", ") + "]"; }

/// Both YAML and its expressions take it as it is.
std::string constant_text(const Value& value) {
  if (const auto* list = value.get_if<List>()) {
    Words items;
    for (const Value& item : *list) items.push_back(constant_text(item));
    return bracketed(items);
  }
  const std::string text = python_literal(value);
  const size_t name = value.is<std::string>() ? std::string::npos : text.find("torch.");
  return name == std::string::npos ? text : text.substr(0, name) + text.substr(name + 6);
}

class EntryWriter {
 public:
  EntryWriter(const Study& study, const Studied& studied, const Freedom& freedom)
      : study_(study), basis_(studied.basis), freedom_(freedom) {}

  std::string run() && {
    const OpSpec& op = study_.model->spec;
    const Words variables = name_sizes();
    Words arguments;
    for (size_t slot = 0; slot < basis_.values().size(); ++slot) {
      const Parameter& parameter = study_.model->slots[slot].parameter;
      const auto& value = basis_.values()[slot];
      const std::string rule = value && !parameter.is_out ? rule_for(slot, *value) : "";
      if (!rule.empty()) arguments.push_back(parameter.name + ": " + rule);
    }
    const auto section = [](const std::string& key, const Words& lines) {
      return lines.empty() ? "" : "    " + key + ":\n      " + join(lines, "\n      ") + "\n";
    };
    return "  # " + one_line(op.schema.text, 2000) + "\n  - name: " + op.name +
           (op.schema.name.overload.empty() ? ".default" : "") + "\n" +
           (main_dtype() ? "    dtypes: " + dtypes_for(*main_dtype()) + "\n" : "") +
           (study_.habits.random ? "    random: true\n" : "") + "    sums: true\n" +
           section("vars", variables) + section("args", arguments);
  }

 private:
  std::optional<DType> main_dtype() const {
    const auto& tensors = basis_.tensors();
    const auto found = std::ranges::find_if(tensors, is_inexact, &GivenTensor::dtype);
    return found != tensors.end() ? std::optional(found->dtype()) : std::nullopt;
  }

  std::string dtypes_for(DType own) const {
    Words names{std::string(dtype_name(own))};
    for (const Cast& cast : freedom_.casts) {
      if (cast.from == own && cast.except < 0) names.emplace_back(dtype_name(cast.to));
    }
    return bracketed(names);
  }

  /// An integer tensor may be an index, so beside one no size goes below the example's.
  Words name_sizes() {
    const bool has_indices = std::ranges::any_of(basis_.tensors(), [](const GivenTensor& tensor) {
      return is_integer(tensor.dtype()) && tensor.high > 0;
    });
    Words variables;
    for (const Move& move : freedom_.moves) {
      const auto is_named = [&](Quantity member) { return expressions_.contains(member); };
      std::string name = "n" + std::to_string(variables.size());
      while (study_.model->spec.schema.find(name) != nullptr) name += '_';
      Words values;
      for (const int64_t value : move.ordinary) {
        if (!has_indices || keeps_ranges(move, value)) values.push_back(std::to_string(value));
      }
      if (values.size() < 2 || std::ranges::any_of(move.members, is_named)) continue;
      const bool is_any =
          !has_indices && move.may_be_empty && move.ordinary[0] == move.step && !move.large.empty();
      variables.push_back(
          name + ": " +
          (is_any ? (move.step > 1 ? std::to_string(move.step) + " * " : "") + "new_size()"
                  : "{one_of: " + bracketed(values) + "}"));
      for (const Quantity member : move.members) {
        const int64_t was = value_after(member, freedom_.base);
        expressions_[member] =
            was == move.usual       ? name
            : was % move.usual == 0 ? std::to_string(was / move.usual) + " * " + name
            : move.usual % was == 0 ? name + " // " + std::to_string(move.usual / was)
                                    : name + (was > move.usual ? " + 1" : " - 1");
      }
    }
    return variables;
  }

  bool keeps_ranges(const Move& move, int64_t value) const {
    Resizing resizing = freedom_.base;
    move.apply(value, freedom_.base, resizing);
    for (int t = 0; t < std::ssize(basis_.tensors()); ++t) {
      const GivenTensor& tensor = basis_.tensors()[t];
      if (is_integer(tensor.dtype()) &&
          (basis_.highest(t, resizing) < basis_.highest(t, freedom_.base) ||
           (product(basis_.sizes_of(t, resizing)) != product(basis_.sizes_of(t, freedom_.base)) &&
            (tensor.sorted || !study_.habits.repeatable.contains(basis_.described(t).name)))))
        return false;
    }
    return true;
  }

  std::string text_of(Quantity quantity) const {
    const auto found = expressions_.find(quantity);
    return found != expressions_.end() ? found->second
                                       : std::to_string(value_after(quantity, freedom_.base));
  }

  std::string shape_of(int t) const {
    Words sizes;
    for (size_t d = 0; d < basis_.tensors()[t].geometry.sizes.size(); ++d) {
      const auto quantity = basis_.quantity_at(t, d);
      sizes.push_back(quantity ? text_of(*quantity)
                               : std::to_string(basis_.tensors()[t].geometry.sizes[d]));
    }
    return bracketed(sizes);
  }

  Words keys_of_tensor(int t) const {
    const GivenTensor& tensor = basis_.tensors()[t];
    const std::string& name = basis_.described(t).name;
    Words keys;
    if (tensor.dtype() != main_dtype()) keys.push_back("dtype: " + dtypes_for(tensor.dtype()));
    constexpr int64_t kShortList = 64;
    if (is_integer(tensor.dtype())) {
      if (total_of(tensor) > 0 && tensor.sorted && tensor.values.size() <= kShortList &&
          freedom_.base.empty()) {
        List elements;
        for (int64_t i = 0; i < tensor.values.size(); ++i)
          elements.emplace_back(tensor.values.get(i).integer);
        keys.push_back("value: " + constant_text(elements));
        return keys;
      }
      const int64_t high = basis_.highest(t, freedom_.base);
      keys.push_back("draw: " + list_text(Dims{high >= 0 && element_size(tensor.dtype()) > 2
                                                   ? std::max<int64_t>(tensor.low, 0)
                                                   : tensor.low,
                                               high}));
      Words structure;
      if (tensor.sorted && tensor.geometry.numel() > 2) structure.emplace_back("sorted");
      if (tensor.distinct && !study_.habits.repeatable.contains(name))
        structure.emplace_back("distinct");
      if (!structure.empty()) keys.push_back("values: " + bracketed(structure));
    } else if (is_floating(tensor.dtype()) && !study_.habits.sturdy.contains(name)) {
      keys.insert(keys.end(), {"range: [0, 0.99]", "unchecked: true"});
    } else if (is_floating(tensor.dtype()) && is_never_negative(tensor)) {
      keys.emplace_back("draw: [0.1, 2]");
    }
    return keys;
  }

  std::string rule_for(size_t slot, const Value& value) const {
    const Type& type = study_.model->slots[slot].parameter.type;
    List choices{value};
    for (const Alternative& other : freedom_.arguments) {
      if (other.slot == slot) choices.push_back(other.value);
    }
    Words shapes;
    Words keys;
    for_each_leaf(value, [&](const Value& leaf) {
      const auto* ref = leaf.get_if<TensorRef>();
      shapes.push_back(ref != nullptr ? shape_of(ref->index) : "[]");
      if (ref != nullptr && keys.empty()) keys = keys_of_tensor(ref->index);
    });
    if (type.base == BaseType::Tensor && !value.is<None>() && !value.number()) {
      keys.insert(keys.begin(), type.list ? "length: " + std::to_string(shapes.size()) +
                                                ", shape: \"" + bracketed(shapes) + "[i]\""
                                          : "shape: " + shapes[0]);
      if (type.optional && choices.size() == 1) keys.emplace_back("present: true");
      return "{" + join(keys, ", ") + "}";
    }
    if (type.base == BaseType::Device || type.base == BaseType::Generator) return "";
    if (choices.size() > 1 || value.is<std::string>())
      return "{one_of: " + constant_text(choices) + "}";
    if (type.base != BaseType::Int || basis_.is_dimension(slot) || value.is<None>())
      return value == main_dtype() ? "dtype()" : constant_text(value);
    Words items;
    for_each_leaf(value, [&](const Value& leaf) {
      items.push_back(leaf.is<int64_t>() ? text_of({false, *leaf.get_if<int64_t>()}) : "None");
    });
    return value.is<List>() ? bracketed(items) : items[0];
  }

  const Study& study_;
  const Basis& basis_;
  const Freedom& freedom_;
  std::map<Quantity, std::string> expressions_;
};

}  // namespace

std::string learnt_entries(std::span<const Study* const> studies) {
  std::string entries;
  std::string others;
  for (const Study* study : studies) {
    const auto first = std::ranges::find_if(
        study->examples, [](const Studied& one) { return one.freedom.has_value(); });
    if (const Freedom* freedom =
            first != study->examples.end() && first->freedom ? &*first->freedom : nullptr) {
      entries += EntryWriter(*study, *first, *freedom).run();
    } else {
      others +=
          "# " + study->model->spec.name + ": " +
          (study->obstacle.empty() ? "eager does not run its example soundly" : study->obstacle) +
          "\n";
    }
  }
  return "format: 1\n" + others + (entries.empty() ? "ops: []\n" : "ops:\n" + entries);
}

}  // namespace opconform
