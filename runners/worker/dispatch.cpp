#include "runners/worker/dispatch.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/Context.h>
#include <ATen/ScalarOps.h>
#include <ATen/core/dispatch/Dispatcher.h>

#include <unordered_map>

#include "core/case/schema.h"
#include "core/util/error.h"
#include "runners/worker/backward.h"
#include "runners/worker/errors.h"
#include "runners/worker/tracer.h"

namespace opconform {
namespace {

const c10::OperatorHandle& find_op(const std::string& name) {
  static std::unordered_map<std::string, c10::OperatorHandle> known;
  if (const auto found = known.find(name); found != known.end()) return found->second;
  const OpName parts = OpName::parse(name).value_or(OpName{});
  const auto handle =
      c10::Dispatcher::singleton().findSchema({parts.space + "::" + parts.name, parts.overload});
  if (!handle) throw InputError("this PyTorch has no op " + name);
  return known.emplace(name, *handle).first->second;
}

c10::IValue constant_value(Constant constant) {
  switch (constant) {
    case Constant::Strided:
      return c10::kStrided;
    case Constant::Contiguous:
      return c10::MemoryFormat::Contiguous;
    case Constant::Preserve:
      return c10::MemoryFormat::Preserve;
    case Constant::ChannelsLast:
      return c10::MemoryFormat::ChannelsLast;
    case Constant::ChannelsLast3d:
      return c10::MemoryFormat::ChannelsLast3d;
  }
  return {};
}

/// The CPU's stands in for a device that has none, as Meta has not.
at::Generator default_generator(c10::Device device) {
  try {
    if (!device.is_cpu() && !device.is_meta()) return at::globalContext().defaultGenerator(device);
  } catch (const c10::Error&) {
    return at::detail::getDefaultCPUGenerator();
  }
  return at::detail::getDefaultCPUGenerator();
}

at::Generator seeded_generator(c10::Device device, int64_t seed) {
  at::Generator generator = default_generator(device).clone();
  generator.set_current_seed(seed);
  return generator;
}

class Interpreter {
 public:
  explicit Interpreter(const Frame& frame) : frame_(frame) {}

  torch::jit::Stack stack_for(const Call& call, const c10::OperatorHandle& op) const {
    torch::jit::Stack stack;
    stack.reserve(op.schema().arguments().size());
    auto given = call.arguments.begin();
    for (const c10::Argument& parameter : op.schema().arguments()) {
      if (given != call.arguments.end() && given->name == parameter.name()) {
        stack.push_back(argument((given++)->value, parameter.type()));
      } else if (const auto& fallback = parameter.default_value()) {
        stack.push_back(*fallback);
      } else {
        throw InputError(call.op + " needs the argument '" + parameter.name() +
                         "' in this PyTorch");
      }
    }
    if (given != call.arguments.end()) {
      throw InputError(call.op + " has no argument '" + given->name + "' in this PyTorch");
    }
    return stack;
  }

  /// Unwinding costs more than most ops, by the frame, so the common error is caught right here.
  std::optional<Raised> call(const Call& call) {
    const c10::OperatorHandle& op = find_op(call.op);
    torch::jit::Stack stack = stack_for(call, op);
    try {
      const TracedCalls watched;
      op.callBoxed(stack);
    } catch (const c10::Error& error) {
      return raised_from(error);
    }
    if (stack.size() > 1) stack = {c10::ivalue::Tuple::create(std::move(stack))};
    results_.push_back(stack.empty() ? c10::IValue() : std::move(stack[0]));
    return std::nullopt;
  }

  c10::IValue evaluate(const Value& value) const {
    using c10::IValue;
    return std::visit(
        Overloaded{[](None) { return IValue(); },
                   [](std::complex<double> number) { return IValue(c10::complex<double>(number)); },
                   [](DType dtype) { return IValue(to_scalar_type(dtype)); },
                   [](Constant constant) { return constant_value(constant); },
                   [&](Seed seed) { return IValue(seeded_generator(frame_.device, seed.value)); },
                   [&](OwnDevice) { return IValue(frame_.device); },
                   [&](TensorRef ref) { return IValue(frame_.tensors[ref.index]); },
                   [&](StorageRef ref) { return IValue(frame_.storages[ref.index]); },
                   [&](SymbolRef ref) { return IValue(frame_.binding.symbols[ref.index]); },
                   [&](ResultRef ref) { return result(ref); },
                   [&](const List& list) {
                     std::vector<IValue> items;
                     for (const Value& item : list) items.push_back(evaluate(item));
                     return IValue(c10::ivalue::Tuple::create(std::move(items)));
                   },
                   [](const auto& plain) { return IValue(plain); }},
        value.data);
  }

 private:
  c10::IValue result(ResultRef ref) const {
    const c10::IValue& whole = results_[ref.call];
    if (ref.item < 0) return whole;
    return whole.isList() ? whole.toListRef().at(ref.item)
                          : whole.toTupleRef().elements().at(ref.item);
  }

  /// Converts as `torch.ops` does for a Python caller.
  c10::IValue argument(const Value& value, const c10::TypePtr& type) const {
    if (const auto* optional = type->castRaw<c10::OptionalType>();
        optional != nullptr && !value.is<None>()) {
      return argument(value, optional->getElementType());
    }
    const auto* list_type = type->castRaw<c10::ListType>();
    if (const auto* items = value.get_if<List>(); items != nullptr && list_type != nullptr) {
      c10::impl::GenericList list(list_type->getElementType());
      list.reserve(items->size());
      for (const Value& item : *items) list.push_back(argument(item, list_type->getElementType()));
      return list;
    }
    c10::IValue converted = evaluate(value);
    if (type->kind() == c10::TypeKind::FloatType && converted.isInt())
      return static_cast<double>(converted.toInt());
    if (type->kind() != c10::TypeKind::TensorType) return converted;
    if (converted.isNone()) return at::Tensor();
    return converted.isScalar() ? at::native::wrapped_scalar_tensor(converted.toScalar())
                                : converted;
  }

  const Frame& frame_;
  std::vector<c10::IValue> results_;
};

}  // namespace

void seed_generators(const Case& program, c10::Device device) {
  if (!program.rules.random) return;
  default_generator(c10::kCPU).set_current_seed(program.rules.seed);
  if (!device.is_cpu()) default_generator(device).set_current_seed(program.rules.seed);
}

std::optional<Raised> make_calls(const Case& program, const Frame& frame, c10::IValue& result) {
  seed_generators(program, frame.device);
  Interpreter interpreter(frame);
  try {
    for (const Call& call : program.calls) {
      if (auto raised = interpreter.call(call)) return raised;
    }
    result = interpreter.evaluate(program.returns);
  } catch (...) {
    return current_error();
  }
  return std::nullopt;
}

std::function<void()> prepare_call(const Call& call, const Frame& frame) {
  const c10::OperatorHandle& op = find_op(call.op);
  return [&op, stack = Interpreter(frame).stack_for(call, op)]() mutable { op.callBoxed(stack); };
}

Observation run_plainly(const Case& program, const Binding& binding, c10::Device device) {
  Frame frame(binding, device);
  std::vector<at::Tensor> leaves;
  try {
    leaves = make_leaves(program, frame);
  } catch (...) {
    return current_error();
  }
  frame.make_views();
  c10::IValue result;
  if (auto raised = make_calls(program, frame, result)) return std::move(*raised);
  Besides besides;
  try {
    if (!leaves.empty()) besides.gradients = differentiate(program, frame, leaves, result);
  } catch (...) {
    return current_error();
  }
  return observe(frame, result, nullptr, besides);
}

bool is_composite(const c10::OperatorHandle& op) {
  using enum c10::DispatchKey;
  return op.hasKernelForDispatchKey(CompositeImplicitAutograd) &&
         !op.hasKernelForDispatchKey(CPU) && !op.hasKernelForDispatchKey(CUDA);
}

std::string functional_form(const Call& call) {
  if (std::ranges::count(call.arguments, Access::Out, &Argument::access) == 0) return "";
  const c10::FunctionSchema& own = find_op(call.op).schema();
  std::vector<c10::Argument> inputs = own.arguments();
  std::erase_if(inputs, [](const c10::Argument& argument) { return argument.is_out(); });
  const auto is_alike = [](const c10::Argument& one, const c10::Argument& other) {
    return one.name() == other.name() && *one.type() == *other.type();
  };
  for (const c10::OperatorName& name : c10::Dispatcher::singleton().getAllOpNames()) {
    const auto other =
        name.name == own.name() ? c10::Dispatcher::singleton().findSchema(name) : std::nullopt;
    if (other && !other->schema().is_mutable() &&
        other->schema().returns().size() == own.returns().size() &&
        std::ranges::equal(other->schema().arguments(), inputs, is_alike))
      return c10::toString(name);
  }
  return "";
}

Promise promise_of_op(const std::string& name) {
  if (name.starts_with("aten::")) return Promise::Nothing;
  const c10::OperatorHandle& op = find_op(name);
  if (is_composite(op)) return Promise::Composite;
  const auto may_alias = [](const c10::Argument& result) { return result.alias_info() != nullptr; };
  return std::ranges::any_of(op.schema().returns(), may_alias) ? Promise::Writes : Promise::Results;
}

bool has_autograd_kernel(const Call& call) {
  using enum c10::DispatchKey;
  const c10::OperatorHandle& op = find_op(call.op);
  return std::ranges::any_of(std::array{Autograd, CompositeImplicitAutograd, AutogradCPU,
                                        AutogradCUDA, AutogradPrivateUse1},
                             [&](c10::DispatchKey key) { return op.hasKernelForDispatchKey(key); });
}

}  // namespace opconform
