#include "reports/expectations/expectation.h"

#include <algorithm>
#include <map>

#include "core/util/text.h"
#include "reports/json/case_line.h"

namespace opconform {

StoredCase stored_case(const Witness& witness) {
  const std::string line = case_line(witness);
  return {witness, line, make_id({line})};
}

bool Expectation::applies_to(const RunInfo& run) const {
  const auto version = TorchVersion::parse(run.torch);
  const auto has_version = [&](const VersionRange& range) {
    return version && range.contains(*version);
  };
  return (run.all || programs == run.has_programs()) &&
         (torch.empty() || std::ranges::any_of(torch, has_version)) &&
         (devices.empty() || std::ranges::count(devices, device_type(run.device)) > 0);
}

bool Expectation::has_op(const std::string& op) const {
  return std::ranges::any_of(ops, [&](const std::string& name) { return op_matches(name, op); });
}

bool Expectation::has_executor(const std::string& executor) const {
  return executors.empty() || std::ranges::any_of(executors, [&](const std::string& pattern) {
           return is_glob(pattern) ? glob_matches(pattern, executor) : pattern == executor;
         });
}

bool Expectation::has_kind(Kind kind) const {
  return kinds.empty() || std::ranges::count(kinds, kind) > 0;
}

bool Expectation::matches(const Finding& finding) const {
  const auto is_in_finding = [&](const std::string& name) {
    return std::ranges::count(finding.trigger, name) > 0;
  };
  const bool has_trigger =
      !trigger ||
      (trigger->empty() ? finding.trigger.empty() : std::ranges::all_of(*trigger, is_in_finding));
  return !skip && has_kind(finding.mismatch.kind) && has_trigger &&
         has_executor(finding.witness.executor) && has_op(finding.op());
}

std::string normal_op(std::string pattern) {
  constexpr std::string_view kOps = "torch.ops.";
  constexpr std::string_view kDefault = ".default";
  const bool has_space = pattern.starts_with(kOps) || pattern.starts_with("aten.");
  if (pattern.starts_with(kOps)) pattern.erase(0, kOps.size());
  if (pattern.ends_with(kDefault)) pattern.resize(pattern.size() - kDefault.size());
  if (contains(pattern, "::") || pattern.starts_with('*')) return pattern;
  const size_t dot = pattern.find('.');
  return has_space && dot != std::string::npos ? pattern.replace(dot, 1, "::") : "aten::" + pattern;
}

bool is_glob(std::string_view pattern) {
  return pattern.find_first_of("*?[") != std::string_view::npos;
}

bool op_matches(const std::string& pattern, const std::string& op) {
  if (!is_glob(pattern)) return pattern == op;
  // As for --op, `aten::abs.*` has the default overload too.
  return glob_matches(pattern, op) ||
         (!contains(op, ".") && glob_matches(pattern, op + ".default"));
}

std::vector<std::optional<size_t>> best_matches(const std::vector<Expectation>& entries,
                                                const Report& report) {
  std::multimap<std::string, size_t> by_op;
  for (size_t i = 0; i < report.findings.size(); ++i) by_op.emplace(report.findings[i].op(), i);
  const auto rank = [&](size_t index) {
    const auto& trigger = entries[index].trigger;
    return trigger ? 1 + trigger->size() : 0;
  };
  std::vector<std::optional<size_t>> best(report.findings.size());
  for (size_t index = 0; index < entries.size(); ++index) {
    const Expectation& entry = entries[index];
    if (!entry.applies_to(report.run)) continue;
    for (const std::string& op : entry.ops) {
      const auto [first, last] =
          is_glob(op) ? std::pair(by_op.begin(), by_op.end()) : by_op.equal_range(op);
      for (auto candidate = first; candidate != last; ++candidate) {
        auto& match = best[candidate->second];
        if ((!match || rank(index) > rank(*match)) &&
            entry.matches(report.findings[candidate->second]))
          match = index;
      }
    }
  }
  return best;
}

}  // namespace opconform
