#pragma once

// The kinds of step that programs are made of.

#include <span>
#include <string_view>

#include "generators/programs/step_builder.h"

namespace opconform {

enum class StepKind : uint8_t {
  View,      ///< Its result aliases its operand, always or sometimes.
  Metadata,  ///< It changes the sizes, strides or storage of its operand in place.
  Write,
  Read,
  Database  ///< Its arguments come from its entry.
};

struct StepForm {
  std::string_view op;
  StepKind kind;
  Spelling spelling;
  bool (*make)(StepBuilder& builder);
  int weight = 1;
};

/// The write that minimising tries in place of any other.
inline constexpr std::string_view kPlainWrite = "aten::add_.Tensor";

/// The trigger of the view that it tries in place of any other.
inline constexpr std::string_view kAnyView = "view:alias";

/// The read that takes each element from another place, so that it cannot be done in place.
inline constexpr std::string_view kRearrangingRead = "aten::flip";

std::span<const StepForm> view_forms();
std::span<const StepForm> reshaping_forms();
std::span<const StepForm> splitting_forms();
std::span<const StepForm> arithmetic_forms();

/// Whether `database_move` can ever make a step with this op.
bool suits_programs(const OpSpec& op);
bool database_step(StepBuilder& builder);

}  // namespace opconform
