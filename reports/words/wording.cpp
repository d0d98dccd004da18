#include "reports/words/wording.h"

#include <algorithm>
#include <array>

#include "core/util/files.h"
#include "core/util/home.h"
#include "core/util/text.h"
#include "reports/words/trigger_detail.h"

namespace opconform {
namespace {

std::string trigger_phrase(const std::string& trigger) {
  static const std::string phrases = "\n" + read_file(home() / "reports/words/triggers.txt");
  if (const size_t found = phrases.find("\n" + trigger + " "); found != std::string::npos) {
    const size_t start = found + trigger.size() + 2;
    return phrases.substr(start, phrases.find('\n', start) - start);
  }
  const std::string detail = trigger.substr(trigger.find(':') + 1);
  if (trigger.starts_with("dtype:")) return detail + " tensors";
  if (trigger.starts_with("argument:")) return "another value of '" + detail + "'";
  if (trigger.starts_with("call:")) return "a call of " + detail;
  if (trigger.starts_with("view:")) return detail == "alias" ? "any view" : "a view by " + detail;
  if (!trigger.starts_with("invalid:")) return trigger;
  return "an invalid '" + detail.substr(0, detail.find('.')) + "' (" +
         detail.substr(detail.find('.') + 1) + ")";
}

std::string outcome_text(const Confirmation& outcome) {
  const std::string& detail = outcome.detail;
  if (outcome.verdict == "undecided") return outcome.executor + " undecided (" + detail + ")";
  if (outcome.verdict == "agree" || detail == "missing_error") return outcome.executor + " ok";
  if (outcome.verdict == "both_reject" || detail == "spurious_error")
    return outcome.executor + " raises";
  return outcome.executor + (detail == "crash"  ? " crashes"
                             : detail == "hang" ? " hangs"
                                                : " wrong (" + detail + ")");
}

}  // namespace

std::string what_is_wrong(const Finding& finding) {
  std::vector<std::string> conditions;
  for (const std::string& trigger : without_detail(finding.trigger)) {
    if (trigger != "nan_gradient") conditions.push_back(trigger_phrase(trigger));
  }
  const Witness& witness = finding.witness;
  const Mismatch& mismatch = finding.mismatch;
  const std::string where =
      witness.device == "cpu" ? " " : " on " + device_type(witness.device) + " ";
  const std::string given = conditions.empty() ? "" : ", given " + join(conditions, " and ");
  const auto says = [&](const std::string& what) { return witness.executor + where + what; };
  if (mismatch.aspect == Aspect::ZeroSign) return says("gives a zero of the other sign than eager");
  if (mismatch.aspect == Aspect::Undeclared) {
    return "the op" + where +
           (mismatch.kind == Kind::Mutation ? "writes an argument" : "returns an alias") +
           " that its schema does not declare" + given;
  }
  if (mismatch.aspect == Aspect::Unwritten)
    return "the op" + where +
           "returns memory that it never wrote, or read from outside its inputs" + given;
  if (mismatch.aspect == Aspect::Tie)
    return says("splits the gradient at a tie or kink otherwise than eager");
  if (mismatch.aspect == Aspect::NanGradient)
    return says("gives a NaN gradient where eager gives a number" + given);
  if (mismatch.aspect == Aspect::SameObject)
    return says("returns one tensor for two results" + given);
  if (mismatch.aspect == Aspect::Presence)
    return says("and eager differ in which gradients are None" + given);
  if (mismatch.aspect == Aspect::RequiresGrad)
    return says("and eager differ in what requires grad" + given);
  if (mismatch.kind == Kind::Gradient && mismatch.aspect == Aspect::Precision)
    return says("gives a gradient that is far from its own in float64" + given);
  if (mismatch.kind == Kind::MissingError && mismatch.place.in == Place::In::Gradient)
    return says("gives a wrong gradient where it should raise" + given);
  if (mismatch.blames_eager && !mismatch.is_eagers_alone())
    return kEager + where + "is further from its own float64 result than rounding explains, and " +
           witness.executor + " is not" + given;
  if (mismatch.aspect == Aspect::OutOfMemory) return says("runs out of memory" + given);
  if (mismatch.aspect == Aspect::Distribution)
    return says("draws from another distribution than eager" + given);
  // The executor is right to refuse then, and it is eager that lacks a check.
  if (mismatch.kind == Kind::SpuriousError && witness.program.rules.invalid && !conditions.empty())
    return says("refuses an invalid call that eager lets through" + given);
  std::string phrase(kKinds.at(row_of(kKinds, mismatch.kind)).phrase);
  const ExecutorInfo& executor = find_executor(witness.executor);
  // Both sides are then the op itself.
  if (executor.checks.plain_reference && !witness.program.calls_only_aten() &&
      mismatch.is_about_values())
    return "the op" + where + "computes otherwise than on contiguous copies" + given;
  const bool blames_op =
      executor.checks.subject_is_truth && mismatch.place.in != Place::In::Outcome;
  if (const size_t at = phrase.find('@'); at != std::string::npos)
    phrase.replace(at, 1, blames_op ? "its reference" : executor.reference);
  if (blames_op)
    return "the op" + where +
           (mismatch.kind == Kind::Mutation ? "leaves an input otherwise than its reference"
                                            : phrase) +
           given;

  if (mismatch.place.in == Place::In::Traced) phrase = "traces" + phrase.substr(phrase.find(' '));
  return says(phrase + given);
}

std::string where_it_shows(const Finding& finding) {
  if (finding.stage.empty()) return "";
  const std::string where = finding.where();
  return "It first shows in " + finding.stage +
         (finding.cured_by.empty()
              ? ""
              : ", and is gone without the" + where.substr(finding.stage.size() + 1)) +
         ".";
}

std::string reach_text(const Reach& reach) {
  std::map<std::string, std::pair<int64_t, int64_t>> by_kind;
  for (const auto& [part, has_run] : reach) {
    auto& [reached, all] = by_kind[part.substr(0, part.find(':'))];
    reached += has_run ? 1 : 0;
    ++all;
  }
  std::vector<std::string> shares;
  for (const auto& [kind, counts] : by_kind) {
    shares.push_back(count_of(counts.first, "") + " of " + count_of(counts.second, kind) + " (" +
                     std::to_string(100 * counts.first / counts.second) + "%)");
  }
  return one_line(join(shares, ", "));
}

std::string executor_row(const Finding& finding) {
  const Case& program = finding.witness.program;
  std::array<std::vector<std::string>, 2> dtypes;
  for (int t = 0; t < std::ssize(program.bindings[0].tensors); ++t) {
    auto& names = dtypes.at(program.access(t) == Access::Out ? 1 : 0);
    const std::string name(dtype_name(program.bindings[0].dtype(t)));
    if (std::ranges::count(names, name) == 0) names.push_back(name);
  }
  std::string row = finding.op().substr(
      finding.op().starts_with("aten::") ? std::string_view("aten::").size() : 0);
  if (!dtypes[0].empty()) row += " " + join(dtypes[0], ", ");
  if (!dtypes[1].empty()) row += " -> " + join(dtypes[1], ", ");
  const Mismatch& mismatch = finding.mismatch;
  if (mismatch.is_eagers_alone())
    return row + ": " + outcome_text({kEager, "mismatch", std::string(kind_name(mismatch.kind))});
  row += mismatch.eager_raises() ? ": eager raises" : ": eager ok";
  row += ", " + outcome_text(
                    {finding.witness.executor, "mismatch", std::string(kind_name(mismatch.kind))});
  for (const Confirmation& other : finding.confirmations) row += ", " + outcome_text(other);
  return row;
}

}  // namespace opconform
