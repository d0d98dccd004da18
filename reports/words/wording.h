#pragma once

#include <string>
#include <vector>

#include "core/results/report.h"

namespace opconform {

/// How often real programs have what a trigger names.
enum class Rarity : uint8_t { Usual, Unusual, Exotic };

Rarity rarity_of(const std::string& trigger);

/// A sentence from the executor, kind and trigger, such as "functionalize accepts a call that
/// eager rejects, given an out= tensor of another dtype". It is of the finding as a user would
/// meet it, and names the side that is wrong.
std::string what_is_wrong(const Finding& found);

/// What to call the reference and the subject.
std::pair<std::string, std::string> side_names(const Finding& finding);

/// For values that differ: a sentence for each vote, and then what they come to.
std::vector<std::string> who_is_wrong(const Finding& finding);

/// What each executor that ran the minimal case did, as in
/// "neg.out float32 -> float64: eager raises, functionalize ok, aot_eager ok".
std::string executor_row(const Finding& finding);

/// "It first shows in Inductor, and is gone without the pattern pointless_view."; or "".
std::string where_it_shows(const Finding& finding);

/// For each kind of part, how many ran: "41 of 160 lowerings (26%), ...".
std::string reach_text(const Reach& reach);

}  // namespace opconform
