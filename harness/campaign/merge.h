#pragma once

#include <string>
#include <vector>

#include "core/results/report.h"

namespace opconform {

struct ShardReport {
  std::string folder;
  Report report;
};

/// The report of the whole run. Throws InputError, naming the folders, unless these are all the
/// shards of one run, each once and with its cases.
Report merge_shards(std::vector<ShardReport> shards);

}  // namespace opconform
