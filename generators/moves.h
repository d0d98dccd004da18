#pragma once

// The kinds of step that programs are made of.

#include <span>
#include <string_view>

#include "generators/turn.h"

namespace opconform {

enum class MoveKind : uint8_t {
  View,      ///< Its result aliases its operand, always or sometimes.
  Metadata,  ///< It changes the sizes, strides or storage of its operand in place.
  Write,
  Read,
  Database  ///< Its arguments come from its entry.
};

struct Move {
  std::string_view op;
  MoveKind kind;
  Spelling spelling;
  bool (*make)(Turn& turn);
  int weight = 1;
};

/// The write that minimising tries in place of any other.
inline constexpr std::string_view kPlainWrite = "aten::add_.Tensor";

/// The trigger of the view that it tries in place of any other.
inline constexpr std::string_view kAnyView = "view:alias";

/// The read that takes each element from another place, so that it cannot be done in place.
inline constexpr std::string_view kRearrangingRead = "aten::flip";

std::span<const Move> view_moves();
std::span<const Move> reshaping_moves();
std::span<const Move> splitting_moves();
std::span<const Move> arithmetic_moves();

/// Whether `database_move` can ever make a step with this op.
bool suits_programs(const OpSpec& op);
bool database_move(Turn& turn);

}  // namespace opconform
