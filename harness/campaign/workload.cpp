#include "harness/campaign/workload.h"

#include <algorithm>
#include <utility>

#include "core/util/error.h"
#include "core/util/hash.h"
#include "generators/examples/example_sampler.h"
#include "generators/single_op/claimed_sampler.h"
#include "harness/campaign/general_faults.h"

namespace opconform {

Workload::Workload(const Target& target, const std::vector<const OpSpec*>& ops,
                   const Options& options, Studies& studies)
    : target_(target), options_(options), studies_(studies) {
  if (options.programs) prepare_programs(ops);
  if (options.graphs) prepare_graphs(ops);
  if (!options.ops.empty() && focus_name_.empty() && (options.programs || options.graphs)) {
    if (options.all) return;
    throw InputError(options.graphs ? kNoGraph : kNoProgram);
  }
  for (const std::string& executor : options.executors) {
    if (options.programs || options.graphs) {
      add_lanes(executor);
    } else {
      add_ops(ops, executor);
    }
  }
  // They are the same in every shard. An op that probes is known to show such a fault.
  constexpr size_t kFewOps = 4;
  const std::vector<const OpSpec*> probes = probing_ops(target.catalog());
  std::vector<const OpSpec*> ranked = ops;
  std::ranges::sort(ranked, {}, [&](const OpSpec* op) {
    return std::pair(std::ranges::count(probes, op) == 0, hash_text(op->name));
  });
  ranked.resize(std::min(ranked.size(), kFewOps));
  showing_general_faults_.insert(ranked.begin(), ranked.end());
}

void Workload::prepare_programs(const std::vector<const OpSpec*>& ops) {
  std::vector<const OpSpec*> database = target_.select({});
  std::erase_if(database, [](const OpSpec* op) { return is_private(*op); });
  if (!options_.ops.empty()) database.insert(database.end(), ops.begin(), ops.end());
  step_catalog_ = std::make_unique<StepCatalog>(target_.catalog(), database);
  if (options_.ops.empty()) return;
  for (const OpSpec* op : ops) {
    const int form = step_catalog_->find(op->name);
    if (form >= 0) focus_.push_back(form);
    if (form < 0) unusable_.push_back({op->name, "", "", op->topic(), {}, "no program can use it"});
  }
  if (!focus_.empty()) focus_name_ = "with " + (*step_catalog_)[focus_[0]].op->name + " ";
}

void Workload::prepare_graphs(const std::vector<const OpSpec*>& ops) {
  graph_catalog_ = std::make_unique<GraphCatalog>(
      target_.select({}), options_.ops.empty() ? std::vector<const OpSpec*>() : ops);
  if (options_.ops.empty()) return;
  for (const OpSpec* op : ops) {
    if (graph_catalog_->find(op->name) == nullptr)
      unusable_.push_back({op->name, "", "", op->topic(), {}, "no graph can use it"});
  }
  if (!graph_catalog_->chosen.empty())
    focus_name_ = "with " + graph_catalog_->chosen[0][0]->spec.name + " ";
}

/// Units come with those of like cost next to each other, so dealing them in turn gives each shard
/// its share of the dear ones and of the cheap ones. Leads need all units of an op in one shard.
bool Workload::is_ours(const OpSpec* op) {
  const uint64_t turn = options_.all && op != nullptr ? mix(hash_text(op->name), 0) : dealt_++;
  return std::cmp_equal(turn % options_.shard.count, options_.shard.index - 1);
}

void Workload::add_ops(std::vector<const OpSpec*> ops, const std::string& executor) {
  std::ranges::stable_sort(ops, {}, [](const OpSpec* op) {
    return std::tuple(op->topic(), op->schema.has_out(), op->schema.writes());
  });
  // A long run of few ops is cut into stretches, so that every job has work. With `--cases`, how it
  // is cut must not depend on the number of jobs.
  constexpr int64_t kEnoughUnits = 128;
  constexpr int64_t kEndless = int64_t{1} << 40;
  const auto units = std::max<int64_t>(std::ssize(ops) * std::ssize(options_.executors), 1);
  const bool compiles = is_compiled(executor);
  const bool is_timed = options_.time && !options_.cases;
  // A check is to take seconds, and a whole function is dearer to compile than one op.
  const int64_t drawn =
      options_.cases.value_or(!compiles                 ? kDefaultCases
                              : options_.check          ? (options_.check->function.empty() ? 2 : 1)
                              : options_.has_examples() ? kDefaultCompiledVariations
                                                        : kDefaultCompiledCases);
  const int64_t stretches =
      std::max<int64_t>(is_timed ? options_.jobs / units
                                 : std::min(kEnoughUnits / units, drawn / (compiles ? 50 : 10'000)),
                        1);
  for (const OpSpec* op : ops) {
    const auto given = target_.examples().find(op->name);
    const int64_t cases =
        drawn + (given != target_.examples().end() ? std::ssize(given->second) : 0);
    std::vector<Unit> parts;
    for (int64_t part = 0; part < stretches; ++part) {
      const int64_t first = is_timed ? part * kEndless : cases * part / stretches;
      parts.push_back({{{op->name, executor, options_.device, op->topic()}},
                       is_timed ? kEndless : (cases * (part + 1) / stretches) - first,
                       op,
                       {first}});
      parts.back().results.name = op->name + " " + executor + " from " + std::to_string(first);
    }
    if (is_timed) {
      if (is_ours(op)) std::ranges::move(parts, std::back_inserter(units_));
    } else {
      std::ranges::copy_if(parts, std::back_inserter(units_),
                           [&](const Unit&) { return is_ours(op); });
    }
  }
}

void Workload::add_lanes(const std::string& executor) {
  Unit unit{{{kProgramsTopic, executor, options_.device, kProgramsTopic}}};
  const auto name = [&] {
    unit.results.name = (options_.graphs ? "graphs " : "programs ") + focus_name_ + executor +
                        " from " + std::to_string(unit.lane.first) + " by " +
                        std::to_string(unit.lane.stride);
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
  const int64_t programs = options_.cases.value_or(!unit.compiles()  ? kDefaultPrograms
                                                   : options_.graphs ? kDefaultCompiledGraphs
                                                                     : kDefaultCompiledPrograms);
  const int64_t in_a_lane = options_.graphs ? 16 * kGraphsInABlock : unit.compiles() ? 50 : 10;
  const int64_t lanes = std::min((programs + in_a_lane - 1) / in_a_lane, kMostLanes);
  for (int64_t first = 0; first < lanes; ++first) {
    unit.lane = {first, lanes};
    unit.cases = (programs - first + lanes - 1) / lanes;
    name();
    if (is_ours(nullptr)) units_.push_back(unit);
  }
}

std::unique_ptr<SampleSource> Workload::source_of(const Unit& unit, Runner& runner) {
  Capabilities capabilities = capabilities_of(unit.results.result.executor, options_.device);
  if (const auto found = general_faults_.find(unit.results.result.executor);
      found != general_faults_.end())
    capabilities.general_faults = found->second;
  capabilities.shows_general_faults = showing_general_faults_.contains(unit.op);
  if (const Study* study = unit.op != nullptr ? studies_.of(*unit.op, runner) : nullptr)
    return std::make_unique<ExampleSampler>(*study, options_.check ? options_.check->function : "",
                                            options_.seed, capabilities, unit.lane.first);
  if (!step_catalog_ && target_.claims()->are_stated())
    return std::make_unique<ClaimedSampler>(*target_.claims(), *unit.op, options_.seed,
                                            capabilities, unit.lane.first);
  if (!step_catalog_)
    return std::make_unique<Sampler>(*unit.op, options_.seed, capabilities, unit.lane.first);
  return std::make_unique<ProgramSampler>(*step_catalog_, focus_, options_.seed, capabilities,
                                          unit.lane);
}

std::vector<std::unique_ptr<SampleSource>> Workload::sources_of(const std::vector<Unit*>& units,
                                                                Runner& runner) {
  std::vector<std::unique_ptr<SampleSource>> sources;
  for (const Unit* unit : units) {
    if (!options_.graphs) sources.push_back(source_of(*unit, runner));
  }
  return sources;
}

GraphSampler Workload::graphs_of(const Unit& unit) const {
  const std::string& executor = unit.results.result.executor;
  return {*graph_catalog_, target_.host().aims(executor), options_.seed,
          capabilities_of(executor, options_.device), unit.lane};
}

void Workload::add_results(Report& report) const {
  if (!options_.all) std::ranges::copy(unusable_, std::back_inserter(report.skipped));
  for (const Unit& unit : units_) enter_in(report, unit.results);
  for (OpResult& row : report.ops) {
    if (const OpModel* op = graph_catalog_ ? graph_catalog_->find(row.op) : nullptr)
      row.topic = op->spec.topic();
    const int form = step_catalog_ ? step_catalog_->find(row.op) : -1;
    if (form >= 0) row.topic = (*step_catalog_)[form].op->topic();
  }
}

}  // namespace opconform
