// The worker's loop, and the functions that host.py calls through ctypes.

#include <sys/mman.h>
#include <unistd.h>

#include <map>

#include "core/channel.h"
#include "core/describe.h"
#include "core/error.h"
#include "core/protocol.h"
#include "core/refusal.h"
#include "runners/errors.h"
#include "runners/executor.h"
#include "runners/guarded_allocator.h"

namespace opconform {
namespace {

class Worker final : public Sides {
 public:
  Worker(int socket, Progress& progress) : socket_(socket), progress_(progress) {}

  void serve() {
    while (const auto message = receive_message(socket_)) send(answer(*message));
  }

  Observation reference(const Case& program, const Binding& binding, int poison) override {
    set_poison(poison);
    Observation observation = run(executor("eager"), Phase::Reference, program, binding);
    set_poison(0);
    if (std::holds_alternative<Returned>(observation)) progress_.reference_ok = true;
    return observation;
  }

  Observation subject(const Case& program, const Binding& binding) override {
    return run(*subject_, Phase::Subject, program, binding);
  }

 private:
  Reply answer(const std::string& message) {
    try {
      Request request = decode_request(message);
      checks_ = find_executor(request.executor).checks;
      subject_ = &executor(request.executor);
      announce_ = request.announce;
      Judged judged;
      judged.judgements.reserve(request.drafts.size());
      for (Draft& draft : request.drafts) {
        enter(Phase::Idle);
        progress_.draft = judged.judgements.size();
        judged.judgements.push_back(decide(std::move(draft), request.subject_only));
      }
      return judged;
    } catch (const InputError& error) {
      return Failed{error.what(), true};
    } catch (const std::bad_alloc&) {
      give_up(Distress::OutOfMemory);
    } catch (const std::exception& error) {
      return Failed{error.what(), false};
    }
  }

  Judgement decide(Draft draft, bool subject_only) {
    std::string failure;
    const auto program = resolve(std::move(draft), [&](const Case& call, bool shapes_suffice) {
      Observation observation = probe(call, shapes_suffice);
      if (announce_) failure = "the forward call: " + describe(observation);
      return observation;
    });
    progress_.reference_ok = false;
    if (!program) return {Undecided{"no_sample"}, false, failure};
    if (announce_) send(Starting{*program});
    if (subject_only) {
      for (const Binding& binding : program->bindings) subject(*program, binding);
      return {Undecided{"no_reference"}, false};
    }
    Judgement judgement = judge(*program, checks_, *this, announce_);
    // Margins are also checked as the observations are freed, which is only now.
    if (heap_is_damaged()) give_up(Distress::HeapOverflow);
    return judgement;
  }

  Observation probe(const Case& call, bool shapes_suffice) {
    if (announce_) send(Starting{call});
    Observation observation = reference(call, call.bindings[0], 0);
    // Where only the subject accepts the call, its own results say what a right `out=` is.
    if (shapes_suffice && checks_.own_kernels && !std::holds_alternative<Returned>(observation)) {
      return run(executor("meta"), Phase::Subject, call, call.bindings[0]);
    }
    return observation;
  }

  Observation run(Executor& executor, Phase phase, const Case& program, const Binding& binding) {
    enter(phase);
    Observation observation = executor.run(program, binding);
    if (heap_is_damaged()) give_up(Distress::HeapOverflow);
    const auto* raised = std::get_if<Raised>(&observation);
    if (raised != nullptr && is_out_of_memory(*raised)) give_up(Distress::OutOfMemory);
    enter(Phase::Judging);
    return observation;
  }

  Executor& executor(const std::string& name) {
    std::unique_ptr<Executor>& known = executors_[name];
    if (!known) known = make_executor(name);
    return *known;
  }

  void enter(Phase phase) {
    progress_.phase.store(phase, std::memory_order_relaxed);
    progress_.steps.store(++steps_, std::memory_order_release);
  }

  /// What is left of this process cannot be trusted with another case.
  [[noreturn]] void give_up(Distress distress) {
    progress_.distress = distress;
    _exit(1);
  }

  void send(const Reply& reply) const {
    if (!send_message(socket_, encode(reply))) _exit(0);
  }

  int socket_;
  Progress& progress_;
  uint64_t steps_ = 0;
  std::map<std::string, std::unique_ptr<Executor>> executors_;
  Executor* subject_ = nullptr;
  Checks checks_;
  bool announce_ = false;
};

}  // namespace
}  // namespace opconform

extern "C" {

/// Names the PyTorch build that this library was compiled for. In any other it would crash.
[[gnu::visibility("default")]] const char* opconform_build() { return OPCONFORM_BUILD; }

/// Must be called once, before any op runs.
[[gnu::visibility("default")]] void opconform_prepare() {
  opconform::install_guarded_allocator();
  opconform::silence_pytorch();
}

/// Answers requests on `socket` until it closes. `progress` is a file that holds a Progress.
[[gnu::visibility("default")]] void opconform_serve(int socket, int progress) {
  void* shared =
      mmap(nullptr, sizeof(opconform::Progress), PROT_READ | PROT_WRITE, MAP_SHARED, progress, 0);
  if (shared != MAP_FAILED)
    opconform::Worker(socket, *static_cast<opconform::Progress*>(shared)).serve();
}
}
