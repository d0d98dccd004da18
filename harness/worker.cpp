#include "harness/worker.h"

#include <spdlog/spdlog.h>
#include <sys/mman.h>
#include <unistd.h>

#include <chrono>

#include "core/channel.h"
#include "core/error.h"

namespace opconform {
namespace {

using Clock = std::chrono::steady_clock;

constexpr const char* kOverflowed = "wrote outside the memory of its tensors";

Trial trial_of(Judgement judgement) {
  const auto* open = std::get_if<Undecided>(&judgement.verdict);
  if (open == nullptr || (open->reason != kReferenceOverflow && open->reason != kSubjectOverflow))
    return {std::move(judgement)};
  return {Death{Fault::HeapOverflow,
                open->reason == kSubjectOverflow ? Phase::Subject : Phase::Reference, kOverflowed}};
}

Request part_of(const Request& request, size_t first, size_t end) {
  const auto begin = request.drafts.begin();
  return {request.executor,
          {begin + static_cast<int64_t>(first), begin + static_cast<int64_t>(end)},
          request.announce,
          request.subject_only};
}

}  // namespace

struct Worker::Child {
  Child(Host& host, int64_t memory, int slot) {
    const Descriptor shared(memfd_create("progress", MFD_CLOEXEC));
    void* address =
        ftruncate(shared.get(), sizeof(Progress)) == 0
            ? mmap(nullptr, sizeof(Progress), PROT_READ | PROT_WRITE, MAP_SHARED, shared.get(), 0)
            : MAP_FAILED;
    if (address == MAP_FAILED) throw HarnessError("cannot share memory with a worker");
    progress = static_cast<Progress*>(address);
    auto [ours, theirs] = socket_pair();
    socket = std::move(ours);
    pid = host.fork_worker(theirs.get(), shared.get(), memory, slot);
    spdlog::debug("started worker {}", pid);
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() { munmap(progress, sizeof(Progress)); }

  Descriptor socket;
  Progress* progress = nullptr;
  pid_t pid = -1;
};

Worker::Worker(Host& host, const Limits& limits, std::function<bool()> should_stop, int slot)
    : host_(host), limits_(limits), should_stop_(std::move(should_stop)), slot_(slot) {}

Worker::~Worker() {
  try {
    restart();
  } catch (const std::exception& error) {
    // The host is gone, and has taken its workers with it.
    spdlog::debug("{}", error.what());
  }
}

void Worker::restart() {
  if (const auto child = std::move(child_)) host_.reap(child->pid);
}

Death Worker::bury(bool timed_out) {
  const auto child = std::move(child_);
  const int status = host_.reap(child->pid);
  const Progress& progress = *child->progress;
  Death death{Fault::Crash, progress.phase, describe_status(status), progress.reference_ok};
  if (death.phase == Phase::Compiling) death.phase = Phase::Subject;
  if (timed_out) {
    death.fault = Fault::Hang;
    death.how = fmt::format("did not return within {:g} s", limits_.case_timeout);
  } else if (progress.distress == Distress::DeviceError) {
    death.fault = Fault::DeviceError;
    death.how = "left the device in an error state";
  } else if (progress.distress == Distress::OutOfMemory) {
    death.fault = Fault::OutOfMemory;
    death.how = "ran out of memory";
  } else if (progress.distress == Distress::HeapOverflow || death.phase == Phase::Judging) {
    death.fault = Fault::HeapOverflow;
    death.how = kOverflowed;
  }
  return death;
}

std::vector<Trial> Worker::attempt(const Request& request, double timeout,
                                   std::optional<size_t>& died_at) {
  if (should_stop_ && should_stop_()) throw Stopped{};
  const bool was_alone = would_be_alone(request);
  if (!child_) child_ = std::make_unique<Child>(host_, limits_.memory, slot_);
  Progress& progress = *child_->progress;
  progress.draft = 0;
  progress.phase = Phase::Idle;
  send_message(child_->socket.get(), encode(request));

  uint64_t steps = progress.steps;
  auto moved_at = Clock::now();
  bool timed_out = false;
  bool stopped = false;
  const auto keep_waiting = [&] {
    if (std::exchange(steps, progress.steps) != steps) moved_at = Clock::now();
    // The limit is for ops. The worker's own work, which includes starting on a device, gets a
    // generous one, lest a busy machine fail the run.
    const Phase phase = progress.phase;
    const double limit = phase == Phase::Compiling ? timeout * kCompileAllowance
                         : phase == Phase::Idle    ? timeout + 300
                         : phase == Phase::Judging ? timeout + 30
                                                   : timeout;
    timed_out = std::chrono::duration<double>(Clock::now() - moved_at).count() > limit;
    stopped = should_stop_ && should_stop_();
    return !timed_out && !stopped;
  };
  std::optional<Case> announced;
  while (const auto message = receive_message(child_->socket.get(), keep_waiting)) {
    Reply reply = Failed{"its reply is damaged"};
    try {
      reply = decode_reply(*message);
    } catch (const HarnessError& error) {
      reply = Failed{error.what()};
    }
    const auto* judged = std::get_if<Judged>(&reply);
    if (judged != nullptr && judged->judgements.size() != request.drafts.size())
      reply = Failed{"it skipped some cases"};
    if (auto* starting = std::get_if<Starting>(&reply)) {
      announced = std::move(starting->program);
    } else if (const auto* failed = std::get_if<Failed>(&reply)) {
      // An op that overran the heap can make the worker fail in any way. The failure is ours if it
      // comes in a new worker before any op, or after a call that was meant to be valid.
      const Case& program = request.drafts[0].program;
      if (was_alone &&
          (failed->bad_input || progress.phase == Phase::Idle || !program.rules.invalid)) {
        if (failed->bad_input) throw InputError(failed->message);
        throw HarnessError("in a worker, on " + program.op() + ": " + failed->message);
      }
      progress.distress = Distress::HeapOverflow;
      break;
    } else {
      std::vector<Trial> trials;
      trials.reserve(request.drafts.size());
      for (Judgement& judgement : std::get<Judged>(reply).judgements)
        trials.push_back(trial_of(std::move(judgement)));

      trials.back().program = std::move(announced);
      return trials;
    }
  }
  died_at = std::min<size_t>(progress.draft, request.drafts.size() - 1);
  Death death = bury(timed_out);
  if (stopped) throw Stopped{};
  return {{std::move(death), std::move(announced)}};
}

Trial Worker::retry_alone(Request request, double timeout) {
  request.announce = true;
  // A new worker that dies before it reaches the op was killed from outside, or cannot work at all.
  constexpr int kTries = 3;
  for (int tries = 1;; ++tries) {
    restart();
    std::optional<size_t> died_at;
    Trial trial = std::move(attempt(request, timeout, died_at)[0]);
    const auto* death = std::get_if<Death>(&trial.result);
    if (death == nullptr || (death->phase != Phase::Idle && trial.program)) return trial;
    if (tries == kTries) throw HarnessError("a new worker " + death->how + " before it ran any op");
  }
}

std::vector<Trial> Worker::run(const Request& request) {
  if (request.drafts.empty()) return {};
  const bool was_alone = would_be_alone(request);
  std::optional<size_t> died_at;
  std::vector<Trial> trials = attempt(request, limits_.case_timeout, died_at);
  if (!died_at) return trials;
  if (was_alone && trials[0].program) return trials;
  spdlog::debug("a worker {} on {}", std::get<Death>(trials[0].result).how,
                request.drafts[*died_at].program.op());
  // Eager's own hang is no finding, so it is enough to see that it was not the machine stalling.
  const auto& death = std::get<Death>(trials[0].result);
  const bool eager_hung = death.fault == Fault::Hang && death.phase == Phase::Reference;
  const double timeout =
      eager_hung ? std::min(limits_.case_timeout, std::max(1.0, limits_.case_timeout / 10))
                 : limits_.case_timeout;
  Trial suspect = retry_alone(part_of(request, *died_at, *died_at + 1), timeout);
  // The verdicts before it died with the worker.
  trials = run(part_of(request, 0, *died_at));
  trials.push_back(std::move(suspect));
  std::ranges::move(run(part_of(request, *died_at + 1, request.drafts.size())),
                    std::back_inserter(trials));
  return trials;
}

}  // namespace opconform
