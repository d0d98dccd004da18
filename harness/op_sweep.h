#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/report.h"
#include "generators/sampler.h"
#include "harness/runner.h"

namespace opconform {

/// The workers of one job. Findings are replayed on one that runs nothing but minimal cases.
struct Crew {
  Runner& sweeper;
  Runner& confirmer;
  int confirmed = 0;  ///< Since the confirmer was last restarted.
};

/// The cases of one overload under one executor, and what they have shown so far.
class OpSweep {
 public:
  /// `result` names the op, executor and device. Each finding is also run on `confirm_on`.
  OpSweep(OpResult result, std::vector<std::string> imports,
          std::vector<std::string> confirm_on = {})
      : result_(std::move(result)),
        imports_(std::move(imports)),
        confirm_on_(std::move(confirm_on)) {}

  /// Runs the next `count` cases, and minimises and confirms what they show.
  void advance(const SampleSource& source, Crew& crew, int64_t count);

  /// Ends the sweep early, with the reason in its result.
  void give_up(std::string reason) { result_.note = std::move(reason); }
  bool has_given_up() const { return !result_.note.empty(); }

  const OpResult& result() const { return result_; }
  const std::vector<Finding>& findings() const { return findings_; }
  const std::vector<Incident>& incidents() const { return incidents_; }

 private:
  class Triage;

  /// Runs other values through the graph of a case that agreed. The first that fails takes its
  /// place.
  void try_redraws(const SampleSource& source, Runner& runner, Recipe& recipe, Trial& trial);

  OpResult result_;
  std::vector<std::string> imports_;
  std::vector<std::string> confirm_on_;
  std::vector<Finding> findings_;
  std::vector<Incident> incidents_;
  /// From a symptom with the traits of the case that had it, to the finding that it turned out to
  /// be.
  std::map<std::string, size_t> explained_;
  int64_t crashes_ = 0;
  int64_t hangs_ = 0;
};

}  // namespace opconform
