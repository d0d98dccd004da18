#include "harness/campaign/run_settings.h"

#include <algorithm>

#include "core/util/text.h"
#include "reports/json/json.h"

namespace opconform {
namespace {

using Names = std::vector<std::string>;

std::string or_none(const std::string& text) { return text.empty() ? "none" : text; }

std::string in_any_order(Names names) {
  std::ranges::sort(names);
  return or_none(join(names, " "));
}

/// All that the parts of one run have in common, each with its name.
std::vector<std::pair<std::string, std::string>> settings_of(const RunInfo& run) {
  const auto yes_or_no = [](bool flag) { return flag ? "yes" : "no"; };
  return {{"number of shards", std::to_string(run.shard.count)},
          {"seed", std::to_string(run.seed)},
          {"PyTorch build", run.torch + " " + run.torch_fingerprint},
          {"release of opconform", or_none(run.version)},
          {"op database", or_none(run.database_fingerprint)},
          {"selection of --op", in_any_order(run.ops)},
          {"selection of --family", in_any_order(run.families)},
          // Their order decides which shard gets what.
          {"list of --executor", join(run.executors, " ")},
          {"list of --confirm", in_any_order(run.confirm)},
          {"list of --import", or_none(join(run.imports, " "))},

          {"--programs", yes_or_no(run.programs)},
          {"--graphs", yes_or_no(run.graphs)},
          {"--all", yes_or_no(run.all)},
          {"--cases", run.cases ? std::to_string(*run.cases) : "the default"},
          {"--time", run.time ? Json(*run.time).dump() + "s" : "none"},
          {"--device", device_type(run.device)},
          {"--reduced-precision", yes_or_no(run.reduced_precision)},
          {"--compare", run.compared_on_device ? "device" : "host"},
          {"--case-timeout", Json(run.case_timeout).dump() + "s"},
          {"--memory", std::to_string(run.memory)},
          {"expectations file", or_none(run.expectations_fingerprint)}};
}

}  // namespace

std::string settings_difference(const RunInfo& run, const RunInfo& other) {
  const auto wanted = settings_of(run);
  const auto found = settings_of(other);
  Names differences;
  for (size_t i = 0; i < wanted.size(); ++i) {
    if (wanted[i] == found[i]) continue;
    differences.push_back("another " + wanted[i].first + " (" + one_line(found[i].second, 80) +
                          ", not " + one_line(wanted[i].second, 80) + ")");
  }
  return join(differences, " and ");
}

}  // namespace opconform
