#include "harness/workload.h"

#include <algorithm>

#include "core/error.h"
#include "harness/consolidate.h"

namespace opconform {

Workload::Workload(const Target& target, const std::vector<const OpSpec*>& ops,
                   const Options& options)
    : target_(target), options_(options) {
  if (options.programs) {
    std::vector<const OpSpec*> database = target.select({});
    // Private ops are for PyTorch to call, and may break rules that it keeps around them.
    std::erase_if(database, [](const OpSpec* op) { return op->name.starts_with("aten::_"); });
    if (!options.ops.empty()) database.insert(database.end(), ops.begin(), ops.end());
    repertoire_.emplace(target.catalog(), database);
    for (const OpSpec* op : options.ops.empty() ? std::vector<const OpSpec*>() : ops) {
      const int move = repertoire_->find(op->name);
      if (move >= 0) focus_.push_back(move);
      if (move < 0)
        unusable_.push_back({op->name, "", "", op->topic(), {}, "no program can use it"});
    }
    if (!options.ops.empty() && focus_.empty()) throw InputError(kNoProgram);
  }
  for (const std::string& executor : options.executors) {
    if (options.programs) {
      add_lanes(executor);
    } else {
      add_ops(ops, executor);
    }
  }
}

/// Units come with those of like cost next to each other, so dealing them in turn gives each shard
/// its share of the dear ones and of the cheap ones.
void Workload::deal(Unit unit) {
  if (dealt_++ % options_.shard.count == options_.shard.index - 1)
    units_.push_back(std::move(unit));
}

void Workload::add_ops(std::vector<const OpSpec*> ops, const std::string& executor) {
  std::ranges::stable_sort(ops, {}, [](const OpSpec* op) {
    return std::tuple(op->topic(), op->schema.has_out(), op->schema.writes());
  });
  for (const OpSpec* op : ops) {
    Unit unit{{{op->name, executor, options_.device, op->topic()}}, 0, op};
    unit.cases = options_.cases.value_or(options_.time     ? INT64_MAX
                                         : unit.compiles() ? kDefaultCompiledCases
                                                           : kDefaultCases);
    deal(std::move(unit));
  }
}

void Workload::add_lanes(const std::string& executor) {
  Unit unit{{{"", executor, options_.device, kProgramsTopic}}};
  const auto name = [&] {
    unit.ledger.result.op =
        "programs " + std::to_string(unit.lane.first) + " by " + std::to_string(unit.lane.stride);
  };
  if (options_.time && !options_.cases) {
    // Each lane minimises the common faults for itself, so there are no more than can run at once.
    unit.cases = INT64_MAX;
    for (int64_t job = 0; job < options_.jobs; ++job) {
      unit.lane = {(job * options_.shard.count) + options_.shard.index - 1,
                   int64_t{options_.jobs} * options_.shard.count};
      name();
      units_.push_back(unit);
    }
    return;
  }
  constexpr int64_t kMostLanes = 256;
  const int64_t programs =
      options_.cases.value_or(unit.compiles() ? kDefaultCompiledPrograms : kDefaultPrograms);
  const int64_t in_a_lane = unit.compiles() ? 50 : 10;
  const int64_t lanes = std::min((programs + in_a_lane - 1) / in_a_lane, kMostLanes);
  for (int64_t first = 0; first < lanes; ++first) {
    unit.lane = {first, lanes};
    unit.cases = (programs - first + lanes - 1) / lanes;
    name();
    deal(unit);
  }
}

std::unique_ptr<SampleSource> Workload::source_of(const Unit& unit) const {
  const Appetite appetite = appetite_of(unit.ledger.result.executor, options_.device);
  if (!repertoire_) return std::make_unique<Sampler>(*unit.op, options_.seed, appetite);
  return std::make_unique<ProgramSampler>(*repertoire_, focus_, options_.seed, appetite, unit.lane);
}

void Workload::add_results(Report& report) const {
  std::ranges::copy(unusable_, std::back_inserter(report.skipped));
  for (const Unit& unit : units_) enter_in(report, unit.ledger);
  for (OpResult& row : report.ops) {
    if (repertoire_) row.topic = (*repertoire_)[repertoire_->find(row.op)].op->topic();
  }
  consolidate(report);
}

}  // namespace opconform
