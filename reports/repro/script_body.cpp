#include "reports/repro/script_body.h"

#include "core/case/placement.h"
#include "core/source/python_literal.h"
#include "core/util/text.h"

namespace opconform {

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
  if (!is_embedded()) return "";
  return source_.inputs_function("inputs", binding_) + "\n\n" + source_.function(binding_, ending) +
         "\n\n" + executor_.embedded;
}

std::string ScriptBody::transformed(const std::string& inputs) const {
  Lines arguments{"fn", inputs + "()"};
  std::ranges::copy(source_.settings(witness_.executor, binding_), std::back_inserter(arguments));
  return "transform(" + join(arguments, ", ") + ")";
}

std::string ScriptBody::inputs() const {
  Lines lines;
  if (executor_.checks.plain_reference) {
    lines.push_back(repro_pieces().fill(
        "by side", {{"subject", join(source_.inputs(binding_), "\n")},
                    {"reference", join(source_.inputs(with_plain_layouts(binding_)), "\n")}}));
  } else if (!is_embedded()) {
    lines = source_.inputs(binding_);
  } else {
    // A compiled function keeps what it learnt from the calls before.
    if (has_earlier_calls()) lines.push_back(choose_function());
    for (const Binding* earlier = witness_.program.bindings.data();
         has_earlier_calls() && earlier != &binding_; ++earlier) {
      std::ranges::copy(source_.inputs(*earlier), std::back_inserter(lines));
      lines.push_back("f(" + join(source_.parameters(*earlier), ", ") + ")");
    }
    lines.push_back("[" + join(source_.parameters(binding_), ", ") + "] = inputs()");
  }
  return join(lines, "\n");
}

std::string ScriptBody::calls() const {
  Lines lines = is_embedded() ? Lines{} : source_.statements();
  if (is_embedded() && !has_earlier_calls()) lines.push_back(choose_function());
  if (witness_.program.rules.random)
    lines.insert(is_embedded() ? lines.end() : lines.begin(), repro_pieces().fill("seed"));
  Lines targets{"result"};
  if (executor_.takes_storages) {
    std::ranges::copy(source_.tensor_names(), std::back_inserter(targets));
    if (executor_.checks.tangents || targets.size() == 1) targets.emplace_back("*_");
  }
  lines.push_back(
      join(targets, ", ") + " = " +
      (is_embedded() ? "f(" + join(source_.parameters(binding_), ", ") + ")" : source_.result()));
  return join(lines, "\n");
}

}  // namespace opconform
