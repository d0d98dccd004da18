#include "reports/words/wording.h"

#include <algorithm>
#include <array>
#include <map>
#include <sstream>

#include "core/results/blame.h"
#include "core/util/files.h"
#include "core/util/home.h"
#include "core/util/text.h"
#include "reports/words/trigger_detail.h"

namespace opconform {
namespace {

struct TriggerRow {
  Rarity rarity;
  std::string phrase;
};

const std::map<std::string, TriggerRow>& known_triggers() {
  static const auto rows = [] {
    std::map<std::string, TriggerRow> read;
    std::istringstream lines(read_file(home() / "reports/words/triggers.txt"));
    for (std::string name, rarity, phrase;
         std::getline(lines >> name >> rarity >> std::ws, phrase);)
      read[name] = {rarity == "usual"     ? Rarity::Usual
                    : rarity == "unusual" ? Rarity::Unusual
                                          : Rarity::Exotic,
                    phrase};
    return read;
  }();
  return rows;
}

std::string trigger_phrase(const std::string& trigger) {
  if (const auto found = known_triggers().find(trigger); found != known_triggers().end())
    return found->second.phrase;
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

std::string against_plain_copies(const Mismatch& mismatch) {
  if (mismatch.is_about_values()) return "computes otherwise than on contiguous copies";
  if (mismatch.kind == Kind::SpuriousError)
    return "raises on a call that it accepts on contiguous copies";
  if (mismatch.kind == Kind::MissingError)
    return "accepts a call that it rejects on contiguous copies";
  return "gives another " + std::string(kind_name(mismatch.kind)) + " than on contiguous copies";
}

/// "" where it is the subject that is wrong.
std::string verdict_on_values(const Finding& finding, const std::string& where) {
  const std::string& executor = finding.witness.executor;
  const Mismatch& mismatch = finding.mismatch;
  const std::string things = mismatch.kind == Kind::Gradient ? "gradients" : "values";
  const Side wrong = wrong_side(finding);
  if (wrong == Side::Subject || (wrong == Side::Neither && is_eagers_fault(finding))) return "";
  if (wrong == Side::Neither)
    return executor + where + "and eager give other " + things +
           ", and either may be the wrong one";
  // On a device, the reference of the executor `eager` is the CPU.
  const std::string eager = executor == kEager ? "eager on the CPU " : kEager + where;

  const std::string unlike =
      find_executor(executor).checks.plain_reference
          ? "on contiguous copies alone"
          : "where " + (executor == kEager ? finding.witness.device : executor) + " does not";
  const auto decisive = std::ranges::find(mismatch.votes, Side::Subject, &Vote::agrees_with);
  const Voter voter = decisive != mismatch.votes.end() ? decisive->voter : Voter::Float64;
  if (voter != Voter::Float64)
    return eager + "computes otherwise than " +
           (voter == Voter::WithoutOut ? "without out=, " : "on contiguous copies, ") + unlike;
  return eager + "strays from its own float64 result, " + unlike;
}

std::string vote_text(const Vote& vote, const std::string& subject) {
  const std::string way = vote.voter == Voter::PlainLayouts ? "On contiguous copies"
                          : vote.voter == Voter::Float64    ? "In float64"
                                                            : "Without out=";
  return way + ", eager " +
         (vote.agrees_with == Side::Neither   ? "agrees with neither"
          : vote.agrees_with == Side::Subject ? "agrees with " + subject
                                              : "agrees with itself") +
         ": it " + vote.values + ".";
}

}  // namespace

Rarity rarity_of(const std::string& trigger) {
  if (const auto found = known_triggers().find(trigger); found != known_triggers().end())
    return found->second.rarity;
  return trigger.starts_with("invalid:") ? Rarity::Unusual : Rarity::Usual;
}

std::string what_is_wrong(const Finding& found) {
  const Finding finding = as_met(found);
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
  const ExecutorInfo& executor = find_executor(witness.executor);
  const std::string op = witness.program.calls_only_aten() ? kEager : "the op";
  if (mismatch.aspect == Aspect::ZeroSign) {
    return executor.checks.plain_reference
               ? op + where + "gives a zero of the other sign than on contiguous copies"
               : says("gives a zero of the other sign than eager");
  }
  if (mismatch.aspect == Aspect::Undeclared) {
    return "the op" + where +
           (mismatch.kind == Kind::Mutation ? "writes an argument" : "returns an alias") +
           " that its schema does not declare" + given;
  }
  if (mismatch.aspect == Aspect::Unwritten)
    return "the op" + where +
           "returns memory that it never wrote, or read from outside its inputs" + given;
  if (mismatch.is_about_values() && !mismatch.is_eagers_alone() &&
      !executor.checks.subject_is_truth) {
    if (std::string verdict = verdict_on_values(finding, where); !verdict.empty())
      return verdict + given;
  }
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

  if (mismatch.aspect == Aspect::MissingKernel && witness.program.rules.claimed)
    return says("has no kernel for a call that its backend claims" + given);
  if (mismatch.aspect == Aspect::OutOfMemory) return says("runs out of memory" + given);
  if (mismatch.aspect == Aspect::Distribution && !executor.checks.plain_reference)
    return says("draws from another distribution than eager" + given);
  // The executor is right to refuse then, and it is eager that lacks a check.
  if (mismatch.kind == Kind::SpuriousError && witness.program.rules.invalid && !conditions.empty())
    return says("refuses an invalid call that eager lets through" + given);
  std::string phrase(kKinds.at(row_of(kKinds, mismatch.kind)).phrase);
  if (executor.checks.plain_reference) return op + where + against_plain_copies(mismatch) + given;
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
  std::string part = finding.cured_by;
  if (const size_t colon = part.find(':'); colon != std::string::npos) part[colon] = ' ';
  return "It first shows in " + finding.stage +
         (part.empty() ? "" : ", and is gone without the " + part) + ".";
}

std::pair<std::string, std::string> side_names(const Finding& finding) {
  const Witness& witness = finding.witness;
  const ExecutorInfo& executor = find_executor(witness.executor);
  const std::string there = witness.device == "cpu" ? "" : " on " + witness.device;
  if (finding.mismatch.aspect == Aspect::Undeclared) return {"its schema", "the op"};
  if (executor.checks.plain_reference)
    return {executor.reference, "eager" + there + " as laid out"};
  return {witness.executor == kEager && !there.empty() ? "eager on cpu" : kEager + there,
          witness.executor + there};
}

std::vector<std::string> who_is_wrong(const Finding& finding) {
  const Mismatch& mismatch = finding.mismatch;
  const Checks& checks = find_executor(finding.witness.executor).checks;
  if (mismatch.excerpt == Excerpt{} || mismatch.place.in == Place::In::Storage ||
      checks.subject_is_truth)
    return {};
  if (checks.plain_reference)
    return {"Both sides are eager on the same values, so eager is wrong on one of them."};
  const std::string subject = side_names(finding).second;
  std::vector<std::string> sentences;
  for (const Vote& vote : mismatch.votes) sentences.push_back(vote_text(vote, subject));
  const Side wrong = wrong_side(finding);
  sentences.push_back(wrong == Side::Reference ? "So it is eager that is wrong."
                      : wrong == Side::Neither ? "That does not decide which side is wrong."
                      : sentences.empty()
                          ? "No other run could vote, so eager is taken to be right."
                          : "So it is " + subject + " that is wrong.");
  return sentences;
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
  if (mismatch.is_about_values() && wrong_side(finding) != Side::Subject &&
      !find_executor(finding.witness.executor).checks.plain_reference) {
    row += (wrong_side(finding) == Side::Reference ? ": eager wrong, " : ": eager ok, ") +
           finding.witness.executor + " differs";
    for (const Confirmation& other : finding.confirmations)
      row +=
          ", " + (other.verdict == "undecided"
                      ? outcome_text(other)
                      : other.executor + (other.verdict == "agree" ? " like eager" : " differs"));
    return row;
  }
  row += mismatch.eager_raises() ? ": eager raises" : ": eager ok";
  row += ", " + outcome_text(
                    {finding.witness.executor, "mismatch", std::string(kind_name(mismatch.kind))});
  for (const Confirmation& other : finding.confirmations) row += ", " + outcome_text(other);
  return row;
}

}  // namespace opconform
