#pragma once

// The support matrix: how a backend fared on each op and dtype.

#include "core/results/report.h"

namespace opconform {

/// Why an op that a backend does not claim was skipped.
inline constexpr const char* kUnclaimedOp = "not claimed";

enum class Support : uint8_t { Passes, Wrong, Missing, NotClaimed, Untested };

inline constexpr auto kSupports =
    std::to_array<Named<Support>>({{Support::Passes, "passes"},
                                   {Support::Wrong, "wrong"},
                                   {Support::Missing, "missing"},
                                   {Support::NotClaimed, "not_claimed"},
                                   {Support::Untested, "untested"}});

struct MatrixCell {
  Support support = Support::Untested;
  Cell counts = {};
};

struct MatrixRow {
  std::string op;
  std::string executor;
  std::map<DType, MatrixCell> cells = {};  ///< Without the untested ones.
  Support support = Support::Untested;     ///< Wrong if any cell is, and else that of its best.
};

/// How the ops of some set fared under one executor.
struct Coverage {
  std::string of;  ///< "core_aten" or "recorded"
  std::string executor;
  std::map<Support, std::vector<std::string>> ops = {};
};

struct Matrix {
  std::vector<DType> dtypes;
  std::vector<MatrixRow> rows;
  std::vector<Coverage> coverage;
};

/// It has no rows unless an executor of the run is a backend, and ran single ops.
Matrix matrix_of(const Report& report);

/// A cell whose state changed, or whose worst error did by far.
struct CellMove {
  std::string op;
  std::string executor;
  DType dtype;
  MatrixCell before;
  MatrixCell after;
};

/// Of the rows that both have. A cell that either left untested has not moved.
std::vector<CellMove> moves_between(const Matrix& before, const Matrix& after);

}  // namespace opconform
