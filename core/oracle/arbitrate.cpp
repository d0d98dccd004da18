#include "core/oracle/arbitrate.h"

#include <algorithm>
#include <string>
#include <utility>

#include "core/oracle/compare.h"
#include "core/oracle/compare_values.h"
#include "core/oracle/describe.h"
#include "core/oracle/distribution.h"
#include "core/oracle/gradient.h"
#include "core/oracle/intent.h"
#include "core/oracle/propagation.h"
#include "core/oracle/rounding.h"
#include "core/oracle/ties.h"
#include "core/oracle/undefined.h"
#include "core/oracle/votes.h"
#include "core/util/text.h"

namespace opconform {
namespace {

/// Whether a second run of eager differs from the first in the very way that the subject does.
bool eager_differs_from_itself(const Dispute& dispute, const Mismatch& mismatch) {
  const bool about_values = mismatch.is_about_values();
  const Checks same{.values = about_values,
                    .storage = about_values ? StorageCheck::LikeReference : StorageCheck::None};
  // Memory that was never written may by chance equal one poison.
  for (int poison = 1; poison <= (about_values ? 2 : 1); ++poison) {
    const Observation again = dispute.sides.reference(dispute.program, dispute.binding, poison);
    for (const Verdict& verdict :
         differences(dispute.program, dispute.binding, dispute.reference, again, same)) {
      const auto* own = std::get_if<Mismatch>(&verdict);
      if (own == nullptr) continue;
      const bool is_there = own->place.in == mismatch.place.in &&
                            (own->place.in == Place::In::Storage || own->place == mismatch.place);
      if (is_there || !own->is_about_values()) return true;
    }
  }
  return false;
}

/// Closes the elements that show memory which eager never wrote, and all of them if eager varies
/// even with the same memory.
void excuse_unstable(const Dispute& dispute, DisputedTensor& tensor, int repeats) {
  // While these live, each run gets other memory, with other neighbours.
  std::vector<Observation> runs;
  for (int run = -2; run < repeats && !tensor.open.empty(); ++run) {
    const int poison = std::max(-run, 0);
    const auto again = tensor.elements_in(
        runs.emplace_back(dispute.sides.reference(dispute.program, dispute.binding, poison)));
    const auto has_changed = [&](int64_t i) {
      return !again ||
             differs(tensor.dtype, tensor.eager[i], (*again)[i], tensor.tolerance, tensor.aspect);
    };
    // An invalid call that reads outside its tensors may read further than the poison reaches.
    if ((poison == 0 || dispute.program.rules.invalid) &&
        std::ranges::any_of(tensor.open, has_changed))
      tensor.open.clear();
    std::erase_if(tensor.open, has_changed);
  }
}

/// Where views are copies, such an input has other strides, which decide what `reshape` aliases.
bool loses_strides_of_an_input(const Dispute& dispute) {
  const Binding& binding = dispute.binding;
  return !dispute.checks.storage_addressing &&
         std::ranges::any_of(binding.tensors, [&](const Tensor& t) {
           return binding.users(t.storage) > 1 && !t.geometry.is_contiguous();
         });
}

/// Batch norm writes its statistics without saying so, and on plain copies no two writes meet.
bool is_undeclared_write_to_overlap(const Dispute& dispute, const DisputedTensor& tensor) {
  if (!dispute.checks.plain_reference || tensor.place.in != Place::In::Input) return false;
  const auto input = static_cast<int>(tensor.place.path[0]);
  const Tensor& given = dispute.binding.tensors[input];
  return (given.geometry.overlaps_itself() || dispute.binding.users(given.storage) > 1) &&
         given.geometry.sizes == tensor.sizes && std::ranges::any_of(tensor.open, [&](int64_t i) {
           return distance(tensor.eager[i], dispute.binding.get(input, i)) != 0;
         });
}

void add_storage_excerpt(const Dispute& dispute, Mismatch& mismatch) {
  const int64_t index = mismatch.place.path[0];
  const Storage& before = dispute.binding.storages[index];
  const std::span<const std::byte> theirs = std::get<Returned>(dispute.subject).storages[index];
  const std::span<const std::byte> expected =
      dispute.checks.storage == StorageCheck::Unchanged
          ? before.bytes
          : std::get<Returned>(dispute.reference).storages[index];
  const size_t bytes = std::min(expected.size(), theirs.size());
  mismatch.excerpt =
      excerpt_of(storage_view(before.dtype, expected.first(bytes)),
                 storage_view(before.dtype, theirs.first(bytes)), mismatch, mismatch.place.path[1]);
}

Verdict arbitrate_values(const Dispute& dispute, Mismatch mismatch, const SeenTensor& ours,
                         const SeenTensor& theirs, bool explain) {
  DisputedTensor tensor{mismatch.place,
                        mismatch.aspect,
                        ours.geometry.sizes,
                        ours.dtype,
                        mismatch.tolerance,
                        elements_of(ours, mismatch.aspect),
                        elements_of(theirs, mismatch.aspect),
                        {}};
  for (int64_t i = 0; i < std::ssize(tensor.eager); ++i) {
    if (differs(tensor.dtype, tensor.eager[i], tensor.subject[i], tensor.tolerance, tensor.aspect))
      tensor.open.push_back(i);
  }
  const bool is_gradient = mismatch.kind == Kind::Gradient;
  const Determined rule =
      is_gradient ? Determined::Fully
                  : rule_at(dispute.program, std::get<Returned>(dispute.reference), mismatch.place);
  const bool holds_indices = rule == Determined::UnlessTied || rule == Determined::Permutation;
  if (holds_indices && !check_indices(dispute, tensor, rule) && has_ties(dispute.binding))
    return Undecided{"tie"};
  if (tensor.aspect == Aspect::ZeroSign) excuse_open_zero_signs(dispute, tensor);
  if (tensor.open.empty()) return Agree{};

  if (is_undeclared_write_to_overlap(dispute, tensor)) return Undecided{"overlapping_view"};

  constexpr int kRepeatsToConfirm = 32;
  excuse_unstable(dispute, tensor, explain ? kRepeatsToConfirm : 1);
  if (tensor.open.empty()) return Undecided{"unstable_reference"};
  if (depends_on_overlap(dispute, mismatch.place)) return Undecided{"undefined_result"};
  if (dispute.program.rules.random &&
      (!dispute.checks.random_values || rule == Determined::InDistribution)) {
    if (const auto element = compare_distributions(dispute, tensor)) {
      const std::string where = "element " + std::to_string(*element) + " of " +
                                describe(mismatch.place, dispute.binding);
      return Mismatch{
          mismatch.kind,          where + " has one distribution over " + count_of(kSeeds, "seed"),
          where + " has another", mismatch.place,
          Aspect::Distribution,   {Place::In::Outcome, {*element}}};
    }
    if (tensor.open.empty()) return Agree{};
  }
  excuse_signs_of_nan(dispute, tensor);
  excuse_padding_times_infinity(dispute, tensor);
  excuse_fused_overflow(dispute, tensor);
  if (is_gradient) excuse_slopes_of_no_number(dispute, tensor);
  if (tensor.open.empty()) return Undecided{"undefined_result"};
  const bool is_exact = tensor.aspect == Aspect::ZeroSign || holds_indices ||
                        (is_inexact(tensor.dtype) && tensor.tolerance == Tolerance{});
  const bool is_of_intent = dispute.checks.subject_is_truth && !is_exact;
  if (is_of_intent) {
    if (auto excuse = excuse_by_intent(dispute, tensor)) return std::move(*excuse);
  } else if (dispute.program.rules.dataflow && !is_exact) {
    if (converts_out_of_range(dispute)) return Undecided{"undefined_result"};
    excuse_propagated_rounding(dispute, tensor);
    if (tensor.open.empty()) return Undecided{"rounding"};
  }
  if (is_gradient) {
    if (auto excuse = arbitrate_gradient(dispute, tensor, mismatch)) return std::move(*excuse);
  } else if (!is_exact && !is_of_intent) {
    mismatch.blames_eager = excuse_rounding(dispute, tensor);
  }
  if (tensor.open.empty()) return Undecided{"rounding"};

  const std::string name =
      (is_gradient ? describe_gradient(mismatch.place, dispute.program, dispute.binding)
                   : describe(mismatch.place, dispute.binding)) +
      " ";
  mismatch.reference = name + describe_values(ours, tensor.open[0]);
  mismatch.subject = name + describe_values(theirs, tensor.open[0]);
  if (explain) {
    mismatch.excerpt = excerpt_of(ours, theirs, mismatch, tensor.open[0]);
    mismatch.votes = take_votes(dispute, tensor);
  }
  return mismatch;
}

}  // namespace

std::optional<std::vector<Element>> DisputedTensor::elements_in(const Observation& side) const {
  const SeenTensor* tensor = readable_at(side, place, sizes);
  return tensor != nullptr ? std::optional(elements_of(*tensor, aspect)) : std::nullopt;
}

Verdict arbitrate(const Dispute& dispute, Mismatch mismatch, bool explain) {
  const bool about_values = mismatch.is_about_values();
  if (about_values && mismatch.aspect != Aspect::Signs && mismatch.aspect != Aspect::RequiresGrad) {
    const SeenTensor* ours = tensor_at(std::get<Returned>(dispute.reference), mismatch.place);
    const SeenTensor* theirs =
        ours != nullptr && ours->is_readable()
            ? readable_at(dispute.subject, mismatch.place, ours->geometry.sizes)
            : nullptr;
    if (theirs != nullptr)
      return arbitrate_values(dispute, std::move(mismatch), *ours, *theirs, explain);
  }
  if (mismatch.kind == Kind::Aliasing && loses_strides_of_an_input(dispute))
    return Undecided{"addresses_storage"};
  if (eager_differs_from_itself(dispute, mismatch)) return Undecided{"unstable_reference"};
  if (mismatch.place.in == Place::In::Outcome) {
    if (auto reason = excuse_for_error(dispute, mismatch)) return Undecided{std::move(*reason)};
  } else if (mismatch.place.in == Place::In::Storage) {
    if (explain) add_storage_excerpt(dispute, mismatch);
  } else if (about_values && depends_on_overlap(dispute, mismatch.place)) {
    return Undecided{"undefined_result"};
  }
  return mismatch;
}

}  // namespace opconform
