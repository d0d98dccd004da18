#pragma once

#include <memory>
#include <optional>
#include <set>

#include "generators/graphs/graph_sampler.h"
#include "generators/programs/program_sampler.h"
#include "harness/campaign/studies.h"
#include "harness/system/options.h"
#include "harness/triage/unit_results.h"
#include "harness/workers/target.h"

namespace opconform {

inline constexpr int64_t kDefaultCases = 100;
inline constexpr int64_t kDefaultCompiledCases = 20;
inline constexpr int64_t kDefaultCompiledVariations = 10;
inline constexpr int64_t kDefaultPrograms = 5000;
inline constexpr int64_t kDefaultCompiledPrograms = 100;
inline constexpr int64_t kDefaultCompiledGraphs = 500;

/// A stretch of the cases of one overload, or one lane of programs, under one executor. What a unit
/// finds depends on no other, so it is the same whichever job or shard runs it.
struct Unit {
  UnitResults results;
  int64_t cases = 0;
  const OpSpec* op = nullptr;  ///< Null for programs.
  Lane lane = {};              ///< Of an overload, only where it starts.

  bool compiles() const { return is_compiled(results.result.executor); }
  bool is_finished() const {
    return !results.result.note.empty() || results.result.counts.cases >= cases;
  }
};

/// What a run, or its shard of a run, has to do.
class Workload {
 public:
  /// Throws InputError if programs or graphs are asked for and none can use any of `ops`, though
  /// with
  /// `--all` it then only has no units.
  Workload(const Target& target, const std::vector<const OpSpec*>& ops, const Options& options,
           Studies& studies);

  std::vector<Unit>& units() { return units_; }
  bool has_graphs() const { return options_.graphs; }
  /// Keeps traits that make every op fail under an executor from all but a few of its ops.
  void set_general_faults(const std::string& executor, std::vector<Property> faults) {
    general_faults_[executor] = std::move(faults);
  }

  /// `runner` is for learning from an op's examples.
  std::unique_ptr<SampleSource> source_of(const Unit& unit, Runner& runner);
  /// One for each unit, unless they are of graphs.
  std::vector<std::unique_ptr<SampleSource>> sources_of(const std::vector<Unit*>& units,
                                                        Runner& runner);
  GraphSampler graphs_of(const Unit& unit) const;

  /// Adds what the units have shown to a report, which is then to be consolidated.
  void add_results(Report& report) const;

 private:
  void add_ops(std::vector<const OpSpec*> ops, const std::string& executor);
  void prepare_programs(const std::vector<const OpSpec*>& ops);
  void prepare_graphs(const std::vector<const OpSpec*>& ops);
  void add_lanes(const std::string& executor);
  /// Deals out one unit, and says whether this shard gets it.
  bool is_ours(const OpSpec* op);

  const Target& target_;
  const Options& options_;
  Studies& studies_;
  std::unique_ptr<StepCatalog> step_catalog_;
  std::unique_ptr<GraphCatalog> graph_catalog_;
  std::map<std::string, std::vector<Property>> general_faults_;
  std::set<const OpSpec*> showing_general_faults_;
  std::vector<int> focus_;
  std::string focus_name_;
  std::vector<OpResult> unusable_;
  std::vector<Unit> units_;
  int64_t dealt_ = 0;
};

}  // namespace opconform
