#pragma once

#include "core/facts/facts.h"

namespace opconform {

/// Reads opdb/facts, and the rule in each file of runners/executors. It needs no Python, which the
/// commands that work on stored files do not have. Throws InputError with the file and line.
Facts load_facts();

}  // namespace opconform
