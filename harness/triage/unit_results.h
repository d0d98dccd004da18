#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/results/report.h"

namespace opconform {

/// The topic of a lane, until its rows get those of their ops.
inline constexpr const char* kProgramsTopic = "programs";

/// The most that a lead can have, which one gets whose dtype or shape already looks wrong.
inline constexpr int kSuspectLead = 100;

/// What `run --all` needs to know of a unit beyond its results.
struct Trail {
  double seconds = 0;  ///< That it has had.
  double worth = 0;    ///< Of what it has found lately.
  bool is_scout = false;
  std::map<int64_t, int> leads = {};    ///< Of a scout: how much was new in each case that had any.
  std::set<std::string> followed = {};  ///< The numbers of leads, and the ids of others' findings.

  bool operator==(const Trail&) const = default;
};

/// All that the cases of one overload, or one lane of programs, have shown under one executor.
/// A sweep that goes on from a copy of it ends as the first would have.
struct UnitResults {
  OpResult result;
  std::map<std::string, Counts> by_op = {};  ///< For programs: the counts by the op of each.
  std::vector<Finding> findings = {};
  std::vector<Incident> incidents = {};
  /// From a symptom with the trigger of the case that had it, to the finding that it turned out to
  /// be.
  std::map<std::string, size_t> explained = {};
  int64_t crashes = 0;
  int64_t hangs = 0;
  Reach reach = {};       ///< For graphs and scouts.
  std::string name = {};  ///< Tells it from the others of its run.
  Trail trail = {};
};

/// Whether a mismatch of one op is the error of `known`, under all of its trigger. That is one
/// fault, though minimising may not get there: without a trait, the other draws come out
/// differently.
bool repeats_error(const Mismatch& mismatch, const std::vector<std::string>& trigger,
                   const Finding& known);

/// Adds the unit's rows, findings and incidents to a report, which is then to be consolidated.
/// A finding that repeats the error of a later one is counted there. A scout adds nothing.
void enter_in(Report& report, const UnitResults& results);

}  // namespace opconform
