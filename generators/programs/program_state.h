#pragma once

#include <map>
#include <vector>

#include "core/case/case.h"
#include "generators/random/recipe.h"

namespace opconform {

/// A tensor of a program, as the generator predicts it.
struct Live {
  Value ref;
  int memory = 0;
  DType dtype = DType::Float32;
  Geometry geometry;
  /// PyTorch does not support writes through a view whose windows overlap, nor through its views.
  bool writable = true;
  /// It may be the very object that another name has, so its metadata must stay as it is.
  bool has_twin = false;
  /// A database op made it. Its dtype is unknown, and it may or may not be that op's first operand,
  /// whose place it has here. Unless it `keeps_shape`, it can only be returned.
  bool opaque = false;
  bool keeps_shape = false;

  /// Whether a write to this may go with a read of `read`, whatever the order of the elements.
  bool can_be_written_from(const Live& read, bool elementwise) const;
};

struct Memory {
  bool is_input = false;
  bool written = false;
  /// No rounding has touched it, so its bits are the same whichever kernels ran.
  bool exact = true;
  int64_t whole = 0;  ///< Its elements, if it began as one contiguous tensor.
};

/// The state of a program under one of its bindings.
struct ProgramState {
  int variation = 0;
  Binding binding;
  std::map<int, Live> tensors;  ///< By name.
  std::vector<Memory> memories;
};

/// A state with the inputs of the recipe's plan, laid out as its traits say.
ProgramState initial_state(const Recipe& recipe, int variation, Draws& draws);

}  // namespace opconform
