#pragma once

#include <span>
#include <string>

#include "core/case/schema.h"

namespace opconform {

/// A database file with a starting entry for the family of each overload. It loads as it is.
std::string scaffold(std::span<const Schema* const> overloads);

}  // namespace opconform
