#include "runners/worker/executor.h"

namespace opconform {

std::unique_ptr<Executor> make_executor(const std::string& name, const Surroundings& surroundings) {
  if (name == "eager") return make_plain(surroundings.device);
  if (name == "functionalize") return make_functionalize(surroundings.device, /*keep_views=*/true);
  if (name == "functionalize_copy")
    return make_functionalize(surroundings.device, /*keep_views=*/false);
  if (name == "meta") return make_plain(c10::kMeta);
  return make_python(name, surroundings);
}

}  // namespace opconform
