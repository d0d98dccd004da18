#include "harness/triage/diagnose.h"

#include <algorithm>
#include <cctype>

#include "core/case/placement.h"
#include "core/case/schema.h"
#include "core/util/text.h"
#include "harness/triage/confirm.h"

namespace opconform {
namespace {

/// Each try would cost a timeout, or a new context on the device.
bool is_too_dear(const Finding& finding) {
  const Mismatch& mismatch = finding.mismatch;
  return mismatch.kind == Kind::Hang || mismatch.kind == Kind::SideEffect ||
         mismatch.aspect == Aspect::OutOfMemory ||
         (mismatch.kind == Kind::Crash && finding.witness.device != "cpu");
}

class Diagnosis {
 public:
  Diagnosis(Finding& finding, const Knowledge& knowledge, Runner& runner)
      : finding_(finding),
        sources_(knowledge.sources),
        runner_(runner),
        executor_(find_executor(finding.witness.executor)),
        program_(finding.witness.program) {
    for (Call& call : program_.calls) call.python.clear();
    program_.bindings = {Binding(program_.bindings.at(finding.mismatch.binding))};
  }

  void ask_others() {
    const Mismatch& mismatch = finding_.mismatch;
    if (mismatch.is_eagers_alone() || is_too_dear(finding_) || mismatch.kind == Kind::Crash) return;
    const bool may_be_eagers = mismatch.is_about_values() ? wrong_side(finding_) == Side::Reference
                                                          : mismatch.kind != Kind::Stride &&
                                                                skipped_check(finding_) == nullptr;
    if (may_be_eagers && !executor_.runs_eagerly() && program_.calls.size() == 1 &&
        with_plain_layouts(program_.bindings[0]) != program_.bindings[0]) {
      for (const std::string& other : executors_for("layouts")) ask(other);
    }
    if (!executor_.public_form.empty()) ask(executor_.public_form);
  }

  Site site(const Source& source) const {
    if (is_eagers_fault(finding_)) return in_eager();
    if (const SharedCheck* check = skipped_check(finding_)) {
      Site site = at("the check", follow(kEager).check);
      if (site.file.empty()) site.what = "the check for " + check->of;
      site.layer = kEager;
      return site;
    }
    if (!finding_.cured_by.empty()) return finding_.site;
    if (const std::string layer = native_layer(); !layer.empty()) return in_layer(layer);
    if (finding_.mismatch.kind == Kind::SpuriousError && !source.empty())
      return at("the error in", source);
    if (program_.calls.size() > 1) return {executor_.layer};
    const Lead lead = follow(kEager);
    const std::string op = lead.kernel.empty() ? finding_.op() : lead.kernel;
    if (finding_.witness.executor == kEager) return kernel_of(op);
    if (executor_.layer.empty()) return {.op = op};
    const bool is_formula =
        executor_.checks.tangents || executor_.checks.gradients == Gradients::All;
    const Source formula = is_formula ? sources_.formula(op) : Source{};
    return {executor_.layer + " of " + op, formula.file, formula.line, op};
  }

 private:
  /// Keeps the answer only if it is this fault again.
  void ask(const std::string& executor) {
    if (std::ranges::count(finding_.confirmations, executor, &Confirmation::executor) > 0) return;
    Confirmation other = confirm_on(executor, as_called(finding_), runner_);
    if (other.mismatch && is_the_same_fault(finding_, executor, *other.mismatch))
      finding_.confirmations.push_back(std::move(other));
  }

  Lead follow(const std::string& executor) const {
    if (is_too_dear(finding_)) return {};
    Case program = program_;
    program.rules.second_order = program.rules.autocast = false;
    program.backward = {};
    adapt(program, executor);
    return runner_
        .run({.executor = executor, .drafts = {{program}}, .trace = finding_.mismatch.kind})[0]
        .lead;
  }

  Site at(const std::string& role, const Source& source) const {
    // The compiler has no name for a C++ lambda.
    const bool is_named = is_identifier(source.function);
    return {is_named ? role + " " + source.function : role, sources_.portable(source.file),
            source.line};
  }

  Site kernel_of(const std::string& op) const {
    std::string key = finding_.witness.executor == kEager &&
                              wrong_side(finding_) == Side::Reference &&
                              !finding_.mismatch.is_eagers_alone()
                          ? "cpu"
                          : device_type(finding_.witness.device);
    std::ranges::transform(key, key.begin(), [](unsigned char c) { return std::toupper(c); });
    const Source kernel = sources_.kernel(op, key);
    if (sources_.is_composite(op)) key = "composite";
    return {
        "the " + key + " kernel of " + op + (kernel.function.empty() ? "" : ", " + kernel.function),
        kernel.file, kernel.line, op, kEager};
  }

  Site in_eager() const {
    const std::string met = as_met(finding_).witness.executor;
    // Following a crash costs a worker, and an op with a kernel of its own is its own place.
    if (finding_.mismatch.kind == Kind::Crash && program_.calls.size() == 1 &&
        !sources_.kernel(finding_.op(), "CPU").function.empty())
      return kernel_of(finding_.op());
    const Lead lead = follow(find_executor(met).checks.plain_reference ? met : kEager);
    if (program_.calls.size() > 1 && lead.op.empty())
      return {.what = "eager's kernels", .layer = kEager};
    // A composite does work of its own, unless it is named like the kernel that it wraps.
    const std::string own = OpName::parse(finding_.op()).value_or(OpName{}).name;
    const std::string op = !lead.op.empty()             ? lead.op
                           : contains(lead.kernel, own) ? lead.kernel
                                                        : finding_.op();
    if (lead.served_by.empty()) return kernel_of(op);
    Site site = at("the kernel", lead.served_by);
    site.op = op;
    site.layer = kEager;
    return site;
  }

  /// The first of the executors that this one is built on to go wrong alike.
  std::string native_layer() const {
    const auto is_its_stage = [&](const Stage& stage) {
      return stage.name == finding_.stage && stage.of.empty();
    };
    if (!finding_.stage.empty() && std::ranges::none_of(executor_.stages, is_its_stage)) return "";
    for (const std::string& layer : executor_.built_on) {
      if (layer == finding_.witness.executor) return layer;
      if (is_too_dear(finding_)) break;
      const auto other =
          confirm_on(layer, {program_, finding_.witness.executor, finding_.witness.device, {}},
                     runner_)
              .mismatch;
      if (other && is_the_same_fault(finding_, layer, *other)) return layer;
    }
    return "";
  }

  Site in_layer(const std::string& layer) const {
    const ExecutorInfo& info = find_executor(layer);
    if (program_.calls.size() > 1 && info.checks.values)
      return {.what = info.layer, .layer = layer};
    const Kind kind = finding_.mismatch.kind;
    // The values in a functional tensor cannot be followed.
    const bool can_follow = kind == Kind::MissingError || kind == Kind::SpuriousError ||
                            (!info.checks.values && kind != Kind::Crash);
    const Lead lead = can_follow ? follow(layer) : Lead{};
    const std::string op = lead.op.empty() ? finding_.op() : lead.op;
    Site site;
    if (kind == Kind::SpuriousError && !lead.raised_in.empty() &&
        (lead.raised_in.is_python() || !finding_.trigger.empty())) {
      site = at("the error in", lead.raised_in);
    } else if (!lead.served_by.empty() && (!info.checks.values || kind == Kind::MissingError)) {
      site = at("the meta function", lead.served_by);
    } else if (sources_.is_composite(op)) {
      const Source declared = sources_.kernel(op, "CompositeImplicitAutograd");
      return {"the composite kernel of " + op, declared.file, declared.line, op, kComposite};
    } else {
      const Source declared = sources_.kernel(op, info.checks.values ? "" : "Meta");
      site = {info.layer + " of " + op, declared.file, declared.line};
    }
    site.op = op;
    site.layer = layer;
    return site;
  }

  Finding& finding_;
  const TorchSources& sources_;
  Runner& runner_;
  const ExecutorInfo& executor_;
  Case program_;  ///< As C++ can run it: with no public name, and only the binding that fails.
};

}  // namespace

void find_public_names(Finding& finding, const Knowledge& knowledge, Runner& runner) {
  const Witness& witness = finding.witness;
  Draft draft{witness.program};
  std::vector<std::string> names;
  for (int i = 0; i < std::ssize(draft.program.calls); ++i) {
    const Call& call = draft.program.calls[i];
    const std::vector<std::string> documented = knowledge.public_names(call.op);
    names.push_back(std::ranges::count(documented, call.python) > 0 ? call.python : "");
    if (!call.python.empty() || call.spelling != Spelling::Op) continue;
    for (const std::string& name : documented) draft.public_names.push_back({name, i});
  }
  if (!draft.public_names.empty() && !is_too_dear(finding)) {
    const Trial trial = runner.run(
        {.executor = witness.executor, .drafts = {draft}, .announce = true, .tuning = {true}})[0];
    const auto again = mismatch_of(trial, witness.executor, witness.device);
    const std::vector<Call> calls = trial.program.value_or(Case{}).calls;
    if (again && !calls.empty() && signature(*again) == signature(finding.mismatch) &&
        again->place == finding.mismatch.place) {
      for (const auto& [name, call] : draft.public_names) {
        if (calls.at(call).python == name) names[call] = name;
      }
    }
  }
  if (std::ranges::count(names, "") < std::ssize(names)) finding.public_names = std::move(names);
}

void diagnose(Finding& finding, const Source& source, const Knowledge& knowledge, Runner& runner) {
  finding.site.file = knowledge.sources.portable(finding.site.file);
  Diagnosis diagnosis(finding, knowledge, runner);
  diagnosis.ask_others();
  finding.site = diagnosis.site(source);
}

}  // namespace opconform
