#pragma once

#include <string>

#include "core/results/report.h"

namespace opconform {

/// A sentence from the executor, kind and trigger, such as "functionalize accepts a call that
/// eager rejects, given an out= tensor of another dtype".
std::string what_is_wrong(const Finding& finding);

/// What each executor that ran the minimal case did, as in
/// "neg.out float32 -> float64: eager raises, functionalize ok, aot_eager ok".
std::string executor_row(const Finding& finding);

/// "It first shows in Inductor, and is gone without the pattern pointless_view."; or "".
std::string where_it_shows(const Finding& finding);

/// For each kind of part, how many ran: "41 of 160 lowerings (26%), ...".
std::string reach_text(const Reach& reach);

}  // namespace opconform
