#include "reports/text/backend_text.h"

#include <algorithm>
#include <sstream>

#include "core/case/claims.h"
#include "core/case/schema.h"
#include "core/util/error.h"
#include "core/util/text.h"
#include "reports/json/json.h"

namespace opconform {
namespace {

std::string words_for(Support support) {
  std::string name(name_in(kSupports, support));
  std::ranges::replace(name, '_', ' ');
  return name;
}

std::string shares_text(const std::map<Support, int64_t>& counts) {
  std::vector<std::string> parts;
  for (const auto& [support, count] : counts)
    parts.push_back(count_of(count, "") + " " +
                    (support == Support::Passes ? "pass" : words_for(support)));
  return join(parts, ", ");
}

std::string cell_text(const MatrixCell& cell) {
  std::ostringstream text;
  text.precision(3);
  text << words_for(cell.support);
  if (cell.counts.ulps > 0) text << " (" << cell.counts.ulps << " ULPs)";
  return text.str();
}

std::string dtypes_text(const std::vector<DType>& dtypes) {
  std::vector<std::string> names;
  for (const DType dtype : dtypes) names.emplace_back(dtype_name(dtype));
  return "[" + join(names, ", ") + "]";
}

}  // namespace

std::string matrix_text(const Matrix& matrix) {
  std::map<std::string, std::map<Support, int64_t>> cells;
  for (const MatrixRow& row : matrix.rows) {
    for (const auto& [dtype, cell] : row.cells) {
      if (row.support != Support::NotClaimed) ++cells[row.executor][cell.support];
    }
  }
  std::string text;
  for (const auto& [executor, counts] : cells) {
    text += "Ops by dtypes under " + executor + ": " + shares_text(counts) + "\n";
    for (const Coverage& coverage : matrix.coverage) {
      std::map<Support, int64_t> ops;
      for (const auto& [support, names] : coverage.ops) ops[support] = std::ssize(names);
      if (coverage.executor == executor)
        text += (coverage.of == "recorded" ? "    recorded overloads: " : "    Core ATen: ") +
                shares_text(ops) + "\n";
    }
  }
  return text;
}

std::string moves_text(std::vector<CellMove> moves) {
  constexpr size_t kFew = 20;
  std::ranges::stable_sort(moves, {}, [](const CellMove& move) {
    return std::pair(move.before.support == move.after.support,
                     move.before.support != Support::Passes);
  });
  std::string text;
  for (const CellMove& move : std::span(moves).first(std::min(kFew, moves.size()))) {
    text += move.op + " " + std::string(dtype_name(move.dtype)) + " under " + move.executor + ": " +
            cell_text(move.before) + " -> " + cell_text(move.after) + "\n";
  }
  if (moves.size() > kFew)
    text += "... and " + count_of(static_cast<int64_t>(moves.size() - kFew), "more cell") +
            ", which --json and --html list\n";
  return text;
}

std::string first_backend_file(const Report& report) {
  std::map<std::string, std::map<DType, Cell>> by_op;
  std::map<DType, Cell> by_dtype;
  for (const MatrixRow& row : matrix_of(report).rows) {
    for (const auto& [dtype, cell] : row.cells) {
      by_op[row.op][dtype] += cell.counts;
      by_dtype[dtype] += cell.counts;
    }
  }
  std::map<std::vector<DType>, std::vector<std::string>> groups;
  for (const auto& [op, cells] : by_op) {
    std::vector<DType> dtypes;
    for (const auto& [dtype, cell] : cells) {
      if (cell.passes + cell.wrong > 0 && cell.missing == 0) dtypes.push_back(dtype);
    }
    if (!dtypes.empty()) groups[dtypes].push_back(op);
  }
  if (groups.empty())
    throw InputError(
        "no op ran on a backend in that run; run single ops with --device and --executor eager, or "
        "under a compiler or transform");
  std::vector<DType> lacking;
  for (const auto& [dtype, cell] : by_dtype) {
    if (cell.missing > 0 && cell.passes + cell.wrong == 0) lacking.push_back(dtype);
  }
  std::string text =
      "# The ops and dtypes that ran, rightly or not, and were never refused, on torch " +
      one_line(report.run.torch) +
      ".\n"
      "format: 1\n"
      "# Beside dtypes, it may lack " +
      join(names_in(kLacks), ", ") +
      ".\n"
      "lacks: " +
      dtypes_text(lacking) +
      "\n"
      "# As in {ops: mm, dtypes: float16, rtol: 1.0e-2, atol: 1.0e-3}.\n"
      "tolerances: []\n"
      "ops:\n";
  for (const auto& [dtypes, ops] : groups) {
    text += "- dtypes: " + dtypes_text(dtypes) + "\n  name:\n";
    for (const std::string& op : ops)
      text += "  - " + (OpName::parse(op) ? op : Json(op).dump()) + "\n";
  }
  return text;
}

}  // namespace opconform
