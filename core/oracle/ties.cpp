#include "core/oracle/ties.h"

#include <algorithm>
#include <map>

#include <set>

#include "core/oracle/compare.h"
#include "core/oracle/compare_values.h"

namespace opconform {
namespace {

/// A way to read indices: the input is [any, length, inner], the result is [any, width, inner], and
/// each index is a place along `length`.
struct Lanes {
  int64_t length;
  int64_t width;
  int64_t inner;

  int64_t lane_of(int64_t element) const {
    return (element / (width * inner) * inner) + (element % inner);
  }

  /// The element of the input that `index`, at `element` of the result, points at.
  std::optional<int64_t> source(int64_t element, int64_t index) const {
    if (index < 0 || index >= length) return std::nullopt;
    return (((element / (width * inner) * length) + index) * inner) + (element % inner);
  }
};

/// The lanes that run through the input's dimensions from `first` to before `end`, if the result
/// has all of its other dimensions.
std::optional<Lanes> lanes_through(const Dims& input, const Dims& result, int64_t first,
                                   int64_t end) {
  const Dims before(input.begin(), input.begin() + first);
  const Dims after(input.begin() + end, input.end());
  if (before.size() + after.size() > result.size() ||
      !std::equal(before.begin(), before.end(), result.begin()) ||
      !std::equal(after.rbegin(), after.rend(), result.rbegin()))
    return std::nullopt;
  const int64_t lanes = product(before) * product(after);
  return Lanes{product(input) / lanes, product(result) / lanes, product(after)};
}

std::optional<int64_t> dim_argument(const Case& program, const Binding& binding) {
  for (const Argument& argument : program.calls.back().arguments) {
    if (argument.name != "dim") continue;
    if (const auto* symbol = argument.value.get_if<SymbolRef>())
      return binding.symbols[symbol->index];
    if (const auto* number = argument.value.get_if<int64_t>()) return *number;
  }
  return std::nullopt;
}

class IndexCheck {
 public:
  IndexCheck(const Dispute& dispute, const DisputedTensor& tensor, Determined rule)
      : dispute_(dispute), tensor_(tensor), rule_(rule) {
    // The values that the indices are of are the first result, if that is another one like them.
    const Place first{Place::In::Result, {0}};
    const auto& reference = std::get<Returned>(dispute.reference);
    if (reference.outputs.empty() || rule_at(dispute.program, reference, first) == rule) return;
    eager_values_ = readable_at(dispute.reference, first, tensor.sizes);
    subject_values_ = readable_at(dispute.subject, first, tensor.sizes);
  }

  /// The ways to read eager's own indices: along `dim` if the call has one, else over the last
  /// dimensions as in pooling, else along any one.
  std::vector<Lanes> readings() const {
    const Dims& sizes = dispute_.binding.tensors[0].geometry.sizes;
    const auto rank = std::ssize(sizes);
    std::vector<Lanes> found;
    const auto consider = [&](int64_t first, int64_t end) {
      const auto lanes = lanes_through(sizes, tensor_.sizes, first, end);
      if (lanes && fits_eager(*lanes)) found.push_back(*lanes);
    };
    if (const auto dim = dim_argument(dispute_.program, dispute_.binding);
        dim && *dim >= -rank && *dim < rank)
      consider((*dim + rank) % rank, ((*dim + rank) % rank) + 1);
    if (!found.empty()) return found;
    for (int64_t first = 0; first < std::max<int64_t>(rank, 1); ++first) consider(first, rank);
    if (!found.empty()) return found;
    for (int64_t dim = 0; dim + 1 < rank; ++dim) consider(dim, dim + 1);
    return found;
  }

  Dims wrong_elements(const Lanes& lanes) {
    Dims wrong;
    std::set<std::pair<int64_t, int64_t>> taken;
    for (int64_t i = 0; i < std::ssize(tensor_.subject); ++i) {
      const int64_t index = tensor_.subject[i].integer;
      const auto theirs = lanes.source(i, index);
      const int64_t ours = lanes.source(i, tensor_.eager[i].integer).value_or(0);
      const bool is_right =
          theirs &&
          points_at(*theirs, eager_values_ != nullptr && subject_values_ != nullptr
                                 ? subject_values_->get(i)
                                 : input(ours)) &&
          (rule_ == Determined::Permutation
               ? taken.emplace(lanes.lane_of(i), index).second
               : lanes.width == 1 || *theirs == ours || can_win(*theirs, i, index) ||
                     !can_win(ours, i, tensor_.eager[i].integer));
      if (!is_right) wrong.push_back(i);
    }
    return wrong;
  }

 private:
  Element input(int64_t index) const { return dispute_.binding.get(0, index); }

  /// The value may have been converted for an `out=` tensor.
  bool points_at(int64_t source, const Element& value) const {
    const DType dtype = dispute_.binding.dtype(0);
    if (eager_values_ == nullptr || eager_values_->dtype == dtype)
      return is_close(dtype, input(source), value, {});
    return is_close(DType::Float64, input(source), value, default_tolerance(eager_values_->dtype));
  }

  bool fits_eager(const Lanes& lanes) const {
    for (int64_t i = 0; i < std::ssize(tensor_.eager); ++i) {
      const auto source = lanes.source(i, tensor_.eager[i].integer);
      if (!source || (eager_values_ != nullptr && !points_at(*source, eager_values_->get(i))))
        return false;
    }
    return true;
  }

  /// Whether `source` is in the window of `element`: eager then names it once it is the only
  /// largest or the only smallest of all.
  bool can_win(int64_t source, int64_t element, int64_t index) {
    const auto [runs, is_new] = winners_.try_emplace(source);
    for (int64_t odd_one = 0; is_new && odd_one < 2; ++odd_one) {
      Binding probe = dispute_.binding;
      for (int64_t i = 0, count = probe.tensors[0].geometry.numel(); i < count; ++i)
        probe.set(0, i, integer_element(1 - odd_one));
      probe.set(0, source, integer_element(odd_one));
      if (auto indices = tensor_.elements_in(dispute_.sides.reference(dispute_.program, probe, 0)))
        runs->second.push_back(std::move(*indices));
    }
    // In an expanded input, it cannot be the only one.
    return dispute_.binding.tensors[0].geometry.overlaps_itself() ||
           std::ranges::any_of(runs->second, [&](const auto& indices) {
             return indices[element].integer == index;
           });
  }

  const Dispute& dispute_;
  const DisputedTensor& tensor_;
  Determined rule_;
  const SeenTensor* eager_values_ = nullptr;
  const SeenTensor* subject_values_ = nullptr;
  std::map<int64_t, std::vector<std::vector<Element>>> winners_;
};

}  // namespace

bool check_indices(const Dispute& dispute, DisputedTensor& tensor, Determined rule) {
  if (!is_integer(tensor.dtype) || dispute.binding.tensors.empty() ||
      dispute.binding.tensors[0].geometry.numel() == 0)
    return false;
  IndexCheck check(dispute, tensor, rule);
  std::optional<Dims> fewest;
  for (const Lanes& lanes : check.readings()) {
    Dims wrong = check.wrong_elements(lanes);
    if (!fewest || wrong.size() < fewest->size()) fewest = std::move(wrong);
  }
  if (fewest) tensor.open = std::move(*fewest);
  return fewest.has_value();
}

bool has_ties(const Binding& binding) {
  if (binding.tensors.empty()) return false;
  const Storage& storage = binding.storages[binding.tensors[0].storage];
  const std::vector<Element> elements = elements_of(
      {storage.dtype, binding.tensors[0].geometry, storage.bytes, true, ""}, Aspect::Sorted);
  const auto equal = [](const Element& a, const Element& b) { return distance(a, b) == 0; };
  return std::ranges::adjacent_find(elements, equal) != elements.end();
}

}  // namespace opconform
