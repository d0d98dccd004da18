#include "runners/worker/global_state.h"

#include <ATen/Context.h>
#include <ATen/PythonTorchFunctionTLS.h>
#include <c10/core/DefaultDtype.h>
#include <c10/core/GradMode.h>
#include <c10/core/impl/LocalDispatchKeySet.h>

#include <cfenv>
#include <limits>

namespace opconform {
namespace {

bool flushes_denormals() {
  const volatile float smallest = std::numeric_limits<float>::min();
  const volatile float half = smallest / 2;
  return half == 0;
}

}  // namespace

GlobalState global_state() {
  // Not const: in PyTorch 2.4, raw_repr is not.
  auto keys = c10::impl::tls_local_dispatch_key_set();
  // Taking a key out of a set can leave the bit of its backend behind, which alone means nothing.
  const auto modes = [](c10::DispatchKeySet set) {
    return set.raw_repr() & ~c10::full_backend_mask;
  };
  const auto word = [](auto value) { return static_cast<uint64_t>(value); };
  return {word(c10::get_default_dtype_as_scalartype()),
          word(c10::GradMode::is_enabled()),
          (modes(keys.included_) * 3) ^ modes(keys.excluded_),
          word(at::impl::PythonTorchFunctionTLS::stack_len()),
          word(at::globalContext().deterministicAlgorithms()),
          word(std::fegetround() + (flushes_denormals() ? 1 : 0))};
}

}  // namespace opconform
