#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/case/case.h"

namespace opconform {

/// Prints a valid case as Python statements that build and call exactly what the worker does.
class PythonSource {
 public:
  struct Assignment {
    std::string name;
    std::string value;
  };

  /// `device` is the source of the device that tensors go on, or "" for the CPU. Generators are
  /// made there too, unless `cpu_generators`. With `takes_storages`, `fn` gets the roots, makes the
  /// views itself, and returns the inputs after its result.
  PythonSource(const Case& program, std::string device, bool takes_storages = false,
               bool cpu_generators = false);

  /// The statements that build the arguments of `fn`, and the cotangents. The statements `changes`
  /// come before the leaves are made to require grad, which they do if `wanted` is empty or true.
  std::vector<std::string> inputs(const Binding& binding, const std::string& wanted = "",
                                  const std::vector<std::string>& changes = {}) const;

  /// The statements that follow `result` in a differentiated case. They call `vjp` of
  /// opconform_python/gradients.py.
  std::vector<std::string> backward(const Binding& binding) const;

  /// The variable that is the input, or the vector over its storage if it shares that.
  std::string root_of(const Binding& binding, int tensor) const {
    return root_name(binding, binding.tensors.at(tensor).storage);
  }

  /// One tensor for each storage: the input that lies in it, or a vector if there is not just one.
  /// `from_memory` has long ones copied from the binding itself, by `copied` of program.py.
  std::vector<Assignment> roots(const Binding& binding, bool from_memory = false) const;

  /// The statements that make the calls. The last has `prefix` and then what the case returns, and
  /// is left out if it would do nothing.
  std::vector<std::string> calls(const std::string& prefix) const;

  /// The variable or subscripted `result` at a place. For a storage, its root.
  std::string at(const Place& place, const Binding& binding) const;

  /// A vector over all of a storage, from the parameters of `fn`.
  std::string whole_storage(const Binding& binding, int storage) const;

  /// Those of `fn`: the inputs, then the Storage arguments that no input lies in, then the symbols.
  std::vector<std::string> parameters(const Binding& binding) const;

  /// The function `fn` that makes the calls. `ending`, if given, is what it returns of its
  /// `result`.
  std::string function(const Binding& binding, const std::string& ending = "") const;

  /// The first call on a line of `function`, counting from 1, if that tells the calls apart.
  std::optional<int> call_on_line(int line) const;

  /// A function `name` that returns new arguments for `fn`.
  std::string inputs_function(const std::string& name, const Binding& binding) const;

  /// The keyword arguments that the function `transform` of an executor gets for this case.
  std::vector<std::string> settings(std::string_view executor, const Binding& binding) const;

  /// For a worker: `roots()`, `arguments(*roots)` for `fn`, some facts about them, and
  /// `differentiate(f, *roots)`, which is None or gives the result, the gradients and the inputs.
  std::string worker_module(std::string_view executor, const Binding& binding) const;

  /// The statements that put the process in the mode of the case, before its inputs are made.
  std::vector<std::string> mode() const;

  /// Lines that import the modules of public names other than PyTorch's.
  std::vector<std::string> imports() const;

  const std::vector<std::string>& tensor_names() const { return tensor_names_; }

 private:
  std::string result() const;
  /// The result and tangent of `expression`, a function of the inputs that have tangents.
  std::string jvp(const std::string& expression) const;
  std::vector<std::string> make_leaves(const Binding& binding, const std::string& wanted) const;
  std::string leaf_name(const Binding& binding, int tensor) const;
  /// The inputs that share a storage, as views of its root: by `as_strided`, unless `plain`.
  std::vector<std::string> views(const Binding& binding, bool plain = false) const;
  /// What makes the arguments of `fn` from the roots.
  std::vector<std::string> from_roots(const Binding& binding, bool plain = false) const;
  std::string root_name(const Binding& binding, int storage) const;
  std::string value(const Value& value) const;
  std::string call(const Call& call) const;
  std::string subscript(const Call& call) const;
  bool returns_last_call() const;
  void name_results();

  const Case& program_;
  std::string device_;
  std::string generator_device_;
  bool takes_storages_;
  std::vector<std::string> tensor_names_;
  /// For each call: the variable that holds its result, the call itself if that is written into the
  /// next one, or "" if nothing uses it.
  std::vector<std::string> results_;
};

/// A case as lines of Python for people to read. With several bindings, it is a function and its
/// calls.
std::vector<std::string> python_listing(const Case& stored);

}  // namespace opconform
