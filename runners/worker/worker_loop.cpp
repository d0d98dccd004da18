// The worker's loop, and the functions that host.py calls through ctypes.

#include <sys/mman.h>
#include <unistd.h>

#include <map>
#include <utility>

#include "core/oracle/compare.h"
#include "core/oracle/describe.h"
#include "core/oracle/judge_pack.h"
#include "core/oracle/refusal.h"
#include "core/source/python_source.h"
#include "core/util/error.h"
#include "core/wire/channel.h"
#include "core/wire/protocol.h"
#include "runners/worker/device.h"
#include "runners/worker/dispatch.h"
#include "runners/worker/errors.h"
#include "runners/worker/executor.h"
#include "runners/worker/floor.h"
#include "runners/worker/frame.h"
#include "runners/worker/global_state.h"
#include "runners/worker/guarded_allocator.h"
#include "runners/worker/in_mode.h"
#include "runners/worker/tracer.h"

namespace opconform {
namespace {

class WorkerLoop final : public Sides {
 public:
  WorkerLoop(int socket, Progress& progress, Accelerator accelerator, bool compare_on_device,
             PythonEntry python)
      : socket_(socket),
        progress_(progress),
        accelerator_(accelerator),
        compare_on_device_(compare_on_device && accelerator.can_compare()),
        python_(python) {}

  void serve() {
    const auto first = receive_message(socket_);
    const auto second = receive_message(socket_);
    if (!first || !second) return;
    set_facts(decode_facts(*first));
    claims_ = decode_claims(*second);
    while (const auto message = receive_message(socket_)) send(answer(*message));
  }

  Observation reference(const Case& program, const Binding& binding, int poison) override {
    set_poison(poison);
    if (!reference_on_cpu_) accelerator_.poison(poison);
    Observation observation = run_eager(reference_on_cpu_, program, binding);
    set_poison(0);
    if (std::holds_alternative<Returned>(observation))
      progress_.reference_ok.store(true, std::memory_order_relaxed);
    return observation;
  }

  Observation arbiter(const Case& program, const Binding& binding) override {
    return run_eager(true, program, binding);
  }

  Observation subject(const Case& program, const Binding& binding) override {
    if (runs_eagerly_) return run(eager_for(program, false), Phase::Subject, program, binding);
    return run(executor(name_, false, !is_native_ || needs_python(program)),
               checks_.compiles ? Phase::Compiling : Phase::Subject, program, binding);
  }

  std::string functional_form_of(const Call& call) override { return functional_form(call); }

  Promise promise_of(const Call& call) override { return promise_of_op(call.op); }

 private:
  Reply answer(const std::string& message) {
    try {
      const Request request = decode_request(message);
      name_ = request.executor;
      runs_eagerly_ = find_executor(name_).runs_eagerly();
      is_native_ = !find_executor(name_).native.empty();
      checks_ = checks_for(name_, accelerator_.device().str());
      reference_on_cpu_ = name_ == kEager || accelerator_.is_cpu();
      announce_ = request.announce;
      compilation_ = {request.tuning, !request.members.empty()};
      if (request.floor) return time_floor(request.drafts);
      if (compilation_.is_of_pack) return decide_together(request);
      Judged judged;
      judged.judgements.reserve(request.drafts.size());
      for (size_t i = 0; i < request.drafts.size(); ++i) {
        enter(Phase::Idle);
        progress_.draft.store(i, std::memory_order_relaxed);
        try {
          judged.judgements.push_back(request.snapshot ? look(request.drafts.at(i))
                                      : request.trace
                                          ? follow(request.drafts.at(i).program, *request.trace)
                                          : decide(request.drafts.at(i), request.subject_only));
        } catch (const Overflowed&) {
          recover();
          judged.judgements.push_back(
              {Undecided{last_side_ == Phase::Reference ? kReferenceOverflow : kSubjectOverflow},
               progress_.reference_ok});
        }
      }
      return judged;
    } catch (const InputError& error) {
      return Failed{error.what(), true};
    } catch (const std::bad_alloc&) {
      give_up(Distress::OutOfMemory);
    } catch (const std::exception& error) {
      if (take_damage() != Damage::None) give_up(Distress::HeapOverflow);
      return Failed{error.what(), false};
    }
  }

  Timed time_floor(const Drafts& drafts) {
    Timed timed;
    for (size_t i = 0; i < drafts.size(); ++i) {
      const auto program = resolve(drafts.at(i), [&](const Case& call, bool shapes_suffice) {
        return probe(call, shapes_suffice);
      });
      if (!program) continue;
      enter(Phase::Reference);
      timed.seconds += floor_seconds(*program);
      for (const Tensor& tensor : program->bindings[0].tensors)
        timed.elements += tensor.geometry.numel();
    }
    return timed;
  }

  /// A case that is ready to be judged.
  struct Prepared {
    Case program;
    std::string obstacle;  ///< Why it is not differentiated, if it was meant to be.
  };

  std::variant<Prepared, Judgement> prepare(Draft draft, bool subject_only) {
    const std::vector<PublicName> public_names = std::move(draft.public_names);
    const std::optional<BackwardPlan> plan = draft.backward;
    const bool must_differentiate = checks_.gradients == Gradients::All && !subject_only;
    if (must_differentiate && draft.program.backward.empty())
      return not_differentiated(kNotDifferentiable, false);
    case_ = nullptr;
    std::string failure;
    auto program = resolve(std::move(draft), [&](const Case& call, bool shapes_suffice) {
      Observation observation = probe(call, shapes_suffice);
      if (announce_) failure = "the forward call: " + describe(observation);
      return observation;
    });
    if (!program) return Judgement{Undecided{"no_sample"}, false, failure};
    choose_public_names(*program, public_names);
    adapt(*program, name_);
    if (!is_claimed(*program)) return Judgement{Undecided{kNotClaimed}};
    claims_.stamp(*program);
    std::string obstacle = plan ? plan_backward(*program, *plan) : "";
    if (must_differentiate && !obstacle.empty()) return not_differentiated(obstacle, true);
    return Prepared{std::move(*program), std::move(obstacle)};
  }

  /// Only eager can say which dtypes come out.
  bool is_claimed(const Case& program) {
    if (!claims_.cover(program)) return false;
    if (claims_.lacking_dtypes.empty()) return true;
    const Observation eager = arbiter(program, program.bindings[0]);
    const auto* returned = std::get_if<Returned>(&eager);
    return returned == nullptr ||
           std::ranges::none_of(returned->outputs, [&](const Output& output) {
             const auto* tensor = std::get_if<SeenTensor>(&output.seen);
             return tensor != nullptr && claims_.lacks(tensor->dtype);
           });
  }

  Judgement decide(Draft draft, bool subject_only) {
    auto prepared = prepare(std::move(draft), subject_only);
    if (auto* settled = std::get_if<Judgement>(&prepared)) return std::move(*settled);
    auto& [program, obstacle] = std::get<Prepared>(prepared);
    progress_.reference_ok.store(false, std::memory_order_relaxed);
    case_ = &program;
    if (announce_) send(Starting{program});
    compilation_.source = {};
    has_strayed_ = false;
    if (subject_only) {
      for (const Binding& binding : program.bindings) subject(program, binding);
      check_heap();
      return {Undecided{"no_reference"}, false};
    }
    Judgement judgement =
        agrees_on_device(program)
            ? Judgement{.verdict = Agree{},
                        .reference_ok = true,
                        .mark = checks_.measures ? mark_for(program) : std::nullopt}
            : judge(program, checks_, *this, announce_);
    if (!obstacle.empty()) judgement.why_undifferentiated = std::move(obstacle);
    if (announce_) judgement.public_name = program.calls[0].python;
    judgement.source = std::exchange(compilation_.source, {});
    judgement.parts = std::exchange(compilation_.parts, {});
    // Margins are also checked as the observations are freed, which is only now.
    check_heap();
    announce(program, program.bindings[0]);
    return judgement;
  }

  /// The draws of one member of a pack, or none if it must run alone. Each is given the judgement
  /// that stands unless the pack has another.
  std::vector<Member> member_from(const Drafts& drafts, size_t first, size_t count,
                                  Judged& judged) {
    enter(Phase::Idle);
    progress_.draft.store(first, std::memory_order_relaxed);
    judged.judgements.resize(first + count, {Undecided{kRunAlone}});
    std::vector<Member> draws;
    try {
      for (size_t i = first; i < first + count; ++i) {
        Draft draft = drafts.at(i);
        // A name that reaches the op does so for any values.
        if (i > first && !draft.public_names.empty()) {
          draft.public_names.clear();
          draft.program.calls[0].python = draws[0].program.calls[0].python;
        }
        auto prepared = prepare(std::move(draft), false);
        auto* ready = std::get_if<Prepared>(&prepared);
        if (ready == nullptr) return {};
        judged.judgements[i].why_undifferentiated = std::move(ready->obstacle);
        Observation eager = reference(ready->program, ready->program.bindings[0], 0);
        if (!std::holds_alternative<Returned>(eager)) return {};
        draws.push_back({std::move(ready->program), std::move(eager)});
      }
    } catch (const Overflowed&) {
      draws.clear();
      recover();
      return {};
    }
    if (!fits_a_pack(draws)) draws.clear();
    return draws;
  }

  /// With `announce`, it only sends the pack of the first draws.
  Judged decide_together(const Request& request) {
    announce_ = false;
    Judged judged;
    std::vector<std::vector<Member>> members;
    std::vector<size_t> firsts;
    for (const uint32_t count : request.members) {
      const size_t first = judged.judgements.size();
      std::vector<Member> draws = member_from(request.drafts, first, count, judged);
      if (draws.empty()) continue;
      members.push_back(std::move(draws));
      firsts.push_back(first);
    }
    progress_.draft.store(request.drafts.size(), std::memory_order_relaxed);
    if (request.announce) {
      Pack pack;
      for (const auto& draws : members) pack.add(draws[0].program);
      if (!members.empty()) send(Starting{pack.whole()});
      return judged;
    }
    std::vector<std::vector<Judgement>> judgements;
    try {
      judgements = judge_pack(members, checks_, *this, [&](const Case& pack) {
        return PythonSource(pack, "").call_on_line(compilation_.failed_line);
      });
      check_heap();
    } catch (const Overflowed&) {
      recover();
      judgements.clear();
      for (const auto& draws : members)
        judgements.emplace_back(draws.size(), Judgement{Undecided{kPackAgain}});
    }
    for (size_t m = 0; m < members.size(); ++m) {
      for (size_t i = 0; i < members[m].size(); ++i) {
        Judgement& kept = judged.judgements[firsts[m] + i];
        if (!kept.why_undifferentiated.empty())
          judgements[m][i].why_undifferentiated = kept.why_undifferentiated;
        kept = std::move(judgements[m][i]);
      }
    }
    if (!members.empty()) judged.judgements[firsts[0]].parts = std::move(compilation_.parts);
    return judged;
  }

  Judgement look(Draft draft) {
    Case& program = draft.program;
    if (draft.backward) plan_backward(program, *draft.backward);
    const Observation eager = arbiter(program, program.bindings[0]);
    const auto* returned = std::get_if<Returned>(&eager);
    if (returned != nullptr) send(Seen{snapshot_of(*returned)});
    return {Undecided{"no_subject"}, returned != nullptr};
  }

  Judgement follow(const Case& program, Kind kind) {
    const Binding& binding = program.bindings[0];
    Tracing tracing{kind};
    if (kind == Kind::Crash || kind == Kind::StrayWrite)
      tracing.on_kernel = [this](const std::string& op) { send(Lead{op}); };
    const Trace ours = traced(tracing, [&] { reference(program, binding, 0); });
    if (!runs_eagerly_) tracing = {kind, false};
    send(lead_of(ours, traced(tracing, [&] { subject(program, binding); })));
    return {Undecided{"no_verdict"}};
  }

  /// After an overflow. Its storages have been freed by now, and have shown the same damage again.
  void recover() {
    if (take_damage() == Damage::Spread) give_up(Distress::HeapOverflow);
    leave_on_device_ = false;
    set_poison(0);
  }

  static Judgement not_differentiated(const std::string& reason, bool reference_ok) {
    return {
        .verdict = Undecided{reason}, .reference_ok = reference_ok, .why_undifferentiated = reason};
  }

  /// Returns why the case is not differentiated after all, or "".
  std::string plan_backward(Case& program, const BackwardPlan& plan) {
    if (program.backward.empty()) return kNotDifferentiable;
    if (!std::ranges::all_of(program.calls, has_autograd_kernel)) {
      program.backward = {};
      return kNoBackwardFormula;
    }
    const auto eager = [&](const Case& probed, const Binding& binding) {
      return reference(probed, binding, 0);
    };
    if (checks_.gradients == Gradients::Some)
      return add_cotangents_that_eager_takes(program, plan, eager);
    return add_cotangents(program, plan, eager) ? "" : kNotDifferentiable;
  }

  Observation probe(const Case& call, bool shapes_suffice) {
    progress_.reference_ok.store(false, std::memory_order_relaxed);

    Observation observation = reference(call, call.bindings[0], 0);
    // Where only the subject accepts the call, its own results say what a right `out=` is. The
    // subjects that take calls which eager refuses go by the meta kernels.
    if (shapes_suffice && (!checks_.values || checks_.compiles) &&
        !std::holds_alternative<Returned>(observation)) {
      return run(*on_meta_, Phase::Subject, call, call.bindings[0]);
    }
    return observation;
  }

  /// Takes for each call the first name by which it gets to its overload, if there is one.
  void choose_public_names(Case& program, const std::vector<PublicName>& candidates) {
    for (const auto& [name, index] : candidates) {
      Call& call = program.calls.at(index);
      if (!call.python.empty()) continue;
      call.python = name;
      if (announce_) send(Starting{program});
      enter(last_side_ = Phase::Reference);
      const bool reaches = reaches_its_overload(eager_for(program, true), program, call);
      check_heap();
      enter(Phase::Judging);
      if (!reaches) call.python.clear();
    }
  }

  /// A passing case then reads back one word from the device, in place of all its storages.
  bool agrees_on_device(const Case& program) {
    if (!compare_on_device_ || reference_on_cpu_ || announce_ || !checks_.values ||
        checks_.tangents || !program.backward.empty() || program.bindings.size() > 1 ||
        !checks_.overlapping_writes ||
        (program.rules.addresses_storage && !checks_.storage_addressing)) {
      return false;
    }
    leave_on_device_ = true;
    const Observation ours = reference(program, program.bindings[0], 0);
    const Observation theirs =
        std::holds_alternative<Returned>(ours) ? subject(program, program.bindings[0]) : Declined{};
    leave_on_device_ = false;
    Checks all_but_values = checks_;
    all_but_values.values = false;
    all_but_values.storage = StorageCheck::None;
    return std::holds_alternative<Agree>(
               compare(program, program.bindings[0], ours, theirs, all_but_values)) &&
           accelerator_.values_agree(program, std::get<Returned>(ours), std::get<Returned>(theirs),
                                     checks_);
  }

  /// Resolving and judging run other cases than the one in hand, and a death is charged to the very
  /// one that caused it.
  void announce(const Case& program, const Binding& binding) {
    if (!announce_) return;
    const auto is_this = [&](const Binding& own) { return &own == &binding; };
    const bool strays = &program != case_ || std::ranges::none_of(program.bindings, is_this);
    if (strays) {
      Case other = program;
      other.bindings = {binding};
      send(Starting{std::move(other)});
    } else if (has_strayed_) {
      send(Starting{program});
    }
    has_strayed_ = strays;
  }

  Observation run(Executor& executor, Phase phase, const Case& program, const Binding& binding) {
    announce(program, binding);
    is_differentiated_ = !program.backward.empty();
    enter(last_side_ = phase);
    Observation observation;
    try {
      const InMode mode(program.rules);
      observation = executor.run(program, binding);
      // An op that raises has told of its failed launch.
      const bool has_failed_unseen =
          accelerator_.take_launch_error() && std::holds_alternative<Returned>(observation);
      if (has_failed_unseen || !accelerator_.is_healthy()) give_up(Distress::DeviceError);
      if (auto* returned = std::get_if<Returned>(&observation);
          returned != nullptr && !leave_on_device_)
        bring_to_host(*returned);
    } catch (...) {
      if (accelerator_.is_cpu()) throw;
      // Moving tensors to or from the device failed, as it does for a dtype that the device lacks.
      const Raised error = current_error();
      accelerator_.take_launch_error();
      if (!accelerator_.is_healthy()) give_up(Distress::DeviceError);
      observation = is_one_of(error, facts().errors.out_of_memory)
                        ? Observation(error)
                        : Declined{"no_transfer", error.message};
    }
    check_heap();
    const auto* raised = std::get_if<Raised>(&observation);
    if (raised != nullptr && is_one_of(*raised, facts().errors.out_of_memory))
      give_up(Distress::OutOfMemory);
    check_state();
    enter(Phase::Judging);
    return observation;
  }

  Observation run_eager(bool on_cpu, const Case& program, const Binding& binding) {
    Executor& eager = eager_for(program, on_cpu);
    return checks_.plain_reference
               ? run(eager, Phase::Reference, program, with_plain_layouts(binding))
               : run(eager, Phase::Reference, program, binding);
  }

  struct Overflowed {};

  void check_heap() {
    const Damage found = take_damage();
    if (found == Damage::Spread) give_up(Distress::HeapOverflow);
    if (found == Damage::Contained) throw Overflowed{};
  }

  /// Every later case would run under the changed setting.
  void check_state() {
    const GlobalState now = global_state();
    if (now == state_) return;
    progress_.setting = std::ranges::mismatch(now, state_).in1 - now.begin();
    give_up(Distress::SideEffect);
  }

  Executor& eager_for(const Case& program, bool on_cpu) {
    return executor(kEager, on_cpu, needs_python(program));
  }

  Executor& executor(const std::string& name, bool on_cpu, bool in_python) {
    std::unique_ptr<Executor>& known = executors_[{name, on_cpu, in_python}];
    if (known) return *known;
    const Surroundings surroundings{
        on_cpu ? c10::Device(c10::kCPU) : accelerator_.device(), python_, &compilation_, [this] {
          // A backward is compiled only when it is first called.
          if (progress_.phase == Phase::Compiling && !is_differentiated_) enter(Phase::Subject);
        }};
    known = in_python ? make_python(name, surroundings) : make_native(name, surroundings);
    return *known;
  }

  void enter(Phase phase) {
    progress_.phase.store(phase, std::memory_order_relaxed);
    progress_.steps.store(++steps_, std::memory_order_release);
  }

  /// What is left of this process cannot be trusted with another case.
  [[noreturn]] void give_up(Distress distress) {
    // What is found only while judging was still done by the side that ran last.
    if (distress == Distress::HeapOverflow) progress_.phase = last_side_;
    progress_.distress = distress;
    _exit(1);
  }

  void send(const Reply& reply) const {
    if (!send_message(socket_, encode(reply))) _exit(0);
  }

  int socket_;
  Progress& progress_;
  Accelerator accelerator_;
  bool compare_on_device_;
  PythonEntry python_;
  Claims claims_;
  GlobalState state_ = global_state();
  uint64_t steps_ = 0;
  std::map<std::tuple<std::string, bool, bool>, std::unique_ptr<Executor>> executors_;
  std::unique_ptr<Executor> on_meta_ = make_plain(c10::kMeta);
  bool leave_on_device_ = false;

  // Of the request in hand.
  std::string name_;
  bool runs_eagerly_ = false;
  bool is_native_ = false;
  Checks checks_;
  bool reference_on_cpu_ = true;
  bool announce_ = false;
  Compilation compilation_;
  const Case* case_ = nullptr;
  bool has_strayed_ = false;  ///< The last case to be announced was another.
  Phase last_side_ = Phase::Reference;
  bool is_differentiated_ = false;  ///< The case that is running.
};

}  // namespace
}  // namespace opconform

#pragma GCC visibility push(default)
extern "C" {

/// Names the PyTorch build that this library was compiled for. In any other it would crash.
const char* opconform_build() { return OPCONFORM_BUILD; }

/// Must be called once, before any op runs.
void opconform_prepare() {
  opconform::install_guarded_allocator();
  opconform::silence_pytorch();
}

/// Tells the driver why this process cannot be a worker.
void opconform_refuse(int socket, const char* message) {
  opconform::send_message(socket, encode(opconform::Reply(opconform::Unready{message})));
}

/// Answers requests on `socket` until it closes. `progress` is a file that holds a Progress.
/// `support` is the path of the device's support library, or "".
void opconform_serve(int socket, int progress, const char* device, const char* support,
                     bool compare_on_device, opconform::PythonEntry python) {
  using opconform::Progress;
  void* shared = mmap(nullptr, sizeof(Progress), PROT_READ | PROT_WRITE, MAP_SHARED, progress, 0);
  if (shared == MAP_FAILED) return;
  opconform::WorkerLoop(socket, *static_cast<Progress*>(shared), {device, support},
                        compare_on_device, python)
      .serve();
}
}
#pragma GCC visibility pop
