#include <dlfcn.h>

#include <iostream>
#include <utility>

#include "core/facts/executors.h"
#include "core/oracle/device_support.h"
#include "core/util/text.h"
#include "harness/cli/commands.h"
#include "harness/triage/control.h"
#include "harness/workers/cuda_library.h"
#include "harness/workers/target.h"
#include "harness/workers/worker_process.h"

namespace opconform {
namespace {

void show(const std::string& name, const std::string& state) {
  constexpr size_t kWidth = 36;
  std::cout << "  " << name << std::string(kWidth - std::min(name.size(), kWidth - 1), ' ') << state
            << '\n'
            << std::flush;
}

std::string advice_for(const std::string& executor, const std::string& problem) {
  if (contains(problem, "No module named")) return "install the missing module in this Python";
  const std::string& advice = find_executor(executor).advice;
  return advice.empty() ? "try without the --import modules, or with a newer PyTorch" : advice;
}

bool check_executor(const std::string& executor, Target& target, const Options& options) {
  WorkerProcess worker(target.host(), options.limits);
  const auto problem = control_problem(executor, target.catalog(), worker);
  show(executor, problem ? "does not work: " + one_line(*problem, 300) +
                               "\n    To fix it: " + advice_for(executor, *problem)
                         : "works");
  return !problem;
}

void check_device(const std::string& device, Target& target, Options options) {
  options.device = device;
  try {
    target.host().open_device(options);
  } catch (const InputError& error) {
    return show(device, std::string("does not work: ") + error.what());
  }
  WorkerProcess worker(target.host(), options.limits);
  const auto problem = control_problem(kEager, target.catalog(), worker);
  show(device, problem ? "does not work: " + one_line(*problem, 300) : "works");
  for (const std::string& line : target.host().device().description) show("", line);
}

/// What the toolkit sees does not depend on PyTorch, so it tells a missing GPU from a CPU build.
std::string toolkit_state() {
  if (find_nvcc().empty())
    return "no nvcc on PATH or in CUDA_HOME; without it, CUDA results are compared on the host";
  const std::string library = provide_cuda_library();
  void* handle = library.empty() ? nullptr : dlopen(library.c_str(), RTLD_NOW);
  const auto describe = handle != nullptr ? reinterpret_cast<decltype(&opconform_device_describe)>(
                                                dlsym(handle, "opconform_device_describe"))
                                          : nullptr;
  return find_nvcc() + ": " +
         (describe != nullptr ? one_line(describe()) : "it could not build the support library");
}

}  // namespace

Status doctor_command(Options options) {
  const bool asked = !options.executors.empty();
  if (!asked) options.executors = usual_executors();

  const std::string device = std::exchange(options.device, "cpu");
  Target target(options);
  const TorchBuild& torch = target.host().torch();
  std::cout << "torch " << torch.version << " in " << torch.python << "\nExecutors:\n";
  bool all_work = true;
  for (const std::string& executor : options.executors)
    all_work &= check_executor(executor, target, options);
  std::cout << "Devices:\n";
  show("cpu", "works");
  const std::string& backend = target.host().backend();
  if (device_type(device) != "cuda") check_device("cuda", target, options);
  if (backend != "privateuseone" && device_type(device) != backend)
    check_device(backend, target, options);
  if (device != "cpu") check_device(device, target, options);
  show("CUDA Toolkit", toolkit_state());
  return all_work || !asked ? Status::Clean : Status::BadInput;
}

}  // namespace opconform
