// `functionalize` and `functionalize_copy`: the C++ Functionalize dispatch key.

#include <ATen/FunctionalTensorWrapper.h>

#include "runners/worker/dispatch.h"
#include "runners/worker/errors.h"
#include "runners/worker/executor.h"

namespace opconform {
namespace {

namespace functional = at::functionalization::impl;

void sync_all(const c10::IValue& value) {
  if (value.isTensor() && value.toTensor().defined()) functional::sync(value.toTensor());
  if (!value.isList() && !value.isTuple()) return;
  for (const c10::IValue& item :
       value.isList() ? value.toListRef() : value.toTupleRef().elements().asArrayRef()) {
    sync_all(item);
  }
}

class Functionalize final : public Executor {
 public:
  Functionalize(c10::Device device, bool keep_views) : device_(device), keep_views_(keep_views) {}

  Observation run(const Case& program, const Binding& binding) override {
    Frame frame(binding, device_);
    for (int s = 0; s < std::ssize(frame.roots); ++s) {
      if (binding.users(s) > 0) frame.roots[s] = functional::to_functional_tensor(frame.roots[s]);
    }
    c10::IValue result;

    try {
      const functional::FunctionalizationReapplyViewsGuard views(keep_views_);
      const c10::impl::IncludeDispatchKeyGuard key(c10::DispatchKey::Functionalize);
      frame.make_views();
      if (auto raised = make_calls(program, frame, result)) return std::move(*raised);

      for (const at::Tensor& tensor : frame.tensors) functional::sync(tensor);
      sync_all(result);
    } catch (...) {
      return current_error();
    }
    return observe(frame, result, &unwrap_functional);
  }

 private:
  c10::Device device_;
  bool keep_views_;
};

}  // namespace

at::Tensor unwrap_functional(const at::Tensor& tensor) {
  return functional::isFunctionalTensor(tensor) ? functional::from_functional_tensor(tensor)
                                                : tensor;
}

std::unique_ptr<Executor> make_functionalize(c10::Device device, bool keep_views) {
  return std::make_unique<Functionalize>(device, keep_views);
}

}  // namespace opconform
