#include "generators/graphs/graph_catalog.h"

#include <algorithm>

#include "core/facts/facts.h"

namespace opconform {
namespace {

/// An op that gives tensors, or writes its first argument, from the values of its arguments alone.
bool suits_graphs(const OpModel& model) {
  const Schema& schema = model.spec.schema;
  const auto written = std::ranges::count_if(schema.arguments, &Parameter::written);
  const auto is_tensor = [](const Parameter& one) { return one.type.base == BaseType::Tensor; };
  return !model.spec.forward && !schema.changes_metadata && !schema.has_out() && !model.random &&
         !model.addresses_storage && std::ranges::all_of(schema.results, is_tensor) &&
         (written == 0
              ? !schema.results.empty()
              : written == 1 && schema.arguments[0].written && !schema.arguments[0].type.list);
}

}  // namespace

GraphCatalog::GraphCatalog(const std::vector<const OpSpec*>& database,
                           const std::vector<const OpSpec*>& chosen_ops) {
  for (const auto* ops : {&database, &chosen_ops}) {
    for (const OpSpec* op : *ops) {
      if (!op->skip.empty() || models_.contains(op->name)) continue;
      if (OpModel model(*op); suits_graphs(model)) models_.emplace(op->name, std::move(model));
    }
  }
  const auto add = [&](const std::vector<std::string>& names, Ops& ops) {
    for (const std::string& name : names) {
      if (const OpModel* model = find("aten::" + name)) ops.push_back(model);
    }
  };
  add(facts().sampling.commonest, commonest);
  std::ranges::copy_if(
      commonest, std::back_inserter(commonest_with_integers), [](const OpModel* op) {
        return std::ranges::any_of(op->spec.schema.arguments, [](const Parameter& one) {
          return one.type.base == BaseType::Int;
        });
      });
  add(facts().sampling.common, common = commonest);
  for (const OpModel* op : common) {
    if (op->tensor_inputs == 0) factories.push_back(op);
    if (op->spec.schema.pointwise && !op->spec.schema.writes() && op->tensor_inputs == 2 &&
        op->slots[1].takes_any_number())
      arithmetic.push_back(op);
  }
  add(facts().sampling.glue, glue);
  add(facts().sampling.approximate, approximate);
  add(facts().sampling.selecting, selecting);
  for (const auto& [name, model] : models_) {
    if (!is_private(model.spec)) all.push_back(&model);
  }
  std::map<std::string, Ops> by_name;
  for (const OpSpec* op : chosen_ops) {
    if (const OpModel* model = find(op->name)) by_name[op->schema.name.name].push_back(model);
  }
  for (auto& [name, overloads] : by_name) chosen.push_back(std::move(overloads));
}

const OpModel* GraphCatalog::find(const std::string& op) const {
  const auto found = models_.find(op);
  return found == models_.end() ? nullptr : &found->second;
}

bool GraphCatalog::takes_any_values(const Call& call) const {
  const OpModel* model = find(call.op);
  return model != nullptr && model->spec.results.empty() &&
         std::ranges::all_of(model->slots, [](const Slot& slot) {
           return !slot.is_tensor() || slot.constraint.values.allows_all();
         });
}

}  // namespace opconform
