#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/results/report.h"
#include "core/wire/protocol.h"

namespace opconform {

/// How a case cost a worker, or would have without the guards around its memory.
struct Death {
  Fault fault = Fault::Crash;
  Phase phase = Phase::Idle;
  std::string how;
  bool reference_ok = false;
};

/// What became of one draft.
struct Trial {
  std::variant<Judgement, Death> result;
  std::optional<Case> program = {};  ///< The last case that was announced, if any was.
  std::optional<Snapshot> snapshot = {};
  // As the request was.
  bool quick = false;
  bool is_of_pack = false;
  Lead lead = {};  ///< The last that was sent.
};

/// Thrown out of a trial when the run is being ended.
struct Stopped {};

/// Something that runs drafts and survives them.
class Runner {
 public:
  Runner() = default;
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;
  virtual ~Runner() = default;

  /// One trial for each draft. A case is charged with a death only if it also kills a new worker
  /// that has run nothing else. No member of a pack is: each is to be packed again, unless it was
  /// eager that died on it.
  virtual std::vector<Trial> run(const Request& request) = 0;

  /// Makes sure that the next request meets no state that earlier ones left.
  virtual void restart() = 0;
};

/// Asks eager on `runner`. A case that kills it gives nothing.
inline Look look_on(Runner& runner) {
  return [&runner](const Case& program) {
    return std::move(
        runner.run({.executor = kEager, .drafts = {{program}}, .snapshot = true})[0].snapshot);
  };
}

/// The workers of one job. Findings are replayed on one that runs nothing but minimal cases.
struct JobWorkers {
  Runner& sweeper;
  Runner& confirmer;
  int confirmed = 0;  ///< Since the confirmer was last restarted.
  double triage_seconds = 0;
};

}  // namespace opconform
