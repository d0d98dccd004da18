#pragma once

#include <functional>
#include <memory>

#include "harness/host.h"
#include "harness/options.h"
#include "harness/runner.h"

namespace opconform {

/// The driver's end of a worker process, which it starts when needed and replaces when it dies.
class Worker final : public Runner {
 public:
  /// While `should_stop` holds, waiting for the worker ends by throwing Stopped. `slot` numbers its
  /// job, and chooses among several GPUs.
  Worker(Host& host, const Limits& limits, std::function<bool()> should_stop = {}, int slot = 0);
  ~Worker() override;

  std::vector<Trial> run(const Request& request) override;
  void restart() override;

 private:
  struct Child;

  /// Gives all trials, or just that of the draft at `died_at`.
  std::vector<Trial> attempt(const Request& request, double timeout,
                             std::optional<size_t>& died_at);
  bool would_be_alone(const Request& request) const {
    return !child_ && request.drafts.size() == 1 && request.announce;
  }
  Death bury(bool timed_out);
  Trial retry_alone(Request request, double timeout);

  Host& host_;
  Limits limits_;
  std::function<bool()> should_stop_;
  int slot_;
  std::unique_ptr<Child> child_;
};

}  // namespace opconform
