#pragma once

#include <map>
#include <mutex>
#include <optional>

#include "generators/examples/study.h"
#include "harness/workers/runner.h"
#include "harness/workers/target.h"

namespace opconform {

/// What has been learnt of the ops that have examples. Each is studied once, by the job that needs
/// it first.
class Studies {
 public:
  explicit Studies(const Target& target);

  /// Null for an op with no examples.
  const Study* of(const OpSpec& op, Runner& runner);

 private:
  struct Slot {
    std::mutex mutex;
    std::optional<Study> study;
  };

  const Target& target_;
  std::map<std::string, Slot> slots_;
};

}  // namespace opconform
