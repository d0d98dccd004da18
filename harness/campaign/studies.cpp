#include "harness/campaign/studies.h"

#include <spdlog/spdlog.h>

#include "core/results/matrix.h"
#include "core/util/text.h"
#include "harness/campaign/acceptance.h"

namespace opconform {
namespace {

Reaction reaction_in(const Trial& trial) {
  using enum Reaction;
  const auto* judgement = std::get_if<Judgement>(&trial.result);
  if (judgement == nullptr)
    return std::get<Death>(trial.result).fault == Fault::OutOfMemory ? Rejects : Unsound;
  if (const auto* mismatch = std::get_if<Mismatch>(&judgement->verdict))
    return mismatch->aspect == Aspect::Undeclared ? Accepts : Unsound;
  if (!judgement->reference_ok) return Rejects;
  return judgement->verdict == Verdict(Undecided{"unstable_reference"}) ? Varies : Accepts;
}

}  // namespace

Studies::Studies(const Target& target) : target_(target) {
  for (const auto& [op, examples] : target.examples()) slots_.try_emplace(op);
}

const Study* Studies::of(const OpSpec& op, Runner& runner) {
  const auto found = slots_.find(op.name);
  if (found == slots_.end()) return nullptr;
  const std::scoped_lock lock(found->second.mutex);
  std::optional<Study>& known = found->second.study;
  if (known) return &*known;
  const std::string& auditor = std::ranges::find_if(facts().executors, [](const ExecutorInfo& one) {
                                 return one.checks.audits;
                               })->name;
  const std::string executor = op.schema.name.space == "aten" ? kEager : auditor;
  bool is_unclaimed = false;
  const auto trial_of = [&](const Draft& draft, bool announce) {
    Trial trial = std::move(runner.run({executor, {draft}, announce})[0]);
    const auto* judgement = std::get_if<Judgement>(&trial.result);
    is_unclaimed |= judgement != nullptr && judgement->verdict == Verdict(Undecided{kNotClaimed});
    return trial;
  };
  const Eager eager{
      [&](const Draft& draft) { return reaction_in(trial_of(draft, false)); },
      [&](const Draft& draft) { return eager_outcome(trial_of(draft, true)); },
      [&](const Draft& draft) {
        return std::move(
            runner.run({.executor = kEager, .drafts = {draft}, .snapshot = true})[0].snapshot);
      }};
  known = study(op, target_.examples().at(op.name), eager);
  if (is_unclaimed && known->examples.empty()) known->obstacle = kUnclaimedOp;
  if (known->left_out > 0 && !known->examples.empty())
    spdlog::warn("{}: leaving out {}: {}", op.name, count_of(known->left_out, "example"),
                 known->obstacle);
  return &*known;
}

}  // namespace opconform
