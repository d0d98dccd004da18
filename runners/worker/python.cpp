// The executors that PyTorch has only in Python. They run the printed case, and hand its live
// tensors back, to be observed and compared like any others.

#include <ATen/record_function.h>

#include <optional>

#include "core/facts/executors.h"
#include "core/source/python_literal.h"
#include "core/source/python_source.h"
#include "core/util/error.h"
#include "core/util/text.h"
#include "runners/worker/dispatch.h"
#include "runners/worker/executor.h"
#include "runners/worker/python_frames.h"

namespace opconform {
namespace {

/// What Python hands over during one call. ctypes can only reach it through plain functions.
struct Delivery {
  std::vector<c10::IValue> stack;
  std::optional<Observation> outcome;
  std::optional<std::string> fault;
  const Surroundings* surroundings = nullptr;
  std::vector<std::string> ops;  ///< Those called from Python, while they are watched.
  int depth = 0;
  int graph = 0;
  std::vector<std::string> warnings;
};

Delivery& delivery() {
  static Delivery current;
  return current;
}

/// As `Program` reads it.
std::string words_of(const Compilation& compilation) {
  std::vector<std::string> words = compilation.tuning.without;
  if (compilation.tuning.quick) words.emplace_back("quick");
  if (compilation.is_of_pack) words.emplace_back("pack");
  return join(words, " ");
}

class InPython final : public Executor {
 public:
  InPython(std::string name, Surroundings surroundings)
      : name_(std::move(name)), surroundings_(std::move(surroundings)) {}

  Observation run(const Case& program, const Binding& binding) override {
    const c10::Device device =
        info_.device.empty() ? surroundings_.device : c10::Device(info_.device);
    const PythonSource source(program, device.is_cpu() ? "" : python_string(device.str()),
                              info_.takes_storages, device.is_meta());
    Delivery& delivered = delivery() = {};
    delivered.surroundings = &surroundings_;
    seed_generators(program, device);
    // The bindings of one case share a compiled function, and no other case does.
    if (&binding == program.bindings.data()) ++cases_;
    const bool shares_function = info_.checks.dynamo && program.bindings.size() > 1;
    Dims leaves;
    for (const Leaf& leaf : program.backward.leaves) leaves.push_back(leaf.tensor);
    const std::string layout =
        name_ + join(source.settings(name_, binding), ",") + list_text(leaves) +
        (shares_function ? std::to_string(cases_) : program.layout_of_arguments(binding));
    const std::string tuning = words_of(*surroundings_.compilation);
    const std::string inputs_source = source.worker_module(name_, binding);
    const std::string function = source.function(binding);
    // An op that has damaged a tensor can make PyTorch throw as Python frees it. That ends a script
    // too, and the interpreter cannot be unwound.
    [&]() noexcept {
      surroundings_.python(info_.file.c_str(), inputs_source.c_str(), function.c_str(),
                           layout.c_str(), tuning.c_str());
    }();
    if (delivered.outcome) return std::move(*delivered.outcome);
    const std::vector<c10::IValue> parts = std::move(delivered.stack);
    if (delivered.fault || parts.size() != 6)
      throw HarnessError("in the executor " + name_ + ": " + delivered.fault.value_or("no result"));
    LiveInputs inputs;
    for (const c10::IValue& tensor : parts[2].toTupleRef().elements())
      inputs.tensors.push_back(tensor.toTensor());
    for (const c10::IValue& root : parts[3].toTupleRef().elements())
      inputs.storages.push_back(root.toTensor().storage());
    Returned returned =
        observe(inputs, parts[0], &unwrap_functional, {parts[1], parts[4], parts[5]});
    returned.graph = delivered.graph;
    returned.warnings = std::move(delivered.warnings);
    return returned;
  }

 private:
  std::string name_;
  const ExecutorInfo& info_ = find_executor(name_);
  Surroundings surroundings_;
  uint64_t cases_ = 0;
};

std::unique_ptr<at::ObserverContext> op_starts(const at::RecordFunction& call) {
  const auto name = call.operator_name();
  if (delivery().depth++ == 0 && name) {
    delivery().ops.push_back(name->name +
                             (name->overload_name.empty() ? "" : "." + name->overload_name));
  }
  return nullptr;
}

void op_ends(const at::RecordFunction& /*call*/, at::ObserverContext* /*context*/) {
  --delivery().depth;
}

}  // namespace

std::unique_ptr<Executor> make_python(const std::string& name, const Surroundings& surroundings) {
  return std::make_unique<InPython>(name, surroundings);
}

bool reaches_its_overload(Executor& python_eager, const Case& program, const Call& call) {
  const auto watching = at::addThreadLocalCallback(
      at::RecordFunctionCallback(&op_starts, &op_ends).scopes({at::RecordScope::FUNCTION}));
  python_eager.run(program, program.bindings[0]);
  at::removeCallback(watching);
  return std::ranges::count(delivery().ops, call.op) > 0;
}

}  // namespace opconform

// What bridge.py calls. Values are pushed, and a sequence takes its items off the stack.
#pragma GCC visibility push(default)
extern "C" {

/// The inputs are built and any compiling is done: the calls are about to run.
void opconform_running() {
  opconform::delivery().ops.clear();
  opconform::delivery().surroundings->on_compiled();
}

void opconform_graph(int number) { opconform::delivery().graph = number; }
void opconform_parts(const char* const* names, int count, int failed_line) {
  opconform::Compilation& compilation = *opconform::delivery().surroundings->compilation;
  compilation.parts.assign(names, names + count);
  compilation.failed_line = failed_line;
}
/// The last one that is no plumbing stands.
void opconform_source(const char* function, const char* file, int line) {
  if (!opconform::is_plumbing_file(file))
    opconform::delivery().surroundings->compilation->source = {function, file, line};
}
void opconform_warning(const char* text) { opconform::delivery().warnings.emplace_back(text); }

void opconform_push_tensor(c10::TensorImpl* tensor) {
  opconform::delivery().stack.emplace_back(at::Tensor(
      c10::intrusive_ptr<c10::TensorImpl, c10::UndefinedTensorImpl>::reclaim_copy(tensor)));
}

void opconform_push_none() { opconform::delivery().stack.emplace_back(); }
/// Stands for any object that has no value to compare.
void opconform_push_object() { opconform::delivery().stack.emplace_back(c10::Device(c10::kCPU)); }
void opconform_push_bool(bool value) { opconform::delivery().stack.emplace_back(value); }
void opconform_push_int(int64_t value) { opconform::delivery().stack.emplace_back(value); }
void opconform_push_float(double value) { opconform::delivery().stack.emplace_back(value); }
void opconform_push_text(const char* value) {
  opconform::delivery().stack.emplace_back(std::string(value));
}
void opconform_push_complex(double real, double imag) {
  opconform::delivery().stack.emplace_back(c10::complex<double>(real, imag));
}

void opconform_push_sequence(int64_t length) {
  auto& stack = opconform::delivery().stack;
  std::vector<c10::IValue> items(stack.end() - length, stack.end());
  stack.resize(stack.size() - length);
  stack.emplace_back(c10::ivalue::Tuple::create(std::move(items)));
}

void opconform_raised(const char* type, const char* message) {
  opconform::delivery().outcome = opconform::Raised{type, message};
}
void opconform_declined(const char* reason, const char* detail) {
  opconform::delivery().outcome = opconform::Declined{reason, detail};
}
void opconform_fault(const char* traceback) { opconform::delivery().fault = traceback; }
}
#pragma GCC visibility pop
