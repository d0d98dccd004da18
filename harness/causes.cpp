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

/// An error that has to say which op it is about comes from code that ops share, such as a
/// fallback. This is its signature without the op, or "" for any other error.
std::string shared_error(const Finding& finding) {
  Mismatch mismatch = finding.mismatch;
  std::string& message = mismatch.subject;
  const size_t name = message.find(finding.op().substr(0, finding.op().find("::") + 2));
  if (mismatch.kind != Kind::SpuriousError || name == std::string::npos) return "";
  const size_t end = std::min(message.find_first_of(" (", name), message.size());
  constexpr size_t kEnough = 60;
  message = message.substr(0, name) + (message[end] == '(' ? "" : message.substr(end, kEnough));
  return signature(mismatch);
}

}  // namespace

std::vector<Cause> group_into_causes(const std::vector<Finding>& findings) {
  std::map<std::string, Cause> by_id;
  for (size_t i = 0; i < findings.size(); ++i) {
    const Finding& finding = findings[i];
    const std::string shared = finding.trigger.empty() ? shared_error(finding) : "";
    const std::string family = shared.empty() && is_particular_to_its_op(finding)
                                   ? OpName::parse(finding.op()).value_or(OpName{}).family()
                                   : "";
    const std::string id = make_id(
        {"cause", family + shared, finding.witness.executor, device_type(finding.witness.device),
         std::string(kind_name(finding.mismatch.kind)), join(finding.trigger, ",")});
    const Cause cause{id, (family.empty() ? "" : family + ": ") + what_is_wrong(finding), {}};
    by_id.try_emplace(id, cause).first->second.findings.push_back(i);
  }
  std::vector<Cause> causes;
  for (auto& [id, cause] : by_id) {
    std::ranges::stable_partition(cause.findings,
                                  [&](size_t index) { return findings[index].reaches_compile(); });
    causes.push_back(std::move(cause));
  }
  std::ranges::stable_sort(causes, {}, [&](const Cause& cause) {
    const Finding& first = findings[cause.findings[0]];
    return std::tuple(!first.reaches_compile(), first.mismatch.kind, -std::ssize(cause.findings),
                      first.trigger.size(), std::string_view(cause.title));
  });
  return causes;
}

}  // namespace opconform
