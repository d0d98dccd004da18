#pragma once

#include <optional>

#include "core/case/geometry.h"
#include "generators/random/recipe.h"

namespace opconform {

/// Draws sizes and ranks. They are small and never zero, except for the one that an `empty`,
/// `large` or `zero_dim` trait is aimed at, so that those properties never occur by accident.
class ShapeSource {
 public:
  /// Which draw of each kind the traits apply to, counting from 0. -1 is none.
  struct Aim {
    int empty = -1;
    int large = -1;
    int zero_dim = -1;
    int broadcast = -1;
    int halvings = 0;  ///< Of a huge size, so that the tensors stay within the limit.
  };

  ShapeSource(const Recipe& recipe, Draws& draws, Aim aim)
      : recipe_(recipe), draws_(draws), aim_(aim) {}

  static bool needs_aim(const Recipe& recipe);

  /// Chooses among the draws that this source has seen, for another run of the same recipe.
  Aim choose_aim(Draws& draws) const;

  /// From now on, most sizes and shapes are those of this tensor, and some sizes are among `more`.
  /// Both must outlive it.
  void borrow_from(const Dims& sizes, const Dims& more) {
    lender_ = &sizes;
    more_ = &more;
  }

  int64_t size(uint64_t key);
  Dims shape(uint64_t key, int64_t lowest_rank, int64_t highest_rank);

  /// Leading dimensions, of which there are often none.
  Dims batch(uint64_t key);

  /// The shape of an operand that may broadcast to `sizes`. It does so only for a trait.
  Dims operand(uint64_t key, Dims sizes, bool is_written, bool may_be_scalar);

 private:
  Dims sizes(uint64_t key, int64_t rank);

  const Recipe& recipe_;
  Draws& draws_;
  Aim aim_;
  const Dims* lender_ = nullptr;
  const Dims* more_ = nullptr;
  int sizes_ = 0;
  int scalars_ = 0;
  int operands_ = 0;
  std::optional<int64_t> common_size_;  ///< Once drawn; 0 if each size is drawn by itself.
};

}  // namespace opconform
