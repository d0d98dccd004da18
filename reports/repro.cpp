#include "reports/repro.h"

#include <cmath>
#include <utility>

#include "core/executors.h"
#include "core/python_literal.h"
#include "core/python_source.h"
#include "core/text.h"
#include "reports/template_file.h"
#include "reports/wording.h"

namespace opconform {
namespace {

using Lines = std::vector<std::string>;

const TemplateFile& pieces() {
  static const TemplateFile file("repro.py.in");
  return file;
}

/// A script has one function, `run`, that is called once for each side and returns just the
/// thing that differs.
class Script {
 public:
  Script(const Witness& witness, const Mismatch& mismatch)
      : witness_(witness),
        mismatch_(mismatch),
        binding_(witness.program.bindings.at(mismatch.binding)),
        functional_(witness.executor.starts_with("functionalize")),
        source_(witness.program, functional_ ? "" : "device") {
    values_ = {{"parameter", functional_ ? "subject" : "device"},
               {"reference", functional_ ? "False" : "'cpu'"},
               {"subject", functional_                  ? "True"
                           : witness.executor == "meta" ? "'meta'"
                                                        : "'cpu'"},
               {"reference_label", "eager"},
               {"subject_label", witness.executor}};
  }

  std::string comparing(const std::string& title) {
    const Kind kind = mismatch_.kind;
    if (kind == Kind::MissingError || kind == Kind::SpuriousError) {
      catch_errors();
      values_["shows"] = kind == Kind::MissingError
                             ? "eager != \"no error\" and subject == \"no error\""
                             : "eager == \"no error\" and subject != \"no error\"";
    } else if (mismatch_.place.in == Place::In::Storage) {
      return_storage();
    } else {
      return_difference();
    }
    return finish(title, {pieces().fill("compare", values_)});
  }

  std::string dying(const std::string& title, Fault fault, bool in_reference, const RunInfo& run) {
    catch_errors();
    Lines ending;
    if (fault == Fault::Hang)
      ending.push_back(pieces().fill(
          "hang", {{"seconds", std::to_string(std::lround(std::ceil(run.case_timeout)))}}));
    if (fault == Fault::OutOfMemory)
      ending.push_back(pieces().fill("memory", {{"bytes", std::to_string(run.memory)}}));
    ending.push_back(pieces().fill(in_reference ? "die in eager" : "die", values_));
    return finish(title, ending);
  }

 private:
  void assign(const std::vector<PythonSource::Assignment>& assignments) {
    for (const auto& [name, value] : assignments)
      body_.push_back(std::string(name).append(" = ").append(value));
  }

  /// The inputs, with `before_wrapping` between their memory and the executor's start.
  void build_inputs(const Lines& before_wrapping = {}) {
    const auto roots = source_.roots(binding_);
    assign(roots);
    assign(source_.symbols(binding_));
    body_.insert(body_.end(), before_wrapping.begin(), before_wrapping.end());
    if (witness_.program.rules.random) body_.push_back(pieces().fill("seed"));
    if (functional_) {
      Lines names;
      for (int s = 0; s < std::ssize(roots); ++s) {
        if (binding_.users(s) > 0) names.push_back(roots[s].name);
      }
      const std::string wrap = names.empty()
                                   ? ""
                                   : pieces().fill(names.size() == 1 ? "functionalize: wrap one"
                                                                     : "functionalize: wrap many",
                                                   {{"names", join(names, ", ")}});
      body_.push_back(pieces().fill(
          "functionalize: enter",
          {{"wrap", wrap}, {"keep_views", python_literal(witness_.executor == "functionalize")}}));
    }
    assign(source_.views(binding_));
  }

  Lines calls(bool keep_result) const {
    Lines lines = source_.statements();
    lines.push_back((keep_result ? "result = " : "") + source_.result());
    return lines;
  }

  void catch_errors() {
    build_inputs();
    Lines lines = calls(false);
    if (functional_ && (mismatch_.aspect == Aspect::OnSync || !source_.views(binding_).empty())) {
      lines.push_back(
          pieces().fill("functionalize: sync", {{"names", join(source_.tensor_names(), ", ")}}));
    }
    body_.push_back(pieces().fill("catch", {{"calls", join(lines, "\n")}}));
  }

  void return_storage() {
    Lines keep{pieces().fill(
        "keep storage",
        {{"root", source_.at({Place::In::Storage, {mismatch_.place.path[0]}}, binding_)}})};
    const bool unchanged =
        find_executor(witness_.executor).checks.storage == StorageCheck::Unchanged;
    if (unchanged) {
      keep.push_back(pieces().fill("storage before"));
      values_["reference_label"] = "before";
      values_["subject_label"] = "after " + witness_.executor;
    }
    build_inputs(keep);
    body_.push_back(join(calls(false), "\n"));
    if (functional_) body_.push_back(pieces().fill("functionalize: leave"));
    body_.emplace_back("return original");
    const std::string at = "[" + std::to_string(mismatch_.place.path.at(1)) + "]";
    values_["shows"] = "repr(eager" + at + ".item()) != repr(subject" + at + ".item())";
  }

  void return_difference() {
    build_inputs();
    body_.push_back(join(
        calls(mismatch_.place.in == Place::In::Result || mismatch_.other.in == Place::In::Result),
        "\n"));
    std::string thing = source_.at(mismatch_.place, binding_);
    values_["shows"] = "eager != subject";
    const Aspect aspect = mismatch_.aspect;
    if (mismatch_.kind == Kind::Aliasing)
      return body_.push_back("return torch._C._is_alias_of(" + thing + ", " +
                             source_.at(mismatch_.other, binding_) + ")");
    if (mismatch_.kind == Kind::Identity)
      return body_.push_back("return " + thing + " is " + source_.at(mismatch_.other, binding_));
    if (aspect == Aspect::Length) return body_.push_back("return len(" + thing + ")");
    if (aspect == Aspect::Type) return body_.push_back("return " + thing + " is None");
    if (aspect == Aspect::Number) return body_.push_back("return repr(" + thing + ")");
    if (functional_) {
      if (!is_identifier(thing)) body_.push_back("t = " + std::exchange(thing, "t"));
      body_.push_back(pieces().fill("functionalize: unwrap", {{"tensor", thing}}));
    }
    body_.push_back("return " + property_of(thing));
  }

  std::string property_of(const std::string& tensor) {
    if (mismatch_.kind == Kind::Shape) return tensor + ".shape";
    if (mismatch_.kind == Kind::DType) return tensor + ".dtype, " + tensor + ".layout";
    if (mismatch_.aspect == Aspect::Offset) return tensor + ".storage_offset()";
    if (mismatch_.kind == Kind::Stride)
      return "[stride for stride, size in zip(" + tensor + ".stride(), " + tensor +
             ".shape) if size > 1]";
    const Tolerance& tolerance = mismatch_.tolerance;
    values_["shows"] = tolerance == Tolerance{}
                           ? "not torch.equal(eager, subject)"
                           : "not torch.allclose(subject.cdouble(), eager.cdouble(), rtol=" +
                                 python_literal(tolerance.relative) +
                                 ", atol=" + python_literal(tolerance.absolute) +
                                 ", equal_nan=True)";
    if (mismatch_.aspect == Aspect::Magnitudes) return tensor + ".abs()";
    return mismatch_.aspect == Aspect::Sorted ? tensor + ".flatten().sort().values" : tensor;
  }

  std::string finish(const std::string& title, const Lines& ending) {
    values_["title"] = one_line(title);
    values_["imports"] =
        witness_.imports.empty()
            ? ""
            : pieces().fill("imports", {{"modules", join(witness_.imports, ", ")}});
    values_["body"] = join(body_, "\n");
    values_["ending"] = join(ending, "\n");
    return pieces().fill("script", values_) + "\n";
  }

  const Witness& witness_;
  const Mismatch& mismatch_;
  const Binding& binding_;
  bool functional_;
  PythonSource source_;
  TemplateFile::Values values_;
  Lines body_;
};

}  // namespace

std::string repro_script(const Finding& finding, const RunInfo& run) {
  const Kind kind = finding.mismatch.kind;
  const std::string title =
      finding.op() + ": " + what_is_wrong(finding) + " (torch " + run.torch + ")";
  Script script(finding.witness, finding.mismatch);
  if (kind != Kind::Crash && kind != Kind::Hang) return script.comparing(title);
  return script.dying(title, kind == Kind::Hang ? Fault::Hang : Fault::Crash, false, run);
}

std::string repro_script(const Incident& incident, const RunInfo& run) {
  const std::string side = incident.in_reference ? "eager" : incident.witness.executor;
  const std::string title = incident.witness.program.op() + ": " + side + " " + incident.how +
                            " (torch " + run.torch + ")";
  Witness witness = incident.witness;
  witness.executor = side;
  return Script(witness, Mismatch{}).dying(title, incident.fault, incident.in_reference, run);
}

}  // namespace opconform
