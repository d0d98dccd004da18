#include "core/results/matrix.h"

#include <algorithm>

#include "core/case/claims.h"

namespace opconform {
namespace {

/// Without a claim, a backend may refuse some calls of an op that it has.
Support support_of(const Cell& cell, bool is_claimed) {
  if (cell.wrong > 0) return Support::Wrong;
  return cell.missing > 0 && (is_claimed || cell.passes == 0) ? Support::Missing : Support::Passes;
}

MatrixRow matrix_row(const OpResult& result, const RunInfo& run) {
  MatrixRow row{result.op, result.executor};
  if (!run.backend.empty()) {
    const auto claim = run.claims.find(result.op);
    for (const DType dtype : kOrdinaryDTypes) {
      if (claim == run.claims.end() || std::ranges::count(claim->second, dtype) == 0)
        row.cells[dtype] = {Support::NotClaimed};
    }
    if (claim == run.claims.end()) row.support = Support::NotClaimed;
  }
  for (const auto& [dtype, cell] : result.counts.by_dtype) {
    const Support support = support_of(cell, !run.backend.empty());
    row.cells[dtype] = {support, cell};
    if (row.support != Support::Wrong)
      row.support = support == Support::Wrong ? support : std::min(row.support, support);
  }
  return row;
}

/// By the recorded calls themselves, and not by their variations.
Support support_as_recorded(const MatrixRow& row, const OpResult& result) {
  const Counts& counts = result.counts;
  const auto has = [&](Support support) {
    return std::ranges::any_of(row.cells,
                               [&](const auto& cell) { return cell.second.support == support; });
  };
  if (counts.examples.contains("mismatch"))
    return row.support == Support::Wrong || !has(Support::Missing) ? Support::Wrong
                                                                   : Support::Missing;
  if (row.support == Support::NotClaimed || counts.examples.contains(kNotClaimed) ||
      result.note == kUnclaimedOp)
    return Support::NotClaimed;
  if (counts.examples.contains("missing")) return Support::Missing;
  return counts.examples.contains("agree") ? Support::Passes : Support::Untested;
}

}  // namespace

Matrix matrix_of(const Report& report) {
  const RunInfo& run = report.run;
  Matrix matrix{{kOrdinaryDTypes.begin(), kOrdinaryDTypes.end()}, {}, {}};
  for (const std::string& executor : run.executors) {
    std::map<std::string, OpResult> results;
    for (const OpResult& result : report.ops) {
      if (result.executor == executor) results.emplace(result.op, result);
    }
    if (std::ranges::all_of(results,
                            [](const auto& one) { return one.second.counts.by_dtype.empty(); }))
      continue;
    for (const OpResult& skipped : report.skipped) {
      if (skipped.note == kUnclaimedOp)
        results.emplace(skipped.op, OpResult{skipped.op, executor, "", ""});
    }
    Coverage core{"core_aten", executor};
    Coverage recorded{"recorded", executor};
    for (const auto& [op, result] : results) {
      const MatrixRow& row = matrix.rows.emplace_back(matrix_row(result, run));
      for (const auto& [dtype, cell] : row.cells) {
        if (std::ranges::count(matrix.dtypes, dtype) == 0) matrix.dtypes.push_back(dtype);
      }
      if (std::ranges::count(run.core_aten, op) > 0) core.ops[row.support].push_back(op);
      if (run.recorded.contains(op)) recorded.ops[support_as_recorded(row, result)].push_back(op);
    }
    for (const std::string& op : run.core_aten) {
      if (!results.contains(op))
        core.ops[run.backend.empty() || run.claims.contains(op) ? Support::Untested
                                                                : Support::NotClaimed]
            .push_back(op);
    }
    for (const auto& [op, calls] : run.recorded) {
      if (!results.contains(op)) recorded.ops[Support::Untested].push_back(op);
    }
    for (Coverage* coverage : {&core, &recorded}) {
      if (!coverage->ops.empty()) matrix.coverage.push_back(std::move(*coverage));
    }
  }
  return matrix;
}

std::vector<CellMove> moves_between(const Matrix& before, const Matrix& after) {
  constexpr double kFar = 4;
  std::map<std::pair<std::string, std::string>, const MatrixRow*> earlier;
  for (const MatrixRow& row : before.rows) earlier[{row.op, row.executor}] = &row;
  std::vector<CellMove> moves;
  for (const MatrixRow& row : after.rows) {
    const auto old = earlier.find({row.op, row.executor});
    if (old == earlier.end()) continue;
    for (const auto& [dtype, now] : row.cells) {
      const auto then = old->second->cells.find(dtype);
      if (then == old->second->cells.end()) continue;
      const auto [least, most] = std::minmax(then->second.counts.ulps, now.counts.ulps);
      if (then->second.support != now.support || most > kFar * std::max(least, 1.0))
        moves.push_back({row.op, row.executor, dtype, then->second, now});
    }
  }
  return moves;
}

}  // namespace opconform
