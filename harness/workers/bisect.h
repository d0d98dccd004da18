#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "core/wire/protocol.h"

namespace opconform {

/// Says whether a new worker dies if it runs these requests in order.
using Kills = std::function<bool(std::span<const Request> requests)>;

/// `history` is what a worker ran, up to a last case that it died on but that is sound alone.
/// Returns the one earlier case after which that happens again, if there is such a case.
std::optional<Request> find_damaging_case(const std::vector<Request>& history, const Kills& kills);

}  // namespace opconform
