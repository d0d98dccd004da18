#include "harness/triage/simplest_programs.h"

#include <algorithm>
#include <tuple>

#include "core/case/schema.h"
#include "generators/programs/step_forms.h"

namespace opconform {
namespace {

std::vector<std::string> views_of(const Finding& finding) {
  std::vector<std::string> views;
  std::ranges::copy_if(finding.trigger, std::back_inserter(views), [](const std::string& name) {
    return name.starts_with("view:") || name.starts_with("call:");
  });
  return views;
}

bool covers(const Finding& simpler, const Finding& finding) {
  std::vector<std::string> needs = simpler.trigger;
  // Where any view goes wrong, each kind of view has an error message of its own.
  const bool by_any_view = needs.size() > 1 &&
                           views_of(finding).size() >= views_of(simpler).size() &&
                           std::erase(needs, kAnyView) > 0;
  const bool has_its_trigger = std::ranges::all_of(needs, [&](const std::string& name) {
    return std::ranges::count(finding.trigger, name) > 0;
  });
  const bool has_its_write = write_of(simpler).empty() || write_of(simpler) == write_of(finding);
  const bool is_telling = !views_of(simpler).empty() || simpler.trigger == finding.trigger;
  return has_its_trigger && has_its_write && is_telling &&
         (by_any_view ||
          program_signature(simpler.mismatch) == program_signature(finding.mismatch));
}

std::string key_of(const Finding& finding) {
  const Kind kind = finding.mismatch.kind == Kind::Mutation ? Kind::Value : finding.mismatch.kind;
  return layer_of(finding) + " " + std::string(kind_name(kind));
}

}  // namespace

std::string layer_of(const Finding& finding) {
  return (!finding.site.layer.empty() ? finding.site.layer
          : !finding.stage.empty()    ? finding.stage
                                      : finding.witness.executor) +
         " " + device_type(finding.witness.device);
}

std::string write_of(const Finding& finding) {
  const auto& calls = finding.witness.program.calls;
  const auto write = std::ranges::find_if(calls.rbegin(), calls.rend(), [](const Call& call) {
    return call.writes() && !call.is_view;
  });
  return write == calls.rend() || write->op == kPlainWrite ? "" : op_family(write->op);
}

SimplestPrograms::SimplestPrograms(const std::vector<Finding>& findings) {
  for (const Finding& finding : findings) {
    if (is_program(finding)) alike_[key_of(finding)].push_back(&finding);
  }
  for (auto& [key, group] : alike_) {
    std::ranges::sort(group, {}, [](const Finding* finding) {
      return std::tuple(
          finding->trigger.size(), std::ranges::count(finding->trigger, kAnyView) == 0,
          !write_of(*finding).empty(), finding->witness.program.calls.size(), finding->id());
    });
  }
}

const Finding* SimplestPrograms::for_program(const Finding* finding) const {
  for (const Finding* other : alike_.at(key_of(*finding))) {
    if (other == finding) break;
    if (covers(*other, *finding)) return for_program(other);
  }
  return finding;
}

}  // namespace opconform
