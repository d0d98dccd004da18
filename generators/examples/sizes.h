#pragma once

// Which sizes of an example can change, and which must change with them.

#include "generators/examples/prober.h"

namespace opconform {

/// Halves sizes, each with the integers that equal it, for as long as eager accepts that and some
/// tensor has more than `most` elements.
Resizing shrunk(const Prober& prober, Resizing resizing, int64_t most);

/// `may_shrink` says whether a size may go below the example's.
std::vector<Move> learn_moves(const Prober& prober, const Resizing& base,
                              std::vector<Quantity> movable,
                              const std::function<bool(Quantity)>& may_shrink);

/// `base` with each move at its small value.
Resizing all_small(const std::vector<Move>& moves, const Resizing& base);

}  // namespace opconform
