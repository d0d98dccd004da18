#include "reports/repro/script_body.h"

#include "core/case/placement.h"
#include "core/source/python_literal.h"
#include "core/util/files.h"
#include "core/util/home.h"
#include "core/util/text.h"

namespace opconform {

std::string folded(const Lines& statements) {
  constexpr size_t kMostLines = 6;
  const size_t in_a_line = (statements.size() + kMostLines - 1) / kMostLines;
  std::string text;
  for (size_t i = 0; i < statements.size(); ++i)
    text += (i == 0 ? "" : i % in_a_line == 0 ? "\n" : "; ") + statements[i];
  return text;
}

std::string function_in(const std::string& file) {
  const std::string source = read_file(home() / "runners/worker/opconform_python" / file);
  return source.substr(source.find("def "));
}

const TemplateFile& repro_pieces() {
  static const TemplateFile file("repro.py.in");
  return file;
}

ScriptBody::ScriptBody(const Witness& witness, const Binding& binding)
    : witness_(witness),
      binding_(binding),
      executor_(find_executor(witness.executor)),
      source_(witness.program,
              by_device()               ? "device"
              : witness.device == "cpu" ? ""
                                        : python_string(witness.device),
              executor_.takes_storages, !executor_.device.empty() && witness.device == "cpu") {}

std::string ScriptBody::definitions(const std::string& ending) const {
  std::string text;
  if (!witness_.program.backward.cotangents.empty()) {
    static const std::string vjp = function_in("gradients.py");
    text = vjp + (has_function() ? "\n" : "");
  }
  if (is_direct()) return text + source_.function(binding_, ending) + "\n";
  if (!is_embedded()) return text;
  if (!is_differentiated()) text += source_.inputs_function("inputs", binding_) + "\n\n";
  return text + source_.function(binding_, ending) + "\n\n" + executor_.embedded;
}

std::string ScriptBody::called() const {
  Lines arguments{"fn"};
  for (const std::string& setting : source_.settings(witness_.executor, binding_)) {
    // One call is compiled for its own sizes in any case.
    if (setting != "dynamic=False" || has_earlier_calls()) arguments.push_back(setting);
  }
  if (executor_.checks.dynamo && !arguments.back().starts_with("fullgraph"))
    arguments.emplace_back("fullgraph=True");
  return executor_.called + "(" + join(arguments, ", ") + ")";
}

std::string ScriptBody::transformed(const std::string& inputs) const {
  // No executor that differentiates looks at the example inputs.
  Lines arguments{"fn", is_differentiated() ? "[]" : inputs + "()"};
  std::ranges::copy(source_.settings(witness_.executor, binding_), std::back_inserter(arguments));
  return "transform(" + join(arguments, ", ") + ")";
}

std::string ScriptBody::inputs() const {
  Lines lines;
  if (executor_.checks.plain_reference) {
    lines = source_.inputs(binding_);
    const Binding plain = with_plain_layouts(binding_);
    Lines copies;
    for (size_t t = 0; t < plain.tensors.size(); ++t) {
      const Tensor& tensor = binding_.tensors[t];
      if (plain.tensors[t].geometry != tensor.geometry || binding_.users(tensor.storage) > 1 ||
          !binding_.fills_storage(static_cast<int>(t)))
        copies.push_back(
            repro_pieces().fill("plain copy", {{"tensor", source_.tensor_names()[t]}}));
    }
    if (!copies.empty())
      lines.push_back(repro_pieces().fill("for the reference", {{"lines", join(copies, "\n")}}));
  } else if (!has_function()) {
    lines = source_.inputs(binding_, is_autograd() ? "subject" : "");
    if (is_differentiated()) return folded(lines);
  } else {
    // A compiled function keeps what it learnt from the calls before.
    for (const Binding* earlier = witness_.program.bindings.data();
         has_earlier_calls() && earlier != &binding_; ++earlier) {
      Lines call = source_.inputs(*earlier);
      call.push_back((is_differentiated() ? "result = f(" : "f(") +
                     join(source_.parameters(*earlier), ", ") + ")");
      std::ranges::copy(source_.backward(*earlier), std::back_inserter(call));
      lines.push_back(join(call, is_differentiated() ? "; " : "\n"));
    }
    lines.push_back(is_differentiated() ? folded(source_.inputs(binding_))
                    : is_direct()
                        ? join(source_.inputs(binding_), "\n")
                        : "[" + join(source_.parameters(binding_), ", ") + "] = inputs()");
  }
  return join(lines, "\n");
}

std::string ScriptBody::calls(const std::string& prefix) const {
  Lines lines;
  if (is_embedded()) lines.push_back("f = " + transformed("inputs") + " if subject else fn");
  if (witness_.program.rules.random) lines.push_back(repro_pieces().fill("seed"));
  Lines targets{"result"};
  if (executor_.takes_storages) {
    std::ranges::copy(source_.tensor_names(), std::back_inserter(targets));
    if (executor_.checks.tangents || targets.size() == 1) targets.emplace_back("*_");
  }
  const std::string start = is_plain_call() ? prefix : join(targets, ", ") + " = ";
  const Lines made = has_function()
                         ? Lines{start + "f(" + join(source_.parameters(binding_), ", ") + ")"}
                         : source_.calls(start);
  for (const Lines& more : {made, source_.backward(binding_)})
    std::ranges::copy(more, std::back_inserter(lines));
  return join(lines, "\n");
}

}  // namespace opconform
