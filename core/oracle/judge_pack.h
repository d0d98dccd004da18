#pragma once

#include <functional>

#include "core/case/pack.h"
#include "core/oracle/judge.h"

namespace opconform {

// What a pack says of a member that it did not judge, as reasons for `Undecided`.
inline constexpr const char* kRunAlone = "run it alone";
inline constexpr const char* kSpoiltPack = "the pack failed at it";
inline constexpr const char* kPackAgain = "the pack failed";

/// A case that is ready to be judged, and what eager did with it.
struct Member {
  Case program;
  Observation reference;
};

/// Whether a case and its redraws can be in a pack: eager accepts them, each has a tensor to show,
/// and one graph serves them all.
bool fits_a_pack(const std::vector<Member>& draws);

/// The index of the call at which the subject has just failed, if it said.
using FailedCall = std::function<std::optional<int>(const Case& pack)>;

/// Judges each draw of each member as `judge` would, with one run of the subject for the first
/// draws of all members, one for the second, and so on.
std::vector<std::vector<Judgement>> judge_pack(const std::vector<std::vector<Member>>& members,
                                               const Checks& checks, Sides& sides,
                                               const FailedCall& failed_call);

}  // namespace opconform
