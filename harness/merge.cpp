#include "harness/merge.h"

#include <algorithm>
#include <set>

#include "core/error.h"
#include "core/text.h"
#include "harness/consolidate.h"
#include "reports/json.h"

namespace opconform {
namespace {

using Names = std::vector<std::string>;

std::string or_none(const std::string& text) { return text.empty() ? "none" : text; }

std::string in_any_order(Names names) {
  std::ranges::sort(names);
  return or_none(join(names, " "));
}

/// All that the shards of one run have in common, each with its name.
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
          {"--cases", run.cases ? std::to_string(*run.cases) : "the default"},
          {"--time", run.time ? Json(*run.time).dump() + "s" : "none"},
          {"--device", device_type(run.device)},
          {"--reduced-precision", yes_or_no(run.reduced_precision)},
          {"--compare", run.compared_on_device ? "device" : "host"},
          {"--case-timeout", Json(run.case_timeout).dump() + "s"},
          {"--memory", std::to_string(run.memory)},
          {"expectations file", or_none(run.expectations_fingerprint)}};
}

void require_alike(const ShardReport& first, const ShardReport& other) {
  const auto wanted = settings_of(first.report.run);
  const auto found = settings_of(other.report.run);
  Names differences;
  for (size_t i = 0; i < wanted.size(); ++i) {
    if (wanted[i] == found[i]) continue;
    differences.push_back("another " + wanted[i].first + " (" + one_line(found[i].second, 80) +
                          ", not " + one_line(wanted[i].second, 80) + ")");
  }
  if (differences.empty() && first.report.expectations.size() != other.report.expectations.size())
    differences.emplace_back("another number of expectations");
  if (!differences.empty()) {
    throw InputError(other.folder + " is not a shard of the same run as " + first.folder +
                     ": it has " + join(differences, " and "));
  }
}

/// `shards` are in the order of their indices.
void require_each_once(const std::vector<ShardReport>& shards) {
  const int count = shards[0].report.run.shard.count;
  const auto name = [&](int index) { return std::to_string(index) + "/" + std::to_string(count); };
  std::set<int> present;
  for (size_t i = 0; i < shards.size(); ++i) {
    const int index = shards[i].report.run.shard.index;
    if (present.insert(index).second) continue;
    throw InputError("shard " + name(index) + " is repeated: " + shards[i - 1].folder + " and " +
                     shards[i].folder + (count == 1 ? " are both whole runs" : " both have it"));
  }
  if (std::ssize(present) == count) return;
  constexpr size_t kFew = 8;
  Names missing;
  for (int index = 1; index <= count && missing.size() < kFew; ++index) {
    if (!present.contains(index)) missing.push_back(name(index));
  }
  const auto lacking = count - std::ssize(present);
  throw InputError((lacking == 1 ? "shard " : "shards ") + join(missing, ", ") +
                   (lacking > std::ssize(missing) ? " and more" : "") +
                   (lacking == 1 ? " is" : " are") + " missing; name the folders of all " +
                   count_of(count, "shard"));
}

/// The command line with `flag` and its value taken out.
std::string without_flag(std::string command, const std::string& flag) {
  for (const char* separator : {" ", "="}) {
    const std::string start = " " + flag + separator;
    if (const size_t at = command.find(start); at != std::string::npos)
      command.erase(at, command.find(' ', at + start.size()) - at);
  }
  return command;
}

template <class Item>
void move_all(std::vector<Item>& from, std::vector<Item>& to) {
  std::ranges::move(from, std::back_inserter(to));
}

void absorb(Report& whole, Report& shard) {
  whole.run.complete = whole.run.complete && shard.run.complete;
  whole.run.seconds = std::max(whole.run.seconds, shard.run.seconds);
  if (whole.run.device != shard.run.device) whole.run.device = device_type(whole.run.device);
  move_all(shard.ops, whole.ops);
  move_all(shard.skipped, whole.skipped);
  move_all(shard.findings, whole.findings);
  move_all(shard.incidents, whole.incidents);
  for (size_t i = 0; i < whole.expectations.size(); ++i) {
    // Every shard counts all skips, but only one replays an entry.
    ExpectationResult& result = whole.expectations[i];
    result.covered = result.covered || shard.expectations[i].covered;
    move_all(shard.expectations[i].replays, result.replays);
    move_all(shard.expectations[i].findings, result.findings);
    std::ranges::sort(result.findings);
    result.findings.erase(std::ranges::unique(result.findings).begin(), result.findings.end());
  }
}

}  // namespace

Report merge_shards(std::vector<ShardReport> shards) {
  for (const ShardReport& shard : shards) require_alike(shards.at(0), shard);
  std::ranges::stable_sort(shards, {},
                           [](const ShardReport& shard) { return shard.report.run.shard.index; });
  require_each_once(shards);
  for (const ShardReport& shard : shards) {
    const auto require_case = [](const auto& item) {
      if (!item.witness.lost.empty())
        throw InputError(item.witness.lost + "; merging needs the whole folder of each shard");
    };
    std::ranges::for_each(shard.report.findings, require_case);
    std::ranges::for_each(shard.report.incidents, require_case);
  }
  Report whole = std::move(shards[0].report);
  for (size_t i = 1; i < shards.size(); ++i) absorb(whole, shards[i].report);
  whole.run.merged_shards = whole.run.shard.count;
  whole.run.shard = {};
  whole.run.command = without_flag(whole.run.command, "--shard");
  // Shards may each have had a GPU of their own.
  for (auto* rows : {&whole.ops, &whole.skipped}) {
    for (OpResult& row : *rows) {
      if (!row.device.empty()) row.device = whole.run.device;
    }
  }
  consolidate(whole);
  return whole;
}

}  // namespace opconform
