#pragma once

#include <string>
#include <vector>

#include "core/results/report.h"
#include "core/source/python_source.h"
#include "reports/repro/template_file.h"

namespace opconform {

using Lines = std::vector<std::string>;

/// The pieces of repro.py.in.
const TemplateFile& repro_pieces();

/// The function in a file of runners/worker/opconform_python, which workers call too.
std::string function_in(const std::string& file);

/// Simple statements, several to a line if there are many.
std::string folded(const Lines& statements);

/// How a repro runs a case on one side. An executor with a function `transform` has that embedded,
/// and gets the case as the functions `inputs` and `fn`. The others make the same calls on both
/// sides. One that is a public function of PyTorch's has that called, and `run` gets `fn` or what
/// that makes of it.
class ScriptBody {
 public:
  /// `binding` is the one of the witness on which the sides differ.
  ScriptBody(const Witness& witness, const Binding& binding);

  const PythonSource& source() const { return source_; }

  /// Whether the sides differ only in their device, which is then the parameter of `run`.
  bool by_device() const {
    return executor_.native == "plain" && !executor_.checks.plain_reference && !is_autograd();
  }

  /// Whether the subject is eager's own autograd.
  bool is_autograd() const { return executor_.checks.gradients == Gradients::All; }

  bool is_direct() const { return !executor_.called.empty(); }
  bool is_embedded() const { return !executor_.embedded.empty() && !is_direct(); }

  /// What a direct executor makes of `fn`: "torch.compile(fn)".
  std::string called() const;

  /// What comes before `run`. `ending` is as for `PythonSource::function`.
  std::string definitions(const std::string& ending) const;

  /// The statements that make the arguments.
  std::string inputs() const;

  /// The statements that make the calls and any backward passes, and leave `result`, the gradients
  /// and the inputs in their variables. `prefix` takes the place of "result = " if it can.
  std::string calls(const std::string& prefix = "result = ") const;

  /// Whether the calls leave nothing but `result`.
  bool is_plain_call() const {
    return !executor_.takes_storages && witness_.program.backward.order() == 0;
  }

  /// `transform` as it is called for this case, given a function that makes the inputs.
  std::string transformed(const std::string& inputs) const;

 private:
  bool has_function() const { return !executor_.embedded.empty(); }
  bool is_differentiated() const { return !witness_.program.backward.empty(); }
  bool has_earlier_calls() const {
    return executor_.checks.dynamo && &binding_ != witness_.program.bindings.data();
  }

  const Witness& witness_;
  const Binding& binding_;
  const ExecutorInfo& executor_;
  PythonSource source_;
};

}  // namespace opconform
