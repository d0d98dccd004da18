#pragma once

#include "generators/random/trait.h"
#include "harness/workers/runner.h"
#include "opdb/catalog.h"

namespace opconform {

/// The ops that stand for all in the search for general faults.
std::vector<const OpSpec*> probing_ops(const Catalog& catalog);

/// The layouts with which each of those ops is wrong under an executor that packs.
std::vector<Property> general_faults(const std::string& executor, const std::string& device,
                                     const Catalog& catalog, Runner& runner);

}  // namespace opconform
