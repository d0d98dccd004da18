#include "runners/worker/floor.h"

#include <ATen/FunctionalTensorWrapper.h>

#include <chrono>

#include "runners/worker/dispatch.h"
#include "runners/worker/errors.h"
#include "runners/worker/guarded_allocator.h"

namespace opconform {
namespace {

double time_call(const Case& program, const Frame& frame) {
  const std::function<void()> call = prepare_call(program.calls[0], frame);
  const auto start = std::chrono::steady_clock::now();
  try {
    call();
  } catch (const std::exception&) {
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
    current_error();
    return spent.count();
  }
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace

double floor_seconds(const Case& program) {
  const Unguarded plain_memory;
  Frame eager(program.bindings[0], c10::kCPU);
  eager.make_views();
  const double seconds = time_call(program, eager);
  Frame wrapped(program.bindings[0], c10::kCPU);
  for (at::Tensor& root : wrapped.roots)
    root = at::functionalization::impl::to_functional_tensor(root);
  const at::functionalization::impl::FunctionalizationReapplyViewsGuard views(true);
  const c10::impl::IncludeDispatchKeyGuard key(c10::DispatchKey::Functionalize);
  wrapped.make_views();
  return seconds + time_call(program, wrapped);
}

}  // namespace opconform
