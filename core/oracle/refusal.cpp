#include "core/oracle/refusal.h"

#include <algorithm>

#include "core/oracle/describe.h"

namespace opconform {
namespace {

/// Whether the case has the views or the inputs that such a refusal is about.
bool may_have_overlapping_view(const Case& program) {
  const auto overlaps = [](const Binding& binding) {
    return std::ranges::any_of(binding.tensors, [&](const Tensor& tensor) {
      return binding.users(tensor.storage) > 1 || tensor.geometry.overlaps_itself();
    });
  };
  return program.rules.addresses_storage || std::ranges::any_of(program.calls, &Call::is_view) ||
         std::ranges::any_of(program.bindings, overlaps);
}

/// A refusal is by design only in a case that has what it is about.
bool can_refuse(const std::string& reason, const Case& program) {
  if (reason == "overlapping_view") return may_have_overlapping_view(program);
  if (reason == "no_double_backward") return program.backward.order() > 1;
  if (reason == "write_under_autograd") return std::ranges::any_of(program.calls, &Call::writes);
  if (reason == "custom_mutation") return !program.calls_only_aten();
  return reason != "write_after_set" || std::ranges::any_of(program.calls, [](const Call& call) {
           return call.is_view && call.writes();
         });
}

}  // namespace

Verdict compare_outcomes(const Case& program, const Observation& reference,
                         const Observation& subject, const Checks& checks) {
  // A claim for an op is none for the ops of its backward pass.
  const bool must_run = program.rules.claimed && checks.measures && program.backward.empty() &&
                        std::holds_alternative<Returned>(reference);
  if (const auto* declined = std::get_if<Declined>(&subject);
      must_run && declined != nullptr && is_missing_support(declined->reason))
    return Mismatch{
        Kind::SpuriousError, describe(reference), declined->detail, {}, Aspect::MissingKernel};
  for (const Observation* side : {&reference, &subject}) {
    if (const auto* declined = std::get_if<Declined>(side)) return Undecided{declined->reason};
  }
  const auto* ours = std::get_if<Raised>(&reference);
  const auto* theirs = std::get_if<Raised>(&subject);
  // Either may take fewer calls than the other.
  if (checks.subject_is_truth && (ours == nullptr || theirs == nullptr))
    return Undecided{ours == nullptr ? "reference_raises" : "eager_raises"};
  const auto mismatch = [&](Kind kind, Aspect aspect) {
    return Mismatch{kind, describe(reference), describe(subject), {}, aspect};
  };
  const ErrorFacts& errors = facts().errors;
  if (ours != nullptr) {
    const bool lacks_kernel = is_one_of(*ours, errors.missing_kernel);
    if (checks.partial_reference && lacks_kernel) return Undecided{"missing_kernel"};
    if (theirs != nullptr) return BothReject{};
    if (checks.compiles && lacks_kernel)
      return mismatch(Kind::MissingError, Aspect::UnsupportedDType);
    if (checks.own_kernels && lacks_kernel) return Undecided{"missing_kernel"};
    return mismatch(Kind::MissingError, Aspect::Whole);
  }
  for (const auto& [reason, refused] : checks.refusals) {
    if (!is_one_of(*theirs, refused) || !can_refuse(reason, program)) continue;
    if (must_run && is_missing_support(reason))
      return mismatch(Kind::SpuriousError, Aspect::MissingKernel);
    return Undecided{reason};
  }
  return mismatch(Kind::SpuriousError, !checks.compiles                        ? Aspect::Whole
                                       : is_one_of(*theirs, errors.needs_data) ? Aspect::NeedsData
                                       : is_one_of(*theirs, errors.missing_kernel)
                                           ? Aspect::MissingKernel
                                           : Aspect::Whole);
}

}  // namespace opconform
