#include "harness/campaign/merge.h"

#include <algorithm>
#include <set>

#include "core/util/error.h"
#include "core/util/text.h"
#include "harness/campaign/run_settings.h"
#include "harness/triage/causes.h"
#include "harness/triage/consolidate.h"

namespace opconform {
namespace {

using Names = std::vector<std::string>;

void require_alike(const ShardReport& first, const ShardReport& other) {
  std::string difference = settings_difference(first.report.run, other.report.run);
  if (difference.empty() && first.report.expectations.size() != other.report.expectations.size())
    difference = "another number of expectations";
  if (!difference.empty())
    throw InputError(other.folder + " is not a shard of the same run as " + first.folder +
                     ": it has " + difference);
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
  whole.run.timing.jobs += shard.run.timing.jobs;
  whole.run.timing.triage += shard.run.timing.triage;
  for (const auto& [how, count] : shard.run.lost_workers) whole.run.lost_workers[how] += count;
  for (const auto& [executor, reach] : shard.reach) add_reach(whole.reach[executor], reach);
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

/// Each shard has tried its own spokesmen of a cause under `torch.compile`, which one run would
/// not.
void keep_tries_of_one_run(Report& whole) {
  const std::string executor = executors_for("causes").at(0);
  const auto was_named = [&](const Names& names) {
    return std::ranges::count(names, executor) > 0;
  };
  if (was_named(whole.run.confirm) ||
      (!whole.run.confirm.empty() && was_named(whole.run.executors)))
    return;
  for (const Cause& cause : whole.causes) {
    const std::vector<size_t> spokesmen = spokesmen_of(cause, whole.findings);
    for (const size_t index : cause.findings) {
      if (std::ranges::count(spokesmen, index) > 0) continue;
      std::erase_if(whole.findings[index].confirmations,
                    [&](const Confirmation& other) { return other.executor == executor; });
    }
  }
  consolidate(whole);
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
  keep_tries_of_one_run(whole);
  return whole;
}

}  // namespace opconform
