#include "harness/triage/locate.h"

#include <algorithm>
#include <map>
#include <utility>

#include "harness/triage/confirm.h"

namespace opconform {
namespace {

using PartNames = std::vector<std::string>;

class Locator {
 public:
  Locator(const Finding& finding, Runner& runner, const std::function<bool()>& has_time)
      : finding_(finding),
        program_(program_as_found(finding.witness)),
        runner_(runner),
        has_time_(has_time) {}

  Trial run(const std::string& executor, PartNames without = {}) const {
    return runner_.run(
        {.executor = executor, .drafts = {{program_}}, .tuning = {true, std::move(without)}})[0];
  }

  bool shows(const Trial& trial, const std::string& executor) const {
    const auto mismatch = mismatch_of(trial, executor, finding_.witness.device);
    return mismatch && program_signature(*mismatch) == program_signature(finding_.mismatch);
  }

  /// The parts come with those of one kind together, the most telling first.
  std::string cure_among(const PartNames& parts) {
    const auto kind_of = [](const std::string& part) { return part.substr(0, part.find(':')); };
    for (auto first = parts.begin(); first != parts.end() && has_time_();) {
      const auto end = std::find_if(first, parts.end(), [&](const std::string& part) {
        return kind_of(part) != kind_of(*first);
      });
      const PartNames kind(std::exchange(first, end), end);
      if (!cures(kind)) continue;
      if (std::string cure = one_of(kind); !cure.empty()) return cure;
    }
    return "";
  }

  std::map<std::string, Source> sources;  ///< Of the parts that were switched off alone.

 private:
  /// Another fault is no cure, unless it is a mere stride.
  bool cures(const PartNames& parts) {
    if (!has_time_()) return false;
    const Trial trial = run(finding_.witness.executor, parts);
    const auto* judgement = std::get_if<Judgement>(&trial.result);
    if (judgement == nullptr || shows(trial, finding_.witness.executor)) return false;
    if (parts.size() == 1) sources[parts[0]] = judgement->source;
    const auto* other = std::get_if<Mismatch>(&judgement->verdict);
    return other != nullptr
               ? other->kind == Kind::Stride
               : judgement->both_returned || std::holds_alternative<BothReject>(judgement->verdict);
  }

  /// Of parts that cure it together, one that does so alone; or "".
  std::string one_of(const PartNames& parts) {
    if (parts.size() == 1) return parts[0];
    const auto middle = parts.begin() + (std::ssize(parts) / 2);
    // Where several would do, that of the op which the finding is filed under says most.
    const auto own = std::ranges::find_if(
        parts, [&](const std::string& part) { return part.ends_with(":" + finding_.op()); });
    if (own != parts.end() && cures({*own})) return *own;
    for (const PartNames& half :
         {PartNames(parts.begin(), middle), PartNames(middle, parts.end())}) {
      if (cures(half)) return one_of(half);
    }
    return "";
  }

  const Finding& finding_;
  Case program_;
  Runner& runner_;
  const std::function<bool()>& has_time_;
};

}  // namespace

void locate(Finding& finding, Runner& runner, const std::function<bool()>& has_time) {
  const std::string& executor = finding.witness.executor;
  const std::vector<Stage>& stages = find_executor(executor).stages;
  if (stages.empty() || is_eagers_fault(finding) || finding.mismatch.kind == Kind::Hang) return;
  Locator locator(finding, runner, has_time);
  const std::string backend = argument_of(executor);
  const auto first = std::ranges::find_if(stages, [&](const Stage& stage) {
    return (stage.of.empty() || std::ranges::count(stage.of, backend) > 0) &&
           (argument_of(stage.executor) == backend ||
            locator.shows(locator.run(stage.executor), stage.executor));
  });
  finding.stage = first != stages.end() ? first->name : "the backend " + backend;
  // A fallback for any of the ops would cure these, though no lowering is at fault.
  const Aspect aspect = finding.mismatch.aspect;
  const bool is_general = aspect == Aspect::UnsupportedDType || aspect == Aspect::SameObject ||
                          finding.trigger == std::vector<std::string>{"neg"};
  if (first == stages.end() || first->of.empty() || is_general || !has_time()) return;
  const Trial watched = locator.run(executor);
  if (const auto* judgement = std::get_if<Judgement>(&watched.result);
      judgement != nullptr && locator.shows(watched, executor))
    finding.cured_by = locator.cure_among(judgement->parts);
  const Source& source = locator.sources[finding.cured_by];
  finding.site = {.file = source.file, .line = source.line};
}

}  // namespace opconform
