#include "harness/triage/causes.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "core/case/schema.h"
#include "core/case/shrink_graph.h"
#include "core/results/blame.h"
#include "core/util/text.h"
#include "generators/random/trait.h"
#include "harness/triage/harm.h"
#include "harness/triage/simplest_programs.h"
#include "reports/words/trigger_detail.h"
#include "reports/words/wording.h"

namespace opconform {
namespace {

/// What the findings of one cause have in common.
struct Fix {
  std::vector<std::string> key;
  bool is_shared = false;  ///< It is in code that any op may reach.
  std::string title = {};  ///< If not that of its first finding.
};

std::string family_of(const std::string& op) {
  constexpr std::string_view kFunctional = "_functional";
  std::string family = op_family(op);
  if (family.ends_with(kFunctional)) family.resize(family.size() - kFunctional.size());
  for (const std::vector<std::string>& twins : facts().twins) {
    if (std::ranges::any_of(
            twins, [&](const std::string& glob) { return glob_matches("aten::" + glob, family); }))
      return twins[0];
  }
  return family;
}

std::string family_at_fault(const Finding& finding) {
  return family_of(finding.site.op.empty() ? finding.op() : finding.site.op);
}

/// Tells apart the faults that one function can have. Whatever comes of an invalid call, it is a
/// check that is missing.
std::string fault_in(const Finding& finding) {
  const Mismatch& mismatch = finding.mismatch;
  if (mismatch.is_slight() || mismatch.aspect == Aspect::Undeclared)
    return signature(mismatch) + (mismatch.is_slight() ? "" : " undeclared");
  if (finding.witness.program.rules.invalid ||
      (mismatch.eager_raises() && !is_eagers_fault(finding)))
    return "checks";
  if (mismatch.kind == Kind::SpuriousError && !is_eagers_fault(finding)) return signature(mismatch);
  if (mismatch.kind == Kind::SpuriousError || mismatch.kind == Kind::MissingError) return "errors";
  if (mismatch.kind == Kind::Gradient || mismatch.kind == Kind::Tangent) return "derivatives";
  const bool sees_values =
      find_executor(finding.witness.executor).checks.values || finding.site.layer == kComposite;
  return mismatch.kind == Kind::Stride || (!sees_values && !is_eagers_fault(finding)) ||
                 mismatch.place.in == Place::In::Traced
             ? std::string(kind_name(mismatch.kind))
             : "results";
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

/// Whichever ops and inputs they have, these say that a layer lacks one kind of thing.
std::optional<Fix> fix_of_gap(const Finding& finding) {
  const Aspect aspect = finding.mismatch.aspect;
  const Witness& witness = finding.witness;
  const std::string device = device_type(witness.device);
  if (const SharedCheck* check = skipped_check(finding)) {
    return Fix{{"check", check->of, device},
               true,
               as_met(finding).witness.executor + " skips eager's check for " + check->of};
  }
  if (aspect == Aspect::SameObject)
    return Fix{
        {"same object", layer_of(finding)}, true, what_is_wrong({witness, finding.mismatch, {}})};
  // A compiler that drops a lazy bit does so for its inputs, whichever op reads them.
  const bool drops_neg = finding.mismatch.is_about_values() &&
                         finding.trigger == std::vector<std::string>{"neg"} &&
                         find_executor(witness.executor).checks.dynamo &&
                         finding.site.layer.empty() && !is_eagers_fault(finding);
  if (drops_neg) return Fix{{"neg", layer_of(finding)}, true};
  if (aspect == Aspect::UnsupportedDType) return Fix{{"dtypes", layer_of(finding)}, true};
  if (aspect != Aspect::MissingKernel && aspect != Aspect::NeedsData) return std::nullopt;
  if (aspect == Aspect::MissingKernel && witness.program.rules.claimed)
    return Fix{{"op", family_at_fault(finding), layer_of(finding), "missing"}};
  const std::string lack = aspect == Aspect::NeedsData ? "the values of a tensor" : "a kernel";
  return Fix{{"gap", lack, layer_of(finding)},
             true,
             witness.executor + " raises on calls that eager accepts, for want of " + lack};
}

/// What one pattern, pass, decomposition or lowering spoils alike needs one fix there.
std::optional<Fix> fix_of_part(const Finding& finding) {
  const std::string& part = finding.cured_by;
  const size_t colon = part.find(':');
  if (part.empty() || part.starts_with("option:")) return std::nullopt;
  // Almost any fault of a fused loop is gone with a fallback for one of the ops that feed it.
  if (part.starts_with("lowering:") && (part.ends_with(kPlainCall) || !is_program(finding)))
    return std::nullopt;
  if (const std::string op = part.substr(colon + 1); contains(op, "::"))
    return Fix{{"op", family_of(op), layer_of(finding), fault_in(finding)}};
  const std::string shared = parts_at_fault(finding);
  std::string name = shared.empty() || shared == part ? part : shared + "*";
  // Ordinary values that one pass spoils in other ops are other faults.
  const std::string op = shared.empty() && part.starts_with("pass:") ? family_of(finding.op()) : "";
  name[colon] = ' ';
  return Fix{{"part", name, op, layer_of(finding), program_signature(finding.mismatch)},
             false,
             name + (op.empty() ? "" : ", on " + op) + ": " +
                 what_is_wrong({finding.witness, finding.mismatch, {}})};
}

Fix fix_of_program(const Finding& simplest) {
  const std::string write = write_of(simplest);
  return {{"program", write, layer_of(simplest), program_signature(simplest.mismatch),
           join(simplest.trigger, ",")},
          false,
          (write.empty() ? "" : write + ": ") + what_is_wrong(simplest)};
}

/// An error is fixed where it is raised, if that is Python, or if only some inputs lead there.
std::optional<Fix> fix_of_error(const Finding& finding) {
  const Mismatch& mismatch = finding.mismatch;
  if (mismatch.kind != Kind::SpuriousError) return std::nullopt;
  if (const std::string shared = shared_error(finding); !shared.empty())
    return Fix{{"error", shared, layer_of(finding)}, true};
  if (finding.site.file.ends_with(".py"))
    return Fix{{"error", finding.site.what, finding.site.file, signature(mismatch)}};
  const bool is_of_a_formula =
      find_executor(finding.witness.executor).checks.gradients == Gradients::All;
  if (finding.trigger.empty() || is_of_a_formula) return std::nullopt;
  return Fix{{"error", signature(mismatch), layer_of(finding)}, true};
}

Fix fix_of_call(const Finding& finding) {
  const Mismatch& mismatch = finding.mismatch;
  const Site& site = finding.site;
  if (auto fix = fix_of_error(finding)) return std::move(*fix);
  if (site.file.ends_with(".py") && finding.cured_by.empty())
    return {{"function", site.what, site.file, std::to_string(site.line), fault_in(finding)}};
  // Wrappers that all ops share decide what aliases, and which gradients a compiled function has.
  const bool is_of_a_wrapper = mismatch.kind == Kind::Aliasing || mismatch.kind == Kind::Identity ||
                               mismatch.aspect == Aspect::Presence ||
                               mismatch.aspect == Aspect::RequiresGrad;
  // Where no place is known, as when the time ran out, a trigger is all that points at shared code.
  const bool is_placeless = site == Site{} && finding.stage.empty() &&
                            fault_in(finding) != "results" && fault_in(finding) != "derivatives" &&
                            !finding.witness.program.rules.invalid;
  if (!finding.trigger.empty() &&
      (is_placeless ||
       (is_of_a_wrapper && find_executor(finding.witness.executor).checks.compiles &&
        site.layer.empty())))
    return {{"wrapper", layer_of(finding), signature(mismatch), join(finding.trigger, ",")}, true};
  return {{"op", family_at_fault(finding), layer_of(finding), fault_in(finding)}};
}

Fix fix_of(const Finding& finding, const SimplestPrograms& simplest) {
  if (is_eagers_fault(finding) && (!is_program(finding) || !finding.site.op.empty()))
    return {{"kernel", family_at_fault(finding), device_type(finding.witness.device),
             fault_in(finding)}};
  if (auto fix = fix_of_gap(finding)) return std::move(*fix);
  if (auto fix = fix_of_part(finding)) return std::move(*fix);
  return is_program(finding) ? fix_of_program(*simplest.for_program(&finding))
                             : fix_of_call(finding);
}

std::string title_of(const Finding& first, const SimplestPrograms& simplest) {
  const Fix fix = fix_of(first, simplest);
  return !fix.title.empty()
             ? fix.title
             : (fix.is_shared ? "" : op_family(first.op()) + ": ") + what_is_wrong(first);
}

/// Among findings that do equal harm, the simplest speaks best for its cause.
auto standing_of(const Finding& finding, int points, size_t index) {
  return std::tuple(-points, finding.trigger.size(), finding.witness.program.calls.size(),
                    row_of(kKinds, finding.mismatch.kind), index);
}

/// Whether `single` is a finding of one call that the graph has too, with no other inputs.
bool is_part_of(const Finding& single, const Finding& graph) {
  const auto has = [&](const std::string& name) {
    return std::ranges::count(graph.trigger, name) > 0;
  };
  return !is_program(single) && single.mismatch.kind == graph.mismatch.kind &&
         std::ranges::all_of(single.trigger, has) &&
         std::ranges::count(graph.witness.program.calls, single.op(), &Call::op) > 0;
}

/// A gradient most likely needs no fix of its own where the result is wrong too, or where it goes
/// through a formula that is wrong alone.
const Finding& origin_of(size_t index, const std::vector<Finding>& findings) {
  const Finding& finding = findings[index];
  if (finding.mismatch.kind != Kind::Gradient) return finding;
  const bool is_of_formulas =
      is_program(finding) &&
      find_executor(finding.witness.executor).checks.gradients == Gradients::All;
  if (!is_of_formulas && !finding.witness.program.backward.compared_first) return finding;
  const auto origin = std::ranges::find_if(findings, [&](const Finding& other) {
    if (other.witness.executor != finding.witness.executor ||
        other.witness.device != finding.witness.device)
      return false;
    return is_of_formulas ? is_part_of(other, finding)
                          : other.mismatch.kind == Kind::Value && other.op() == finding.op() &&
                                other.trigger == finding.trigger;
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

bool is_in_shared_code(const Finding& finding) {
  return !is_program(finding) && fix_of(finding, SimplestPrograms({})).is_shared;
}

std::string lone_cause_of(const Finding& finding) {
  const std::vector<Finding> alone{finding};
  return make_id(fix_of(alone[0], SimplestPrograms(alone)).key);
}

std::vector<Cause> group_into_causes(const std::vector<Finding>& findings,
                                     const std::map<std::string, int64_t>& recorded) {
  std::map<std::string, Cause> by_id;
  const SimplestPrograms simplest(findings);
  std::vector<Harm> harms;
  for (size_t i = 0; i < findings.size(); ++i) {
    harms.push_back(harm_of(findings[i], recorded));
    const std::string id = make_id(fix_of(origin_of(i, findings), simplest).key);
    by_id.try_emplace(id, Cause{id, "", {}}).first->second.findings.push_back(i);
  }
  std::vector<Cause> causes;
  for (auto& [id, cause] : by_id) {
    std::ranges::sort(cause.findings, {},
                      [&](size_t i) { return standing_of(findings[i], harms[i].points, i); });
    cause.title = title_of(findings[cause.findings[0]], simplest);
    cause.why = harms[cause.findings[0]].reasons;
    causes.push_back(std::move(cause));
  }
  std::ranges::stable_sort(causes, {}, [&](const Cause& cause) {
    return std::tuple(-harms[cause.findings[0]].points, -std::ssize(cause.findings),
                      std::string_view(cause.title));
  });
  return causes;
}

std::vector<size_t> spokesmen_of(const Cause& cause, const std::vector<Finding>& findings) {
  constexpr size_t kFew = 2;
  std::map<decltype(standing_of({}, 0, 0)), size_t> ranked;
  for (const size_t index : cause.findings) {
    Finding untried = findings[index];
    const Checks& checks = find_executor(untried.witness.executor).checks;
    if (checks.dynamo) return {};
    std::erase_if(untried.confirmations, [](const Confirmation& other) {
      return find_executor(other.executor).checks.dynamo;
    });
    // A compiler has no part in it, and eager may die before the compiler has its turn.
    if (!is_eagers_fault(untried) && !find_executor(untried.witness.executor).runs_eagerly())
      ranked.emplace(standing_of(untried, harm_of(untried).points, index), index);
  }
  std::set<std::pair<std::string, Kind>> sorts;
  std::vector<size_t> chosen;
  for (const auto& [standing, index] : ranked) {
    const Finding& finding = findings[index];
    if (chosen.size() < kFew &&
        sorts.emplace(finding.witness.executor, finding.mismatch.kind).second)
      chosen.push_back(index);
  }
  return chosen;
}

}  // namespace opconform
