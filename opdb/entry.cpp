#include "opdb/entry.h"

namespace opconform {

void Constraint::for_each_expression(const std::function<void(const Expr&)>& visit) const {
  for (const auto* single : {&shape.shape, &shape.broadcasts_to, &dtype.computed, &values.value,
                             &values.dim_of, &present}) {
    if (*single) visit(**single);
  }
  for (const auto* bound : {&values.low, &values.high}) {
    if (*bound) visit((*bound)->limit);
  }
  for (const auto* interval : {&shape.rank, &values.draw, &length}) {
    if (!*interval) continue;
    visit((*interval)->low);
    if (const auto& high = (*interval)->high) visit(*high);
  }
}

void Constraint::inherit(const Constraint& base) {
  if (shape.empty()) shape = base.shape;
  if (dtype.empty()) dtype = base.dtype;
  if (values.empty()) values = base.values;
  if (!length) length = base.length;
  if (!present) present = base.present;
  if (!python_scalar) python_scalar = base.python_scalar;
  if (!on_cpu) on_cpu = base.on_cpu;
  if (!differentiable) differentiable = base.differentiable;
  if (!unchecked) unchecked = base.unchecked;
}

void Entry::inherit(const Entry& family) {
  if (dtypes.empty()) dtypes = family.dtypes;
  for (const auto& [name, constraint] : family.constraints) {
    const auto [own, is_new] = constraints.emplace(name, constraint);
    if (is_new) {
      own->second.inherited = true;
    } else {
      own->second.inherit(constraint);
    }
  }
  if (!forward) forward = family.forward;
  if (outputs.empty()) outputs = family.outputs;
  if (!gradient) gradient = family.gradient;
  if (!promotes) promotes = family.promotes;
  if (!random) random = family.random;
  if (!sums) sums = family.sums;
  if (!addresses_storage) addresses_storage = family.addresses_storage;
  control |= family.control;
  if (python.empty()) python = family.python;
  if (skip.empty()) skip = family.skip;
}

}  // namespace opconform
