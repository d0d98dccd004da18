#include "harness/campaign/packing.h"

#include <algorithm>
#include <utility>

#include "core/oracle/judge_pack.h"
#include "core/util/hash.h"
#include "generators/random/shrink.h"
#include "harness/triage/triage.h"

namespace opconform {
namespace {

/// Whether a trial leaves room for a worse fault in the same graph.
bool may_hide_more(const Trial& trial) {
  const auto* judgement = std::get_if<Judgement>(&trial.result);
  if (judgement == nullptr || !judgement->both_returned) return false;
  const auto* mismatch = std::get_if<Mismatch>(&judgement->verdict);
  return mismatch == nullptr || mismatch->is_slight() || mismatch->kind == Kind::Stride;
}

bool is_left_as(const Trial& trial, const char* reason) {
  const auto* judgement = std::get_if<Judgement>(&trial.result);
  return judgement != nullptr && judgement->verdict == Verdict(Undecided{reason});
}

/// `trial_of` is asked for the draws in turn, for as long as they could show more.
template <class TrialOf>
Showing worst_of(size_t draws, const TrialOf& trial_of) {
  Showing worst{trial_of(0)};
  for (size_t draw = 1; draw < draws && may_hide_more(worst.trial); ++draw) {
    Trial other = trial_of(draw);
    ++worst.redraws;
    if (!is_bad(other) || (is_bad(worst.trial) && may_hide_more(other))) continue;
    worst.trial = std::move(other);
    worst.draw = draw;
  }
  return worst;
}

bool has_failed(const Trial& trial) {
  return is_left_as(trial, kPackAgain) || is_left_as(trial, kSpoiltPack);
}

}  // namespace

const std::vector<Showing>& Packer::run() {
  constexpr uint64_t kPlainOneIn = 25;
  constexpr int64_t kMostPlain = 6;
  std::vector<Party> parties;
  for (size_t i = 0; i < cases_.size(); ++i) {
    const Case& program = cases_[i][0].program;
    const auto is_alike = [&](const Party& party) {
      const Case& other = cases_[party[0]][0].program;
      return can_be_packed(other) && run_alike(other.rules, program.rules) &&
             other.backward.empty() == program.backward.empty();
    };
    const auto found = find_executor(executor_).packs && can_be_packed(program)
                           ? std::ranges::find_if(parties, is_alike)
                           : parties.end();
    (found != parties.end() ? *found : parties.emplace_back()).push_back(i);
  }
  for (const Party& party : parties) {
    // Some faults need the C++ compiler's optimiser, which takes a second for each kernel.
    const bool has_plain = hash_text(Drafts{cases_[party.back()][0]}.encoded[0]) % kPlainOneIn == 0;
    const auto plain = party.end() - (has_plain ? std::min(std::ssize(party), kMostPlain) : 0);
    quick_ = true;
    settle({party.begin(), plain});
    quick_ = false;
    settle({plain, party.end()});
  }
  return showings_;
}

std::vector<Trial> Packer::send(Request request) {
  request.executor = executor_;
  request.tuning.quick = quick_;
  std::vector<Trial> trials = runner_.run(request);
  for (const Trial& trial : trials) {
    if (const auto* judgement = std::get_if<Judgement>(&trial.result))
      std::ranges::copy(judgement->parts, std::back_inserter(parts_));
  }
  return trials;
}

/// Returns whether it failed in a way that would have spoilt a pack.
bool Packer::settle_alone(size_t index) {
  const std::vector<Draft>& draws = cases_[index];
  showings_[index] = worst_of(
      draws.size(), [&](size_t draw) { return std::move(send({.drafts = {draws[draw]}})[0]); });
  const auto* judgement = std::get_if<Judgement>(&showings_[index].trial.result);
  return judgement == nullptr || !judgement->both_returned;
}

/// Returns whether some member, or some company among them, fails to compile or to run.
bool Packer::settle(const Party& party) {
  if (party.size() < 2) return !party.empty() && settle_alone(party[0]);
  Request request;
  for (const size_t index : party) {
    for (const Draft& draft : cases_[index]) request.drafts.push_back(draft);
    request.members.push_back(cases_[index].size());
  }
  std::vector<Trial> trials = send(std::move(request));
  Party sound;
  Party failed;
  Party spoilers;
  auto own = trials.begin();
  for (const size_t index : party) {
    const std::span<Trial> draws(own, cases_[index].size());
    own += std::ssize(draws);
    if (is_left_as(draws[0], kRunAlone)) {
      settle_alone(index);
    } else if (std::ranges::any_of(draws, has_failed)) {
      const auto spoils = [](const Trial& trial) { return is_left_as(trial, kSpoiltPack); };
      (std::ranges::any_of(draws, spoils) ? spoilers : failed).push_back(index);
    } else {
      showings_[index] =
          worst_of(draws.size(), [&](size_t draw) { return std::move(draws[draw]); });
      if (!is_bad(showings_[index].trial)) sound.push_back(index);
    }
  }
  for (const size_t index : party) neighbours_[index] = sound;
  if (failed.empty() && spoilers.empty()) return false;
  split(std::move(failed), spoilers);
  return true;
}

void Packer::split(Party rest, const Party& spoilers) {
  Party whole;
  std::ranges::merge(rest, spoilers, std::back_inserter(whole));
  // The other cases of a spoiler's op are the likeliest to fail too.
  const auto has_spoilers_op = [&](size_t index) {
    return cases_[index][0].program.op() == cases_[spoilers[0]][0].program.op();
  };
  const auto second = spoilers.empty()
                          ? rest.begin() + (std::ssize(rest) / 2)
                          : std::ranges::stable_partition(rest, has_spoilers_op).begin();
  bool is_explained = settle(spoilers);
  is_explained |= settle({rest.begin(), second});
  is_explained |= settle({second, rest.end()});
  if (is_explained) return;
  showings_[whole[0]].company =
      fewest_that_fail(whole, std::nullopt, [](std::span<const Trial> trials, size_t /*place*/) {
        return std::ranges::any_of(trials, has_failed);
      });
}

std::optional<Case> Packer::company_of(size_t index) {
  Party party = neighbours_[index];
  party.insert(std::ranges::upper_bound(party, index), index);
  quick_ = showings_[index].trial.quick;
  return fewest_that_fail(party, index, [](std::span<const Trial> trials, size_t place) {
    return is_bad(trials[place]);
  });
}

/// `fails` gets the trials of a pack, and the place of `victim` among them.
std::optional<Case> Packer::fewest_that_fail(Party party, std::optional<size_t> victim,
                                             const Fails& fails) {
  constexpr int kMostTries = 14;
  const auto run_pack = [&](const Party& some, bool announce) {
    Request request{.announce = announce, .members = std::vector<uint32_t>(some.size(), 1)};
    for (const size_t index : some)
      request.drafts.push_back(cases_[index][index == victim ? showings_[index].draw : 0]);
    return send(std::move(request));
  };
  int tries = 0;
  for (bool has_shrunk = true; std::exchange(has_shrunk, false);) {
    for (const Chunk chunk : chunks_of(party.size())) {
      Party fewer;
      for (size_t i = 0; i < party.size(); ++i) {
        if (i < chunk.start || i >= chunk.end || party[i] == victim) fewer.push_back(party[i]);
      }
      if (fewer.size() < 2 || fewer == party || ++tries > kMostTries ||
          !fails(run_pack(fewer, false),
                 std::ranges::find(fewer, victim.value_or(fewer[0])) - fewer.begin()))
        continue;
      party = std::move(fewer);
      has_shrunk = true;
      break;
    }
  }
  return std::move(run_pack(party, true).back().program);
}

std::vector<bool> wrong_in_a_pack(const std::string& executor, const std::vector<Draft>& drafts,
                                  Runner& runner) {
  Request request{
      .executor = executor, .tuning = {true}, .members = std::vector<uint32_t>(drafts.size(), 1)};
  for (const Draft& draft : drafts) request.drafts.push_back(draft);
  std::vector<bool> wrong;
  for (const Trial& trial : runner.run(request))
    wrong.push_back(is_bad(trial) && !may_hide_more(trial));
  return wrong;
}

}  // namespace opconform
