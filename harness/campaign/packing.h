#pragma once

// Running cases under an executor that compiles, with as many as can be in one compiled function.

#include "harness/workers/runner.h"

namespace opconform {

/// What became of a case and its redraws. A bad trial is always that of the case alone.
struct Showing {
  Trial trial;
  size_t draw = 0;  ///< The one that the trial is of: the first with the worst fault.
  int redraws = 0;  ///< How many ran.

  /// A few cases as one, with this among them, if they fail together and not alone.
  std::optional<Case> company = {};
  bool quick = false;
};

/// Each case comes with its redraws: other values for the graph that it is compiled to. `parts` gets those of the compiler that ran.
std::vector<Showing> run_compiled(const std::string& executor, const std::vector<std::vector<Draft>>& cases,
                                  Runner& runner, std::vector<std::string>& parts);

/// Whether each draft has wrong values in one pack of them all. It confirms nothing.
std::vector<bool> wrong_in_a_pack(const std::string& executor, const std::vector<Draft>& drafts, Runner& runner);

}  // namespace opconform
