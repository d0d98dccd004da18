#include "core/results/blame.h"

#include <algorithm>

namespace opconform {
namespace {

bool compares_layouts(const std::string& executor) {
  return find_executor(executor).checks.plain_reference;
}

bool is_about_errors(Kind kind) {
  return kind == Kind::MissingError || kind == Kind::SpuriousError;
}

const Confirmation* confirmation_by(const Finding& finding, bool (*is_wanted)(const std::string&)) {
  const auto found = std::ranges::find_if(finding.confirmations, [&](const Confirmation& other) {
    return is_wanted(other.executor) && other.mismatch &&
           is_the_same_fault(finding, other.executor, *other.mismatch);
  });
  return found != finding.confirmations.end() ? &*found : nullptr;
}

Side by_votes(const Finding& finding) {
  const std::vector<Vote>& votes = finding.mismatch.votes;
  const auto voted = [&](Side side) {
    return std::ranges::count(votes, side, &Vote::agrees_with) > 0;
  };
  // Eager contradicts itself then, and the others have run on those same plain copies.
  if (!votes.empty() && votes[0].voter == Voter::PlainLayouts &&
      votes[0].agrees_with != Side::Reference)
    return votes[0].agrees_with == Side::Subject ? Side::Reference : Side::Neither;
  if (voted(Side::Subject)) return Side::Reference;
  if (voted(Side::Reference) || votes.empty()) return Side::Subject;
  // An executor that only calls eager's kernels has no opinion of its own.
  const bool has_a_second =
      std::ranges::any_of(finding.confirmations, [](const Confirmation& other) {
        return other.verdict == "agree" && computes_on_its_own(other.executor);
      });
  return has_a_second ? Side::Subject : Side::Neither;
}

}  // namespace

Side wrong_side(const Finding& finding) {
  const Mismatch& mismatch = finding.mismatch;
  const ExecutorInfo& executor = find_executor(finding.witness.executor);
  if (mismatch.blames_eager) return Side::Reference;
  if (executor.checks.subject_is_truth && mismatch.place.in != Place::In::Outcome)
    return Side::Reference;
  // It is mostly the unusual layout that a kernel gets wrong, but a fast path for plain ones may
  // be.
  if (executor.checks.plain_reference)
    return mismatch.is_about_values() ? Side::Neither : Side::Subject;
  if (mismatch.is_about_values()) return by_votes(finding);
  const bool lacks_a_check = mismatch.kind == Kind::SpuriousError &&
                             finding.witness.program.rules.invalid && !finding.trigger.empty();
  return lacks_a_check || confirmation_by(finding, &compares_layouts) != nullptr ? Side::Reference
                                                                                 : Side::Subject;
}

bool is_eagers_fault(const Finding& finding) {
  const Checks& checks = find_executor(finding.witness.executor).checks;
  return checks.plain_reference || checks.audits || wrong_side(finding) == Side::Reference;
}

bool is_the_same_fault(const Finding& finding, const std::string& executor, const Mismatch& other) {
  const Kind kind = finding.mismatch.kind;
  if (other.is_eagers_alone() || other.is_slight() != finding.mismatch.is_slight()) return false;
  // Its subject is the finding's reference.
  if (compares_layouts(executor) && is_about_errors(kind))
    return is_about_errors(other.kind) && other.kind != kind;
  if (kind == Kind::SpuriousError) return signature(other) == signature(finding.mismatch);
  if (kind == other.kind || (finding.mismatch.is_about_values() && other.is_about_values()))
    return true;
  // A compiler acts on what a meta kernel says, with any outcome.
  return !find_executor(finding.witness.executor).checks.values &&
         find_executor(executor).checks.dynamo &&
         (kind == Kind::Shape || kind == Kind::DType || kind == Kind::Aliasing) &&
         other.kind != Kind::Stride;
}

Case program_as_found(const Witness& witness) {
  Case program = witness.program;
  if (dynamic_argument(witness.executor, program.rules) == "True")
    program.rules.shapes = Shapes::Dynamic;
  return program;
}

Witness as_called(const Finding& finding) {
  Witness witness = finding.witness;
  if (!witness.lost.empty()) return witness;
  witness.program = program_as_found(witness);
  for (size_t i = 0; i < finding.public_names.size(); ++i) {
    if (!finding.public_names[i].empty())
      witness.program.calls.at(i).python = finding.public_names[i];
  }
  return witness;
}

Finding as_met(const Finding& finding) {
  Finding met = finding;
  met.witness = as_called(finding);
  const ExecutorInfo& own = find_executor(finding.witness.executor);
  const Confirmation* other = nullptr;
  if (wrong_side(finding) == Side::Reference) other = confirmation_by(finding, &compares_layouts);
  if (other == nullptr && !own.checks.dynamo && !own.built_on.empty()) {
    other = confirmation_by(
        finding, [](const std::string& name) { return find_executor(name).checks.dynamo; });
    if (other == nullptr && own.called.empty())
      other = confirmation_by(
          finding, [](const std::string& name) { return !find_executor(name).called.empty(); });
  }
  if (other == nullptr || !other->mismatch || !finding.witness.lost.empty()) return met;
  met.witness.executor = other->executor;
  met.mismatch = *other->mismatch;
  adapt(met.witness.program, other->executor);
  return met;
}

const SharedCheck* skipped_check(const Finding& finding) {
  if (finding.mismatch.kind != Kind::MissingError || !finding.mismatch.eager_raises() ||
      is_eagers_fault(finding))
    return nullptr;
  const auto found = std::ranges::find_if(facts().shared_checks, [&](const SharedCheck& check) {
    return matches(check.errors, "", finding.mismatch.reference) ||
           std::ranges::count(finding.trigger, check.trigger) > 0;
  });
  return found != facts().shared_checks.end() ? &*found : nullptr;
}

}  // namespace opconform
