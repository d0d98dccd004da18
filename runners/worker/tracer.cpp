#include "runners/worker/tracer.h"

#include <ATen/core/Tensor.h>
#include <ATen/core/dispatch/Dispatcher.h>
#include <ATen/record_function.h>

#include <bit>
#include <charconv>

#include "core/facts/facts.h"
#include "core/util/hash.h"
#include "core/util/text.h"
#include "runners/worker/guarded_allocator.h"
#include "runners/worker/python_frames.h"

namespace opconform {
namespace {

class Digest {
 public:
  explicit Digest(const Tracing& tracing) : tracing_(tracing) {}

  uint64_t of(c10::ArrayRef<c10::IValue> values) {
    const at::RecordFunctionGuard unobserved(false);
    try {
      for (const c10::IValue& value : values) add(value);
    } catch (const std::exception&) {
      return 0;  // Such a tensor has no sizes or no elements to tell it by.
    }
    return hash_;
  }

 private:
  void add(const c10::IValue& value) {
    if (value.isList()) {
      for (const c10::IValue& item : value.toListRef()) add(item);
    } else if (value.isTensor() && value.toTensor().defined()) {
      add(value.toTensor());
    } else if (value.isScalar() || value.isString()) {
      hash_ = mix(hash_, hash_text(c10::str(value)));
    }
  }

  void add(const at::Tensor& tensor) {
    constexpr int64_t kMostRead = 4096;
    // Sound kernels differ in the last digits.
    constexpr int kDroppedBits = 42;
    hash_ = mix(hash_, hash_text(c10::str(tensor.scalar_type(), tensor.sizes())));
    if (tensor.layout() != c10::kStrided || tensor.is_meta()) return add_strides(tensor);
    check_margins(tensor.storage());
    add_strides(tensor);
    const bool is_about_values = tracing_.kind == Kind::Value || tracing_.kind == Kind::Mutation;
    if (!is_about_values || !tracing_.is_eager || tensor.numel() > kMostRead) return;
    const at::Tensor plain =
        tensor.detach().cpu().to(c10::kComplexDouble).resolve_conj().resolve_neg().contiguous();
    for (const c10::complex<double>& z :
         std::span(plain.const_data_ptr<c10::complex<double>>(), plain.numel())) {
      for (const double part : {z.real(), z.imag()}) {
        const auto bits = std::bit_cast<uint64_t>(part + 0.0);
        hash_ = mix(hash_, (bits + (uint64_t{1} << (kDroppedBits - 1))) >> kDroppedBits);
      }
    }
  }

  void add_strides(const at::Tensor& tensor) {
    for (int64_t d = 0; tracing_.kind == Kind::Stride && d < tensor.dim(); ++d)
      hash_ = mix(hash_, tensor.size(d) > 1 ? tensor.stride(d) : 0);
  }

  const Tracing& tracing_;
  uint64_t hash_ = 1;
};

struct OpenStep : at::ObserverContext {
  TracedCall call;
  bool is_plumbing = false;
  bool is_view = false;
  int exceptions = std::uncaught_exceptions();
};

/// The dispatcher and Python call plain functions, so this state cannot be theirs.
struct Tracer {
  const Tracing& tracing;
  Trace trace = {};
  bool is_on = false;
  std::vector<OpenStep*> open = {};
  PythonFrames frames = {};
};

Tracer* tracer = nullptr;

std::unique_ptr<at::ObserverContext> step_starts(const at::RecordFunction& function) {
  const auto name = function.operator_name();
  if (!tracer->is_on || !name || tracer->frames.is_in_python() ||
      (!tracer->open.empty() &&
       (tracer->open.back()->call.is_kernel || tracer->open.back()->is_plumbing) &&
       tracer->tracing.is_eager))
    return nullptr;
  const c10::OperatorHandle op = c10::Dispatcher::singleton().findSchemaOrThrow(
      name->name.c_str(), name->overload_name.c_str());
  auto step = std::make_unique<OpenStep>();
  TracedCall& call = step->call;
  call.op = name->name + (name->overload_name.empty() ? "" : "." + name->overload_name);
  const auto is_view = [](const c10::Argument& result) {
    return result.alias_info() != nullptr && !result.alias_info()->isWrite();
  };
  const bool is_a_view = std::ranges::any_of(op.schema().returns(), is_view);
  step->is_plumbing = !tracer->open.empty() &&
                      std::ranges::any_of(facts().plumbing.ops, [&](const std::string& glob) {
                        return glob_matches("aten::" + glob, call.op);
                      });
  call.is_kernel =
      op.hasKernelForDispatchKey(c10::DispatchKey::CPU) && !step->is_plumbing && !is_a_view;
  step->is_view = is_a_view && !tracer->open.empty();
  call.given =
      Digest(tracer->tracing)
          .of(c10::ArrayRef<c10::IValue>(function.inputs().data(), function.inputs().size()));
  if (call.is_kernel && tracer->tracing.on_kernel && !has_damage())
    tracer->tracing.on_kernel(call.op);
  tracer->open.push_back(step.get());
  return step;
}

void step_ends(const at::RecordFunction& function, at::ObserverContext* context) {
  auto* step = dynamic_cast<OpenStep*>(context);
  if (step == nullptr) return;
  tracer->open.pop_back();
  step->call.served_by = tracer->frames.take_entered();
  step->call.raised = std::uncaught_exceptions() > step->exceptions;
  const Kind kind = tracer->tracing.kind;
  const uint64_t returned = Digest(tracer->tracing).of(function.outputs());
  const bool is_about_values = kind == Kind::Value || kind == Kind::Mutation;
  if (is_about_values ? !step->is_view
                      : kind == Kind::Shape || kind == Kind::DType || kind == Kind::Stride)
    step->call.returned = returned;
  if (!step->is_plumbing) tracer->trace.calls.push_back(std::move(step->call));
}

}  // namespace

Trace traced(const Tracing& tracing, const std::function<void()>& run) {
  struct Watch {
    explicit Watch(Tracer& own) { tracer = &own; }
    Watch(const Watch&) = delete;
    Watch& operator=(const Watch&) = delete;
    ~Watch() {
      at::removeCallback(callback);
      tracer = nullptr;
    }
    at::CallbackHandle callback =
        at::addThreadLocalCallback(at::RecordFunctionCallback(&step_starts, &step_ends)
                                       .needsInputs(true)
                                       .needsOutputs(true)
                                       .scopes({at::RecordScope::FUNCTION}));
  };
  Tracer own{tracing};
  const Watch watch(own);
  run();
  if (own.trace.raised_in.empty()) own.trace.raised_in = own.frames.raised_in();
  return std::move(own.trace);
}

TracedCalls::TracedCalls() {
  if (tracer != nullptr) tracer->is_on = true;
}

TracedCalls::~TracedCalls() {
  if (tracer != nullptr) tracer->is_on = false;
}

void trace_error(const std::exception& error) {
  if (tracer == nullptr) return;
  constexpr std::string_view kFrom = "Exception raised from ";
  const std::string_view text = error.what();
  const size_t from = text.rfind(kFrom);
  const size_t at = text.find(" at ", from);
  const size_t colon = text.rfind(':', text.find(" (most recent", at));
  if (at == std::string_view::npos || colon < at) return;
  const size_t function = from + kFrom.size();
  Source& source = tracer->trace.raised_in;
  source = {std::string(text.substr(function, at - function)),
            std::string(text.substr(at + 4, colon - at - 4))};
  std::from_chars(text.data() + colon + 1, text.data() + text.size(), source.line);
}

}  // namespace opconform
