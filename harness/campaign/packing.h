#pragma once

// Running cases under an executor that compiles, with as many as can be in one compiled function.

#include <span>

#include "harness/workers/runner.h"

namespace opconform {

/// What became of a case and its redraws.
struct Showing {
  Trial trial;
  size_t draw = 0;  ///< The one that the trial is of: the first with the worst fault.
  int redraws = 0;  ///< How many ran.

  /// A few cases as one, with this among them, that fail to compile or run together and not alone.
  std::optional<Case> company = {};
};

class Packer {
 public:
  /// Each case comes with its redraws: other values for the graph that it is compiled to.
  Packer(std::string executor, std::vector<std::vector<Draft>> cases, Runner& runner)
      : executor_(std::move(executor)),
        cases_(std::move(cases)),
        runner_(runner),
        showings_(cases_.size()),
        neighbours_(cases_.size()) {}

  /// One showing for each case. The worker keeps only its last graph, so all run before any is
  /// looked into.
  const std::vector<Showing>& run();

  /// For a case that was bad in a pack and is not alone: it and the fewest others with which it is,
  /// as one case.
  std::optional<Case> company_of(size_t index);

  /// Those of the compiler that have run.
  const std::vector<std::string>& parts() const { return parts_; }

 private:
  using Party = std::vector<size_t>;  ///< Indices of cases.
  using Fails = std::function<bool(std::span<const Trial> trials, size_t place)>;

  std::vector<Trial> send(Request request);
  bool settle_alone(size_t index);
  bool settle(const Party& party);
  void split(Party rest, const Party& spoilers);
  std::optional<Case> fewest_that_fail(Party party, std::optional<size_t> victim,
                                       const Fails& fails);

  std::string executor_;
  std::vector<std::vector<Draft>> cases_;
  Runner& runner_;
  std::vector<std::string> parts_;
  std::vector<Showing> showings_;
  std::vector<Party> neighbours_;  ///< For each case, those of its pack that were sound.
  bool quick_ = true;
};

/// Whether each draft has wrong values in one pack of them all. It confirms nothing.
std::vector<bool> wrong_in_a_pack(const std::string& executor, const std::vector<Draft>& drafts,
                                  Runner& runner);

}  // namespace opconform
