#pragma once

#include "core/case/case.h"
#include "core/case/observation.h"

namespace opconform {

/// What the schema of an op commits it to.
enum class Promise : uint8_t {
  Nothing,    ///< It is PyTorch's own, of which the compilers know more than the schemas say.
  Composite,  ///< Nor does this, since it stands for the ops that it calls.
  Writes,     ///< It writes only the arguments that are marked so,
  Results     ///< and returns only new tensors.
};

/// The ways to run a case, as judging and resolving need them. The worker gives them PyTorch;
/// tests give them anything.
class Sides {
 public:
  Sides() = default;
  Sides(const Sides&) = delete;
  Sides& operator=(const Sides&) = delete;
  virtual ~Sides() = default;

  /// Runs eager. Memory that it allocates starts as the `poison`th of a few patterns.
  virtual Observation reference(const Case& program, const Binding& binding, int poison) = 0;

  /// Runs eager on the CPU, which has float64 even if the device under test does not.
  virtual Observation arbiter(const Case& program, const Binding& binding) {
    return reference(program, binding, 0);
  }

  virtual Observation subject(const Case& program, const Binding& binding) = 0;

  /// The overload that returns what this call writes to `out=` tensors; or "".
  virtual std::string functional_form_of(const Call& /*call*/) { return ""; }

  virtual Promise promise_of(const Call& /*call*/) { return Promise::Nothing; }
};

}  // namespace opconform
