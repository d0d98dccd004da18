#include "reports/repro/repro.h"

#include <cmath>
#include <utility>

#include "core/oracle/distribution.h"
#include "core/facts/executors.h"
#include "core/source/python_literal.h"
#include "core/oracle/rounding.h"
#include "core/oracle/tangent.h"
#include "core/util/text.h"
#include "reports/repro/script_body.h"
#include "reports/words/wording.h"

namespace opconform {
namespace {

std::string not_close(const Tolerance& tolerance) {
  if (tolerance == Tolerance{}) return "not torch.equal(eager, subject)";
  return "not torch.allclose(subject.cdouble(), eager.cdouble(), rtol=" +
         python_literal(tolerance.relative) + ", atol=" + python_literal(tolerance.absolute) +
         ", equal_nan=True)";
}

/// A script whose `run` returns just the thing that differs.
class Script {
 public:
  Script(const Witness& witness, const Mismatch& mismatch, const RunInfo& run)
      : witness_(witness),
        mismatch_(mismatch),
        run_(run),
        binding_(witness.program.bindings.at(mismatch.binding)),
        body_(witness, binding_),
        to_host_(witness.device == "cpu" ? "" : ".cpu()") {
    const bool is_eager = witness.executor == "eager";
    const auto on = [](const std::string& device) { return "run(" + python_string(device) + ")"; };
    values_ = {
        {"parameter", body_.by_device() ? "device" : "subject"},
        {"reference", body_.by_device() ? on(is_eager ? "cpu" : witness.device) : "run(False)"},
        {"subject", body_.by_device() ? on(is_eager ? witness.device : "meta") : "run(True)"},
        {"reference_label", "eager"},
        {"subject_label", is_eager && witness.device != "cpu" ? witness.device : witness.executor},
        {"shows", "eager != subject"}};
  }

  std::string comparing(const std::string& title) {
    const Kind kind = mismatch_.kind;
    if (kind == Kind::MissingError || kind == Kind::SpuriousError) {
      catch_errors();
      values_["shows"] = kind == Kind::MissingError
                             ? R"(eager != "no error" and subject == "no error")"
                             : R"(eager == "no error" and subject != "no error")";
    } else if (kind == Kind::SideEffect) {
      catch_errors(/*then_returns=*/false);
      body_.leave();
      body_.add(fill("settings"));
    } else if (mismatch_.place.in == Place::In::Traced) {
      return_traced();
    } else if (mismatch_.blames_eager && kind == Kind::StrayWrite) {
      return return_before_and_after(title);
    } else if (mismatch_.place.in == Place::In::Storage) {
      return_storage();
    } else if (mismatch_.place.in == Place::In::Tangent) {
      return_tangent();
    } else {
      return_difference();
    }
    return finish(title, {fill("compare", values_)});
  }

  /// `sides` is the piece that runs one side or both.
  std::string dying(const std::string& title, Fault fault, const std::string& sides) {
    catch_errors();
    Lines ending;
    if (fault == Fault::Hang) {
      const double seconds =
          run_.case_timeout * (is_compiled(witness_.executor) ? kCompileAllowance : 1);
      ending.push_back(
          fill("hang", {{"seconds", std::to_string(std::lround(std::ceil(seconds)))}}));
    }
    if (fault == Fault::OutOfMemory && witness_.device == "cpu")
      ending.push_back(fill("memory", {{"bytes", std::to_string(run_.memory)}}));
    if (fault == Fault::HeapOverflow && witness_.device == "cpu") checks_heap_ = true;
    ending.push_back(fill(sides, values_));
    if (fault == Fault::OutOfMemory)
      ending.back() = fill("raise", {{"side", values_[sides == "die" ? "subject" : "reference"]}});
    if (fault == Fault::DeviceError)
      ending.push_back(fill("check device", {{"device", python_string(witness_.device)}}));
    return finish(title, ending);
  }

  /// Makes the reference's side run where eager died: on the device under test.
  void put_reference_on_device() { values_["reference"] = values_["subject"]; }

 private:
  static std::string fill(const std::string& piece, const TemplateFile::Values& values = {}) {
    return repro_pieces().fill(piece, values);
  }

  std::string at(const Place& place) const { return body_.source().at(place, binding_); }

  void catch_errors(bool then_returns = true) {
    body_.build_roots();
    body_.enter();
    const Case& program = witness_.program;
    const bool syncs_result = mismatch_.aspect == Aspect::OnSync && program.calls.size() > 1 &&
                              !program.returns.is<None>();
    Lines lines = body_.calls(syncs_result);
    if (mismatch_.aspect == Aspect::OnSync)
      std::ranges::copy(body_.sync(syncs_result), std::back_inserter(lines));
    body_.add(fill(then_returns ? "catch" : "ignore errors", {{"calls", join(lines, "\n")}}));
  }

  /// The compiled function itself reads the property, as a user's next line would.
  void return_traced() {
    body_.build_roots("    return " + property_of(at({Place::In::Result, mismatch_.place.path})));
    body_.enter();
    body_.add(join(body_.calls(true), "\n"));
    body_.add("return result");
  }

  std::string return_before_and_after(const std::string& title) {
    const int64_t storage = mismatch_.place.path.at(0);
    const std::string element =
        "repr(original[" + std::to_string(mismatch_.place.path.at(1)) + "].item())";
    body_.build_roots();
    body_.add(
        fill("keep storage", {{"root", at({Place::In::Storage, {storage}})},
                              {"size", std::to_string(binding_.storages.at(storage).size())}}));
    body_.add("before = " + element + "  # No argument has this element.");
    body_.enter();
    body_.add(join(body_.calls(false), "\n"));
    body_.add("return before, " + element);
    return finish(title, {fill("before and after", values_)});
  }

  void return_storage() {
    const int64_t storage = mismatch_.place.path.at(0);
    body_.build_roots();
    body_.add(
        fill("keep storage", {{"root", at({Place::In::Storage, {storage}})},
                              {"size", std::to_string(binding_.storages.at(storage).size())}}));
    if (find_executor(witness_.executor).checks.storage == StorageCheck::Unchanged) {
      body_.add(fill("storage before"));
      values_["reference_label"] = "before";
      values_["subject_label"] = "after " + witness_.executor;
    }
    body_.enter();
    body_.add(join(body_.calls(false), "\n"));
    body_.leave();
    body_.add("return original" + to_host_);
    const std::string index = "[" + std::to_string(mismatch_.place.path.at(1)) + "]";
    values_["shows"] = "repr(eager" + index + ".item()) != repr(subject" + index + ".item())";
  }

  void return_difference() {
    body_.build_roots();
    body_.enter();
    body_.add(join(body_.calls(mismatch_.place.in == Place::In::Result ||
                               mismatch_.other.in == Place::In::Result),
                   "\n"));
    std::string thing = at(mismatch_.place);
    const Aspect aspect = mismatch_.aspect;
    if (mismatch_.kind == Kind::Aliasing) {
      const auto wrapper = [&](const std::string& name) {
        return witness_.executor == "functionalize_mode"
                   ? "getattr(" + name + ", \"elem\", " + name + ")"
                   : name;
      };
      return body_.add("return torch._C._is_alias_of(" + wrapper(thing) + ", " +
                       wrapper(at(mismatch_.other)) + ")");
    }
    if (mismatch_.kind == Kind::Identity)
      return body_.add("return " + thing + " is " + at(mismatch_.other));
    if (aspect == Aspect::Distribution) {
      for (const char* side : {"reference", "subject"})
        values_[side] = fill("draws", {{"run", values_[side]}, {"seeds", std::to_string(kSeeds)}});
    }
    if (aspect == Aspect::Length) return body_.add("return len(" + thing + ")");
    if (aspect == Aspect::Type)
      return body_.add("return torch.is_tensor(" + thing + "), isinstance(" + thing +
                       ", (list, tuple))");
    if (aspect == Aspect::Number) return body_.add("return repr(" + thing + ")");
    if (!is_identifier(thing)) body_.add("t = " + std::exchange(thing, "t"));
    body_.leave(thing);
    body_.add("return " + property_of(thing));
  }

  std::string property_of(const std::string& tensor) {
    if (mismatch_.aspect == Aspect::Components)
      return "[part.shape for part in " + tensor + ".unbind()]";
    if (mismatch_.aspect == Aspect::NoValues)
      return tensor + ".untyped_storage().device.type == \"meta\"";
    if (mismatch_.aspect == Aspect::ZeroSign)
      return "repr(" + tensor + ".where(" + tensor + " == 0, 1).tolist())";
    if (mismatch_.kind == Kind::Shape) return tensor + ".shape";
    if (mismatch_.aspect == Aspect::Device) return tensor + ".device.type";
    if (mismatch_.kind == Kind::DType) return tensor + ".dtype, " + tensor + ".layout";
    if (mismatch_.aspect == Aspect::Offset) return tensor + ".storage_offset()";
    if (mismatch_.kind == Kind::Stride)
      return "[stride for stride, size in zip(" + tensor + ".stride(), " + tensor +
             ".shape) if size > 1]";
    if (mismatch_.aspect == Aspect::Bounds) return fill("bounds", {{"tensor", tensor}});
    values_["shows"] = not_close(mismatch_.tolerance);
    if (mismatch_.aspect == Aspect::Distribution)
      values_["shows"] = fill("drawn otherwise", {{"most", std::to_string(kMostDrawsApart)}});
    if (mismatch_.aspect == Aspect::Dense) return fill("dense", {{"tensor", tensor}}) + to_host_;
    if (mismatch_.is_about_one_element())
      return tensor + to_host_ + ".flatten()[" + std::to_string(mismatch_.other.path.at(0)) + "]";
    if (mismatch_.aspect == Aspect::Magnitudes) return tensor + to_host_ + ".abs()";
    return tensor + to_host_ +
           (mismatch_.aspect == Aspect::Sorted ? ".flatten().sort().values" : "");
  }

  /// Eager's side is the primal result, the tangent for aligned inputs, or a finite difference.
  void return_tangent() {
    const Case& program = witness_.program;
    const PythonSource& source = body_.source();
    const std::string place = at({Place::In::Result, mismatch_.place.path});
    body_.build_roots();
    body_.add(source.views(binding_));
    Lines statements = source.statements();
    statements.push_back("result = " + source.result());
    const std::string calls = join(statements, "\n");
    Lines lines;
    if (mismatch_.aspect == Aspect::Differences) {
      for (const Tangent& pair : program.tangents) {
        lines.push_back(source.tensor_names()[pair.primal] + ".add_(" +
                        source.tensor_names()[pair.tangent] + ", alpha=step)");
      }
      lines.insert(lines.end(), {calls, "return " + property_of(place)});
      body_.add(fill("forward_ad: step", {{"lines", join(lines, "\n")}}));
      values_["parameter"] = "step=None";
      values_["reference"] =
          fill("forward_ad: difference", {{"step", python_literal(kDifferenceStep)}});
      values_["subject"] = "run()";
      values_["reference_label"] = "finite difference";
    } else if (mismatch_.aspect == Aspect::Precision) {
      for (const auto& root : source.roots(widened(program, binding_).bindings[0]))
        lines.push_back(root.name + " = " + root.value);
      body_.add(fill("forward_ad: widen", {{"lines", join(lines, "\n")}}));
      values_["reference_label"] = "in float64";
    } else if (mismatch_.kind == Kind::Tangent) {
      const auto aligned = source.roots(with_tangents_like_primals(program, binding_));
      for (const Tangent& pair : program.tangents) {
        const auto& root = aligned[binding_.tensors[pair.tangent].storage];
        lines.push_back(root.name + " = " + root.value);
      }
      body_.add(fill("forward_ad: align", {{"lines", join(lines, "\n")}}));
      values_["reference_label"] = "aligned tangents";
    } else {
      values_["reference_label"] = "primal";
      values_["subject_label"] = "tangent";
    }
    if (program.rules.second_order) {
      const std::string subscripts = place.substr(std::string_view("result").size());
      body_.add("primal, tangent = (part" + subscripts + " for part in " +
                source.jvp(source.result()) + ")");
    } else {
      body_.add(
          join(Lines{body_.make_duals(), calls, "primal, tangent = dual.unpack_dual(" + place + ")",
                     fill("forward_ad: leave")},
               "\n"));
      if (mismatch_.aspect == Aspect::Differences) body_.add(fill("forward_ad: none is zero"));
    }
    body_.add("return " + property_of(mismatch_.kind == Kind::Tangent
                                          ? "tangent"
                                          : "(tangent if subject else primal)"));
  }

  std::string finish(const std::string& title, const Lines& ending) {
    Lines preamble{body_.preamble(),
                   witness_.imports.empty()
                       ? ""
                       : fill("imports", {{"modules", join(witness_.imports, ", ")}}),
                   join(body_.source().imports(), "\n"),
                   device_type(witness_.device) == "cuda"
                       ? fill("precision", {{"reduced", python_literal(run_.reduced_precision)}})
                       : ""};
    std::erase(preamble, "");
    values_["title"] = one_line(title);
    values_["guard"] = checks_heap_ ? fill("check heap") : "";
    values_["preamble"] = join(preamble, "\n");
    values_["body"] = join(body_.lines(), "\n");
    values_["ending"] = join(ending, "\n");
    return fill("script", values_) + "\n";
  }

  const Witness& witness_;
  const Mismatch& mismatch_;
  const RunInfo& run_;
  const Binding& binding_;
  ScriptBody body_;
  std::string to_host_;
  TemplateFile::Values values_;
  bool checks_heap_ = false;
};

}  // namespace

std::string repro_script(const Finding& finding, const RunInfo& run) {
  const Mismatch& mismatch = finding.mismatch;
  const std::string title =
      finding.op() + ": " + what_is_wrong(finding) + " (torch " + run.torch + ")";
  Witness witness = finding.witness;
  if (mismatch.kind == Kind::Tangent && mismatch.aspect != Aspect::Precision) {
    // Tangents are judged in float64.
    Binding binding = witness.program.bindings.at(0);
    if (mismatch.aspect == Aspect::Differences)
      binding = with_tangents_like_primals(witness.program, binding);
    witness.program = widened(witness.program, binding);
  }
  // Each call of `run` then draws other numbers.
  if (mismatch.aspect == Aspect::Distribution) witness.program.rules.random = false;
  Script script(witness, mismatch, run);
  if (mismatch.is_eagers_alone()) script.put_reference_on_device();
  const char* sides = mismatch.blames_eager ? "die in eager" : "die";
  if (mismatch.kind == Kind::Hang) return script.dying(title, Fault::Hang, sides);
  if (mismatch.kind == Kind::StrayWrite && mismatch.place.in == Place::In::Outcome)
    return script.dying(title, Fault::HeapOverflow, sides);
  if (mismatch.kind != Kind::Crash) return script.comparing(title);
  return script.dying(title,
                      mismatch.aspect == Aspect::DeviceError   ? Fault::DeviceError
                      : mismatch.aspect == Aspect::OutOfMemory ? Fault::OutOfMemory
                                                               : Fault::Crash,
                      sides);
}

std::string repro_script(const Incident& incident, const RunInfo& run) {
  Witness witness = incident.witness;
  const bool on_device = incident.in_reference && witness.executor != "eager";
  if (incident.in_reference) witness.executor = "eager";
  const std::string title = witness.program.op() + ": " + witness.executor + " " + incident.how +
                            " (torch " + run.torch + ")";
  const Mismatch none;
  Script script(witness, none, run);
  if (on_device) script.put_reference_on_device();
  return script.dying(title, incident.fault, incident.in_reference ? "die in eager" : "die");
}

std::string plain_script(const Witness& witness, const RunInfo& run) {
  return Script(witness, Mismatch{}, run).dying(witness.program.op(), Fault::DeviceError, "die");
}

}  // namespace opconform
