#include "reports/repro/repro.h"

#include <cmath>
#include <utility>

#include "core/facts/executors.h"
#include "core/oracle/distribution.h"
#include "core/oracle/finite_differences.h"
#include "core/oracle/rounding.h"
#include "core/oracle/tangent.h"
#include "core/results/blame.h"
#include "core/source/python_literal.h"
#include "core/source/python_view.h"
#include "core/util/text.h"
#include "reports/repro/script_body.h"
#include "reports/words/wording.h"

namespace opconform {
namespace {

/// `allclose` needs one dtype on both sides, and has no kernels for the narrowest.
std::string not_close(const Tolerance& tolerance, bool widens = true) {
  if (tolerance == Tolerance{}) return "not torch.equal(eager, subject)";
  return std::string("not torch.allclose(") +
         (widens ? "subject.cdouble(), eager.cdouble()" : "subject, eager") +
         ", rtol=" + python_literal(tolerance.relative) +
         ", atol=" + python_literal(tolerance.absolute) + ", equal_nan=True)";
}

/// A script whose `run` returns just the thing that differs.
class Script {
 public:
  Script(const Witness& witness, const Mismatch& mismatch, const RunInfo& run,
         Side wrong = Side::Subject)
      : witness_(witness),
        mismatch_(mismatch),
        run_(run),
        executor_(find_executor(witness.executor)),
        binding_(witness.program.bindings.at(mismatch.binding)),
        body_(witness, binding_),
        to_host_(witness.device == "cpu" ? "" : ".cpu()") {
    const bool is_eager = witness.executor == kEager;
    const auto on = [](const std::string& device) { return "run(" + python_string(device) + ")"; };
    const std::string subject =
        body_.by_device()
            ? on(is_eager || executor_.device.empty() ? witness.device : executor_.device)
        : body_.is_direct() ? "run(" + body_.called() + ")"
                            : "run(True)";
    const auto [reference_name, subject_name] = side_names({witness, mismatch, {}});
    const bool is_eagers =
        wrong == Side::Reference && mismatch.is_about_values() && !mismatch.is_eagers_alone();
    values_ = {
        {"parameter", body_.by_device()   ? "device"
                      : body_.is_direct() ? "f"
                                          : "subject"},
        {"reference", mismatch.is_eagers_alone() ? subject
                      : body_.by_device()        ? on(is_eager ? "cpu" : witness.device)
                      : body_.is_direct()        ? "run(fn)"
                                                 : "run(False)"},
        {"subject", subject},
        {"reference_label", (executor_.reference == kEager && mismatch.aspect != Aspect::Undeclared
                                 ? reference_name
                                 : executor_.reference) +
                                (is_eagers ? " (wrong)" : "")},
        {"subject_label", body_.is_direct() ? executor_.called : subject_name},
        {"shows", "eager != subject"},
        {"guard", ""}};
  }

  std::string comparing(const std::string& title) {
    const Kind kind = mismatch_.kind;
    if (mismatch_.place.in == Place::In::Tangent) {
      return_tangent();
      return finish(title, {fill("compare", values_)});
    }
    if (mismatch_.place.in == Place::In::Gradient && body_.is_autograd()) {
      return_own_gradient();
      return finish(
          title, {fill(mismatch_.aspect == Aspect::Differences ? "slopes" : "compare", values_)});
    }
    lines_.push_back(body_.inputs());
    if (mismatch_.place.in == Place::In::Storage) return comparing_storage(title);
    if (mismatch_.aspect == Aspect::Undeclared) return breaking_schema(title);
    if (mismatch_.aspect == Aspect::Unwritten) {
      lines_.push_back(fill("fill memory"));
      values_.insert_or_assign("parameter", values_["parameter"] + ", fills=False");
      values_["subject"].insert(values_["subject"].size() - 1, ", fills=True");
      values_["subject_label"] = "with new memory filled with NaN or the highest integer";
    }
    if (kind == Kind::MissingError && body_.is_direct() && executor_.checks.dynamo &&
        body_.is_plain_call() && !witness_.program.returns.is<None>()) {
      // What it gives in place of an error is the harm.
      lines_.push_back(fill("attempt", {{"calls", body_.calls("return ")}}));
      values_["shows"] = "isinstance(eager, Exception) and not isinstance(subject, Exception)";
    } else if (kind == Kind::MissingError || kind == Kind::SpuriousError) {
      lines_.push_back(fill("catch", {{"calls", body_.calls("")}}));
      values_["shows"] = kind == Kind::MissingError
                             ? R"(eager != "no error" and subject == "no error")"
                             : R"(eager == "no error" and subject != "no error")";
    } else if (kind == Kind::SideEffect) {
      lines_.push_back(fill("settings", {{"calls", body_.calls()}}));
    } else if (mismatch_.place.in == Place::In::Traced) {
      // The compiled function itself reads the property, as a user's next line would.
      ending_ = property_of(at({Place::In::Result, mismatch_.place.path}));
      lines_.push_back(body_.calls("return "));
      if (!body_.is_plain_call()) lines_.emplace_back("return result");
    } else {
      return_what_differs();
    }
    return finish(title, {fill("compare", values_)});
  }

  std::string dying(const std::string& title, Fault fault, bool in_eager) {
    lines_ = {body_.inputs(), fill("catch", {{"calls", body_.calls("")}})};
    Lines ending;
    if (fault == Fault::Hang) {
      const double seconds =
          run_.case_timeout * (executor_.checks.compiles ? kCompileAllowance : 1);
      ending.push_back(
          fill("hang", {{"seconds", std::to_string(std::lround(std::ceil(seconds)))}}));
    }
    if (fault == Fault::OutOfMemory && witness_.device == "cpu")
      ending.push_back(fill("memory", {{"bytes", std::to_string(run_.memory)}}));
    if (fault == Fault::HeapOverflow && witness_.device == "cpu")
      values_["guard"] = fill("check heap");
    ending.push_back(fault == Fault::OutOfMemory
                         ? fill("raise", {{"side", values_[in_eager ? "reference" : "subject"]}})
                         : fill(in_eager ? "die in eager" : "die", values_));
    if (fault == Fault::DeviceError)
      ending.push_back(fill("check device", {{"device", python_string(witness_.device)}}));
    return finish(title, ending);
  }

 private:
  static std::string fill(const std::string& piece, const TemplateFile::Values& values = {}) {
    return repro_pieces().fill(piece, values);
  }

  std::string at(const Place& place) const { return body_.source().at(place, binding_); }

  std::string comparing_storage(const std::string& title) {
    const std::string element =
        "repr(original[" + std::to_string(mismatch_.place.path.at(1)) + "].item())";
    const bool must_stay =
        mismatch_.blames_eager || executor_.checks.storage == StorageCheck::Unchanged;
    lines_.push_back(
        "original = " +
        body_.source().whole_storage(binding_, static_cast<int>(mismatch_.place.path.at(0))) +
        "  # All of its storage.");
    if (must_stay) lines_.push_back("before = " + element);
    lines_.insert(lines_.end(),
                  {body_.calls(), (must_stay ? "return before, " : "return ") + element});
    return finish(title, {fill(must_stay ? "before and after" : "compare", values_)});
  }

  std::string breaking_schema(const std::string& title) {
    if (mismatch_.place.in == Place::In::Outcome) {
      lines_.push_back(fill("catch", {{"calls", body_.calls()}}));
      return finish(title, {fill("raise", {{"side", values_["subject"]}})});
    }
    const std::string thing = at(mismatch_.place);
    if (mismatch_.kind == Kind::Aliasing) {
      lines_.insert(lines_.end(), {body_.calls(), "return " + what_differs()});
      return finish(title, {fill("is alias", values_)});
    }
    const std::string state = "repr((" + thing + ".tolist(), " + thing + ".stride()))";
    lines_.insert(lines_.end(), {"before = " + state, body_.calls(), "return before, " + state});
    return finish(title, {fill("before and after", values_)});
  }

  void return_what_differs() {
    const size_t calls = lines_.size();
    lines_.emplace_back();
    const std::string thing = what_differs();
    const bool is_result = thing == "result" && body_.is_plain_call();
    lines_[calls] =
        body_.calls(is_result                                                ? "return "
                    : contains(thing, "result") || lines_.size() > calls + 1 ? "result = "
                                                                             : "");
    if (!is_result) lines_.push_back("return " + thing);
  }

  std::string what_differs() {
    std::string thing = at(mismatch_.place);
    const Aspect aspect = mismatch_.aspect;
    if (mismatch_.kind == Kind::Identity || aspect == Aspect::SameObject)
      return thing + " is " + at(mismatch_.other);
    if (mismatch_.kind == Kind::Aliasing)
      return "torch._C._is_alias_of(" + thing + ", " + at(mismatch_.other) + ")";
    if (aspect == Aspect::RequiresGrad) return thing + ".requires_grad";
    if (aspect == Aspect::Presence) {
      values_["shows"] = "(eager is None) != (subject is None)";
      return thing;
    }
    if (aspect == Aspect::Length) return "len(" + thing + ")";
    if (aspect == Aspect::Type)
      return "torch.is_tensor(" + thing + "), isinstance(" + thing + ", (list, tuple))";
    if (aspect == Aspect::Number) return "repr(" + thing + ")";
    if (aspect == Aspect::Distribution) {
      for (const char* side : {"reference", "subject"})
        values_[side] = fill("draws", {{"run", values_[side]}, {"seeds", std::to_string(kSeeds)}});
    }
    // Inputs whose storages stay as they are have been wrapped.
    if (executor_.checks.storage == StorageCheck::Unchanged)
      lines_.push_back(fill("unwrap", {{"tensor", std::exchange(thing, "t")}}));
    return property_of(thing);
  }

  std::string property_of(const std::string& tensor) {
    const Aspect aspect = mismatch_.aspect;
    if (aspect == Aspect::Components) return "[part.shape for part in " + tensor + ".unbind()]";
    if (aspect == Aspect::NoValues) return tensor + ".untyped_storage().device.type == \"meta\"";
    if (aspect == Aspect::ZeroSign)
      return "repr(" + tensor + ".where(" + tensor + " == 0, 1).tolist())";
    if (mismatch_.kind == Kind::Shape) return tensor + ".shape";
    if (aspect == Aspect::Device) return tensor + ".device.type";
    if (mismatch_.kind == Kind::DType) return tensor + ".dtype, " + tensor + ".layout";
    if (aspect == Aspect::Offset) return tensor + ".storage_offset()";
    if (mismatch_.kind == Kind::Stride)
      return "[stride for stride, size in zip(" + tensor + ".stride(), " + tensor +
             ".shape) if size > 1]";
    if (aspect == Aspect::Bounds) return fill("bounds", {{"tensor", tensor}});
    const bool has_narrow = std::ranges::any_of(binding_.storages, [](const Storage& storage) {
      return storage.dtype != DType::Float32 && storage.dtype != DType::Float64 &&
             storage.dtype != DType::Int64;
    });
    const bool names_a_dtype = contains(body_.definitions(""), "float8");
    values_["shows"] = not_close(
        mismatch_.tolerance,
        has_narrow || aspect != Aspect::Whole || mismatch_.kind == Kind::Tangent || names_a_dtype ||
            !witness_.program.calls_only_aten() || executor_.checks.subject_is_truth);
    if (aspect == Aspect::Distribution)
      values_["shows"] = fill("drawn otherwise", {{"most", std::to_string(kMostDrawsApart)}});
    if (aspect == Aspect::Dense) {
      helpers_ = fill("dense");
      values_["shows"] = "isinstance(subject, Exception) or " + values_["shows"];
      return "dense(" + tensor + ")";
    }
    if (mismatch_.is_about_one_element())
      return tensor + to_host_ + ".flatten()[" + std::to_string(mismatch_.other.path.at(0)) + "]";
    if (aspect == Aspect::Magnitudes) return tensor + to_host_ + ".abs()";
    return tensor + to_host_ + (aspect == Aspect::Sorted ? ".flatten().sort().values" : "");
  }

  /// Eager's side is the primal result, a finite difference, or the tangent for other inputs.
  void return_tangent() {
    const Case& program = witness_.program;
    const PythonSource& source = body_.source();
    const std::string subscripts =
        at({Place::In::Result, mismatch_.place.path}).substr(std::string_view("result").size());
    std::string make = "inputs";
    if (mismatch_.aspect == Aspect::Differences) {
      Lines steps{body_.inputs()};
      for (const Tangent& pair : program.tangents)
        steps.push_back(source.tensor_names()[pair.primal] + ".add_(" +
                        source.tensor_names()[pair.tangent] + ", alpha=step)");
      steps.push_back("return " + property_of("fn(" + join(source.parameters(binding_), ", ") +
                                              ")[0]" + subscripts));
      lines_.push_back(fill("step", {{"lines", join(steps, "\n")}}));
      values_["parameter"] = "step=None";
      values_["reference"] = fill("difference", {{"step", python_literal(kDifferenceStep)}});
      values_["subject"] = "run()";
      values_["reference_label"] = "finite difference";
    } else if (mismatch_.kind == Kind::Tangent) {
      const bool is_wide = mismatch_.aspect == Aspect::Precision;
      helpers_ = source.inputs_function("other_inputs",
                                        is_wide ? widened(program, binding_).bindings[0]
                                                : with_tangents_like_primals(program, binding_));
      lines_.emplace_back("make = inputs if subject else other_inputs");
      make = "make";
      values_["reference_label"] =
          is_wide ? "in float64" : "with tangents laid out like their primals";
    } else {
      values_["reference_label"] = "primal";
      values_["subject_label"] = "tangent";
    }
    if (program.rules.random) lines_.insert(lines_.begin(), fill("seed"));
    lines_.push_back(fill(
        "tangent", {{"f", body_.transformed(make)}, {"make", make}, {"subscripts", subscripts}}));
    lines_.push_back("return " + property_of(mismatch_.kind == Kind::Tangent
                                                 ? "tangent"
                                                 : "(tangent if subject else result)"));
  }

  /// The other side is a finite difference, or the gradient for other inputs or with nothing
  /// overwritten.
  void return_own_gradient() {
    const Case& program = witness_.program;
    const PythonSource& source = body_.source();
    const auto by_side = [](const std::string& subject, const std::string& reference) {
      return fill("by side", {{"subject", subject}, {"reference", reference}});
    };
    if (mismatch_.aspect == Aspect::Differences) return return_slopes();
    const std::string own = folded(source.inputs(binding_));
    const Binding plain = program.rules.addresses_storage ? binding_ : with_plain_roots(binding_);
    if (mismatch_.kind == Kind::MissingError) {
      const Lines passes = source.backward(binding_);
      std::string calls = body_.calls();
      lines_ = {own, calls.insert(calls.rfind(passes[0]), "if subject: ")};
      values_["reference_label"] = "with nothing overwritten";
    } else if (mismatch_.aspect == Aspect::Precision) {
      lines_ = {by_side(own, folded(source.inputs(widened(program, plain).bindings[0]))),
                body_.calls()};
      values_["reference_label"] = "in float64";
    } else {
      lines_ = {by_side(own, folded(source.inputs(plain))), body_.calls()};
      values_["reference_label"] = "with plain layouts";
    }
    const std::string gradient = at(mismatch_.place);
    lines_.push_back("return " + gradient + ".to_dense()" + to_host_);
    values_["shows"] = not_close(mismatch_.tolerance);
  }

  void return_slopes() {
    const Case& program = witness_.program;
    const auto pass = static_cast<int>(mismatch_.place.path.at(0));
    const std::vector<Leaf> leaves = program.backward.leaves_of(pass);
    Lines steps;
    Lines claimed;
    for (const Move& move : direction_of(mismatch_, program).value_or(Direction{})) {
      const std::string element = "[" + std::to_string(move.index) + "]";
      const bool is_real = move.by.real() != 0;
      const bool is_back = move.by.imag() < 0;
      steps.push_back(body_.source().root_of(binding_, leaves[move.leaf].tensor) + ".view(-1)" +
                      element + (is_back ? " -= " : " += ") + (is_real ? "step" : "step * 1j"));
      claimed.push_back(fill("element", {{"sign", is_back ? "-" : ""},
                                         {"gradient", at({Place::In::Gradient, {pass, move.leaf}})},
                                         {"element", element},
                                         {"part", is_real ? "real" : "imag"}}));
    }
    Lines pairs;
    for (const Cotangent& cotangent : program.backward.cotangents) {
      if (cotangent.pass() == pass)
        pairs.push_back("(" + at(cotangent.of) + ", " + at({Place::In::Input, {cotangent.tensor}}) +
                        ")");
    }
    lines_ = {folded(body_.source().inputs(binding_, "", {join(steps, "; ")})), body_.calls(),
              fill("terms", {{"pairs", join(pairs, ", ")}, {"claimed", join(claimed, " + ")}})};
    values_["parameter"] = "step";
    values_["step"] = python_literal(resolution_of(mismatch_).steps[0]);
    values_["relative"] = python_literal(mismatch_.tolerance.relative);
    values_["absolute"] = python_literal(mismatch_.tolerance.absolute);
  }

  std::string finish(const std::string& title, const Lines& ending) {
    Lines preamble{witness_.imports.empty()
                       ? ""
                       : fill("imports", {{"modules", join(witness_.imports, ", ")}}),
                   join(body_.source().imports(), "\n"), join(body_.source().mode(), "\n"),
                   device_type(witness_.device) == "cuda"
                       ? fill("precision", {{"function", function_in("precision.py")},
                                            {"reduced", python_literal(run_.reduced_precision)}})
                       : ""};
    std::erase(preamble, "");
    std::erase(lines_, "");
    const std::string definitions = body_.definitions(ending_);
    values_["title"] = one_line(title);
    values_["future"] = !body_.is_embedded() && witness_.program.backward.cotangents.empty()
                            ? ""
                            : "from __future__ import annotations";
    values_["preamble"] = join(preamble, "\n");
    values_["definitions"] = (helpers_.empty() ? "" : helpers_ + "\n\n") +
                             (definitions.empty() ? "" : definitions + "\n");
    values_["body"] = join(lines_, "\n");
    values_["ending"] = join(ending, "\n");
    return fill("script", values_) + "\n";
  }

  const Witness& witness_;
  const Mismatch& mismatch_;
  const RunInfo& run_;
  const ExecutorInfo& executor_;
  const Binding& binding_;
  ScriptBody body_;
  std::string to_host_;
  TemplateFile::Values values_;
  Lines lines_;          ///< Of `run`.
  std::string ending_;   ///< What `fn` returns, if not the result itself.
  std::string helpers_;  ///< Further functions.
};

}  // namespace

std::string repro_script(const Finding& found, const RunInfo& run) {
  const Finding finding = as_met(found);
  const Mismatch& mismatch = finding.mismatch;
  const std::string title = finding.op() + ": " + what_is_wrong(found) + " (torch " + run.torch +
                            (finding.stage.empty() ? "" : "; " + finding.where()) + ")";
  Witness witness = finding.witness;
  // What lies past the end of a storage decides whether a stray access shows.
  if (mismatch.kind != Kind::Crash && mismatch.kind != Kind::StrayWrite &&
      mismatch.aspect != Aspect::Bounds && mismatch.aspect != Aspect::Unwritten &&
      mismatch.kind != Kind::Tangent)
    witness.program = with_room_for_plain_views(std::move(witness.program));
  if (mismatch.kind == Kind::Tangent && mismatch.aspect != Aspect::Precision) {
    // Tangents are judged in float64.
    Binding binding = witness.program.bindings.at(0);
    if (mismatch.aspect == Aspect::Differences)
      binding = with_tangents_like_primals(witness.program, binding);
    witness.program = widened(witness.program, binding);
  }
  if (find_executor(witness.executor).checks.gradients == Gradients::All &&
      mismatch.kind != Kind::MissingError)
    witness.program.backward.overwritten = {};
  if (mismatch.kind == Kind::Gradient && mismatch.aspect == Aspect::Differences &&
      mismatch.place.in == Place::In::Gradient) {
    Binding& binding = witness.program.bindings.at(mismatch.binding);
    binding = with_plain_roots(std::move(binding));
    if (resolution_of(mismatch).dtype == DType::Float64) {
      Case wide = widened(witness.program, binding);
      wide.bindings.resize(witness.program.bindings.size(), Binding(wide.bindings[0]));
      witness.program = std::move(wide);
    }
  }
  // A compiler writes other code for several threads, and workers have one.
  if (find_executor(witness.executor).checks.dynamo && computes_on_its_own(witness.executor))
    witness.program.rules.threads = std::max(witness.program.rules.threads, 1);
  // Each call of `run` then draws other numbers.
  if (mismatch.aspect == Aspect::Distribution) witness.program.rules.random = false;
  Script script(witness, mismatch, run, wrong_side(finding));
  if (mismatch.kind == Kind::Hang) return script.dying(title, Fault::Hang, mismatch.blames_eager);
  if (mismatch.kind == Kind::StrayWrite && mismatch.place.in == Place::In::Outcome)
    return script.dying(title, Fault::HeapOverflow, mismatch.blames_eager);
  if (mismatch.kind != Kind::Crash) return script.comparing(title);
  return script.dying(title,
                      mismatch.aspect == Aspect::DeviceError   ? Fault::DeviceError
                      : mismatch.aspect == Aspect::OutOfMemory ? Fault::OutOfMemory
                                                               : Fault::Crash,
                      mismatch.blames_eager);
}

std::string repro_script(const Incident& incident, const RunInfo& run) {
  Witness witness = incident.witness;
  // Under any other executor, eager runs on the device under test.
  Mismatch death{Kind::Crash, "", ""};
  death.blames_eager = incident.in_reference && witness.executor != kEager;
  witness.executor = incident.side();
  const std::string title = witness.program.op() + ": " + witness.executor + " " + incident.how +
                            " (torch " + run.torch + ")";
  return Script(witness, death, run).dying(title, incident.fault, incident.in_reference);
}

std::string plain_script(const Witness& witness, const RunInfo& run) {
  return Script(witness, Mismatch{}, run).dying(witness.program.op(), Fault::DeviceError, false);
}

}  // namespace opconform
