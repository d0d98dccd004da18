#include "reports/words/classes.h"

#include <algorithm>
#include <array>

#include "core/results/blame.h"

namespace opconform {
namespace {

constexpr auto kClasses = std::to_array<HarmClass>(
    {{"wrong_results", "silent wrong results"},
     {"accepts_invalid", "a compiler accepts what eager rejects"},
     {"crashes", "crashes and stray writes on valid input"},
     {"raises", "errors on valid calls"},
     {"eager_lacks_check", "eager lacks a check, and crashes or goes on"},
     {"tracing", "faults that only meta tensors or functionalization show"},
     {"meta_accepts_invalid", "meta or functionalization accepts invalid input"},
     {"slight", "other strides, signs of zeros and ties"}});

std::string_view class_name(const Finding& finding) {
  const Kind kind = finding.mismatch.kind;
  const bool is_death = kind == Kind::Crash || kind == Kind::Hang || kind == Kind::StrayWrite;
  const bool is_eagers = is_eagers_fault(finding);
  if (finding.mismatch.is_slight() || kind == Kind::Stride) return "slight";
  if (is_eagers && finding.witness.program.rules.invalid) return "eager_lacks_check";
  if (!is_met_by_programs(finding))
    return kind == Kind::MissingError ? "meta_accepts_invalid" : "tracing";
  if (is_death) return "crashes";
  const Mismatch met = as_met(finding).mismatch;
  if (met.kind == Kind::SpuriousError || (is_eagers && met.kind == Kind::MissingError))
    return "raises";
  return met.eager_raises() ? "accepts_invalid" : "wrong_results";
}

}  // namespace

std::span<const HarmClass> harm_classes() { return kClasses; }

const HarmClass& class_of(const Finding& finding) {
  return *std::ranges::find(kClasses, class_name(finding), &HarmClass::name);
}

bool is_met_by_programs(const Finding& finding) {
  const ExecutorInfo& executor = find_executor(finding.witness.executor);
  const auto shows_it = [&](const Confirmation& other) {
    return find_executor(other.executor).checks.dynamo && other.verdict == "mismatch" &&
           (!other.mismatch || is_the_same_fault(finding, other.executor, *other.mismatch));
  };
  return executor.built_on.empty() || executor.checks.compiles || is_eagers_fault(finding) ||
         std::ranges::any_of(finding.confirmations, shows_it);
}

}  // namespace opconform
