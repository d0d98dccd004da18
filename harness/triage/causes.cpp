#include "harness/triage/causes.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "core/case/schema.h"
#include "core/case/shrink_graph.h"
#include "core/util/text.h"
#include "generators/programs/step_forms.h"
#include "generators/random/trait.h"
#include "reports/words/trigger_detail.h"
#include "reports/words/wording.h"

namespace opconform {
namespace {

bool is_particular_to_its_op(const Finding& finding) {
  const Kind kind = finding.mismatch.kind;
  const bool is_of_a_backward_op =
      find_executor(finding.witness.executor).checks.gradients == Gradients::All ||
      finding.trigger == std::vector<std::string>{kBackward};
  // Which gradients a compiled function has is decided by code that all ops share.
  const Aspect aspect = finding.mismatch.aspect;
  const bool is_of_a_formula =
      kind == Kind::Gradient && aspect != Aspect::Presence && aspect != Aspect::RequiresGrad;
  // A compiler that drops a lazy bit does so for its inputs, whichever op reads them.
  if (kind == Kind::Value && finding.trigger == std::vector<std::string>{"neg"} &&
      find_executor(finding.witness.executor).checks.dynamo)
    return false;
  return finding.trigger.empty() || aspect == Aspect::Undeclared || is_of_a_backward_op ||
         is_of_a_formula || kind == Kind::Value || kind == Kind::Tangent || kind == Kind::Crash ||
         kind == Kind::Hang || kind == Kind::StrayWrite ||
         std::ranges::any_of(finding.trigger,
                             [](const std::string& name) { return name.starts_with("invalid:"); });
}

/// An error that has to say which op it is about comes from code that ops share, such as a
/// fallback. This is its signature without the op, or "" for any other error.
std::string shared_error(const Finding& finding) {
  Mismatch mismatch = finding.mismatch;
  std::string& message = mismatch.subject;
  const size_t name = message.find(finding.op().substr(0, finding.op().find("::") + 2));
  if (mismatch.kind != Kind::SpuriousError || name == std::string::npos) return "";
  const size_t end = std::min(message.find_first_of(" (", name), message.size());
  constexpr size_t kEnough = 60;
  message = message.substr(0, name) + (message[end] == '(' ? "" : message.substr(end, kEnough));
  return signature(mismatch);
}

bool is_program(const Finding& finding) { return finding.witness.program.calls.size() > 1; }

std::vector<std::string> views_of(const Finding& finding) {
  std::vector<std::string> views;
  std::ranges::copy_if(finding.trigger, std::back_inserter(views), [](const std::string& name) {
    return name.starts_with("view:") || name.starts_with("call:");
  });
  return views;
}

std::string family_of(const Finding& finding) {
  return OpName::parse(finding.op()).value_or(OpName{}).family();
}

/// The write that a program needs: "" if it has none, or if the plain one does as well.
std::string write_of(const Finding& finding) {
  const auto& calls = finding.witness.program.calls;
  const auto write = std::ranges::find_if(calls.rbegin(), calls.rend(), [](const Call& call) {
    return call.writes() && !call.is_view;
  });
  return write == calls.rend() || write->op == kPlainWrite
             ? ""
             : OpName::parse(write->op).value_or(OpName{}).family();
}

/// Finds for a program the simplest one that goes wrong alike with only some of its trigger. What
/// else it has is then most likely there because minimising did not get further.
class SimplestPrograms {
 public:
  explicit SimplestPrograms(const std::vector<Finding>& findings) {
    for (const Finding& finding : findings) {
      if (is_program(finding)) alike_[key_of(finding)].push_back(&finding);
    }
    for (auto& [key, group] : alike_) {
      std::ranges::sort(group, {}, [](const Finding* finding) {
        return std::tuple(
            finding->trigger.size(), std::ranges::count(finding->trigger, kAnyView) == 0,
            !write_of(*finding).empty(), finding->witness.program.calls.size(), finding->id());
      });
    }
  }

  const Finding* for_program(const Finding* finding) const {
    for (const Finding* other : alike_.at(key_of(*finding))) {
      if (other == finding) break;
      if (covers(*other, *finding)) return for_program(other);
    }
    return finding;
  }

 private:
  static bool covers(const Finding& simpler, const Finding& finding) {
    std::vector<std::string> needs = simpler.trigger;
    // Where any view goes wrong, each kind of view has an error message of its own.
    const bool by_any_view = needs.size() > 1 &&
                             views_of(finding).size() >= views_of(simpler).size() &&
                             std::erase(needs, kAnyView) > 0;
    const bool has_its_trigger = std::ranges::all_of(needs, [&](const std::string& name) {
      return std::ranges::count(finding.trigger, name) > 0;
    });
    const bool has_its_write = write_of(simpler).empty() || write_of(simpler) == write_of(finding);
    const bool is_telling = !views_of(simpler).empty() || simpler.trigger == finding.trigger;
    return has_its_trigger && has_its_write && is_telling &&
           (by_any_view ||
            program_signature(simpler.mismatch) == program_signature(finding.mismatch));
  }

  static std::string key_of(const Finding& finding) {
    const Kind kind = finding.mismatch.kind == Kind::Mutation ? Kind::Value : finding.mismatch.kind;
    return finding.witness.executor + " " + device_type(finding.witness.device) + " " +
           std::string(kind_name(kind));
  }

  std::map<std::string, std::vector<const Finding*>> alike_;
};

Cause cause_of_program(const Finding& simplest) {
  const std::string write = write_of(simplest);
  return {
      make_id({"program", write, simplest.witness.executor, device_type(simplest.witness.device),
               program_signature(simplest.mismatch), join(simplest.trigger, ",")}),
      (write.empty() ? "" : write + ": ") + what_is_wrong(simplest),
      {}};
}

/// Graphs that one pattern, pass, decomposition or lowering spoils alike need one fix there.
std::optional<Cause> cause_of_part(const Finding& finding) {
  const std::string& part = finding.cured_by;
  // Almost any fault of a fused loop is gone with a fallback for one of the ops that feed it.
  if (!is_program(finding) || part.empty() || part.starts_with("option:") ||
      (part.starts_with("lowering:") && part.ends_with(kPlainCall)))
    return std::nullopt;
  const Witness& witness = finding.witness;
  const std::string shared = parts_at_fault(finding);
  const std::string name = shared.empty() || shared == part ? part : shared + "*";
  // Ordinary values that one pass spoils in other ops are other faults.
  const std::string op = shared.empty() && part.starts_with("pass:") ? family_of(finding) : "";
  const size_t colon = name.find(':');
  return Cause{make_id({"part", name, op, witness.executor, device_type(witness.device),
                        program_signature(finding.mismatch)}),
               name.substr(0, colon) + " " + name.substr(colon + 1) +
                   (op.empty() ? "" : ", on " + op) + ": " +
                   what_is_wrong({witness, finding.mismatch, {}}),
               {}};
}

/// Whichever ops and inputs they have, these say that a compiler lacks one kind of thing.
std::optional<Cause> cause_of_gap(const Finding& finding) {
  const Aspect aspect = finding.mismatch.aspect;
  if (aspect == Aspect::SameObject) {
    return Cause{
        make_id({"same object", finding.witness.executor, device_type(finding.witness.device)}),
        what_is_wrong({finding.witness, finding.mismatch, {}}),
        {}};
  }
  if (aspect != Aspect::MissingKernel && aspect != Aspect::NeedsData) return std::nullopt;
  const std::string lack = aspect == Aspect::NeedsData ? "the values of a tensor" : "a kernel";
  const Witness& witness = finding.witness;
  return Cause{make_id({"gap", lack, witness.executor, device_type(witness.device)}),
               witness.executor + " raises on calls that eager accepts, for want of " + lack,
               {}};
}

Cause cause_of_call(const Finding& finding) {
  // Where eager's formula works, one error on several ops comes from code that they share.
  const bool is_of_another_backward =
      finding.mismatch.kind == Kind::SpuriousError &&
      find_executor(finding.witness.executor).checks.gradients != Gradients::All &&
      finding.trigger == std::vector<std::string>{kBackward};
  const std::string shared = is_of_another_backward    ? signature(finding.mismatch)
                             : finding.trigger.empty() ? shared_error(finding)
                                                       : "";
  const std::string family =
      shared.empty() && is_particular_to_its_op(finding) ? family_of(finding) : "";
  return {
      make_id({"cause", family + shared, finding.witness.executor,
               device_type(finding.witness.device), std::string(kind_name(finding.mismatch.kind)),
               join(without_detail(finding.trigger), ",")}),
      (family.empty() ? "" : family + ": ") + what_is_wrong(finding),
      {}};
}

/// A gradient that is wrong where the result is wrong too most likely needs no fix of its own.
const Finding& origin_of(size_t index, const std::vector<Finding>& findings) {
  const Finding& finding = findings[index];
  if (finding.mismatch.kind != Kind::Gradient || !finding.witness.program.backward.compared_first)
    return finding;
  const auto origin = std::ranges::find_if(findings, [&](const Finding& other) {
    return other.mismatch.kind == Kind::Value && other.op() == finding.op() &&
           other.trigger == finding.trigger && other.witness.executor == finding.witness.executor &&
           other.witness.device == finding.witness.device;
  });
  return origin != findings.end() ? *origin : finding;
}

}  // namespace

std::string parts_at_fault(const Finding& finding) {
  const std::string& part = finding.cured_by;
  const bool has_special_value = std::ranges::any_of(kSpecialValues, [&](Property special) {
    return std::ranges::count(finding.trigger, name_in(kProperties, special)) > 0;
  });
  if (!is_program(finding) || (finding.mismatch.is_about_values() && !has_special_value)) return "";
  return part.starts_with("pattern:") ? part.substr(0, part.find_first_of("0123456789"))
         : part.starts_with("pass:")  ? part
                                      : "";
}

std::vector<Cause> group_into_causes(const std::vector<Finding>& findings) {
  std::map<std::string, Cause> by_id;
  const SimplestPrograms simplest(findings);
  for (size_t i = 0; i < findings.size(); ++i) {
    const Finding& finding = origin_of(i, findings);
    auto gap = cause_of_gap(finding);
    if (!gap) gap = cause_of_part(finding);
    const Cause cause = gap                   ? *gap
                        : is_program(finding) ? cause_of_program(*simplest.for_program(&finding))
                                              : cause_of_call(finding);
    by_id.try_emplace(cause.id, cause).first->second.findings.push_back(i);
  }
  std::vector<Cause> causes;
  for (auto& [id, cause] : by_id) {
    std::ranges::stable_sort(cause.findings, {}, [&](size_t index) {
      const Finding& finding = findings[index];
      return std::tuple(!finding.reaches_compile(), finding.trigger.size(),
                        row_of(kKinds, finding.mismatch.kind) > row_of(kKinds, Kind::Mutation),
                        finding.witness.program.calls.size());
    });
    causes.push_back(std::move(cause));
  }
  std::ranges::stable_sort(causes, {}, [&](const Cause& cause) {
    const Finding& first = findings[cause.findings[0]];
    return std::tuple(first.mismatch.aspect == Aspect::ZeroSign, !first.reaches_compile(),
                      row_of(kKinds, first.mismatch.kind), -std::ssize(cause.findings),
                      first.trigger.size(), std::string_view(cause.title));
  });
  return causes;
}

}  // namespace opconform
