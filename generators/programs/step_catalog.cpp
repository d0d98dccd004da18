#include "generators/programs/step_catalog.h"

#include <algorithm>

namespace opconform {

StepKind StepCatalog::Item::role() const {
  if (form.kind == StepKind::Database)
    return op->schema.writes() ? StepKind::Write : StepKind::Read;
  return form.kind == StepKind::Metadata ? StepKind::View : form.kind;
}

StepCatalog::StepCatalog(const Catalog& catalog, const std::vector<const OpSpec*>& database) {
  for (const auto forms :
       {view_forms(), reshaping_forms(), splitting_forms(), arithmetic_forms()}) {
    for (const StepForm& form : forms) {
      const auto op = std::ranges::find(catalog.ops(), form.op, &OpSpec::name);
      if (op != catalog.ops().end()) add(form, *op);
    }
  }
  for (const OpSpec* op : database) {
    // Most ops only read, and it is the writes that functionalization has to get right.
    const int weight = op->schema.writes() ? 3 : 1;
    if (find(op->name) < 0 && suits_programs(*op))
      add({op->name, StepKind::Database, Spelling::Op, database_step, weight}, *op);
  }
}

void StepCatalog::add(const StepForm& form, const OpSpec& op) {
  const auto index = static_cast<int>(items_.size());
  items_.push_back({form, &op});
  by_op_[op.name] = index;
  auto& indices = weighted_.at(static_cast<size_t>(form.kind));
  indices.insert(indices.end(), form.weight, index);
  if (form.kind != StepKind::Database || op.schema.writes() || op.schema.pointwise) return;
  // Functionalization makes one of these from each write to a view.
  constexpr int kWeightOfScatters = 10;
  updates_.insert(updates_.end(),
                  op.schema.name.name.ends_with("_scatter") ? kWeightOfScatters
                  : op.has_in_place_form                    ? 1
                                                            : 0,
                  index);
}

int StepCatalog::find(std::string_view op) const {
  const auto found = by_op_.find(op);
  return found == by_op_.end() ? -1 : found->second;
}

}  // namespace opconform
