#pragma once

#include <span>
#include <string>

#include "generators/examples/study.h"

namespace opconform {

/// A database file whose entries say what has been learnt of each op's most frequent example.
std::string learnt_entries(std::span<const Study* const> studies);

}  // namespace opconform
