#pragma once

#include <memory>
#include <string>

#include "core/case.h"
#include "core/observation.h"

namespace opconform {

/// One way to run a case. core/executors.cpp says what each promises.
class Executor {
 public:
  Executor() = default;
  Executor(const Executor&) = delete;
  Executor& operator=(const Executor&) = delete;
  virtual ~Executor() = default;

  /// Errors of the ops become `Raised`. Whatever it throws is a fault of the harness.
  virtual Observation run(const Case& program, const Binding& binding) = 0;
};

std::unique_ptr<Executor> make_eager();
std::unique_ptr<Executor> make_functionalize(bool keep_views);
std::unique_ptr<Executor> make_meta();

/// The executor of this name, which must be in the table.
std::unique_ptr<Executor> make_executor(const std::string& name);

}  // namespace opconform
