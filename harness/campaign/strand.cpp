#include "harness/campaign/strand.h"

#include <algorithm>

#include "core/util/hash.h"
#include "harness/campaign/leads.h"
#include "harness/campaign/promise.h"

namespace opconform {

Strand::Strand(const Target& target, const std::vector<const OpSpec*>& ops, Options options,
               Studies& studies)
    : options_(std::move(options)), workload_(target, ops, options_, studies) {}

void Strand::open() {
  for (Unit& unit : workload_.units()) {
    if (unit.op != nullptr) by_op_.emplace(unit.op->name, &unit);
    line_up(unit);
  }
}

void Strand::give_up(const std::string& note) {
  for (Unit& unit : workload_.units()) unit.results.result.note = note;
}

void Strand::line_up(Unit& unit) {
  double promise = promise_of(unit);
  if (const auto led = leads_.find(&unit); led != leads_.end()) {
    // An op in which the scout has met nothing of the compiler's own is left to eager's kernel.
    const Leads& leads = led->second.second;
    const int urgency = urgency_of(leads, unit.results);
    promise *= leads.empty() ? 0.15 : urgency == kSuspectLead ? 20 : urgency > 0 ? 1.5 : 0.5;
  }
  // A cheap executor soon gives every op a first turn, and a dear one only the most promising. The
  // seed breaks ties, so that short runs meet other ops.
  const auto luck = static_cast<double>(mix(options_.seed, hash_text(unit.results.name)) % 100);
  const double first = (unit.compiles() ? 1 : 0.004) * (0.5 + (luck / 100));
  const double place = places_[&unit] = (unit.results.trail.seconds + first) / promise;
  if (!unit.is_finished()) waiting_.emplace(place, &unit);
}

std::vector<Unit*> Strand::take() {
  // The first turns are short, so that a short run has one for every strand.
  constexpr size_t kMostInAPack = 8;
  const size_t most =
      is_of_ops() && find_executor(executor()).packs
          ? std::min({size_t{1} << std::min<size_t>(turns_++, 3), kMostInAPack,
                      std::max<size_t>(workload_.units().size() / options_.jobs, 1)})
          : 1;
  std::vector<Unit*> units;
  while (units.size() < most && has_work()) {
    units.push_back(waiting_.extract(waiting_.begin()).value().second);
    places_.erase(units.back());
  }
  return units;
}

Unit* Strand::take_for(const std::string& op) {
  const auto place = !is_of_ops()          ? places_.begin()
                     : by_op_.contains(op) ? places_.find(by_op_.at(op))
                                           : places_.end();
  if (place == places_.end()) return nullptr;
  Unit* unit = place->first;
  waiting_.erase({place->second, unit});
  places_.erase(place);
  return unit;
}

void Strand::give_back(Unit& unit) { line_up(unit); }

void Strand::set_leads(const Unit& scout) {
  const auto own = by_op_.find(scout.op->name);
  if (own == by_op_.end() || scout.lane.first != 0 || scout.results.result.counts.cases == 0)
    return;
  leads_[own->second] = {&scout, scout.results.trail.leads};
  if (Unit* unit = take_for(scout.op->name)) line_up(*unit);
}

std::pair<const Unit*, Strand::Leads> Strand::leads_for(const Unit& unit) const {
  const auto found = leads_.find(&unit);
  return found != leads_.end() ? found->second : std::pair<const Unit*, Leads>();
}

}  // namespace opconform
