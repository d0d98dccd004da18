#include "harness/workers/worker_process.h"

#include <spdlog/spdlog.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <deque>
#include <fstream>
#include <utility>

#include "core/oracle/judge_pack.h"
#include "core/util/error.h"
#include "core/util/text.h"
#include "core/wire/channel.h"
#include "harness/system/clock.h"
#include "harness/workers/bisect.h"

namespace opconform {
namespace {

constexpr const char* kOverflowed = "wrote outside the memory of its tensors";

Trial trial_of(Judgement judgement) {
  const auto* open = std::get_if<Undecided>(&judgement.verdict);
  if (open == nullptr || (open->reason != kReferenceOverflow && open->reason != kSubjectOverflow))
    return {std::move(judgement)};
  return {Death{Fault::HeapOverflow,
                open->reason == kSubjectOverflow ? Phase::Subject : Phase::Reference, kOverflowed,
                judgement.reference_ok}};
}

Request part_of(const Request& request, size_t first, size_t end) {
  return {request.executor,
          request.drafts.part(first, end),
          request.announce,
          request.subject_only,
          false,
          request.tuning,
          {},
          request.snapshot,
          request.trace};
}

bool may_be_from_outside(const Death& death) {
  return death.how.ends_with("SIGKILL") || death.how.ends_with("SIGTERM");
}

/// Without the pages of libraries, which all workers share.
int64_t own_bytes(pid_t pid) {
  std::ifstream status("/proc/" + std::to_string(pid) + "/statm");
  int64_t resident = 0;
  int64_t shared = 0;
  status >> resident >> resident >> shared;
  return (resident - shared) * sysconf(_SC_PAGESIZE);
}

}  // namespace

struct WorkerProcess::Child {
  Child(ForkServer& fork_server, const Limits& limits) : is_on_device(fork_server.is_on_device()) {
    const Descriptor shared(memfd_create("progress", MFD_CLOEXEC));
    void* address =
        ftruncate(shared.get(), sizeof(Progress)) == 0
            ? mmap(nullptr, sizeof(Progress), PROT_READ | PROT_WRITE, MAP_SHARED, shared.get(), 0)
            : MAP_FAILED;
    if (address == MAP_FAILED) throw HarnessError("cannot share memory with a worker");
    progress = static_cast<Progress*>(address);
    auto [ours, theirs] = socket_pair();
    socket = std::move(ours);
    pid = fork_server.fork_worker(theirs.get(), shared.get(), limits.memory);
    static const std::string known = encode(facts());
    send_message(socket.get(), known);
    send_message(socket.get(), encode(*limits.claims));
    spdlog::debug("started worker {}", pid);
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() { munmap(progress, sizeof(Progress)); }

  /// Caches in PyTorch and the user's modules grow without end, and only a new worker is rid of
  /// them.
  bool has_bloated() {
    if (Clock::now() - weighed_at < std::chrono::seconds(1)) return false;
    weighed_at = Clock::now();
    const int64_t weight = own_bytes(pid);
    if (first_weight == 0) first_weight = weight;
    // What Python has loaded and traced by now would take a new worker seconds. A device's
    // libraries load gigabytes of kernels as they are first needed, and a new worker would load
    // them again.
    return weight > first_weight + (int64_t{is_on_device ? 8192 : has_used_python ? 128 : 8} << 20);
  }

  struct Sent {
    std::string message;
    size_t cost;
  };
  bool is_on_device;
  std::deque<Sent> history;
  size_t history_cost = 0;
  Clock::time_point weighed_at = Clock::now();
  int64_t first_weight = 0;
  bool has_used_python = false;
  Descriptor socket;
  Progress* progress = nullptr;
  pid_t pid = -1;
};

WorkerProcess::WorkerProcess(ForkServer& fork_server, Limits limits,
                             std::function<bool()> should_stop)
    : fork_server_(fork_server), limits_(std::move(limits)), should_stop_(std::move(should_stop)) {}

WorkerProcess::WorkerProcess(Host& host, Limits limits)
    : own_fork_server_(std::make_unique<ForkServer>(host, 0)),
      fork_server_(*own_fork_server_),
      limits_(std::move(limits)) {}

WorkerProcess::~WorkerProcess() {
  try {
    restart();
  } catch (const std::exception& error) {
    // The host is gone, and has taken its workers with it.
    spdlog::debug("{}", error.what());
  }
}

void WorkerProcess::restart() {
  if (const auto child = std::move(child_)) fork_server_.reap(child->pid);
}

Death WorkerProcess::reap_dead(bool timed_out) {
  const auto child = std::move(child_);
  const int status = fork_server_.reap(child->pid);
  const Progress& progress = *child->progress;
  Death death{Fault::Crash, progress.phase, describe_status(status), progress.reference_ok};
  if (death.phase == Phase::Compiling) death.phase = Phase::Subject;
  if (timed_out) {
    death.fault = Fault::Hang;
    death.how = fmt::format("did not return within {:g} s", limits_.case_timeout);
  } else if (progress.distress == Distress::DeviceError) {
    death.fault = Fault::DeviceError;
    death.how = "left the device in an error state";
  } else if (progress.distress == Distress::SideEffect) {
    death.fault = Fault::SideEffect;
    death.how = std::string("changed ") + kSettingNames.at(progress.setting % kSettingNames.size());
  } else if (progress.distress == Distress::OutOfMemory) {
    death.fault = Fault::OutOfMemory;
    death.how = "ran out of memory";
  } else if (progress.distress == Distress::HeapOverflow) {
    death.fault = Fault::HeapOverflow;
    death.how = kOverflowed;
  }
  return death;
}

void WorkerProcess::start_if_need_be() {
  if (!child_) child_ = std::make_unique<Child>(fork_server_, limits_);
}

/// It keeps as much as can be run again a dozen times in a few seconds.
void WorkerProcess::remember(const Request& request, std::string message) {
  constexpr size_t kMostCost = 2048;
  const ExecutorInfo& info = find_executor(request.executor);
  const size_t cases = request.members.empty() ? request.drafts.size() : request.members.size();
  const size_t cost = cases * (info.checks.compiles ? 512 : info.native.empty() ? 16 : 1);
  // Many of the kernels of the Meta device are in Python.
  child_->has_used_python |= info.native.empty() || !info.device.empty();
  auto& history = child_->history;
  history.push_back({std::move(message), cost});
  for (child_->history_cost += cost; child_->history_cost > kMostCost && history.size() > 1;
       history.pop_front()) {
    child_->history_cost -= history.front().cost;
  }
}

std::vector<Trial> WorkerProcess::attempt(const Request& request, std::optional<size_t>& died_at) {
  if (should_stop_ && should_stop_()) throw Stopped{};
  const bool was_alone = would_be_alone(request);
  start_if_need_be();
  Progress& progress = *child_->progress;
  progress.draft = 0;
  progress.phase = Phase::Idle;
  remember(request, encode(request));
  send_message(child_->socket.get(), child_->history.back().message);

  uint64_t steps = progress.steps;
  auto moved_at = Clock::now();
  bool timed_out = false;
  bool stopped = false;
  const auto keep_waiting = [&] {
    if (std::exchange(steps, progress.steps) != steps) moved_at = Clock::now();
    // The limit is for ops. The worker's own work, which includes starting on a device, gets a
    // generous one, lest a busy machine fail the run.
    const Phase phase = progress.phase;
    const double timeout = limits_.case_timeout / (request.is_impatient ? 10 : 1);
    const double limit = phase == Phase::Compiling ? timeout * kCompileAllowance
                         : phase == Phase::Idle    ? timeout + 300
                         : phase == Phase::Judging ? timeout + 30
                                                   : timeout;
    timed_out = seconds_since(moved_at) > limit;
    stopped = should_stop_ && should_stop_();
    return !timed_out && !stopped;
  };
  std::optional<Case> announced;
  std::optional<Snapshot> snapshot;
  std::optional<std::string> failure;
  Lead lead;
  while (const auto message = receive_message(child_->socket.get(), keep_waiting)) {
    Reply reply = Failed{"its reply is damaged"};
    try {
      reply = decode_reply(*message);
    } catch (const HarnessError& error) {
      reply = Failed{error.what()};
    }
    const auto* judged = std::get_if<Judged>(&reply);
    if (std::holds_alternative<Timed>(reply) ||
        (judged != nullptr && judged->judgements.size() != request.drafts.size()))
      reply = Failed{"it skipped some cases"};
    if (auto* starting = std::get_if<Starting>(&reply)) {
      announced = std::move(starting->program);
    } else if (auto* seen = std::get_if<Seen>(&reply)) {
      snapshot = std::move(seen->snapshot);
    } else if (const auto* unready = std::get_if<Unready>(&reply)) {
      restart();
      throw DeviceUnready(one_line(unready->message) +
                          "; if its memory is full, give fewer --jobs or less --memory");
    } else if (auto* led = std::get_if<Lead>(&reply)) {
      lead = std::move(*led);
    } else if (const auto* failed = std::get_if<Failed>(&reply)) {
      if (was_alone && failed->bad_input) throw InputError(failed->message);
      if (was_alone && progress.phase == Phase::Idle)
        throw HarnessError("in a worker, on " + request.drafts.at(0).program.op() + ": " +
                           failed->message);
      failure = failed->message;
      break;
    } else {
      std::vector<Trial> trials;
      trials.reserve(request.drafts.size());
      for (Judgement& judgement : std::get<Judged>(reply).judgements)
        trials.push_back(trial_of(std::move(judgement)));

      trials.back().program = std::move(announced);
      trials.back().snapshot = std::move(snapshot);
      trials.back().lead = std::move(lead);
      for (Trial& trial : trials) {
        trial.quick = request.tuning.quick;
        trial.is_of_pack = !request.members.empty();
      }
      return trials;
    }
  }
  died_at = std::min<size_t>(progress.draft, request.drafts.size() - 1);
  last_requests_.clear();
  for (const Child::Sent& sent : child_->history)
    last_requests_.push_back(decode_request(sent.message));
  last_requests_.back() = part_of(request, 0, *died_at + 1);
  // Bisecting takes requests apart, which a pack would not survive.
  std::erase_if(last_requests_, [](const Request& sent) { return !sent.members.empty(); });
  Death death = reap_dead(timed_out);
  if (stopped) throw Stopped{};
  if (failure) death = {Fault::Crash, Phase::Judging, "failed: " + *failure};
  return {
      {std::move(death), std::move(announced), {}, request.tuning.quick, false, std::move(lead)}};
}

Trial WorkerProcess::retry_alone(Request request) {
  request.announce = true;
  // A new worker that dies before it reaches the op was killed from outside, or cannot work at all.
  // A case is charged with a signal that people and schedulers send only if it gets it each time.
  constexpr int kTries = 4;
  for (int tries = 1;; ++tries) {
    restart();
    std::optional<size_t> died_at;
    Trial trial = std::move(attempt(request, died_at)[0]);
    const auto* death = std::get_if<Death>(&trial.result);
    if (death == nullptr) return trial;
    const bool reached_op = death->phase != Phase::Idle && trial.program;
    if (reached_op && (tries == kTries || !may_be_from_outside(*death))) return trial;
    if (tries == kTries) throw HarnessError("a new worker " + death->how + " before it ran any op");
  }
}

Trial WorkerProcess::with_side_to_blame(const Request& request, Trial trial) {
  auto* death = std::get_if<Death>(&trial.result);
  if (death == nullptr || death->phase != Phase::Judging || !trial.program) return trial;
  // An op that has damaged the heap can make the worker fail later, in any way. It must then do so
  // with nothing being judged.
  constexpr int kRepeats = 16;
  for (const Phase side : {Phase::Reference, Phase::Subject}) {
    Request bare{side == Phase::Reference ? kEager : request.executor, {}, false, true};
    for (int i = 0; i < kRepeats; ++i) bare.drafts.push_back({*trial.program});
    restart();
    std::optional<size_t> died_at;
    for (const Trial& outcome : attempt(bare, died_at)) {
      const auto* again = std::get_if<Death>(&outcome.result);
      if (again == nullptr || again->how.starts_with("failed")) continue;
      *death = {again->fault, side, again->how, death->reference_ok};
      return trial;
    }
  }
  throw HarnessError("a worker that was judging " + trial.program->op() + " " + death->how);
}

/// What a stray read finds depends on what the heap holds, which each repeat changes.
bool WorkerProcess::dies_when_repeated(const Request& request, const Case& program) {
  constexpr int kRepeats = 32;
  Request repeated{.executor = request.executor, .tuning = request.tuning};
  for (int i = 0; i < kRepeats; ++i) repeated.drafts.push_back({program});
  restart();
  std::optional<size_t> died_at;
  attempt(repeated, died_at);
  return died_at.has_value();
}

void WorkerProcess::look_into(const Death& death, const Trial& alone,
                              std::vector<Request> history) {
  constexpr int kMostBisections = 8;
  LostWorker& lost = lost_.emplace_back(LostWorker{death.how});
  if (death.fault == Fault::Hang || may_be_from_outside(death) || !alone.program) return;
  const Request& last = history.back();
  if (death.phase == Phase::Reference || death.phase == Phase::Subject) {
    lost.case_in_hand = Incident{{*alone.program, last.executor, "", {}},
                                 death.fault,
                                 death.phase == Phase::Reference,
                                 death.how + " in some workers and not in others",
                                 {"erratic"}};
    // An invalid case may read outside its tensors, and then it is the one at fault.
    lost.is_its_fault = alone.program->rules.invalid ||
                        erratic_ops_.contains(alone.program->op()) ||
                        dies_when_repeated(last, *alone.program);
  }
  if (lost.is_its_fault) erratic_ops_.insert(alone.program->op());
  if (lost.is_its_fault || ++bisections_ > kMostBisections) return;
  auto damaging_case = find_damaging_case(history, [&](std::span<const Request> requests) {
    restart();
    std::optional<size_t> died_at;
    return std::ranges::any_of(requests, [&](const Request& request) {
      attempt(request, died_at);
      return died_at.has_value();
    });
  });
  if (auto program = damaging_case ? retry_alone(*damaging_case).program : std::nullopt) {
    lost.damaging_case = Incident{{std::move(*program), damaging_case->executor, "", {}},
                                  Fault::SideEffect,
                                  false,
                                  "damaged its worker, which " + death.how + " on a later case",
                                  {}};
  }
  restart();
}

std::vector<Trial> WorkerProcess::run(const Request& request) {
  if (request.drafts.empty()) return {};
  if (child_ && child_->has_bloated()) restart();
  const bool was_alone = would_be_alone(request);
  std::optional<size_t> died_at;
  std::vector<Trial> trials = attempt(request, died_at);
  if (!died_at) return trials;
  const Death death = std::get<Death>(trials[0].result);
  if (request.snapshot || request.trace || (request.is_impatient && death.fault == Fault::Hang))
    return std::vector(request.drafts.size(), trials[0]);
  if (!request.members.empty()) {
    trials.assign(request.drafts.size(), {Judgement{Undecided{kPackAgain}}});
    if (death.phase == Phase::Reference && *died_at + 1 < trials.size())
      trials[*died_at] = {Judgement{Undecided{kSpoiltPack}}};
    return trials;
  }
  if (was_alone && trials[0].program && !may_be_from_outside(death))
    return {with_side_to_blame(request, std::move(trials[0]))};
  spdlog::debug("a worker {} on {}", death.how, request.drafts.at(*died_at).program.op());
  std::vector<Request> history = std::move(last_requests_);
  Trial suspect =
      with_side_to_blame(request, retry_alone(part_of(request, *died_at, *died_at + 1)));
  if (std::holds_alternative<Judgement>(suspect.result))
    look_into(death, suspect, std::move(history));
  // The verdicts before it died with the worker.
  trials = run(part_of(request, 0, *died_at));
  trials.push_back(std::move(suspect));
  std::ranges::move(run(part_of(request, *died_at + 1, request.drafts.size())),
                    std::back_inserter(trials));
  return trials;
}

Timed WorkerProcess::time_floor(const Drafts& drafts) {
  start_if_need_be();
  send_message(child_->socket.get(), encode(Request{kEager, drafts, false, false, true}));
  const auto message = receive_message(child_->socket.get());
  const Reply reply = message ? decode_reply(*message) : Failed{};
  if (const auto* timed = std::get_if<Timed>(&reply)) return *timed;
  throw InputError("a case of " + drafts.at(0).program.op() +
                   " ended the worker; leave that op out");
}

}  // namespace opconform
