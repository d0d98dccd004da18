#include "runners/worker/executor.h"

#include "core/facts/executors.h"
#include "core/util/error.h"

namespace opconform {

std::unique_ptr<Executor> make_native(const std::string& name, const Surroundings& surroundings) {
  const ExecutorInfo& info = find_executor(name);
  if (info.native == "plain")
    return make_plain(info.device.empty() ? surroundings.device : c10::Device(info.device));
  if (info.native == "functionalized")
    return make_functionalize(surroundings.device, info.settings.at(0).second == "kept");
  throw HarnessError(info.file + ": the worker has no native loop '" + info.native + "'");
}

}  // namespace opconform
