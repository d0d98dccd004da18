#include "harness/campaign/promise.h"

#include <algorithm>
#include <cmath>

#include "core/util/text.h"
#include "harness/triage/harm.h"
#include "reports/words/classes.h"

namespace opconform {
namespace {

double promise_of(const OpSpec& op, bool compiles) {
  constexpr double kCustom = 8;
  if (op.schema.name.space != "aten") return kCustom;
  const bool is_inner = is_private(op) || contains(op.name, "backward");
  const double use =
      std::sqrt(static_cast<double>(models_that_call(op.name)) / facts().usage.models);
  double promise = (is_inner ? 0.2 : op.public_names.empty() ? 0.6 : 1) * (1 + (3 * use));
  // A compiler first turns a write into the op that returns its results.
  if (op.schema.writes()) promise *= !compiles ? 0.4 : op.schema.has_out() ? 0.06 : 0.2;
  return promise * static_cast<double>(std::min<size_t>(op.schema.arguments.size(), 8) + 2) / 4;
}

}  // namespace

double promise_of(const Unit& unit) {
  constexpr int64_t kFairTry = 16;
  if (unit.op == nullptr) return 1;
  const Counts& counts = unit.results.result.counts;
  const bool has_no_gradient =
      counts.differentiated == 0 &&
      find_executor(unit.results.result.executor).checks.gradients == Gradients::All;
  // The faults that a scout can see for itself are those of decompositions.
  const bool has_no_decomposition =
      unit.results.trail.is_scout && !unit.results.reach.contains("decomposed");
  const bool is_barren = !counts.tested() || has_no_gradient || has_no_decomposition;
  return promise_of(*unit.op, unit.compiles()) * (1 + std::min(2 * unit.results.trail.worth, 2.0)) *
         (counts.cases >= kFairTry && is_barren ? 0.1 : 1);
}

double worth_of(const Finding& finding) {
  constexpr double kSilentAndPlain = 115;
  constexpr double kStep = 10;
  // It has yet to be tried under `torch.compile`, where many such show.
  const double untried = is_met_by_programs(finding) ? 0 : 2 * kStep;
  return std::exp2((harm_of(finding).points + untried - kSilentAndPlain) / kStep);
}

double worth_of_reach(const Unit& unit) {
  constexpr double kForAPart = 0.01;
  const UnitResults& results = unit.results;
  const auto parts = results.trail.is_scout
                         ? std::ssize(results.trail.leads) / 2
                         : std::ranges::count(results.reach, true, &Reach::value_type::second);
  return kForAPart * static_cast<double>(parts + (results.result.counts.tested() ? 1 : 0));
}

}  // namespace opconform
