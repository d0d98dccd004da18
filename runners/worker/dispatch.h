#pragma once

#include "core/oracle/sides.h"
#include "runners/worker/frame.h"

namespace c10 {
class OperatorHandle;
}  // namespace c10

namespace opconform {

/// Makes the calls of a case through the boxed dispatcher, and gives what the case returns in
/// `result`, or else what an op raised.
/// Throws InputError if a call does not fit this PyTorch's schemas.
std::optional<Raised> make_calls(const Case& program, const Frame& frame, c10::IValue& result);

/// One call with its arguments built, to be made once.
std::function<void()> prepare_call(const Call& call, const Frame& frame);

/// Starts the default generators of the CPU and `device` from one seed, if the case draws from
/// them.
void seed_generators(const Case& program, c10::Device device);

/// Runs a case on `device` with nothing in between.
Observation run_plainly(const Case& program, const Binding& binding, c10::Device device);

/// If the op has none, PyTorch only warns that its gradients may be wrong.
bool has_autograd_kernel(const Call& call);

/// Whether the op has no kernel but one that calls other ops.
bool is_composite(const c10::OperatorHandle& op);

/// As `Sides::functional_form_of`.
std::string functional_form(const Call& call);

Promise promise_of_op(const std::string& name);

}  // namespace opconform
