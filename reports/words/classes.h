#pragma once

#include <span>
#include <string_view>

#include "core/results/report.h"

namespace opconform {

/// A sort of cause, by what it does to a user. The long tail of a report folds into these.
struct HarmClass {
  std::string_view name;
  std::string_view label;
};

/// Worst first.
std::span<const HarmClass> harm_classes();

const HarmClass& class_of(const Finding& finding);

/// Whether a program could meet it: in eager, or through a public function such as `torch.compile`.
bool is_met_by_programs(const Finding& finding);

}  // namespace opconform
