#pragma once

#include "core/results/matrix.h"
#include "reports/json/json.h"

namespace opconform {

Json cell_json(const Cell& cell);
Json matrix_json(const Matrix& matrix);
Json moves_json(const std::vector<CellMove>& moves);

}  // namespace opconform
