#include "core/oracle/judge.h"

#include <algorithm>
#include <map>
#include <utility>

#include "core/case/cotangents.h"
#include "core/case/placement.h"
#include "core/oracle/arbitrate.h"
#include "core/oracle/audit.h"
#include "core/oracle/compare.h"
#include "core/oracle/describe.h"
#include "core/oracle/gradient.h"
#include "core/oracle/tangent.h"
#include "core/oracle/undefined.h"

namespace opconform {
namespace {

/// Which bindings each compiled graph has run.
class GraphLog {
 public:
  /// Returns how many distinct ones the graph of this observation has run by now.
  int note(const Observation& subject, const Binding& binding) {
    const auto* returned = std::get_if<Returned>(&subject);
    if (returned == nullptr || returned->graph == 0) return 0;
    std::vector<const Binding*>& served = served_[returned->graph];
    if (std::ranges::none_of(
            served, [&](const Binding* known) { return known->is_laid_out_like(binding); }))
      served.push_back(&binding);
    return static_cast<int>(served.size());
  }

 private:
  std::map<int, std::vector<const Binding*>> served_;
};

constexpr int kWeightOfAFault = 4;

/// Of several verdicts on one case, the one with the highest of these is the case's.
int weight_of(const Verdict& verdict) {
  return std::visit(
      Overloaded{[](BothReject) { return 0; }, [](Agree) { return 1; },
                 [](const Undecided&) { return 2; },
                 [](const Mismatch& found) { return found.is_slight() ? 3 : kWeightOfAFault; }},
      verdict);
}

/// Keeps the weightier verdict, and says whether nothing could outweigh it.
bool settle(Verdict& kept, Verdict next) {
  if (weight_of(next) > weight_of(kept)) kept = std::move(next);
  return weight_of(kept) == kWeightOfAFault;
}

/// Why the executor by design cannot be held to a binding, or null.
const char* reason_not_to_run(const Case& program, const Binding& binding, const Checks& checks) {
  if (program.rules.addresses_storage && !checks.storage_addressing) return "addresses_storage";
  if (checks.gradients == Gradients::All && program.calls.size() > 1 &&
      program.rules.formula == Formula::Surrogate)
    return "surrogate_gradient";
  for (int t = 0; !checks.overlapping_writes && t < std::ssize(binding.tensors); ++t) {
    if (program.may_write(t) && binding.users(binding.tensors[t].storage) > 1)
      return "overlapping_view";
    if (checks.plain_reference && program.may_write(t) &&
        binding.tensors[t].geometry.overlaps_itself())
      return "overlapping_view";
  }
  return checks.plain_reference && with_plain_layouts(binding) == binding ? "plain_layout"
                                                                          : nullptr;
}

/// `whole` is the case with its backward passes, which the dispute's may lack.
Verdict judge_binding(const Dispute& dispute, const Case& whole, bool explain) {
  Verdict verdict = Agree{};
  for (Verdict& found : differences(dispute.program, dispute.binding, dispute.reference,
                                    dispute.subject, dispute.checks)) {
    if (std::holds_alternative<BothReject>(found)) return found;
    if (auto* mismatch = std::get_if<Mismatch>(&found))
      found = arbitrate(dispute, std::move(*mismatch), explain);
    if (settle(verdict, std::move(found))) return verdict;
  }
  const auto* subject = std::get_if<Returned>(&dispute.subject);
  if (dispute.checks.audits && std::holds_alternative<Agree>(verdict)) {
    if (auto found = unwritten_memory(dispute)) return std::move(*found);
  }
  const bool differentiates = dispute.checks.tangents || dispute.checks.gradients == Gradients::All;
  if (differentiates && subject != nullptr && std::holds_alternative<Agree>(verdict)) {
    verdict = dispute.checks.tangents
                  ? judge_tangents(dispute.program, dispute.binding, *subject, dispute.sides)
                  : judge_gradients(dispute, whole);
    const auto* wrong = std::get_if<Mismatch>(&verdict);
    if (wrong != nullptr && depends_on_overlap(dispute, wrong->place))
      return Undecided{"undefined_result"};
  }
  return verdict;
}

Judgement judge_bindings(const Case& program, const Checks& checks, Promise promise, Sides& sides,
                         bool explain) {
  Judgement judgement{BothReject{}, true};
  GraphLog graphs;
  if (checks.measures) judgement.mark = mark_for(program);
  // Where the subject is eager's own autograd, the reference makes the calls without it.
  std::optional<Case> forward;
  std::optional<Case> quiet;
  if (checks.gradients == Gradients::All) {
    forward.emplace(program).backward = {};
    if (program.backward.overwritten != Place{}) quiet = undisturbed(program);
  }
  const Case& compared = forward ? *forward : program;
  for (int i = 0; i < std::ssize(program.bindings); ++i) {
    const Binding& binding = program.bindings[i];
    const Observation reference = sides.reference(compared, binding, 0);
    const auto* ours = std::get_if<Returned>(&reference);
    judgement.reference_ok &= ours != nullptr;
    if (explain) judgement.reference = describe(reference);

    // Any other executor would differ too, through no fault of its own.
    if (auto breach =
            checks.plain_reference && promise >= Promise::Writes
                ? breach_of_schema(compared, binding, sides.subject(compared, binding), promise)
                : breach_of_schema(compared, binding, reference, promise)) {
      breach->binding = i;
      judgement.verdict = std::move(*breach);
      break;
    }
    if (const char* reason = reason_not_to_run(program, binding, checks)) {
      judgement.verdict = Undecided{reason};
      break;
    }
    const Observation subject = sides.subject(quiet ? *quiet : program, binding);
    const auto* theirs = std::get_if<Returned>(&subject);
    judgement.both_returned = ours != nullptr && theirs != nullptr;
    if (explain) judgement.subject = describe(subject);
    const int served = program.bindings.size() > 1 ? graphs.note(subject, binding) : 0;
    judgement.served = std::max(judgement.served, served);
    Verdict verdict =
        judge_binding({compared, binding, checks, sides, reference, subject}, program, explain);
    if (const Returned* eager = checks.plain_reference ? theirs : ours;
        eager != nullptr && weight_of(verdict) < kWeightOfAFault) {
      if (auto stray = write_between_tensors(program, binding, *eager)) verdict = std::move(*stray);
    }
    // Where eager is undefined or unstable, the distance from it means nothing.
    const auto* open = std::get_if<Undecided>(&verdict);
    if (judgement.mark && judgement.both_returned &&
        (open == nullptr || open->reason == "rounding"))
      judgement.mark->ulps = std::max(judgement.mark->ulps, worst_ulps(program, *ours, *theirs));
    if (auto* mismatch = std::get_if<Mismatch>(&verdict)) {
      mismatch->binding = i;
      mismatch->served = served;
      if (explain && theirs != nullptr) mismatch->warnings = theirs->warnings;
    }
    if (settle(judgement.verdict, std::move(verdict)) || std::holds_alternative<Declined>(subject))
      break;
  }
  if (checks.symbols && judgement.served == 1 && std::holds_alternative<Agree>(judgement.verdict))
    judgement.verdict = Undecided{"no_replay"};
  if (program.backward.empty() || program.rules.grad_mode != GradMode::Usual) return judgement;
  const auto* open = std::get_if<Undecided>(&judgement.verdict);
  // A backward that raises on both sides has done what it must, if a tensor was overwritten.
  judgement.differentiated = open == nullptr && program.backward.order() > 0;
  if (!judgement.differentiated)
    judgement.why_undifferentiated = open != nullptr ? open->reason : "eager_raises";
  return judgement;
}

}  // namespace

Judgement judge(const Case& program, const Checks& checks, Sides& sides, bool explain) {
  const Promise promise =
      program.calls.size() == 1 ? sides.promise_of(program.calls[0]) : Promise::Nothing;
  if (promise != Promise::Composite)
    return judge_bindings(program, checks, promise, sides, explain);
  // Its strides are those of the ops that it calls, of which most promise none.
  Checks but_strides = checks;
  but_strides.strides = StrideCheck::None;
  return judge_bindings(program, but_strides, promise, sides, explain);
}

}  // namespace opconform
