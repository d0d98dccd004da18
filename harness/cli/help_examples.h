#pragma once

#include <string>

namespace opconform {

/// What ends the help of a command such as "opconform db lint": its examples, or for one that has
/// commands of its own, the first example of each.
std::string help_examples(const std::string& command);

}  // namespace opconform
