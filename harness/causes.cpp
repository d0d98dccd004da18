#include "harness/causes.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "core/schema.h"
#include "core/text.h"
#include "reports/wording.h"

namespace opconform {
namespace {

bool is_particular_to_its_op(const Finding& finding) {
  const Kind kind = finding.mismatch.kind;
  return finding.trigger.empty() || kind == Kind::Value || kind == Kind::Tangent ||
         kind == Kind::Crash || kind == Kind::Hang ||
         std::ranges::any_of(finding.trigger,
                             [](const std::string& name) { return name.starts_with("invalid:"); });
}

}  // namespace

std::vector<Cause> group_into_causes(const std::vector<Finding>& findings) {
  std::map<std::string, Cause> by_id;
  for (size_t i = 0; i < findings.size(); ++i) {
    const Finding& finding = findings[i];
    const std::string family = is_particular_to_its_op(finding)
                                   ? OpName::parse(finding.op()).value_or(OpName{}).family()
                                   : "";
    const std::string id =
        make_id({"cause", family, finding.witness.executor, device_type(finding.witness.device),
                 std::string(kind_name(finding.mismatch.kind)), join(finding.trigger, ",")});
    const Cause cause{id, (family.empty() ? "" : family + ": ") + what_is_wrong(finding), {}};
    by_id.try_emplace(id, cause).first->second.findings.push_back(i);
  }
  std::vector<Cause> causes;
  for (auto& [id, cause] : by_id) causes.push_back(std::move(cause));
  std::ranges::stable_sort(causes, {}, [&](const Cause& cause) {
    const Finding& first = findings[cause.findings[0]];
    return std::tuple(first.mismatch.kind, -std::ssize(cause.findings), first.trigger.size(),
                      std::string_view(cause.title));
  });
  return causes;
}

}  // namespace opconform
