#include "harness/campaign/op_sweep.h"

#include "core/util/text.h"
#include "generators/graphs/graph_variants.h"
#include "harness/campaign/packing.h"
#include "harness/triage/confirm.h"
#include "harness/triage/graph_triage.h"

namespace opconform {
namespace {

/// A fault of the backward pass must not hide one of the calls themselves, so a case that may have
/// one runs again without it.
void try_undifferentiated(const Trial& trial, Recipe recipe, const SampleSource& source,
                          JobWorkers& workers, const TriageSettings& settings,
                          UnitResults& results) {
  const std::string& executor = results.result.executor;
  const auto mismatch = mismatch_of(trial, executor, results.result.device);
  if (!mismatch || (mismatch->kind != Kind::Gradient && mismatch->place.in != Place::In::Outcome) ||
      find_executor(executor).checks.gradients == Gradients::All ||
      std::erase_if(recipe.traits,
                    [](const Trait& trait) { return is_of_backward(trait.property); }) == 0)
    return;
  const Trial plain = std::move(workers.sweeper.run(
      {.executor = executor, .drafts = {source.sample(recipe).draft}, .tuning = {trial.quick}})[0]);
  if (is_bad(plain)) triage(plain, recipe, source, workers, settings, results);
}

/// Of a program: the op whose row counts it, and those of its calls that the run must test.
struct Row {
  std::string op;
  std::set<std::string> asked_for = {};
};

Row row_of_program(const Case& program, const TriageSettings& settings) {
  Row row{program.op()};
  for (const Call& call : program.calls) {
    if (settings.required.contains(call.op)) row.asked_for.insert(call.op);
  }
  return row;
}

/// The cases that are about to run, which only an executor that compiles needs to keep as drafts.
class Batch {
 public:
  explicit Batch(const std::string& executor) : request_{executor, {}} {}

  bool compiles() const { return compiles_; }

  void add(std::vector<Draft> draws) { cases_.push_back(std::move(draws)); }
  void add(const Draft& draft) { request_.drafts.push_back(draft); }

  std::vector<Showing> run(Runner& runner) {
    if (compiles_) return packer.emplace(request_.executor, std::move(cases_), runner).run();
    std::vector<Showing> showings;
    showings.reserve(request_.drafts.size());
    for (Trial& trial : runner.run(request_)) showings.push_back({std::move(trial)});
    return showings;
  }

  std::optional<Packer> packer;

 private:
  Request request_;
  bool compiles_ = is_compiled(request_.executor);
  std::vector<std::vector<Draft>> cases_;
};

/// Cases that fail only together are a graph, whose finding is filed with one of them.
void look_into_company(const Showing& showing, size_t index, Batch& batch,
                       const std::function<bool(const Call&)>& takes_any_values,
                       JobWorkers& workers, const TriageSettings& settings, UnitResults& results,
                       Judgement& counted) {
  if (!showing.company &&
      (!showing.trial.is_of_pack || counted.verdict != Verdict(Undecided{kOnlyInPack})))
    return;
  std::optional<Case> together =
      showing.company || !batch.packer ? showing.company : batch.packer->company_of(index);
  counted.verdict = Undecided{"not_reproducible"};
  if (!together) return;
  together->backward.cotangents.clear();
  const Trial trial = workers.sweeper.run({.executor = results.result.executor,
                                           .drafts = {draft_of_graph(*together)},
                                           .tuning = {showing.trial.quick}})[0];
  if (is_bad(trial))
    counted.verdict =
        triage_graph(trial, std::move(*together), takes_any_values, workers, settings, results)
            .verdict;
}

void count_case(UnitResults& results, const Showing& showing, const Judgement& judgement,
                bool meant_valid, const Row* row) {
  results.result.counts.add(judgement, meant_valid);
  results.result.counts.redraws += showing.redraws;
  if (row != nullptr) {
    results.by_op[row->op].add(judgement, true, row->asked_for);
    results.by_op[row->op].redraws += showing.redraws;
  }
  const auto* death = std::get_if<Death>(&showing.trial.result);
  if (death != nullptr && death->fault != Fault::HeapOverflow)
    ++(death->fault == Fault::Hang ? results.hangs : results.crashes);
}

/// Changes that eager takes one at a time can together make a call that it rejects. And a function
/// that is compiled anew for other sizes still works.
void keep_to_valid_calls(Trial& trial, const OpResult& row) {
  const auto mismatch = mismatch_of(trial, row.executor, row.device);
  auto* judgement = std::get_if<Judgement>(&trial.result);
  if (mismatch && mismatch->eager_raises()) {
    trial.result = Judgement{Undecided{"eager_raises"}};
  } else if (judgement != nullptr && judgement->verdict == Verdict(Undecided{"no_replay"})) {
    judgement->verdict = Agree{};
  }
}

/// Makes a scout's next case a lead if it has met anything new.
void note_lead(const Trial& trial, UnitResults& results) {
  const auto* judgement = std::get_if<Judgement>(&trial.result);
  if (judgement == nullptr || !judgement->both_returned) return;
  int news = 0;
  bool is_suspect = false;
  for (const std::string& part : judgement->parts) {
    if (!results.reach.emplace(part, true).second) continue;
    ++news;
    is_suspect = is_suspect || part.starts_with("suspect:");
  }
  if (news > 0)
    results.trail.leads[results.result.counts.cases] =
        is_suspect ? kSuspectLead : std::min(news, kSuspectLead - 1);
}

void give_up_if_deadly(UnitResults& results) {
  const int64_t cases = results.result.counts.cases;
  const int64_t deaths = results.crashes + results.hangs;
  if (2 * deaths > cases && (results.hangs >= 3 || results.crashes >= 16)) {
    results.result.note = "given up after " + std::to_string(deaths) + " of " +
                          count_of(cases, "case") + " crashed or hung";
  }
}

}  // namespace

void advance(std::span<const Portion> portions, JobWorkers& workers,
             const TriageSettings& settings) {
  Batch batch(portions[0].results.result.executor);
  const bool are_programs = portions[0].results.result.topic == kProgramsTopic;
  std::vector<bool> meant_valid;
  std::vector<Sample::Given> given;
  std::vector<Row> rows;
  for (const auto& [results, source, count] : portions) {
    for (int64_t i = 0; i < count; ++i) {
      const Recipe recipe = source.recipe(results.result.counts.cases + i);
      Sample sample = source.sample(recipe);
      meant_valid.push_back(sample.meant_valid);
      given.push_back(sample.given);
      if (are_programs) rows.push_back(row_of_program(sample.draft.program, settings));
      if (!batch.compiles()) {
        batch.add(sample.draft);
        continue;
      }
      std::vector<Draft> draws{std::move(sample.draft)};
      for (const Recipe& redraw :
           sample.meant_valid ? source.redraws(recipe) : std::vector<Recipe>())
        draws.push_back(source.sample(redraw).draft);
      batch.add(std::move(draws));
    }
  }
  std::vector<Showing> showings = batch.run(workers.sweeper);
  size_t next = 0;
  for (const auto& [results, source, count] : portions) {
    for (int64_t i = 0; i < count; ++i, ++next) {
      Showing& showing = showings[next];
      if (source.is_of_valid_calls()) keep_to_valid_calls(showing.trial, results.result);
      if (results.trail.is_scout) note_lead(showing.trial, results);
      Judgement judgement;
      if (is_bad(showing.trial)) {
        // Few cases are looked at again, so their recipes are made again rather than kept.
        const Recipe first = source.recipe(results.result.counts.cases);
        const Recipe recipe =
            source.sample(showing.draw == 0 ? first : source.redraws(first)[showing.draw - 1])
                .recipe;
        judgement = triage(showing.trial, recipe, source, workers, settings, results);
        if (recipe.has(Property::Backward))
          try_undifferentiated(showing.trial, recipe, source, workers, settings, results);
      } else {
        judgement = std::get<Judgement>(std::move(showing.trial.result));
      }
      look_into_company(
          showing, next, batch, [](const Call&) { return false; }, workers, settings, results,
          judgement);
      count_case(results, showing, judgement, meant_valid[next],
                 are_programs ? &rows[next] : nullptr);
      if (given[next] != Sample::Given::No)
        results.result.counts.add_example(judgement, given[next] == Sample::Given::Cut);
    }
    give_up_if_deadly(results);
  }
}

void advance(UnitResults& results, const GraphSampler& source, JobWorkers& workers,
             const TriageSettings& settings, int64_t count) {
  for (const std::string& part : source.aims().parts) results.reach.emplace(part, false);
  Batch batch(results.result.executor);
  std::vector<std::vector<Draft>> graphs;
  for (int64_t i = 0; i < count; ++i) {
    const auto& draws = graphs.emplace_back(
        source.sample(results.result.counts.cases + i, look_on(workers.sweeper), results.reach));
    if (!draws.empty()) batch.compiles() ? batch.add(draws) : batch.add(draws[0]);
  }
  std::vector<Showing> showings = batch.run(workers.sweeper);
  for (const std::string& part :
       batch.packer ? batch.packer->parts() : std::vector<std::string>()) {
    if (const auto known = results.reach.find(part); known != results.reach.end())
      known->second = true;
  }
  const auto takes_any_values = [&](const Call& call) {
    return source.catalog().takes_any_values(call);
  };
  auto showing = showings.begin();
  for (const std::vector<Draft>& draws : graphs) {
    if (draws.empty()) {
      results.result.counts.add({Undecided{"no_sample"}}, false);
      continue;
    }
    const Case& graph = draws[showing->draw].program;
    Judgement judgement =
        is_bad(showing->trial)
            ? triage_graph(showing->trial, graph, takes_any_values, workers, settings, results)
            : std::get<Judgement>(showing->trial.result);
    look_into_company(*showing, showing - showings.begin(), batch, takes_any_values, workers,
                      settings, results, judgement);
    const Row row = row_of_program(graph, settings);
    count_case(results, *showing++, judgement, true, &row);
  }
  give_up_if_deadly(results);
}

}  // namespace opconform
