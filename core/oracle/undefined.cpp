#include "core/oracle/undefined.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/oracle/compare.h"
#include "core/oracle/compare_values.h"
#include "core/oracle/describe.h"
#include "core/oracle/gradient.h"
#include "core/oracle/refusal.h"
#include "core/oracle/rounding.h"

namespace opconform {
namespace {

/// Whether two runs of eager left different tensors.
bool differ(const SeenTensor& ours, const SeenTensor& theirs) {
  return ours.geometry.sizes != theirs.geometry.sizes || ours.dtype != theirs.dtype ||
         (ours.is_readable() && first_difference(ours, theirs, default_tolerance(ours.dtype)));
}

/// The binding with `change` applied to each floating or complex element.
template <class Change>
Binding with_elements(Binding binding, const Change& change) {
  for (Storage& storage : binding.storages) {
    for (int64_t i = 0; is_inexact(storage.dtype) && i < storage.size(); ++i) {
      if (const std::optional<Element> changed = change(storage.get(i))) storage.set(i, *changed);
    }
  }
  return binding;
}

/// Some ops write arguments that their schemas call read-only, as batch norm does.
bool wrote_a_shared_storage(const Binding& binding, const Returned& reference) {
  for (int s = 0; s < std::ssize(reference.storages); ++s) {
    if (binding.users(s) > 1 &&
        !std::ranges::equal(reference.storages[s], binding.storages[s].bytes))
      return true;
  }
  return false;
}

/// Whether eager accepts the same call with other contents.
bool error_depends_on_values(const Case& program, const Binding& binding, Sides& sides) {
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

/// A compiler may drop a call whose result nothing uses, and its error with it.
bool only_a_dead_call_raises(const Dispute& dispute) {
  const Case live = without_dead_calls(dispute.program);
  return live.calls.size() < dispute.program.calls.size() &&
         (live.calls.empty() ||
          !std::holds_alternative<Raised>(dispute.sides.reference(live, dispute.binding, 0)));
}

/// Whether the subject has stopped raising this very error.
bool cures(const Observation& retry, const Mismatch& mismatch) {
  return !std::holds_alternative<Raised>(retry) ||
         signature({Kind::SpuriousError, "", describe(retry)}) != signature(mismatch);
}

/// An `out=` tensor for a result whose shape is up to the device was made to suit eager, and the
/// subject may rightly want another. It must then take an empty one.
bool wants_another_out(const Dispute& dispute, const Mismatch& mismatch) {
  const Case& program = dispute.program;
  Binding emptied = dispute.binding;
  int64_t result = 0;
  for (const Argument& argument : program.calls.back().arguments) {
    if (argument.access != Access::Out ||
        program.rules.for_result({result++}) != Determined::Nothing)
      continue;
    if (const auto* ref = argument.value.get_if<TensorRef>())
      emptied.tensors[ref->index].geometry = {{0}, {1}};
  }
  return emptied != dispute.binding && cures(dispute.sides.subject(program, emptied), mismatch);
}

/// PyTorch's notes on accuracy leave linear algebra on such values undefined.
bool refuses_values_that_are_not_finite(const Dispute& dispute, const Mismatch& mismatch) {
  if (!is_one_of(std::get<Raised>(dispute.subject), facts().errors.linear_algebra)) return false;
  const Binding finite = with_elements(dispute.binding, [](const Element& value) {
    return std::isfinite(magnitude(value)) ? std::nullopt : std::optional(number_element(1));
  });
  return finite != dispute.binding &&
         cures(dispute.sides.subject(dispute.program, finite), mismatch);
}

bool is_finite_number(const Element& value) {
  return !is_nan(value) && std::isfinite(magnitude(value));
}

bool is_negative_zero(double number) { return number == 0 && std::signbit(number); }

bool may_have_negative_zero(const Case& program, const Binding& binding) {
  bool found = program.calls.size() > 1;
  for_each_value(
      program, [&](const Value& value) { found |= is_negative_zero(value.number().value_or(0)); });
  for (const Storage& storage : binding.storages) {
    for (int64_t i = 0; i < storage.size(); ++i) found |= is_negative_zero(storage.get(i).real);
  }
  return found;
}

}  // namespace

bool depends_on_overlap(const Dispute& dispute, const Place& place) {
  const Case& program = dispute.program;
  const Binding& binding = dispute.binding;
  const Observation& reference = dispute.reference;
  if (program.calls.size() > 1) return false;
  Case apart = program;
  apart.backward = {};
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
  if (written.empty()) return wrote_a_shared_storage(binding, std::get<Returned>(reference));
  const Observation observation = dispute.sides.reference(apart, copies, 0);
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
  const SeenTensor* result = place.in == Place::In::Result ? tensor_at(shared, place) : nullptr;
  const SeenTensor* result_apart = tensor_at(*separate, place);
  return result != nullptr && result_apart != nullptr && differ(*result, *result_apart);
}

void excuse_signs_of_nan(const Dispute& dispute, DisputedTensor& tensor) {
  const Binding flipped = with_elements(dispute.binding, [](const Element& value) {
    return is_nan(value) ? std::optional(apply_bits(value, false, true)) : std::nullopt;
  });
  if (flipped == dispute.binding) return;
  const auto other = tensor.elements_in(dispute.sides.reference(dispute.program, flipped, 0));
  if (!other) return;
  std::erase_if(tensor.open, [&](int64_t i) {
    return differs(tensor.dtype, tensor.eager[i], (*other)[i], tensor.tolerance, tensor.aspect);
  });
}

void excuse_padding_times_infinity(const Dispute& dispute, DisputedTensor& tensor) {
  bool pads = false;
  for (const Call& call : dispute.program.calls) {
    for (const Argument& argument : call.arguments) {
      for_each_leaf(argument.value, [&](const Value& leaf) {
        pads |= argument.name == "padding" && leaf.number().value_or(0) != 0;
      });
    }
  }
  if (!pads || !dispute.program.rules.sums) return;
  std::vector<std::vector<Element>> runs;
  for (const double stand_in : {1.0, -2.0}) {
    const Binding finite = with_elements(dispute.binding, [&](const Element& value) {
      return is_finite_number(value) ? std::nullopt : std::optional(number_element(stand_in));
    });
    auto run = finite == dispute.binding
                   ? std::nullopt
                   : tensor.elements_in(dispute.sides.reference(dispute.program, finite, 0));
    if (!run) return;
    runs.push_back(std::move(*run));
  }
  std::erase_if(tensor.open, [&](int64_t i) {
    const auto agree = [&](const Element& a, const Element& b) {
      return is_close(tensor.dtype, a, b, tensor.tolerance);
    };
    const bool is_eager_nan = is_nan(tensor.eager[i]);
    const Element& other = is_eager_nan ? tensor.subject[i] : tensor.eager[i];
    return (is_eager_nan || is_nan(tensor.subject[i])) &&
           (std::isinf(other.real) || (agree(runs[0][i], other) && agree(runs[1][i], other)));
  });
}

void excuse_fused_overflow(const Dispute& dispute, DisputedTensor& tensor) {
  constexpr double kRoom = 1024;
  const auto has_overflowed = [&](int64_t i) {
    return !is_finite_number(tensor.eager[i]) || !is_finite_number(tensor.subject[i]);
  };
  if (!dispute.checks.compiles || std::ranges::none_of(tensor.open, has_overflowed)) return;
  Case lower = dispute.program;
  lower.bindings = {dispute.binding};
  for (Storage& storage : lower.bindings[0].storages) {
    // Narrower floats are computed in float32, where they have room.
    for (int64_t i = 0;
         is_floating(storage.dtype) && element_size(storage.dtype) >= 4 && i < storage.size();
         ++i) {
      const double value = storage.get(i).real;
      if (std::isfinite(value) && std::fabs(value) > largest(storage.dtype) / 2)
        storage.set(i, number_element(value / kRoom));
    }
  }
  if (lower.bindings[0] == dispute.binding) return;
  const auto ours = tensor.elements_in(dispute.sides.reference(lower, lower.bindings[0], 0));
  const auto theirs = tensor.elements_in(dispute.sides.subject(lower, lower.bindings[0]));
  std::erase_if(tensor.open, [&](int64_t i) {
    return ours && theirs && has_overflowed(i) &&
           is_close(tensor.dtype, (*ours)[i], (*theirs)[i], tensor.tolerance);
  });
}

void excuse_slopes_of_no_number(const Dispute& dispute, DisputedTensor& tensor) {
  const Backward& backward = dispute.program.backward;
  const auto pass = static_cast<int>(tensor.place.path[0]);
  const auto has_no_number = [&](const Cotangent& cotangent) {
    const SeenTensor* start = tensor_at(std::get<Returned>(dispute.reference), cotangent.of);
    return cotangent.pass() <= pass && start != nullptr && start->is_readable() &&
           !std::ranges::all_of(elements_of(*start), is_finite_number);
  };
  if (std::ranges::none_of(backward.cotangents, has_no_number)) return;
  const int leaf = backward.leaves_of(pass)[tensor.place.path[1]].tensor;
  const bool lines_up = dispute.binding.tensors[leaf].geometry.sizes == tensor.sizes;
  std::erase_if(tensor.open, [&](int64_t i) {
    return !is_finite_number(tensor.eager[i]) || !is_finite_number(tensor.subject[i]) ||
           (lines_up && !is_finite_number(dispute.binding.get(leaf, i)));
  });
}

void excuse_open_zero_signs(const Dispute& dispute, DisputedTensor& tensor) {
  const Case wide = widened(dispute.program, dispute.binding);
  const auto run = [&](const Binding& binding) {
    return tensor.elements_in(dispute.sides.arbiter(wide, binding));
  };
  if (const auto exact = run(wide.bindings[0])) {
    std::erase_if(tensor.open, [&](int64_t i) {
      return (*exact)[i].real != 0 ||
             std::signbit((*exact)[i].real) != std::signbit(tensor.eager[i].real);
    });
  }
  if (!may_have_negative_zero(dispute.program, dispute.binding)) return;
  // Each zero becomes a tiny number of its own. A result that is chosen among several zeros then
  // has a size that depends on their signs: all positive, all negative, or by turns.
  constexpr double kTiny = 1e-30;
  std::vector<std::vector<Element>> runs;
  for (const std::array<int, 2>& signs : {std::array{1, 1}, {-1, -1}, {1, -1}}) {
    int64_t zeros = 0;
    auto result =
        run(with_elements(wide.bindings[0], [&](const Element& value) -> std::optional<Element> {
          if (magnitude(value) != 0) return std::nullopt;
          ++zeros;
          return number_element(kTiny * static_cast<double>(zeros * signs.at(zeros % 2)));
        }));
    if (!result) return;
    runs.push_back(std::move(*result));
  }
  std::erase_if(tensor.open, [&](int64_t i) {
    const auto [least, most] =
        std::minmax({magnitude(runs[0][i]), magnitude(runs[1][i]), magnitude(runs[2][i])});
    return most < std::sqrt(kTiny) && most - least > most * 1e-9;
  });
}

std::optional<std::string> excuse_for_error(const Dispute& dispute, const Mismatch& mismatch) {
  const Checks& checks = dispute.checks;
  if (mismatch.kind == Kind::MissingError) {
    if (has_gradients_of_undisturbed(dispute)) return "not_saved";
    if (checks.compiles && only_a_dead_call_raises(dispute)) return "dead_call";
    if (!checks.value_errors &&
        error_depends_on_values(dispute.program, dispute.binding, dispute.sides))
      return "data_dependent";
    return std::nullopt;
  }
  if (checks.own_kernels && wants_another_out(dispute, mismatch)) return "device_dependent";
  if (refuses_values_that_are_not_finite(dispute, mismatch)) return "undefined_result";
  return std::nullopt;
}

}  // namespace opconform
