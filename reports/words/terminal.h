#pragma once

// Pieces of what the commands print. Text from reports and users goes through `one_line`.

#include <string>
#include <vector>

#include "core/results/report.h"

namespace opconform {

enum class Colour : uint8_t { None, Red, Green, Yellow };

/// Whether colour and cursor escapes may be written to a descriptor: it is a terminal that has
/// them, and NO_COLOR is unset or empty.
bool takes_escapes(int descriptor);

std::string painted(const std::string& text, Colour colour);

/// "a, b and 3 more"
std::string some_of(const std::vector<std::string>& names, size_t most);

/// The worst of `causes`, but some of every kind, so that the last kinds are not out of sight.
std::vector<Cause> causes_to_show(const std::vector<Cause>& causes, const Report& report,
                                  int of_each_kind);

/// Two lines: the kind and title of the cause, and its ops.
std::string cause_heading(const Cause& cause, const Report& report, Colour colour);

}  // namespace opconform
