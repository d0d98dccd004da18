#include "generators/constraints/solution.h"

#include <algorithm>
#include <cmath>

namespace opconform {

std::pair<double, double> Bounds::interval(double reach) const {
  if (draw && std::max(low, draw->first) <= std::min(high, draw->second)) {
    return {std::max(low, draw->first), std::min(high, draw->second)};
  }
  if (low == -kNone && high == kNone) return {-reach, reach};
  return {low == -kNone ? high - reach : low, high == kNone ? low + reach : high};
}

std::pair<int64_t, int64_t> Bounds::integers(double reach) const {
  const auto [from, to] = interval(reach);
  const auto whole = [](double number) {
    return static_cast<int64_t>(std::fmin(std::fmax(number, -4e18), 4e18));
  };
  return {whole(low_open && from == low ? std::floor(from) + 1 : std::ceil(from)),
          whole(high_open && to == high ? std::ceil(to) - 1 : std::floor(to))};
}

double Bounds::beyond(bool above, bool whole) const {
  const double limit = above ? high : low;
  if ((above ? high_open : low_open) && (!whole || limit == std::floor(limit))) return limit;
  if (whole) return above ? std::floor(limit) + 1 : std::ceil(limit) - 1;
  return limit + (above ? 0.5 : -0.5);
}

bool Bounds::admits(double number) const {
  return (low_open ? number > low : number >= low) && (high_open ? number < high : number <= high);
}

int Solution::first_tensor() const {
  const std::optional<Value>& first = values.at(0);
  if (!first) return -1;
  const auto* list = first->get_if<List>();
  const auto* tensor =
      (list != nullptr && !list->empty() ? list->front() : *first).get_if<TensorRef>();
  return tensor != nullptr ? tensor->index : -1;
}

std::vector<int> Solution::passed_tensors(const OpModel& model) const {
  std::vector<int> passed;
  for (size_t i = 0; i < model.argument_count(); ++i) {
    const auto& value = values[i];
    if (!value || model.slots[i].parameter.type.base != BaseType::Tensor) continue;
    for_each_leaf(*value, [&](const Value& leaf) {
      if (const auto* ref = leaf.get_if<TensorRef>()) passed.push_back(ref->index);
    });
  }
  return passed;
}

}  // namespace opconform
