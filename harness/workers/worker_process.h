#pragma once

#include <functional>
#include <memory>
#include <set>
#include <utility>

#include "harness/system/options.h"
#include "harness/workers/fork_server.h"
#include "harness/workers/runner.h"

namespace opconform {

/// A worker died on a case that is sound alone.
struct LostWorker {
  std::string how;
  std::optional<Incident> damaging_case =
      {};  ///< The earlier case that did the damage, if it is known.
  std::optional<Incident> case_in_hand = {};  ///< If it died within that case's calls,
  bool is_its_fault = false;                  ///< and whether that case can kill with no other.
};

/// The driver's end of a worker process, which it starts when needed and replaces when it dies.
class WorkerProcess final : public Runner {
 public:
  /// While `should_stop` holds, waiting for the worker ends by throwing Stopped.
  WorkerProcess(ForkServer& fork_server, Limits limits, std::function<bool()> should_stop);
  /// With a fork server of its own.
  WorkerProcess(Host& host, Limits limits);
  ~WorkerProcess() override;

  std::vector<Trial> run(const Request& request) override;
  void restart() override;

  /// Times the bare calls of some drafts. Throws InputError if they end the worker.
  Timed time_floor(const Drafts& drafts);

  /// Those since the last call.
  std::vector<LostWorker> take_lost_workers() { return std::exchange(lost_, {}); }

 private:
  struct Child;

  /// Gives all trials, or just that of the draft at `died_at`.
  std::vector<Trial> attempt(const Request& request, std::optional<size_t>& died_at);
  bool would_be_alone(const Request& request) const {
    return !child_ && request.drafts.size() == 1 && request.announce && request.members.empty();
  }
  Death reap_dead(bool timed_out);
  Trial retry_alone(Request request);
  /// For a death between the sides. Throws HarnessError if neither of them is to blame for it.
  Trial with_side_to_blame(const Request& request, Trial trial);

  void start_if_need_be();
  void remember(const Request& request, std::string message);
  bool dies_when_repeated(const Request& request, const Case& program);
  void look_into(const Death& death, const Trial& alone, std::vector<Request> history);

  std::unique_ptr<ForkServer> own_fork_server_;
  ForkServer& fork_server_;
  Limits limits_;
  std::function<bool()> should_stop_;
  std::unique_ptr<Child> child_;
  std::vector<Request> last_requests_;  ///< What the last worker to die had run lately.
  std::vector<LostWorker> lost_;
  int bisections_ = 0;
  std::set<std::string> erratic_ops_;
};

}  // namespace opconform
