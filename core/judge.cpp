#include "core/judge.h"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "core/compare.h"
#include "core/compare_values.h"
#include "core/describe.h"
#include "core/rounding.h"
#include "core/tangent.h"

namespace opconform {
namespace {

bool is_about_values(const Mismatch& mismatch) {
  return mismatch.kind == Kind::Value || mismatch.kind == Kind::Mutation;
}

/// Whether two runs of eager left different tensors.
bool differ(const SeenTensor& ours, const SeenTensor& theirs) {
  return ours.geometry.sizes != theirs.geometry.sizes || ours.dtype != theirs.dtype ||
         (ours.has_values && ours.in_bounds() &&
          first_difference(ours, theirs, default_tolerance(ours.dtype)));
}

/// One binding on which the sides differ, and the ways in which that may mean nothing.
struct Appeal {
  const Case& program;
  const Binding& binding;
  const Checks& checks;
  Sides& sides;
  const Observation& reference;
  const Observation& subject;
  const Mismatch& mismatch;

  /// Two more runs, since memory that was never written may by chance equal one poison.
  bool reference_is_unstable() const {
    const bool values = is_about_values(mismatch);
    const Checks same{.values = values,
                      .storage = values ? StorageCheck::LikeReference : StorageCheck::None};
    for (int poison = 1; poison <= (values ? 2 : 1); ++poison) {
      const Verdict verdict =
          compare(program, binding, reference, sides.reference(program, binding, poison), same);
      if (!std::holds_alternative<Agree>(verdict) && !std::holds_alternative<BothReject>(verdict))
        return true;
    }
    return false;
  }

  /// Whether eager accepts the same call with other contents.
  bool error_depends_on_values() const {
    struct Fill {
      int64_t integers;
      double floats;
      bool diagonal;
    };
    for (const Fill fill : {Fill{0, 0.5, false}, Fill{1, 1, true}, Fill{0, 1, true},
                            Fill{0, 0, false}, Fill{1, 1, false}}) {
      Binding refilled = binding;
      // A kernel that ignores strides reads the gaps too.
      for (Storage& storage : refilled.storages) std::ranges::fill(storage.bytes, std::byte{0});
      for (int t = 0; t < std::ssize(refilled.tensors); ++t) {
        const Dims& sizes = refilled.tensors[t].geometry.sizes;
        const bool inexact = is_inexact(refilled.dtype(t));
        for (int64_t i = 0, count = product(sizes); i < count; ++i) {
          const bool off_diagonal = fill.diagonal && sizes.size() >= 2 &&
                                    i % sizes.back() != i / sizes.back() % sizes[sizes.size() - 2];
          refilled.set(t, i,
                       inexact ? number_element(off_diagonal ? 0 : fill.floats)
                               : integer_element(fill.integers));
        }
      }
      if (std::holds_alternative<Returned>(sides.reference(program, refilled, 0))) return true;
    }
    return false;
  }

  /// Some ops write arguments that their schemas call read-only, as batch norm does.
  bool wrote_a_shared_storage() const {
    const auto& after = std::get<Returned>(reference).storages;
    for (int s = 0; s < std::ssize(after); ++s) {
      if (binding.users(s) > 1 && !std::ranges::equal(after[s], binding.storages[s].bytes))
        return true;
    }
    return false;
  }

  /// PyTorch leaves undefined what a call computes when it reads memory that it is writing, unless
  /// the order cannot matter. That shows as eager giving another result on separate copies.
  bool result_depends_on_overlap() const {
    if (program.calls.size() > 1) return false;
    Case apart = program;
    apart.bindings = {binding};
    Binding& copies = apart.bindings[0];
    std::vector<int> written;
    for (Argument& argument : apart.calls[0].arguments) {
      if (argument.access == Access::Read) continue;
      for_each_leaf(argument.value, [&](Value& value) {
        auto* ref = value.get_if<TensorRef>();
        if (ref == nullptr) return;
        Tensor copy = copies.tensors[ref->index];
        copies.storages.push_back(binding.storages[copy.storage]);
        copy.storage = static_cast<int>(copies.storages.size()) - 1;
        copies.tensors.push_back(std::move(copy));
        written.push_back(std::exchange(ref->index, static_cast<int>(copies.tensors.size()) - 1));
      });
    }
    for (const int tensor : written) {
      if (binding.tensors[tensor].geometry.overlaps_itself()) return true;
    }
    if (written.empty()) return wrote_a_shared_storage();
    const Observation observation = sides.reference(apart, copies, 0);
    const auto* separate = std::get_if<Returned>(&observation);
    if (separate == nullptr) return true;
    const auto& shared = std::get<Returned>(reference);
    for (size_t i = 0; i < written.size(); ++i) {
      const Tensor& before = binding.tensors[written[i]];
      const SeenTensor& after = shared.inputs[written[i]];
      // Resizing a view spreads it over its neighbours in the storage.
      const bool spreads = after.geometry.sizes != before.geometry.sizes &&
                           program.access(written[i]) == Access::Out &&
                           binding.users(before.storage) > 1;
      if (spreads || differ(after, separate->inputs[binding.tensors.size() + i])) return true;
    }
    const SeenTensor* result =
        mismatch.place.in == Place::In::Result ? tensor_at(shared, mismatch.place) : nullptr;
    const SeenTensor* result_apart = tensor_at(*separate, mismatch.place);
    return result != nullptr && result_apart != nullptr && differ(*result, *result_apart);
  }

  /// Nothing promises the sign of a NaN, so a result that shows it is undefined.
  bool result_depends_on_sign_of_nan() const {
    Binding flipped = binding;
    for (Storage& storage : flipped.storages) {
      for (int64_t i = 0; is_inexact(storage.dtype) && i < storage.size(); ++i) {
        if (is_nan(storage.get(i))) storage.set(i, apply_bits(storage.get(i), false, true));
      }
    }
    if (flipped == binding) return false;
    const Observation other = sides.reference(program, flipped, 0);
    const auto* returned = std::get_if<Returned>(&other);
    const SeenTensor* ours = tensor_at(std::get<Returned>(reference), mismatch.place);
    const SeenTensor* theirs = returned != nullptr ? tensor_at(*returned, mismatch.place) : nullptr;
    return ours != nullptr && theirs != nullptr && differ(*ours, *theirs);
  }

  /// Such an `out=` tensor was made to suit eager, and the subject may rightly want another.
  bool has_device_dependent_out() const {
    return std::ranges::count(program.rules.results, Determined::Nothing) > 0 &&
           std::ranges::count(program.calls.back().arguments, Access::Out, &Argument::access) > 0;
  }

  /// A compiler may drop a call whose result nothing uses, and its error with it.
  bool has_dead_call() const {
    std::vector<bool> used(program.calls.size());
    for_each_value(program, [&](const Value& value) {
      if (const auto* ref = value.get_if<ResultRef>()) used[ref->call] = true;
    });
    for (size_t i = 0; i < used.size(); ++i) {
      if (!used[i] && !program.calls[i].writes()) return true;
    }
    return false;
  }

  /// A custom op may well have another kernel for the subject.
  bool runs_same_kernels() const {
    return !checks.own_kernels && std::ranges::all_of(program.calls, [](const Call& call) {
      return call.op.starts_with("aten::");
    });
  }

  /// Where views are copies, such an input has other strides, which decide what `reshape` aliases.
  bool loses_strides_of_an_input() const {
    return !checks.storage_addressing && std::ranges::any_of(binding.tensors, [&](const Tensor& t) {
      return binding.users(t.storage) > 1 && !t.geometry.is_contiguous();
    });
  }

  std::optional<std::string> reason_to_dismiss() const {
    if (mismatch.kind == Kind::Aliasing && loses_strides_of_an_input()) return "addresses_storage";
    if (checks.any_dtype && mismatch.kind == Kind::MissingError && has_dead_call())
      return "dead_call";
    const bool about_tensor_values =
        is_about_values(mismatch) && mismatch.place.in != Place::In::Storage;
    if (program.rules.invalid && mismatch.place.in != Place::In::Outcome) return "undefined_result";
    if (checks.own_kernels && mismatch.kind == Kind::SpuriousError && has_device_dependent_out())
      return "device_dependent";
    if (reference_is_unstable()) return "unstable_reference";
    if (!checks.value_errors && mismatch.kind == Kind::MissingError && error_depends_on_values())
      return "data_dependent";
    if (!about_tensor_values) return std::nullopt;
    if (result_depends_on_overlap() || result_depends_on_sign_of_nan()) return "undefined_result";
    if (is_rounding(program, binding, std::get<Returned>(reference), std::get<Returned>(subject),
                    mismatch, sides, runs_same_kernels())) {
      return "rounding";
    }
    return std::nullopt;
  }
};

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

/// Adds what a person wants to see of a mismatch.
void illustrate(Mismatch& mismatch, const Case& program, const Checks& checks,
                const Observation& reference, const Observation& subject) {
  const auto* ours = std::get_if<Returned>(&reference);
  const auto* theirs = std::get_if<Returned>(&subject);
  if (theirs != nullptr) mismatch.warnings = theirs->warnings;
  if (ours == nullptr || theirs == nullptr || !is_about_values(mismatch) ||
      mismatch.aspect == Aspect::Bounds)
    return;
  if (mismatch.place.in == Place::In::Storage) {
    const int64_t index = mismatch.place.path[0];
    const Storage& before = program.bindings[mismatch.binding].storages[index];
    const std::span<const std::byte> expected =
        checks.storage == StorageCheck::Unchanged ? before.bytes : ours->storages[index];
    const size_t bytes = std::min(expected.size(), theirs->storages[index].size());
    mismatch.excerpt =
        excerpt_of(storage_view(before.dtype, expected.first(bytes)),
                   storage_view(before.dtype, theirs->storages[index].first(bytes)), mismatch);
  } else if (const SeenTensor* tensor = tensor_at(*ours, mismatch.place)) {
    mismatch.excerpt = excerpt_of(*tensor, *tensor_at(*theirs, mismatch.place), mismatch);
  }
}

}  // namespace

Judgement judge(const Case& program, const Checks& checks, Sides& sides, bool explain) {
  Judgement judgement{BothReject{}, true};
  GraphLog graphs;
  for (int i = 0; i < std::ssize(program.bindings); ++i) {
    const Binding& binding = program.bindings[i];
    const Observation reference = sides.reference(program, binding, 0);
    judgement.reference_ok &= std::holds_alternative<Returned>(reference);
    if (explain) judgement.reference = describe(reference);
    if (program.rules.addresses_storage && !checks.storage_addressing) {
      judgement.verdict = Undecided{"addresses_storage"};
      break;
    }
    const Observation subject = sides.subject(program, binding);
    if (explain) judgement.subject = describe(subject);
    const int served = program.bindings.size() > 1 ? graphs.note(subject, binding) : 0;
    judgement.served = std::max(judgement.served, served);
    Verdict verdict = compare(program, binding, reference, subject, checks);
    if (auto* mismatch = std::get_if<Mismatch>(&verdict)) {
      mismatch->binding = i;
      mismatch->served = served;
      if (explain) illustrate(*mismatch, program, checks, reference, subject);
      const Appeal appeal{program, binding, checks, sides, reference, subject, *mismatch};
      if (auto reason = appeal.reason_to_dismiss()) verdict = Undecided{std::move(*reason)};
    }
    if (checks.tangents && std::holds_alternative<Agree>(verdict)) {
      verdict = judge_tangents(program, binding, std::get<Returned>(subject), sides);
      const auto* wrong = std::get_if<Mismatch>(&verdict);
      if (wrong != nullptr && Appeal{program, binding, checks, sides, reference, subject, *wrong}
                                  .result_depends_on_overlap()) {
        verdict = Undecided{"undefined_result"};
      }
    }
    if (std::holds_alternative<BothReject>(verdict)) continue;
    judgement.verdict = std::move(verdict);
    if (!std::holds_alternative<Agree>(judgement.verdict)) break;
  }
  if (checks.symbols && judgement.served == 1 && std::holds_alternative<Agree>(judgement.verdict))
    judgement.verdict = Undecided{"no_replay"};
  return judgement;
}

}  // namespace opconform
