#pragma once

#include <string>
#include <vector>

#include "core/case/case.h"
#include "core/oracle/verdict.h"

namespace opconform {

/// Prints a valid case as Python statements that build and call exactly what the worker does.
class PythonSource {
 public:
  struct Assignment {
    std::string name;
    std::string value;
  };

  /// `device` is the source of the device that tensors go on, or "" for the CPU. Generators
  /// are made there too, unless `cpu_generators`.
  PythonSource(const Case& program, std::string device, bool cpu_generators = false);

  /// One tensor for each storage: the input that lies in it, or a vector if there is not just one.
  std::vector<Assignment> roots(const Binding& binding) const;

  /// The inputs that share a storage, as views of its root.
  std::vector<Assignment> views(const Binding& binding) const;

  /// The values of the symbols.
  std::vector<Assignment> symbols(const Binding& binding) const;

  /// Statements for the calls that must come before `result()`.
  std::vector<std::string> statements() const;

  /// The expression for what the case returns.
  std::string result() const;

  /// The variable or subscripted `result` at a place. For a storage, its root.
  std::string at(const Place& place, const Binding& binding) const;

  /// The parameters of a function that makes the calls: the inputs, then the roots that only
  /// Storage arguments use, then the symbols.
  std::vector<std::string> parameters(const Binding& binding) const;

  /// Lines that build the inputs of a binding and pass them to `fn`, with the symbols as numbers.
  std::vector<std::string> earlier_call(const Binding& binding) const;

  /// That function, named `fn`.
  std::string function(const Binding& binding) const;

  /// A module with `roots()`, `arguments(*roots)` for `fn`, and some facts about them.
  std::string inputs_module(const Binding& binding) const;

  /// The result and tangent of `expression`, a function of the inputs that have tangents.
  std::string jvp(const std::string& expression) const;

  /// Lines that import the modules of public names other than PyTorch's.
  std::vector<std::string> imports() const;

  const std::vector<std::string>& tensor_names() const { return tensor_names_; }

 private:
  std::string root_name(const Binding& binding, int storage) const;
  std::string value(const Value& value) const;
  std::string call(const Call& call) const;
  std::string subscript(const Call& call) const;
  bool returns_last_call() const;
  void name_results();

  const Case& program_;
  std::string device_;
  std::string generator_device_;
  std::vector<std::string> tensor_names_;
  /// For each call: the variable that holds its result, the call itself if that is written into the
  /// next one, or "" if nothing uses it.
  std::vector<std::string> results_;
};

/// A case as lines of Python for people to read. With several bindings, it is a function and its
/// calls.
std::vector<std::string> python_listing(const Case& program);

}  // namespace opconform
