#pragma once

#include <sys/types.h>

#include <optional>

#include "harness/workers/host.h"

namespace opconform {

/// A copy of the host that forks and reaps the workers of one job. Each of those takes tens of
/// milliseconds, so one process could not keep up with many jobs.
class ForkServer {
 public:
  /// `slot` numbers the job, and chooses among several GPUs.
  ForkServer(Host& host, int slot) : host_(host), slot_(slot) {}
  ForkServer(const ForkServer&) = delete;
  ForkServer& operator=(const ForkServer&) = delete;
  ~ForkServer();

  /// Forks a worker that serves `socket`, with `progress` as its shared memory.
  pid_t fork_worker(int socket, int progress, int64_t memory);

  bool is_on_device() const { return host_.device().most_jobs > 0; }

  /// Kills the worker if it lives, and returns its status.
  int reap(pid_t worker);

 private:
  /// Returns nothing if the process has been killed, and its workers with it.
  std::optional<nlohmann::json> ask(const nlohmann::json& command,
                                    std::span<const int> descriptors = {});
  void end();

  Host& host_;
  int slot_;
  Descriptor channel_;
  pid_t pid_ = -1;
  std::vector<pid_t> workers_;
};

}  // namespace opconform
