#include "core/oracle/refusal.h"

#include <algorithm>
#include <initializer_list>

#include "core/oracle/describe.h"
#include "core/util/text.h"

namespace opconform {
namespace {

bool says(const Raised& error, std::initializer_list<std::string_view> phrases) {
  return std::ranges::any_of(
      phrases, [&](std::string_view phrase) { return contains(error.message, phrase); });
}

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

/// The op has no meta kernel at all, which is not one that refuses some calls.
bool lacks_meta_kernel(const Raised& error) {
  return error.type == "UnsupportedOperatorException" ||
         says(error, {"with Meta tensors", "Meta' backend", "no fake impl",
                      "not find the fake impl", "itensor_view_from_dense", "no abstract impl",
                      "DispatchStub: unsupported device type"});
}

bool needs_data(const Raised& error) {
  return error.type == "DataDependentOutputException" ||
         error.type == "DynamicOutputShapeException" ||
         says(error, {"cannot be called on meta tensors", "Cannot copy out of meta tensor",
                      "data-dependent", "data dependent", "data-independent", "without output_size",
                      "its data is not allocated yet", "Cannot access data pointer",
                      "to be on CPU, got meta", "scalar tensor and on CPU", "should be a 1D CPU"});
}

}  // namespace

bool is_missing_kernel(const Raised& error) {
  return error.type == "NotImplementedError" || error.type == "UnsupportedOperatorException" ||
         says(error, {"not implemented for", "DispatchStub: unsupported device type",
                      "DispatchStub: missing kernel", "not implemented on the CPU", "dtypes on CPU",
                      "(CPU): ", "could not create a primitive", "get_mkldnn_dtype",
                      "itensor_view_from_dense", "no fake impl", "no abstract impl"});
}

bool is_out_of_memory(const Raised& error) {
  return error.type == "MemoryError" || error.type == "OutOfMemoryError" ||
         says(error, {"can't allocate memory", "std::bad_alloc", "Cannot allocate memory"});
}

bool is_from_linear_algebra(const Raised& error) { return says(error, {"linalg."}); }

namespace {

/// The reason for `undecided`, if the subject's error is one that PyTorch means it to raise.
std::optional<std::string> intended_refusal(const Raised& error, const Case& program,
                                            const Checks& checks) {
  if (says(error, {"encountered a mutation on a view chain", "internal overlap to be mutated"}) &&
      may_have_overlapping_view(program))
    return "overlapping_view";
  if (checks.compiles) return std::nullopt;
  if (!checks.values && needs_data(error)) return "data_dependent";
  if (checks.tangents &&
      (error.type == "NotImplementedError" ||
       says(error, {"forward AD", "forward-mode", "Forward AD", "derivative for", "differentiable",
                    "The derivative of", "During a grad", "cannot resize variables",
                    "negative slope which is not supported", "Can't detach views",
                    "jvp(f, primals, tangents)"}))) {
    return "no_forward_formula";
  }
  // Functionalization asks the meta kernel first.
  if (checks.values
          ? is_missing_kernel(error) && (checks.own_kernels || says(error, {"with Meta tensors"}))
          : lacks_meta_kernel(error))
    return "missing_kernel";
  const auto rebinds = [](const Call& call) { return call.is_view && call.writes(); };
  if (says(error, {"cannot mutate tensors with frozen storage"}) &&
      std::ranges::any_of(program.calls, rebinds))
    return "write_after_set";

  if (says(error, {"Found a custom (non-ATen) operator"}) && !program.calls_only_aten())
    return "custom_mutation";
  return std::nullopt;
}

}  // namespace

Verdict compare_outcomes(const Case& program, const Observation& reference,
                         const Observation& subject, const Checks& checks) {
  for (const Observation* side : {&reference, &subject}) {
    if (const auto* declined = std::get_if<Declined>(side)) return Undecided{declined->reason};
  }
  const auto* ours = std::get_if<Raised>(&reference);
  const auto* theirs = std::get_if<Raised>(&subject);
  const auto mismatch = [&](Kind kind, Aspect aspect) {
    return Mismatch{kind, describe(reference), describe(subject), {}, aspect};
  };
  if (ours != nullptr) {
    if (checks.partial_reference && is_missing_kernel(*ours)) return Undecided{"missing_kernel"};
    if (theirs != nullptr) return BothReject{};
    if (checks.compiles && is_missing_kernel(*ours))
      return mismatch(Kind::MissingError, Aspect::UnsupportedDType);
    if (checks.own_kernels && is_missing_kernel(*ours)) return Undecided{"missing_kernel"};
    return mismatch(Kind::MissingError, Aspect::Whole);
  }
  if (const auto reason = intended_refusal(*theirs, program, checks)) return Undecided{*reason};
  if (checks.compiles && needs_data(*theirs))
    return mismatch(Kind::SpuriousError, Aspect::NeedsData);
  if (checks.compiles && is_missing_kernel(*theirs))
    return mismatch(Kind::SpuriousError, Aspect::MissingKernel);
  return mismatch(Kind::SpuriousError, theirs->on_sync ? Aspect::OnSync : Aspect::Whole);
}

}  // namespace opconform
