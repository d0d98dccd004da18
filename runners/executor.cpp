#include "runners/executor.h"

#include "core/error.h"

namespace opconform {

std::unique_ptr<Executor> make_executor(const std::string& name) {
  if (name == "eager") return make_eager();
  if (name == "functionalize") return make_functionalize(/*keep_views=*/true);
  if (name == "functionalize_copy") return make_functionalize(/*keep_views=*/false);
  if (name == "meta") return make_meta();
  throw HarnessError("the worker has no executor '" + name + "'");
}

}  // namespace opconform
