#include "harness/triage/graph_triage.h"

#include <algorithm>
#include <bit>
#include <set>

#include "core/case/schema.h"
#include "core/case/shrink_graph.h"
#include "generators/graphs/graph_variants.h"
#include "harness/system/clock.h"
#include "harness/triage/causes.h"
#include "harness/triage/confirm.h"
#include "harness/triage/triage.h"

namespace opconform {
namespace {

std::string name_of_op(const Call& call) { return OpName::parse(call.op).value_or(OpName{}).name; }

bool has_calls_of(const Finding& known, const Case& graph) {
  const std::vector<Call>& calls = known.witness.program.calls;
  return std::ranges::all_of(calls, [&](const Call& call) {
    return (call.op == kPlainCall && calls.size() > 1) ||
           std::ranges::count(graph.calls, call.op, &Call::op) > 0;
  });
}

/// Apart from its calls.
bool has_trigger_of(const Finding& known, const std::vector<std::string>& names) {
  return std::ranges::all_of(known.trigger, [&](const std::string& name) {
    return name.starts_with("call:") || std::ranges::count(names, name) > 0;
  });
}

class GraphTriage {
 public:
  GraphTriage(const Trial& trial, Mismatch first,
              const std::function<bool(const Call&)>& takes_any_values, JobWorkers& workers,
              const TriageSettings& settings, UnitResults& results)
      : trial_(trial),
        last_(std::move(first)),
        workers_(workers),
        settings_(settings),
        results_(results),
        filer_(trial, true, workers, settings, results),
        shrinker_{look_on(workers.sweeper),
                  [this](const Case& edited) { return fails_alike(edited); }, takes_any_values} {
    const auto* death = std::get_if<Death>(&trial.result);
    const bool is_dear =
        death != nullptr && (death->fault == Fault::Hang || results.result.device != "cpu");
    budget_ = is_dear ? 8 : death != nullptr || is_compiled(results.result.executor) ? 60 : 400;
  }

  /// The index of its finding, if it is one.
  std::optional<size_t> run(const Case& original) {
    // Whichever views they are, one wrapper hands out the results.
    for (size_t i = 0; last_.aspect == Aspect::SameObject && i < results_.findings.size(); ++i) {
      if (is_alike(results_.findings[i])) return i;
    }
    Case graph = shrinker_.fewest_results(original, last_.place);
    if (const auto index = explained(graph)) return index;
    needs_company = graph == original && !fails_alike(graph) && trial_.is_of_pack && !is_cut_short_;
    if (needs_company) return std::nullopt;
    if (const auto index = explained_by_a_part(graph)) return index;
    graph = shrinker_.fewest_calls(std::move(graph));
    graph = shrinker_.fewest_results(std::move(graph), {});
    if (const auto index = twin(graph, false)) return index;
    graph = shrinker_.plainest(std::move(graph));
    if (const auto index = twin(graph, true)) return index;
    if (const auto index = filer_.confirm(candidate(graph), 1)) return index;
    return graph == original ? std::nullopt : filer_.confirm(candidate(original), 1);
  }

  bool needs_company = false;

 private:
  bool fails_alike(const Case& edited) {
    constexpr double kRunsToFinish = 6;
    is_cut_short_ =
        is_cut_short_ || budget_ <= 0 || settings_.time_left() < kRunsToFinish * slowest_;
    if (is_cut_short_) return false;
    // Most edits that eager refuses cost nothing then.
    if (!last_.eager_raises() && !last_.is_eagers_alone() && !shrinker_.look(edited)) return false;
    --budget_;
    const auto start = Clock::now();
    const OpResult& row = results_.result;
    const Trial trial = try_on_sweeper(edited, {});
    slowest_ = std::max(slowest_, seconds_since(start));
    if (symptom_of(trial, row, true) != symptom_of(trial_, row, true)) return false;
    last_ = mismatch_of(trial, row.executor, row.device).value_or(last_);
    if (const auto* judgement = std::get_if<Judgement>(&trial.result)) parts_ = judgement->parts;
    return true;
  }

  Trial try_on_sweeper(const Case& graph, std::vector<std::string> without) const {
    return workers_.sweeper.run({.executor = results_.result.executor,
                                 .drafts = {draft_of_graph(graph)},
                                 .tuning = {trial_.quick, std::move(without)}})[0];
  }

  /// A guess at a known finding could hide a new fault, so ever more rarely none is made.
  bool may_guess(const Finding& known) const {
    return is_alike(known) &&
           (known.count < 4 || !std::has_single_bit(static_cast<uint64_t>(known.count)));
  }

  /// The finding whose part of the compiler ran here too, and without which this is gone.
  std::optional<size_t> explained_by_a_part(const Case& graph) const {
    for (size_t i = 0; i < results_.findings.size(); ++i) {
      const Finding& known = results_.findings[i];
      const std::string start = parts_at_fault(known);
      std::vector<std::string> suspects;
      std::ranges::copy_if(parts_, std::back_inserter(suspects), [&](const std::string& part) {
        return !start.empty() && part.starts_with(start);
      });
      if (!suspects.empty() && may_guess(known) &&
          (!last_.is_about_values() || has_trigger_of(known, trigger_in(graph))) &&
          !is_bad(try_on_sweeper(graph, std::move(suspects))))
        return i;
    }
    return std::nullopt;
  }

  Candidate candidate(const Case& graph) const {
    std::vector<std::string> trigger = trigger_for(last_, trigger_in(graph));
    std::set<std::string> calls;
    for (const Call& call : graph.calls) calls.insert("call:" + name_of_op(call));
    if (graph.calls.size() > 1) trigger.insert(trigger.end(), calls.begin(), calls.end());
    return {draft_of_graph(graph), std::move(trigger)};
  }

  bool is_alike(const Finding& known) const {
    return program_signature(known.mismatch) == program_signature(last_);
  }

  /// A finding with the same calls, and with the same trigger or, unless `exactly`, a part of it.
  std::optional<size_t> twin(const Case& graph, bool exactly) const {
    const std::vector<std::string> trigger = candidate(graph).trigger;
    const auto is_in_trigger = [&](const std::string& name) {
      return std::ranges::count(trigger, name) > 0;
    };
    for (size_t i = 0; i < results_.findings.size(); ++i) {
      const Finding& known = results_.findings[i];
      // What more time might have removed is no reason for a finding of its own.
      if (is_cut_short_ && is_alike(known) && has_calls_of(known, graph)) return i;
      if (known.op() != graph.op()) continue;
      if (exactly ? known.mismatch.kind == last_.kind && known.trigger == trigger
                  : is_alike(known) && known.witness.program.calls.size() == graph.calls.size() &&
                        std::ranges::all_of(known.trigger, is_in_trigger))
        return i;
    }
    return std::nullopt;
  }

  /// What is unusual about the inputs, or about any intermediate.
  std::vector<std::string> trigger_anywhere(Case graph) const {
    Case shown{{graph.bindings[0]}, graph.calls, List{}, graph.rules};
    for (int call = 0; call < std::ssize(graph.calls); ++call)
      shown.returns.get_if<List>()->emplace_back(ResultRef{call});
    std::vector<std::string> names = trigger_in(graph);
    const Snapshot seen =
        last_.is_eagers_alone() ? Snapshot{} : shrinker_.look(shown).value_or(Snapshot{});
    for (int t = 0; t < std::ssize(seen.paths); ++t) {
      graph.bindings = {{}};
      copy_tensor(graph.bindings[0], seen.binding, t);
      std::ranges::copy(trigger_in(graph), std::back_inserter(names));
    }
    return trigger_for(last_, std::move(names));
  }

  /// The finding that the graph has all the calls and the trigger of, and does not fail without.
  /// Where it does, `graph` becomes that rest.
  std::optional<size_t> explained(Case& graph) {
    std::optional<std::vector<std::string>> names;
    for (size_t i = 0; i < results_.findings.size(); ++i) {
      const Finding& known = results_.findings[i];
      const std::vector<Call>& calls = known.witness.program.calls;

      const auto telling = std::ranges::find_if(
          calls.rbegin(), calls.rend(), [](const Call& call) { return call.op != kPlainCall; });
      if (!may_guess(known) || !has_calls_of(known, graph)) continue;
      if (!names) names = trigger_anywhere(graph);
      if (last_.kind != Kind::Stride && !has_trigger_of(known, *names)) continue;
      const std::optional<Case> rest =
          without_calls_of(graph, telling != calls.rend() ? telling->op : kPlainCall);
      if (!rest) continue;
      if (rest->calls.empty() || !fails_alike(*rest)) return i;
      graph = *rest;
    }
    return std::nullopt;
  }

  std::optional<Case> without_calls_of(std::optional<Case> graph, const std::string& op) const {
    while (graph) {
      const auto found = std::ranges::find(graph->calls, op, &Call::op);
      if (found == graph->calls.end()) break;
      graph = shrinker_.cut_at(*graph, static_cast<int>(found - graph->calls.begin()));
    }
    return graph;
  }

  const Trial& trial_;
  Mismatch last_;                   ///< Of the last case that showed it,
  std::vector<std::string> parts_;  ///< and what ran of its compiler.
  JobWorkers& workers_;
  const TriageSettings& settings_;
  UnitResults& results_;
  Filer filer_;
  GraphShrinker shrinker_;
  int budget_ = 0;
  bool is_cut_short_ = false;
  double slowest_ = 0;
};

}  // namespace

Judgement triage_graph(const Trial& trial, Case graph,
                       const std::function<bool(const Call&)>& takes_any_values,
                       JobWorkers& workers, const TriageSettings& settings, UnitResults& results) {
  const auto start = Clock::now();
  graph.backward.cotangents.clear();
  const Filer filer(trial, true, workers, settings, results);
  std::optional<size_t> index;
  const OpResult& row = results.result;
  bool needs_company = false;
  if (auto mismatch = mismatch_of(trial, row.executor, row.device)) {
    GraphTriage triage(trial, std::move(*mismatch), takes_any_values, workers, settings, results);
    index = triage.run(graph);
    needs_company = triage.needs_company;
  }
  if (index) ++results.findings[*index].count;
  const auto* death = std::get_if<Death>(&trial.result);
  const auto is_like_it = [&](const Incident& known) {
    return known.fault == death->fault && known.witness.program.op() == graph.op();
  };
  if (!index && death != nullptr && trial.program &&
      std::ranges::none_of(results.incidents, is_like_it)) {
    results.incidents.push_back({filer.witness(*trial.program), death->fault,
                                 died_in_reference(*death, row.executor, row.device), death->how,
                                 trigger_in(graph)});
  }
  workers.triage_seconds += seconds_since(start);
  return needs_company ? Judgement{Undecided{kOnlyInPack}, true}
                       : filer.judgement(index.has_value());
}

}  // namespace opconform
