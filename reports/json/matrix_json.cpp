#include "reports/json/matrix_json.h"

namespace opconform {
namespace {

Json stated_cell_json(const MatrixCell& cell) {
  Json json{{"state", name_in(kSupports, cell.support)}};
  if (cell.support != Support::NotClaimed) json.update(cell_json(cell.counts));
  return json;
}

}  // namespace

Json cell_json(const Cell& cell) {
  return {{"passes", cell.passes},
          {"wrong", cell.wrong},
          {"missing", cell.missing},
          {"ulps", cell.ulps}};
}

Json matrix_json(const Matrix& matrix) {
  Json json{{"dtypes", Json::array()}, {"coverage", Json::array()}, {"rows", Json::array()}};
  for (const DType dtype : matrix.dtypes) json["dtypes"].push_back(dtype_name(dtype));
  for (const Coverage& coverage : matrix.coverage) {
    Json item{{"of", coverage.of}, {"executor", coverage.executor}};
    for (const auto& [support, name] : kSupports) {
      const auto found = coverage.ops.find(support);
      item[std::string(name)] = found != coverage.ops.end() ? Json(found->second) : Json::array();
    }
    json["coverage"].push_back(std::move(item));
  }
  for (const MatrixRow& row : matrix.rows) {
    Json cells = Json::object();
    for (const auto& [dtype, cell] : row.cells)
      cells[std::string(dtype_name(dtype))] = stated_cell_json(cell);
    json["rows"].push_back({{"op", row.op},
                            {"executor", row.executor},
                            {"state", name_in(kSupports, row.support)},
                            {"cells", std::move(cells)}});
  }
  return json;
}

Json moves_json(const std::vector<CellMove>& moves) {
  Json json = Json::array();
  for (const CellMove& move : moves) {
    json.push_back({{"op", move.op},
                    {"executor", move.executor},
                    {"dtype", dtype_name(move.dtype)},
                    {"old", stated_cell_json(move.before)},
                    {"new", stated_cell_json(move.after)}});
  }
  return json;
}

}  // namespace opconform
