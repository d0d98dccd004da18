#pragma once

#include "core/facts/executors.h"
#include "core/oracle/lead.h"
#include "core/oracle/mark.h"
#include "core/oracle/sides.h"
#include "core/oracle/verdict.h"

namespace opconform {

struct Judgement {
  Verdict verdict;
  bool reference_ok = false;   ///< Eager ran the case without error.
  std::string reference = {};  ///< What each side did, if that was asked for.
  std::string subject = {};
  std::string public_name = {};
  int served = 0;  ///< Of a compiled case with several bindings: the most that one graph ran.
  bool both_returned = false;  ///< Neither side raised or declined.

  bool differentiated = false;  ///< Gradients were compared, or a backward pass was found at fault.
  std::string why_undifferentiated = {};  ///< If the case was meant to be.

  std::vector<std::string> parts = {};  ///< Those of the compiler that ran, if it tells.
  /// In Python: where the subject raised, or else the one part that was switched off.
  Source source = {};
  std::optional<Mark> mark = {};  ///< If the executor measures.
  bool operator==(const Judgement&) const = default;
};

/// Runs a case on both sides and compares them. The verdict is the first difference that stands
/// when it is arbitrated; one that is excused hides no other.
Judgement judge(const Case& program, const Checks& checks, Sides& sides, bool explain = false);

}  // namespace opconform
