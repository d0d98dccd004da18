#pragma once

// What a backend says that it supports, resolved to overloads.

#include <optional>
#include <string>
#include <vector>

#include "core/case/case.h"

namespace opconform {

/// The reason for `undecided` of a case that the claims do not cover.
inline constexpr const char* kNotClaimed = "not_claimed";

/// What a backend may lack, beside dtypes.
enum class Lack : uint8_t { Noncontiguous, Offset, Conj, Neg, Empty, ZeroDim, Overlap, Gradients };

inline constexpr auto kLacks = std::to_array<Named<Lack>>({{Lack::Noncontiguous, "noncontiguous"},
                                                           {Lack::Offset, "offset"},
                                                           {Lack::Conj, "conj"},
                                                           {Lack::Neg, "neg"},
                                                           {Lack::Empty, "empty"},
                                                           {Lack::ZeroDim, "zero_dim"},
                                                           {Lack::Overlap, "overlap"},
                                                           {Lack::Gradients, "gradients"}});

struct OpClaim {
  std::string op;
  std::vector<DType> dtypes = {};
  std::vector<std::pair<DType, Tolerance>> tolerances = {};  ///< The last for a dtype holds.

  bool has(DType dtype) const { return std::ranges::count(dtypes, dtype) > 0; }
};

struct Claims {
  std::vector<OpClaim> ops = {};  ///< In the order of their names. Without any, all is claimed.
  std::vector<DType> lacking_dtypes = {};
  std::vector<Lack> lacking = {};
  std::vector<std::string> reduced = {};  ///< In order: the ops that may round float32 to TF32.

  bool are_stated() const { return !ops.empty(); }
  const OpClaim* find(const std::string& op) const;
  bool has(const std::string& op) const { return !are_stated() || find(op) != nullptr; }
  bool lacks(Lack lack) const { return std::ranges::count(lacking, lack) > 0; }
  bool lacks(DType dtype) const { return std::ranges::count(lacking_dtypes, dtype) > 0; }

  /// Indices and masks need no claim for their dtypes, unless `strictly`.
  bool cover(const Case& program, bool strictly = false) const;

  /// Writes what they mean for a case into its rules, where a stored case keeps it.
  void stamp(Case& program) const;
};

/// The dtype that a call is said to be of: that of `self`, or else of its first tensor that is no
/// index or mask, or else what it is told to make.
DType main_dtype(const Case& program);

/// Whether the case has no other dtype but those of indices and masks.
bool has_one_dtype(const Case& program);

}  // namespace opconform
