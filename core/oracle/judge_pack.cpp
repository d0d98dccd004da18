#include "core/oracle/judge_pack.h"

#include <algorithm>
#include <utility>

namespace opconform {
namespace {

/// Answers with the runs that have been made, and passes on those that arbitrating asks for.
class MemberSides final : public Sides {
 public:
  MemberSides(Sides& sides, const Member& member, Returned part)
      : sides_(sides), member_(member), part_(std::move(part)) {}

  Observation reference(const Case& program, const Binding& binding, int poison) override {
    return std::exchange(has_begun_, true) ? sides_.reference(program, binding, poison)
                                           : member_.reference;
  }
  Observation arbiter(const Case& program, const Binding& binding) override {
    return sides_.arbiter(program, binding);
  }
  Observation subject(const Case& program, const Binding& binding) override {
    return &program == &member_.program ? part_ : sides_.subject(program, binding);
  }
  Promise promise_of(const Call& call) override { return sides_.promise_of(call); }

 private:
  Sides& sides_;
  const Member& member_;
  Returned part_;
  bool has_begun_ = false;
};

}  // namespace

bool fits_a_pack(const std::vector<Member>& draws) {
  return std::ranges::all_of(draws, [&](const Member& draw) {
    const auto* returned = std::get_if<Returned>(&draw.reference);
    const auto is_tensor = [](const Output& output) {
      return std::holds_alternative<SeenTensor>(output.seen);
    };
    // Alone, any other might never reach the backend, which is not to pass for agreement.
    return returned != nullptr && can_be_packed(draw.program) &&
           compile_alike(draw.program, draws[0].program) &&
           (std::ranges::any_of(returned->outputs, is_tensor) ||
            std::ranges::any_of(draw.program.calls, &Call::writes));
  });
}

std::vector<std::vector<Judgement>> judge_pack(const std::vector<std::vector<Member>>& members,
                                               const Checks& checks, Sides& sides,
                                               const FailedCall& failed_call) {
  std::vector<std::vector<Judgement>> judgements(members.size());
  size_t rounds = 0;
  for (const auto& draws : members) rounds = std::max(rounds, draws.size());
  for (size_t round = 0; round < rounds; ++round) {
    Pack pack;
    for (const auto& draws : members) pack.add(draws[round < draws.size() ? round : 0].program);
    const Observation subject = sides.subject(pack.whole(), pack.whole().bindings[0]);
    const auto* returned = std::get_if<Returned>(&subject);
    if (returned == nullptr) {
      const auto call = failed_call(pack.whole());
      for (size_t m = 0; m < members.size(); ++m) {
        const bool is_to_blame = call && pack.member_of_call(*call) == m;
        judgements[m].assign(members[m].size(),
                             {Undecided{is_to_blame ? kSpoiltPack : kPackAgain}});
      }
      break;
    }
    for (size_t m = 0; m < members.size(); ++m) {
      if (round >= members[m].size()) continue;
      const Member& member = members[m][round];
      MemberSides own(sides, member, pack.part(*returned, m));
      judgements[m].push_back(judge(member.program, checks, own));
    }
  }
  return judgements;
}

}  // namespace opconform
