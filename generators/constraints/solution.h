#pragma once

// A sample while it is being made: values for the slots, and tensors that have no memory yet.

#include <limits>
#include <optional>
#include <vector>

#include "core/case/draft.h"
#include "generators/constraints/op_model.h"

namespace opconform {

/// The evaluated bounds of a number, or of the elements of a tensor.
struct Bounds {
  static constexpr double kNone = std::numeric_limits<double>::infinity();
  double low = -kNone;
  double high = kNone;
  bool low_open = false;
  bool high_open = false;
  std::optional<std::pair<double, double>> draw;

  /// The interval to draw from; `reach` is its width where a side has no bound.
  std::pair<double, double> interval(double reach) const;

  /// The integers in that interval. The second may be below the first.
  std::pair<int64_t, int64_t> integers(double reach) const;

  /// A nearby number that the bound excludes.
  double beyond(bool above, bool whole) const;

  bool admits(double number) const;
  bool any() const { return low != -kNone || high != kNone || draw; }
};

struct SolvedTensor {
  const Slot* slot = nullptr;
  std::string name;
  uint64_t key = 0;
  Dims sizes = {};
  DType dtype = DType::Float32;
  uint32_t free_dims = 0;  ///< A bit for each dimension that could have any other size.
  Bounds bounds = {};
  std::optional<List> elements = {};
  Layout layout = {};
  std::optional<Violation::Rule> broken = {};    ///< A rule that its contents must break.
  DTypeChange dtype_change = DTypeChange::None;  ///< If it is made from a forward result.
  ShapeChange shape_change = ShapeChange::None;

  bool is_derived() const { return slot->constraint.shape.is_derived(); }
  bool is_written() const { return slot->parameter.written; }

  /// Whether it may hold anything, such as a NaN or another tensor's values.
  bool takes_any_values() const {
    return !slot->constraint.shape.result && slot->constraint.values.allows_all();
  }
};

struct Solution {
  DType dtype = DType::Float32;
  std::vector<std::optional<Value>>
      values;                               ///< By slot. An argument without one takes its default.
  std::vector<std::vector<Bounds>> bounds;  ///< By slot and item, where a trait may break them.
  std::vector<int64_t> ranks;               ///< By slot, what `dim_of` gave.
  std::vector<SolvedTensor> tensors;        ///< `TensorRef`s point here.
  std::optional<Call> forward;
  std::vector<Determined> results;
  Formula formula = Formula::Exact;
  bool meant_valid = true;

  /// The index of the tensor that is the first argument, or the first of that list, or -1.
  int first_tensor() const;

  /// The tensors that the call itself gets.
  std::vector<int> passed_tensors(const OpModel& model) const;
};

}  // namespace opconform
