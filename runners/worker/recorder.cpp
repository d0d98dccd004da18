// Watches the dispatcher in a user's own process. Unlike a dispatch mode, an observer changes
// nothing that the process does, and sees all its threads.

#include <ATen/core/dispatch/Dispatcher.h>
#include <ATen/record_function.h>
#include <c10/core/GradMode.h>
#include <c10/core/impl/TorchDispatchModeTLS.h>
#include <pthread.h>

#include <bit>
#include <iostream>
#include <mutex>
#include <utility>

#include "core/wire/recording.h"
#include "runners/worker/capture.h"
#include "runners/worker/dispatch.h"

namespace opconform {
namespace {

/// What `opconform_record` was given.
struct Tap {
  std::string folder;
  bool with_values;
  bool with_aten;
  bool is_rehearsal;
  std::unique_ptr<Recording> recording = std::make_unique<Recording>(folder);
};

struct WatchedOp {
  Schema schema;
  bool is_composite;
  bool has_tensors;  ///< The profiler's ops, for one, have none.
};

struct Recorder {
  std::mutex mutex;
  std::vector<std::shared_ptr<Tap>> taps;  ///< Only the last is in use.
  std::map<std::string, WatchedOp> ops;    ///< By schema, since an op may be defined anew.
  at::CallbackHandle callback = 0;
  bool follows_forks = false;
};

/// Ops still run as a process exits, so it is never destroyed.
Recorder& recorder() {
  static auto* const shared = new Recorder;
  return *shared;
}

/// Whether this thread is within a call whose own calls are its business.
thread_local bool is_within_op = false;

struct OpenCall : at::ObserverContext {
  std::shared_ptr<Tap> tap;
  std::optional<Example> example;
  bool has_contents = false;
  int exceptions = std::uncaught_exceptions();
  bool hides_others = false;
};

const WatchedOp& watched(const c10::OperatorName& name) {
  const c10::OperatorHandle op =
      c10::Dispatcher::singleton().findSchemaOrThrow(name.name.c_str(), name.overload_name.c_str());
  const bool is_aten = name.name.starts_with("aten::");
  const std::string key = is_aten ? name.name + "." + name.overload_name : c10::str(op.schema());
  const std::scoped_lock lock(recorder().mutex);
  if (const auto found = recorder().ops.find(key); found != recorder().ops.end())
    return found->second;
  Schema schema = parse_schema(c10::str(op.schema()));
  const auto is_tensor = [](const Parameter& one) { return one.type.base == BaseType::Tensor; };
  const bool has_tensors = std::ranges::any_of(schema.arguments, is_tensor) ||
                           std::ranges::any_of(schema.results, is_tensor);
  return recorder()
      .ops.emplace(key, WatchedOp{std::move(schema), is_composite(op), has_tensors})
      .first->second;
}

void commit(OpenCall& call) {
  const std::scoped_lock lock(recorder().mutex);
  if (call.example) call.tap->recording->add(*call.example, call.has_contents);
  call.example.reset();
}

void open_call(const at::RecordFunction& function, const c10::OperatorName& name, OpenCall& call) {
  // Reading a device's tensor makes the process wait for the device.
  constexpr int64_t kAlwaysRead = 16;
  const WatchedOp& op = watched(name);
  const bool is_aten = op.schema.name.space == "aten";
  if ((is_aten && op.is_composite) || !op.has_tensors ||
      function.inputs().size() != op.schema.arguments.size())
    return;
  const at::RecordFunctionGuard unobserved(false);
  using enum c10::DispatchKey;
  const c10::impl::ExcludeDispatchKeyGuard no_modes(c10::DispatchKeySet{Python, PythonTLSSnapshot});
  auto captured = capture(op.schema, function.inputs());
  if (!captured) return;
  call.hides_others = !op.is_composite;
  if (is_aten && !call.tap->with_aten) return;
  std::unique_lock lock(recorder().mutex);
  const int64_t count = call.tap->recording->count_of(captured->example);
  lock.unlock();
  call.has_contents = count < kAlwaysRead || std::has_single_bit(static_cast<uint64_t>(count));
  const c10::NoGradGuard no_history;
  if (call.has_contents) read_contents(*captured, call.tap->with_values && count == 0);
  call.example = std::move(captured->example);
  if (call.tap->is_rehearsal) commit(call);
}

/// The user's program goes on whatever happens here.
void complain(const std::exception& error) {
  static std::once_flag once;
  std::call_once(once, [&] {
    std::cerr << "warning: opconform cannot record some calls: " << error.what() << '\n';
  });
}

std::unique_ptr<at::ObserverContext> call_starts(const at::RecordFunction& function) {
  if (is_within_op) return nullptr;
  auto call = std::make_unique<OpenCall>();
  if (const std::scoped_lock lock(recorder().mutex); !recorder().taps.empty())
    call->tap = recorder().taps.back();
  const auto name = function.operator_name();
  // A mode that really makes the call does so once more, without itself.
  if (!call->tap || !name ||
      (c10::impl::TorchDispatchModeTLS::stack_len() > 0 && !call->tap->is_rehearsal))
    return nullptr;
  try {
    open_call(function, *name, *call);
  } catch (const std::exception& error) {
    complain(error);
  }
  is_within_op = call->hides_others;
  return call;
}

void call_ends(const at::RecordFunction& /*function*/, at::ObserverContext* context) {
  auto* call = dynamic_cast<OpenCall*>(context);
  if (call == nullptr) return;
  is_within_op = false;
  try {
    if (std::uncaught_exceptions() == call->exceptions) commit(*call);
  } catch (const std::exception& error) {
    complain(error);
  }
}

void start_watching() {
  recorder().callback = at::addGlobalCallback(at::RecordFunctionCallback(&call_starts, &call_ends)
                                                  .needsInputs(true)
                                                  .scopes({at::RecordScope::FUNCTION}));
  if (std::exchange(recorder().follows_forks, true)) return;
  pthread_atfork([] { recorder().mutex.lock(); }, [] { recorder().mutex.unlock(); },
                 [] {
                   for (const auto& tap : recorder().taps)
                     tap->recording = std::make_unique<Recording>(tap->folder);
                   recorder().mutex.unlock();
                 });
}

}  // namespace
}  // namespace opconform

#pragma GCC visibility push(default)
extern "C" {

/// From now on, the calls that return go to `folder`, in place of any earlier one. In a rehearsal
/// they need not return.
void opconform_record(const char* folder, bool with_values, bool with_aten, bool is_rehearsal) {
  using opconform::recorder;
  const std::scoped_lock lock(recorder().mutex);
  recorder().taps.push_back(std::make_shared<opconform::Tap>(
      opconform::Tap{folder, with_values, with_aten, is_rehearsal}));
  if (recorder().taps.size() == 1) opconform::start_watching();
}

/// Undoes the last `opconform_record`, and returns whether there was one.
bool opconform_stop_recording() {
  using opconform::recorder;
  const std::scoped_lock lock(recorder().mutex);
  if (recorder().taps.empty()) return false;
  recorder().taps.pop_back();
  if (recorder().taps.empty()) at::removeCallback(recorder().callback);
  return true;
}
}
#pragma GCC visibility pop
