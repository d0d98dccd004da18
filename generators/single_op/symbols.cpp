#include "generators/single_op/symbols.h"

#include <algorithm>

namespace opconform {
namespace {

bool unify_values(const std::vector<Value*>& values, std::span<Binding* const> bindings,
                  bool symbols_allowed) {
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
      if (!unify_values(items, bindings, symbols_allowed)) return false;
    }
    return true;
  }
  if (!symbols_allowed || !all([](const Value* value) { return value->is<int64_t>(); }))
    return false;
  for (size_t i = 0; i < bindings.size(); ++i)
    bindings[i]->symbols.push_back(*values[i]->get_if<int64_t>());
  *values[0] = SymbolRef{static_cast<int>(bindings[0]->symbols.size()) - 1};
  return true;
}

/// The one case that has the bindings of all `parts`, if there is one.
std::optional<Case> joined(const std::vector<const Case*>& parts) {
  Case whole = *parts[0];
  for (const Case* part : std::span(parts).subspan(1)) {
    if (part->rules != whole.rules ||
        !std::ranges::equal(part->bindings[0].tensors, whole.bindings[0].tensors, {}, &Tensor::name,
                            &Tensor::name))
      return std::nullopt;
    whole.calls.push_back(part->calls[0]);
    whole.bindings.push_back(part->bindings[0]);
  }
  std::vector<Binding*> bindings;
  for (Binding& binding : whole.bindings) bindings.push_back(&binding);
  if (!unify(whole.calls, bindings, true)) return std::nullopt;
  whole.calls.resize(1);
  return whole;
}

}  // namespace

bool unify(std::span<Call> calls, std::span<Binding* const> bindings, bool symbols_allowed) {
  for (const Call& call : calls) {
    if (!std::ranges::equal(call.arguments, calls[0].arguments, {}, &Argument::name,
                            &Argument::name))
      return false;
  }
  for (size_t i = 0; i < calls[0].arguments.size(); ++i) {
    std::vector<Value*> values;
    for (Call& call : calls) values.push_back(&call.arguments[i].value);
    if (!unify_values(values, bindings, symbols_allowed)) return false;
  }
  return true;
}

void add_bindings(Case& program, std::span<const Case> variants) {
  const Case first = program;
  std::vector<const Case*> parts{&first};
  for (const Case& variant : variants) {
    parts.push_back(&variant);
    auto whole = joined(parts);
    const auto is_like_last = [&](const Binding& binding) {
      return binding.is_laid_out_like(whole->bindings.back());
    };
    if (whole && std::ranges::count_if(whole->bindings, is_like_last) == 1) {
      program = std::move(*whole);
    } else {
      parts.pop_back();
    }
  }
}

}  // namespace opconform
