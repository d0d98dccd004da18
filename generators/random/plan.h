#pragma once

#include <vector>

namespace opconform {

/// The tensors of a program have names that outlast the dropping of steps: the inputs are those
/// below this number, and a result has the name of its step.
inline constexpr int kMostInputs = 3;
inline constexpr int kNoTensor = -1;

/// A call with several results gives a second one the name after its own.
inline constexpr int kNamesPerStep = 2;

/// One call of a program. Its arguments are drawn when the program is built.
struct Step {
  int name = 0;
  int form = 0;  ///< An index into the StepCatalog.
  int source = 0;
  int other = kNoTensor;  ///< A second operand, for a form that can use one.
  bool operator==(const Step&) const = default;
};

/// The outline of a view and mutation program. Any part may be dropped and what is left still
/// builds, so minimising cannot make a program invalid or undefined.
struct Plan {
  int inputs = 0;
  std::vector<Step> steps = {};
  std::vector<int> returned = {};
  std::vector<int> variations = {};  ///< For each binding. Equal numbers give equal bindings.
  bool compiled = false;             ///< It may have the steps that only a compiler is held to.
  bool tangents = false;             ///< The inputs get tangents, for forward AD.
  bool operator==(const Plan&) const = default;
};

}  // namespace opconform
