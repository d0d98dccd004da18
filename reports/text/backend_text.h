#pragma once

#include <string>

#include "core/results/matrix.h"

namespace opconform {

/// For a summary: a line for the cells of each backend, and one for each set that it covers.
std::string matrix_text(const Matrix& matrix);

/// For a diff: the first moves, the worst first.
std::string moves_text(std::vector<CellMove> moves);

/// A file for `--backend` that claims each op and dtype that ran and was never refused. Throws
/// InputError if the run has none.
std::string first_backend_file(const Report& report);

}  // namespace opconform
