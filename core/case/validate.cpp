// What makes a case safe to print and to build.

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "core/case/case.h"
#include "core/case/schema.h"
#include "core/facts/facts.h"
#include "core/util/error.h"
#include "core/util/text.h"

namespace opconform {
namespace {

bool in_range(int index, size_t count) { return index >= 0 && std::cmp_less(index, count); }

void validate_tensor(const Tensor& tensor, const Binding& binding) {
  const auto refuse = [&](const std::string& why) {
    throw InputError("tensor '" + one_line(tensor.name) + "' " + why);
  };
  const Geometry& geometry = tensor.geometry;
  const auto out_of_range = [](int64_t n) { return n < 0 || n > kMaxElements; };
  if (!is_identifier(tensor.name)) refuse("needs an identifier for its name");
  if (!in_range(tensor.storage, binding.storages.size()))
    refuse("names a storage that is not there");
  if (geometry.sizes.size() != geometry.strides.size()) refuse("needs one stride for each size");
  if (geometry.sizes.size() > kMaxRank) refuse("has more than " + count_of(kMaxRank, "dimension"));
  if (std::ranges::any_of(geometry.sizes, out_of_range) || out_of_range(geometry.numel()) ||
      std::ranges::any_of(geometry.strides, out_of_range) || out_of_range(geometry.offset)) {
    refuse("has a size, stride or offset that is negative or above " + count_of(kMaxElements, ""));
  }
  Dims steps = geometry.sizes;
  std::erase(steps, 0);
  if (product(steps) == INT64_MAX) refuse("has sizes whose product overflows");
  const Storage& storage = binding.storages[tensor.storage];
  if (geometry.extent() > storage.size()) refuse("reaches outside its storage");
  if (geometry.conj && !is_complex(storage.dtype)) refuse("has the conj bit but is not complex");
}

void validate_tangent(const Tangent& pair, const Binding& binding) {
  const auto is_alone = [&](int tensor) {
    return in_range(tensor, binding.tensors.size()) &&
           binding.users(binding.tensors[tensor].storage) == 1;
  };
  if (pair.primal == pair.tangent || !is_alone(pair.primal) || !is_alone(pair.tangent) ||
      binding.dtype(pair.primal) != binding.dtype(pair.tangent) ||
      binding.tensors[pair.primal].geometry.sizes != binding.tensors[pair.tangent].geometry.sizes) {
    throw InputError(
        "a tangent and its primal must be two tensors of one shape and dtype, each alone in its "
        "storage");
  }
}

bool is_result_or_input(const Place& place, const Binding& binding) {
  if (place.in == Place::In::Input)
    return place.path.size() == 1 && place.path[0] >= 0 &&
           place.path[0] < std::ssize(binding.tensors);
  return place.in == Place::In::Result && place.path.size() <= 3 &&
         std::ranges::all_of(place.path, [](int64_t index) { return index >= 0; });
}

void validate_backward(const Case& program, const Binding& binding) {
  constexpr int kHighestOrder = 4;
  const Backward& backward = program.backward;
  if (backward.empty() ? backward != Backward{} : !program.tangents.empty())
    throw InputError("a backward pass needs a leaf, and a case with no tangents");
  for (const Leaf& leaf : backward.leaves) {
    if (!in_range(leaf.tensor, binding.tensors.size()) || !is_inexact(binding.dtype(leaf.tensor)))
      throw InputError("a leaf must be a floating or complex input");
  }
  std::set<int> taken;
  for_each_value(program, [&](const Value& value) {
    if (const auto* ref = value.get_if<TensorRef>()) taken.insert(ref->index);
  });
  for (const Leaf& leaf : backward.leaves) taken.insert(leaf.tensor);
  Backward earlier = backward;
  earlier.cotangents.clear();
  for (const Cotangent& cotangent : backward.cotangents) {
    if (!in_range(cotangent.tensor, binding.tensors.size()) ||
        !is_inexact(binding.dtype(cotangent.tensor)) || !taken.insert(cotangent.tensor).second ||
        binding.users(binding.tensors[cotangent.tensor].storage) > 1)
      throw InputError(
          "a cotangent must be a floating or complex input with no other use, alone in its "
          "storage");
    const Dims& path = cotangent.of.path;
    const bool has_its_place =
        cotangent.of.in != Place::In::Gradient
            ? is_result_or_input(cotangent.of, binding)
            : path.size() == 2 && path[0] >= 0 &&
                  path[0] < std::min(earlier.order(), kHighestOrder - 1) && path[1] >= 0 &&
                  path[1] < std::ssize(earlier.leaves_of(static_cast<int>(path[0])));
    if (!has_its_place || cotangent.pass() + 1 < earlier.order())
      throw InputError(
          "a cotangent must be of a result, an input or a gradient of the pass before, in at most "
          "4 passes");
    earlier.cotangents.push_back(cotangent);
  }
  if (backward.overwritten != Place{} && !is_result_or_input(backward.overwritten, binding))
    throw InputError("only a result or an input can be overwritten");
}

void validate_value(const Value& value, const Case& program, size_t calls_before) {
  for_each_leaf(value, [&](const Value& leaf) {
    for (const Binding& binding : program.bindings) {
      const bool resolves = std::visit(
          Overloaded{
              [&](TensorRef ref) { return in_range(ref.index, binding.tensors.size()); },
              [&](StorageRef ref) { return in_range(ref.index, binding.storages.size()); },
              [&](SymbolRef ref) { return in_range(ref.index, binding.symbols.size()); },
              [&](ResultRef ref) { return in_range(ref.call, calls_before) && ref.item >= -1; },
              [](DType dtype) { return dtype != DType::Other; }, [](const auto&) { return true; }},
          leaf.data);
      if (!resolves) throw InputError("a value refers to something that the case does not have");
      const auto* passed = leaf.get_if<StorageRef>();
      if (passed == nullptr) continue;
      // One function serves all bindings, and reaches the storage through the same variable.
      const auto is_in_it = [&](const Tensor& tensor) { return tensor.storage == passed->index; };
      if (!std::ranges::equal(binding.tensors, program.bindings[0].tensors, {}, is_in_it, is_in_it))
        throw InputError("a storage that is an argument needs the same tensors in all bindings");
    }
  });
}

bool is_listed(const std::vector<std::string>& words, const std::string& word) {
  return std::ranges::count(words, word) > 0;
}

bool is_special(const std::string& name) {
  return name.starts_with("__") && name.ends_with("__") &&
         !is_listed(facts().calls.operators, name);
}

void validate_spelling(const Call& call, const OpName& op) {
  if (call.spelling == Spelling::Op) return;
  const bool on_tensor =
      !call.arguments.empty() && !call.arguments[0].keyword &&
      (call.arguments[0].value.is<TensorRef>() || call.arguments[0].value.is<ResultRef>());
  if (!on_tensor || op.space != "aten" || !call.python.empty()) {
    throw InputError("only an aten op that takes a tensor first can have a spelling, not " +
                     call.op);
  }
  if (!is_listed(facts().calls.spelled.at(std::string(name_in(kSpellings, call.spelling))),
                 op.name))
    throw InputError(call.op + " cannot have this spelling; remove \"spelling\" from its call");
}

/// `from_file` opens nothing if its size, which Python may get by name or by position, is 0.
bool gives_no_size(const Call& call, const Case& program) {
  const auto is_nothing = [&](const Value& size) {
    const auto* symbol = size.get_if<SymbolRef>();
    if (symbol == nullptr) return size.is<None>() || size == Value(int64_t{0});
    return std::ranges::all_of(program.bindings, [&](const Binding& binding) {
      return binding.symbols[symbol->index] == 0;
    });
  };
  for (size_t i = 0; i < call.arguments.size(); ++i) {
    const Argument& argument = call.arguments[i];
    if ((argument.name == "size" || (i >= 2 && !argument.keyword)) && !is_nothing(argument.value))
      return false;
  }
  return true;
}

void validate_reach(const Call& call, const OpName& op, const Case& program) {
  const std::string function = call.python.substr(call.python.rfind('.') + 1);
  if (op.space == "higher_order" ||
      std::ranges::any_of(std::array{op.space, op.name, op.overload, function}, is_special))
    throw InputError("the call of " + call.op + " names a part of Python, not an op");
  const std::string name = op.space + "::" + op.name;
  const CallFacts& calls = facts().calls;
  const bool maps =
      is_listed(calls.map_files, name) ||
      (call.python.starts_with("torch.") && is_listed(calls.map_files, "aten::" + function));
  if (is_listed(calls.open_files, name) || (maps && !gives_no_size(call, program)))
    throw InputError("this call of " + call.op + " would open a file, which a case may not");
  // `shutil.copy` and `os.rename` are named like ops of PyTorch, but take paths.
  if (call.python.empty() || call.python.starts_with("torch.") || op.space != "aten") return;
  for (const Argument& argument : call.arguments) {
    for_each_leaf(argument.value, [&](const Value& leaf) {
      if (leaf.is<std::string>())
        throw InputError("only a function of torch can take text for " + call.op + ", not " +
                         call.python);
    });
  }
}

void validate_call(const Case& program, size_t index) {
  const Call& call = program.calls[index];
  const auto op = OpName::parse(call.op);
  if (!op) throw InputError("'" + one_line(call.op) + "' is not an op name");
  if (!call.python.empty() && !is_public_name_of(call.python, call.op))
    throw InputError("'" + one_line(call.python) + "' is not a public name of " + call.op);
  validate_spelling(call, *op);
  const bool joins_outs = !call.python.empty() &&
                          std::ranges::count(call.arguments, Access::Out, &Argument::access) > 0;
  std::set<std::string_view> names;
  for (const Argument& argument : call.arguments) {
    if (!is_identifier(argument.name))
      throw InputError("'" + one_line(argument.name) + "' is not an argument name");
    if (!names.insert(argument.name).second ||
        (joins_outs && argument.name == "out" && argument.access != Access::Out))
      throw InputError(call.op + " is given the argument '" + argument.name + "' twice");
    validate_value(argument.value, program, index);
  }
  validate_reach(call, *op, program);
}

}  // namespace

void validate(const Case& program) {
  if (program.bindings.empty() || program.calls.empty()) {
    throw InputError("a case needs at least one binding and one call");
  }
  const Binding& first = program.bindings[0];
  for (const Binding& binding : program.bindings) {
    if (!std::ranges::equal(binding.tensors, first.tensors, {}, &Tensor::name, &Tensor::name) ||
        binding.symbols.size() != first.symbols.size()) {
      throw InputError("all bindings need the same tensors and symbols");
    }
    for (const Storage& storage : binding.storages) {
      if (storage.dtype == DType::Other || storage.size() > kMaxElements ||
          storage.bytes.size() % element_size(storage.dtype) != 0) {
        throw InputError("a storage has an unknown dtype or more than " +
                         count_of(kMaxElements, "element"));
      }
    }
    for (const Tensor& tensor : binding.tensors) validate_tensor(tensor, binding);
    for (const Tangent& pair : program.tangents) validate_tangent(pair, binding);
    validate_backward(program, binding);
  }
  std::set<int> paired;
  for (const Tangent& pair : program.tangents) {
    if (!paired.insert(pair.primal).second || !paired.insert(pair.tangent).second)
      throw InputError("a tensor can be in only one pair of a primal and its tangent");
  }
  if (program.rules.threads < 0 || program.rules.threads > kMostThreads)
    throw InputError("a case runs on at most " + count_of(kMostThreads, "thread"));
  if (program.rules.second_order && program.tangents.empty())
    throw InputError("a case of second order needs a tangent");
  for (size_t i = 0; i < program.calls.size(); ++i) validate_call(program, i);
  validate_value(program.returns, program, program.calls.size());
}

}  // namespace opconform
