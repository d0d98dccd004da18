#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <vector>

#include "harness/workers/worker_process.h"

namespace opconform {

/// `jobs` sets of workers, each driven by a thread.
class Pool {
 public:
  /// Once `should_stop` holds, tasks are ended where they are and no more are started.
  Pool(Host& host, const Limits& limits, int jobs, std::function<bool()> should_stop);

  Pool(const Pool&) = delete;
  Pool& operator=(const Pool&) = delete;
  ~Pool();

  /// Calls `task` for each index below `count`, and `tick` on this thread several times a second.
  /// The first exception of a task stops the others and is rethrown.
  void for_each(size_t count, const std::function<void(size_t index, JobWorkers& workers)>& task,
                const std::function<void()>& tick = {});

  /// The deaths that no case in hand was to blame for, since the last call.
  std::vector<LostWorker> take_lost_workers();

 private:
  struct Job {
    Job(Host& host, const Limits& limits, const std::function<bool()>& should_stop, int slot)
        : fork_server(host, slot),
          sweeper(fork_server, limits, should_stop),
          confirmer(fork_server, limits, should_stop) {}
    ForkServer fork_server;
    WorkerProcess sweeper;
    WorkerProcess confirmer;
    JobWorkers workers{sweeper, confirmer};
  };

  std::atomic<bool> failed_ = false;
  std::function<bool()> should_stop_;
  std::vector<std::unique_ptr<Job>> jobs_;
};

}  // namespace opconform
