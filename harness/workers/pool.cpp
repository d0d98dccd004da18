#include "harness/workers/pool.h"

#include <chrono>
#include <future>

namespace opconform {

Pool::Pool(Host& host, const Limits& limits, int jobs, std::function<bool()> should_stop)
    : should_stop_([this, outside = std::move(should_stop)] { return failed_ || outside(); }) {
  for (int i = 0; i < jobs; ++i)
    jobs_.push_back(std::make_unique<Job>(host, limits, should_stop_, i));
}

Pool::~Pool() {
  // A process takes a while to end, so they all do at once.
  std::vector<std::future<void>> ending;
  for (auto& job : jobs_) ending.push_back(std::async(std::launch::async, [&job] { job.reset(); }));
}

std::vector<LostWorker> Pool::take_lost_workers() {
  std::vector<LostWorker> all;
  for (const auto& job : jobs_) {
    for (WorkerProcess* worker : {&job->sweeper, &job->confirmer})
      std::ranges::move(worker->take_lost_workers(), std::back_inserter(all));
  }
  return all;
}

void Pool::for_each(size_t count, const std::function<void(size_t, JobWorkers&)>& task,
                    const std::function<void()>& tick) {
  std::atomic<size_t> next = 0;
  const auto work = [&](Job* job) {
    try {
      for (size_t index = next++; index < count && !should_stop_(); index = next++)
        task(index, job->workers);
    } catch (const Stopped&) {
      return;
    } catch (...) {
      failed_ = true;
      throw;
    }
  };
  std::vector<std::future<void>> threads;
  for (const auto& job : jobs_) threads.push_back(std::async(std::launch::async, work, job.get()));
  for (auto& thread : threads) {
    while (thread.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
      if (tick) tick();
    }
  }
  for (auto& thread : threads) thread.get();
}

}  // namespace opconform
