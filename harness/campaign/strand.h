#pragma once

#include <set>

#include "harness/campaign/workload.h"

namespace opconform {

/// One source of cases under one executor, in `run --all`, with the order of its units.
/// No two threads may call it at once, but a unit that was taken is its taker's alone.
class Strand {
 public:
  /// `options` name the executor and the source.
  Strand(const Target& target, const std::vector<const OpSpec*>& ops, Options options,
         Studies& studies);

  Workload& workload() { return workload_; }
  const std::string& executor() const { return options_.executors[0]; }
  bool is_of_ops() const { return !options_.programs && !options_.graphs; }
  std::string_view source() const {
    return options_.graphs ? "graphs" : options_.programs ? "programs" : "single ops";
  }

  /// Lines the units up, once the journal has restored them.
  void open();
  /// Ends every unit with this note.
  void give_up(const std::string& note);

  bool has_work() const { return !waiting_.empty(); }

  /// The units that have had the least time for their promise: as many as can share a pack, or one.
  std::vector<Unit*> take();
  /// The unit for a finding on this op, unless there is none or it is taken.
  Unit* take_for(const std::string& op);
  bool has_unit_for(const std::string& op) const { return !is_of_ops() || by_op_.contains(op); }
  void give_back(Unit& unit);

  using Leads = std::map<int64_t, int>;
  /// Tells it all that the scout has seen of an op.
  void set_leads(const Unit& scout);
  /// The scout's unit for the op of one of its own, and a copy of its leads; or null.
  std::pair<const Unit*, Leads> leads_for(const Unit& unit) const;

 private:
  void line_up(Unit& unit);

  Options options_;
  Workload workload_;
  std::set<std::pair<double, Unit*>> waiting_;
  std::map<Unit*, double> places_;  ///< Of those that are not taken, finished or not.
  std::map<std::string, Unit*> by_op_;
  std::map<const Unit*, std::pair<const Unit*, Leads>> leads_;
  size_t turns_ = 0;
};

}  // namespace opconform
