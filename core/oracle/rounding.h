#pragma once

#include <functional>
#include "core/oracle/dispute.h"
#include "core/oracle/sides.h"
#include "core/oracle/verdict.h"

namespace opconform {

/// One binding of a case in float64, with each input moved up or down by the fraction `shake`.
Case widened(const Case& program, const Binding& binding, double shake = 0,
             uint64_t directions = 0);

/// The step of a finite difference is lost in a huge number, and leaps over a tiny one.
bool is_steppable(const Element& value);

/// The binding with an ordinary number for each that is not steppable.
Binding without_extremes(Binding binding);

/// Whether some number among the arguments is NaN, or is larger than `limit`.
bool has_argument_beyond(const Case& program, double limit);

/// One tensor of a case as float64 has it, and how far from that rounding can take each element.
class RoundingBounds {
 public:
  /// Runs a widened case, and gives the tensor's elements if it has them.
  using Run = std::function<std::optional<std::vector<Element>>(const Case& wide)>;

  /// `exact` is what `run` gives for the inputs as they are. The tensor has `dtype`, and no number
  /// on the way to it has fewer digits than `narrowest`.
  RoundingBounds(const Case& program, const Binding& binding, DType dtype, DType narrowest, Run run,
                 std::vector<Element> exact);

  const Element& exact(int64_t i) const { return exact_[i]; }

  /// How far rounding the inputs once moves the element, jumps aside.
  double sensitivity(int64_t i) const { return sensitivity_[i]; }

  /// Whether `value` is an infinity or NaN that stands for a number too large for the case.
  bool is_overflow(int64_t i, const Element& value) const;

  /// Whether `value` is what the element is for inputs that are a few roundings away, give or take
  /// a few roundings of numbers as large as the inputs and the result.
  bool explains(int64_t i, const Element& value);

  /// Adding n terms one by one errs by about the root of n roundings, and pairwise by far fewer.
  /// Either is sound.
  bool explains_sum(int64_t i, const Element& value, int64_t terms) const;

  /// Whether the element is infinite only for these very inputs, and `value` is on the way there
  /// from what `explains` has found nearby.
  bool is_near_pole(int64_t i, const Element& value) const;

 private:
  double allowance(int64_t i) const;
  std::optional<std::vector<Element>> shaken(double roundings, int directions) const;

  const Case& program_;
  const Binding& binding_;
  DType dtype_;
  DType narrowest_;
  Run run_;
  std::vector<Element> exact_;
  std::vector<double> sensitivity_;
  double scale_ = 0;
  std::vector<std::vector<Element>> nearby_;
  bool has_looked_further_ = false;
};

/// Closes the elements where rounding explains both sides, and the subject is not clearly further
/// from float64 than eager is. Returns whether it is eager alone that is wrong in all the others.
bool excuse_rounding(const Dispute& dispute, DisputedTensor& tensor);

}  // namespace opconform
