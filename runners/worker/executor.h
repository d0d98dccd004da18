#pragma once

#include <c10/core/Device.h>

#include <functional>
#include <memory>
#include <string>

#include "core/case/case.h"
#include "core/case/observation.h"
#include "core/wire/protocol.h"

namespace opconform {

/// One way to run a case. Its file in runners/executors says what it promises.
class Executor {
 public:
  Executor() = default;
  Executor(const Executor&) = delete;
  Executor& operator=(const Executor&) = delete;
  virtual ~Executor() = default;

  /// Errors of the ops become `Raised`. Whatever it throws did not come from them.
  virtual Observation run(const Case& program, const Binding& binding) = 0;
};

/// The way into `run_case` of opconform_python/bridge.py.
using PythonEntry = void (*)(const char* file, const char* inputs, const char* function,
                             const char* layout, const char* tuning);

/// What a compiler is told for the request in hand, and what it has said of its last run.
struct Compilation {
  Tuning tuning;
  bool is_of_pack = false;
  std::vector<std::string> parts = {};
  int failed_line = 0;  ///< Of the printed function.
  Source source = {};   ///< As in a `Judgement`.
};

/// What the worker gives its executors.
struct Surroundings {
  c10::Device device = c10::kCPU;
  PythonEntry python = nullptr;
  Compilation* compilation = nullptr;
  std::function<void()> on_compiled;  ///< Called as a compiled graph starts to run.
};

std::unique_ptr<Executor> make_plain(c10::Device device);
std::unique_ptr<Executor> make_functionalize(c10::Device device, bool keep_views);

/// Runs the printed case through the file of the executor, even if that is a native one.
std::unique_ptr<Executor> make_python(const std::string& name, const Surroundings& surroundings);

/// The C++ loop that the rule of this executor names.
std::unique_ptr<Executor> make_native(const std::string& name, const Surroundings& surroundings);

/// Whether a call of a case, made by its public name, gets to the overload that it names.
bool reaches_its_overload(Executor& python_eager, const Case& program, const Call& call);

}  // namespace opconform
