#pragma once

// Holding the gradients of one backward pass against the slopes of what it differentiates.

#include <array>
#include <complex>
#include <optional>
#include <vector>

#include "core/oracle/sides.h"
#include "core/oracle/verdict.h"

namespace opconform {

/// How finely slopes can be measured in a dtype.
struct Resolution {
  DType dtype;
  std::array<double, 3> steps;
  Tolerance tolerance;  ///< Far above what rounding does to them, and far below a wrong formula.
  double largest;       ///< In a larger result, a change may be too small to show.
};

inline constexpr Resolution kFine{DType::Float64, {1e-6, 1e-4, 1e-3}, {1e-3, 1e-4}, 1e8};

/// For an op that has no float64 kernel, or that computes in float32 whatever it is given.
inline constexpr Resolution kCoarse{DType::Float32, {0x1p-8, 0x1p-6, 0x1p-5}, {2e-2, 2e-2}, 1e4};

/// The one at which a gradient was found to be wrong.
inline const Resolution& resolution_of(const Mismatch& mismatch) {
  return mismatch.tolerance.relative == kCoarse.tolerance.relative ? kCoarse : kFine;
}

/// A change of one element of a leaf.
struct Move {
  int leaf = 0;
  int64_t index = 0;
  std::complex<double> by = 1;
};

using Direction = std::vector<Move>;

/// The direction in which a gradient with `Aspect::Differences` is wrong. Nothing if its `other`
/// does not fit the binding.
std::optional<Direction> direction_of(const Mismatch& mismatch, const Case& program);

/// The binding with each tensor that is alone in its storage contiguous, and with no offset or lazy
/// bit. The elements of each leaf are then those of its storage.
Binding with_plain_roots(Binding binding);

class FiniteDifferences {
 public:
  enum class Answer : uint8_t {
    Right,
    OnKink,    ///< It is one of several valid subgradients, or may be.
    Singular,  ///< There is a jump, a pole or the edge of a domain, and no slope.
    Wrong
  };

  struct Tally {
    std::optional<Mismatch> wrong;
    std::optional<Mismatch> not_finite;  ///< An infinity or a NaN where there is a slope.
    bool is_smooth = true;               ///< No kink, jump or pole was met.
    int64_t checked = 0;                 ///< Elements.
    int64_t unchecked = 0;
    bool is_cut_short = false;
  };

  /// `plain` has one binding, with plain roots, and `base` is what eager gave for it.
  FiniteDifferences(const Case& plain, const Returned& base, int pass, const Resolution& resolution,
                    Sides& sides);

  /// Checks each element of each gradient. A group that is right along one direction takes two
  /// runs, and any other is halved.
  Tally check();

  /// Whether `value` could be the gradient of one element.
  Answer examine(int leaf, int64_t index, const Element& value);

  /// Whether the gradients of another run add up as they must where these elements are tied.
  bool adds_up_at_ties(const Returned& other, int leaf, const Dims& indices);

 private:
  using Complex = std::complex<double>;
  using Values = std::vector<Complex>;

  /// The least and the most that the slope of each output can be, times its cotangent.
  struct Hull {
    std::vector<double> low;
    std::vector<double> high;
    double noise = 0;
  };

  Storage& storage_of(Binding& binding, int leaf) const;
  std::optional<Values> outputs_in(const Observation& side) const;
  std::optional<Values> outputs_in(const Returned& side) const;
  std::vector<Values> gradients_in(const Returned& side) const;
  std::optional<Values> outputs_at(const Direction& direction, double step);
  double term(size_t output, Complex change) const;
  double claimed(const Direction& direction) const;
  double allowed(double slope) const;
  double noise_of(size_t output) const;

  void mask_unreliable_outputs();
  std::vector<Direction> units();
  std::vector<Direction> units_of_reliable_outputs();
  bool is_right_together(std::span<const Direction> units, bool keep_ties = false);
  void check_all();
  void check_each(std::span<const Direction> units);
  void check_halves(std::span<const Direction> units);
  void check_ties();
  void note(const Direction& direction);
  Answer examine(const Direction& direction, double claim);
  bool depends_on_others(const Direction& direction, const Hull& hull);
  bool is_right_nearby(const Direction& direction);
  Mismatch mismatch_along(const Direction& direction);

  const Case& plain_;
  int pass_;
  Resolution resolution_;
  Sides& sides_;
  std::vector<Leaf> leaves_;
  Case lower_;  ///< Without this pass and those after it.
  Values outputs_;
  Values weights_;  ///< The cotangents of the outputs; 0 for one that is unreliable.
  std::vector<Values> gradients_;
  double scale_ = 1;
  bool is_masked_ = false;
  int runs_ = 0;
  Tally tally_;
  std::vector<Direction> kinks_;
  std::vector<size_t> jumps_;  ///< Outputs.
  Direction not_finite_;
  bool has_singular_ = false;
};

}  // namespace opconform
