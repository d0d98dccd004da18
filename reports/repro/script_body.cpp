#include "reports/repro/script_body.h"

#include "core/facts/executors.h"
#include "core/source/python_literal.h"
#include "core/util/text.h"

namespace opconform {
namespace {

std::string style_of(const std::string& executor) {
  if (is_compiled(executor)) return "compile";
  return executor == "functionalize_copy" ? "functionalize" : executor;
}

}  // namespace

const TemplateFile& repro_pieces() {
  static const TemplateFile file("repro.py.in");
  return file;
}

ScriptBody::ScriptBody(const Witness& witness, const Binding& binding)
    : witness_(witness),
      binding_(binding),
      by_device_(witness.executor == "eager" || witness.executor == "meta"),
      style_(style_of(witness.executor)),
      source_(witness.program,
              by_device_                ? "device"
              : witness.device == "cpu" ? ""
                                        : python_string(witness.device),
              witness.executor == "meta" && witness.device == "cpu") {}

std::string ScriptBody::piece(const std::string& name, const TemplateFile::Values& values) const {
  const std::string full = style_ + ": " + name;
  return repro_pieces().has(full) ? repro_pieces().fill(full, values) : "";
}

void ScriptBody::add(const std::vector<PythonSource::Assignment>& assignments) {
  for (const auto& assignment : assignments) add(assignment.name + " = " + assignment.value);
}

void ScriptBody::on_subject(const std::string& lines) {
  if (!lines.empty()) add(repro_pieces().fill("if subject", {{"lines", lines}}));
}

void ScriptBody::define_function(const std::string& ending) {
  const std::string transform = piece(
      "transform",
      {{"backend", backend_of(witness_.executor)},
       {"dynamic", std::string(dynamic_argument(witness_.executor, witness_.program.rules))}});
  if (transform.empty()) return;
  std::string function = source_.function(binding_);
  if (!ending.empty())
    function = function.substr(0, function.rfind('\n') + 1) + "    result = " + source_.result() +
               "\n" + ending;
  add(function);
  on_subject(transform);
}

void ScriptBody::build_roots(const std::string& ending) {
  define_function(ending);
  // A compiled function keeps what it learnt from the calls before.
  for (const Binding* earlier = witness_.program.bindings.data();
       style_ == "compile" && earlier != &binding_; ++earlier) {
    std::ranges::copy(source_.earlier_call(*earlier), std::back_inserter(lines_));
  }
  add(source_.roots(binding_));
  add(source_.symbols(binding_));
  if (witness_.program.rules.random) add(repro_pieces().fill("seed"));
}

std::string ScriptBody::wrap_roots() const {
  Lines names;
  for (int s = 0; s < std::ssize(binding_.storages); ++s) {
    // Functionalization takes a real Storage argument, and a fake tensor a fake one.
    if (binding_.users(s) > 0 || style_ == "fake")
      names.push_back(source_.at({Place::In::Storage, {s}}, binding_));
  }
  const std::string all = join(names, ", ");
  if (names.empty()) return "";
  return all + " = " +
         (names.size() == 1 ? piece("wrapper") + "(" + all + ")"
                            : "map(" + piece("wrapper") + ", (" + all + "))");
}

std::string ScriptBody::make_duals() const {
  Lines lines;
  for (const Tangent& pair : witness_.program.tangents) {
    lines.push_back(piece("wrap", {{"primal", source_.tensor_names()[pair.primal]},
                                   {"tangent", source_.tensor_names()[pair.tangent]}}));
  }
  return piece("enter", {{"wrap", join(lines, "\n")}});
}

void ScriptBody::enter() {
  if (style_ != "forward_ad") {
    on_subject(
        piece("enter", {{"wrap", wrap_roots()},
                        {"keep_views", python_literal(witness_.executor == "functionalize")}}));
  } else if (!witness_.program.rules.second_order) {
    on_subject(make_duals());
  }
  add(source_.views(binding_));
}

Lines ScriptBody::calls(bool keep_result) const {
  const std::string target = keep_result ? "result = " : "";
  if (repro_pieces().has(style_ + ": transform"))
    return {target + "fn(" + join(source_.parameters(binding_), ", ") + ")"};
  Lines lines = source_.statements();
  if (witness_.program.returns.is<None>()) return lines;
  const bool nests = style_ == "forward_ad" && witness_.program.rules.second_order;
  lines.push_back(target + (nests ? source_.jvp(source_.result()) + "[0] if subject else " : "") +
                  source_.result());
  return lines;
}

Lines ScriptBody::sync(bool result_too) const {
  if (!repro_pieces().has(style_ + ": unwrap")) return {};
  const std::string inputs = join(source_.tensor_names(), ", ");
  const std::string tensors =
      result_too ? "torch.utils._pytree.tree_leaves([" + inputs + ", result])" : "[" + inputs + "]";
  return {repro_pieces().fill("if subject",
                              {{"lines", repro_pieces().fill("sync", {{"tensors", tensors}})}})};
}

void ScriptBody::leave(const std::string& tensor) {
  if (style_ != "forward_ad")
    on_subject(tensor.empty() ? piece("leave") : piece("unwrap", {{"tensor", tensor}}));
}

}  // namespace opconform
