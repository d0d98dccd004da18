#include "harness/triage/harm.h"

#include <algorithm>

#include <bit>
#include <cmath>

#include "core/case/schema.h"
#include "core/results/blame.h"
#include "core/util/text.h"
#include "reports/words/classes.h"
#include "reports/words/trigger_detail.h"
#include "reports/words/wording.h"

namespace opconform {
namespace {

constexpr int kMostForUse = 14;

struct Factor {
  int points;
  std::string reason;
};

Factor for_effect(const Finding& met) {
  const Mismatch& mismatch = met.mismatch;
  if (mismatch.is_slight()) return {0, "a slight difference"};
  if (mismatch.aspect == Aspect::UnsupportedDType) return {10, "runs a dtype that eager lacks"};
  if (is_eagers_fault(met) && met.witness.program.rules.invalid) return {25, "eager lacks a check"};
  const bool needs_low_precision = std::ranges::any_of(mismatch.votes, [](const Vote& vote) {
    return vote.voter == Voter::Float64AsLaidOut && vote.agrees_with == Side::Reference;
  });
  if (mismatch.aspect == Aspect::Precision)
    return {45, "silently wrong, but only in a narrow dtype"};
  if (needs_low_precision) return {25, "may be rounding or overflow, and is gone in float64"};
  switch (mismatch.kind) {
    case Kind::Value:
    case Kind::Mutation:
    case Kind::Tangent:
    case Kind::Gradient:
      return {wrong_side(met) == Side::Neither && !is_eagers_fault(met) ? 50 : 60,
              "silently wrong"};
    case Kind::Shape:
    case Kind::DType:
    case Kind::StrayWrite:
      return {54, "silently wrong"};
    case Kind::MissingError:
      return {is_eagers_fault(met) ? 25 : 54, "silently accepts an invalid call"};
    case Kind::Aliasing:
    case Kind::Identity:
    case Kind::SideEffect:
      return {44, "silent, and harms only later code"};
    case Kind::Crash:
    case Kind::Hang:
      return {40, "loud: the process is lost"};
    case Kind::SpuriousError:
      return {32, "loud: an error"};
    case Kind::Stride:
      break;
  }
  return {10, "only strides"};
}

Factor for_reach(const Finding& finding, const Finding& met) {
  constexpr int kMet = 36;
  const std::string& executor = met.witness.executor;
  const Checks& checks = find_executor(executor).checks;
  if (is_eagers_fault(finding) || checks.gradients == Gradients::All)
    return {kMet, "shows in eager"};
  if (!is_met_by_programs(finding)) {
    const bool was_tried = std::ranges::any_of(
        finding.confirmations,
        [](const Confirmation& other) { return find_executor(other.executor).checks.dynamo; });
    return {0, was_tried ? "does not show under torch.compile" : "not tried under torch.compile"};
  }
  if (checks.dynamo ||
      (!checks.compiles && finding.reaches_compile() && !find_executor(executor).built_on.empty()))
    return {kMet, "shows under torch.compile"};
  // Fewer programs use the other transforms.
  return {kMet - (checks.tangents ? 14 : 8), "shows under " + side_names(met).second};
}

Factor for_call(const Finding& finding, size_t index) {
  const Call& call = finding.witness.program.calls[index];
  const bool has_out = std::ranges::count(call.arguments, Access::Out, &Argument::access) > 0;
  const bool is_named = (!finding.public_names.empty() && !finding.public_names[index].empty()) ||
                        call.spelling != Spelling::Op;
  if (!call.op.starts_with("aten::")) return {24, "a custom op"};
  if (is_named) return has_out ? Factor{12, "public API, with out="} : Factor{24, "public API"};
  if (has_out) return {0, "a private out= overload"};
  const std::string family = op_family(call.op);
  for (const auto& [function, globs] : facts().usage.behind) {
    const auto covers = [&](const std::string& glob) {
      return glob_matches("aten::" + glob, family);
    };
    // Such a function checks and converts its arguments first.
    if (!contains(family, "backward") && !finding.witness.program.rules.invalid &&
        std::ranges::any_of(globs, covers))
      return {21, "reached through " + function};
  }
  return {0, "a private op"};
}

Factor for_api(const Finding& finding) {
  Factor least = for_call(finding, 0);
  for (size_t i = 1; i < finding.witness.program.calls.size(); ++i) {
    if (Factor own = for_call(finding, i); own.points < least.points) least = std::move(own);
  }
  return least;
}

/// What no trigger names, and yet minimising could not do without: a derivative exactly at a zero
/// or with some fraction for an option, or a flag or a byte among other numbers.
bool needs_particular_values(const Finding& finding) {
  constexpr int64_t kFew = 12;
  const Case& program = finding.witness.program;
  const bool is_at_a_point = finding.mismatch.aspect == Aspect::Differences;
  const bool is_mixed = std::ranges::count(finding.trigger, "mixed_dtype") > 0;
  const auto is_particular = [&](const Argument& argument) {
    return (is_at_a_point && (argument.value.is<double>() || argument.value == Value(List{}))) ||
           (is_mixed && argument.value.is<bool>());
  };
  const auto holds_one = [&](const Storage& storage) {
    for (int64_t i = 0;
         is_at_a_point && is_inexact(storage.dtype) && storage.size() <= kFew && i < storage.size();
         ++i) {
      if (magnitude(storage.get(i)) == 0) return true;
    }
    return is_mixed && storage.dtype == DType::UInt8;
  };
  return std::ranges::any_of(program.bindings.at(0).storages, holds_one) ||
         std::ranges::any_of(program.calls[0].arguments, is_particular);
}

Factor for_inputs(const Finding& finding) {
  Factor factor{0, "plain inputs"};
  Rarity rarest = Rarity::Usual;
  std::vector<std::string> names = without_detail(finding.trigger);
  std::erase_if(names, [](const std::string& name) { return name.starts_with("call:"); });
  for (const std::string& name : names) {
    const Rarity rarity = rarity_of(name);
    factor.points -= rarity == Rarity::Usual ? 2 : rarity == Rarity::Unusual ? 9 : 22;
    rarest = std::max(rarest, rarity);
  }
  if (rarest == Rarity::Usual && needs_particular_values(finding))
    return {factor.points - 9, "particular values"};
  if (!names.empty())
    factor.reason = rarest == Rarity::Usual     ? "ordinary inputs"
                    : rarest == Rarity::Unusual ? "unusual inputs"
                                                : "exotic inputs";
  return factor;
}

Factor for_use(const Finding& finding, const std::map<std::string, int64_t>& recorded) {
  if (!recorded.empty()) {
    const auto found = recorded.find(finding.op());
    const int64_t calls = found != recorded.end() ? found->second : 0;
    return {std::min(kMostForUse, static_cast<int>(std::bit_width(static_cast<uint64_t>(calls)))),
            count_of(calls, "recorded call")};
  }
  if (!finding.witness.program.calls_only_aten()) return {kMostForUse, ""};
  int models = std::max(models_that_call(finding.op()), models_that_call(finding.site.op));
  for (const Call& call : finding.witness.program.calls) {
    if (call.op != finding.op() && !call.is_view)
      models = std::min(models, models_that_call(call.op));
  }
  const int all = facts().usage.models;
  return {static_cast<int>(std::lround(kMostForUse * std::sqrt(static_cast<double>(models) / all))),
          "called by " + std::to_string(models) + " of " + count_of(all, "model")};
}

}  // namespace

int models_that_call(const std::string& op) {
  const auto found = facts().usage.called_by.find(op_family(op));
  return found != facts().usage.called_by.end() ? found->second : 0;
}

Harm harm_of(const Finding& finding, const std::map<std::string, int64_t>& recorded) {
  const Finding met = as_met(finding);
  Harm harm;
  const Factor api = for_api(finding);
  Factor use = for_use(finding, recorded);
  // Models call a private op only as PyTorch does for them.
  if (api.points == 0 && recorded.empty()) use.points /= 2;
  for (Factor factor : {for_effect(met), for_reach(finding, met), api, for_inputs(finding), use}) {
    harm.points += factor.points;
    if (!factor.reason.empty()) harm.reasons.push_back(std::move(factor.reason));
  }
  return harm;
}

}  // namespace opconform
