#include "core/results/report.h"

#include <algorithm>
#include <array>

#include "core/case/claims.h"
#include "core/util/hash.h"
#include "core/util/text.h"

namespace opconform {

namespace {

Cell cell_of(const Verdict& verdict, const Mark& mark) {
  const auto* open = std::get_if<Undecided>(&verdict);
  const auto* mismatch = std::get_if<Mismatch>(&verdict);
  if (open != nullptr ? is_missing_support(open->reason)
                      : mismatch != nullptr && mismatch->aspect == Aspect::MissingKernel)
    return {.missing = mark.is_typical || mismatch != nullptr ? 1 : 0};
  if (mismatch != nullptr)
    return mismatch->blames_eager ? Cell{} : Cell{.wrong = 1, .ulps = mark.ulps};
  const bool passes =
      std::holds_alternative<Agree>(verdict) || (open != nullptr && open->reason == "rounding");
  return passes ? Cell{.passes = 1, .ulps = mark.is_typical ? mark.ulps : 0} : Cell{};
}

}  // namespace

Cell& Cell::operator+=(const Cell& other) {
  passes += other.passes;
  wrong += other.wrong;
  missing += other.missing;
  ulps = std::max(ulps, other.ulps);
  return *this;
}

void Counts::add(const Judgement& judgement, bool meant_valid, const std::set<std::string>& calls) {
  if (std::holds_alternative<Agree>(judgement.verdict) ||
      std::holds_alternative<Mismatch>(judgement.verdict)) {
    for (const std::string& op : calls) ++tested_calls[op];
  }
  ++cases;
  if (judgement.mark && judgement.reference_ok) {
    const Cell cell = cell_of(judgement.verdict, *judgement.mark);
    if (cell.passes + cell.wrong + cell.missing > 0) by_dtype[judgement.mark->dtype] += cell;
  }
  if (judgement.reference_ok) ++reference_ok;
  if (judgement.served > 0) ++served[judgement.served];
  if (judgement.differentiated) ++differentiated;
  if (!judgement.why_undifferentiated.empty())
    ++undifferentiated_reasons[judgement.why_undifferentiated];
  if (meant_valid) ++valid;
  if (meant_valid && judgement.reference_ok) ++valid_accepted;
  std::visit(Overloaded{[&](Agree) { ++agree; }, [&](BothReject) { ++both_reject; },
                        [&](const Mismatch&) { ++mismatch; },
                        [&](const Undecided& verdict) {
                          ++undecided;
                          ++undecided_reasons[verdict.reason];
                        }},
             judgement.verdict);
}

void Counts::add_example(const Judgement& judgement, bool is_cut) {
  static constexpr std::array kVerdicts{"agree", "both_reject", "mismatch", "undecided"};
  // To someone who asks whether a call works, a result within rounding does.
  const bool is_rounding = judgement.verdict == Verdict(Undecided{"rounding"});
  ++examples[kVerdicts.at(is_rounding ? 0 : judgement.verdict.index())];
  if (is_cut) ++examples["cut"];
  if (const auto* open = std::get_if<Undecided>(&judgement.verdict)) {
    if (open->reason == kNotClaimed) ++examples[kNotClaimed];
    if (is_missing_support(open->reason)) ++examples["missing"];
  }
}

Counts& Counts::operator+=(const Counts& other) {
  for (const auto& [count, name] : kCounts) this->*count += other.*count;
  for (const auto& [reason, count] : other.undecided_reasons) undecided_reasons[reason] += count;
  differentiated += other.differentiated;
  for (const auto& [dtype, cell] : other.by_dtype) by_dtype[dtype] += cell;
  for (const auto& [reason, count] : other.undifferentiated_reasons)
    undifferentiated_reasons[reason] += count;
  for (const auto& [bindings, count] : other.served) served[bindings] += count;
  for (const auto& [verdict, count] : other.examples) examples[verdict] += count;
  for (const auto& [op, count] : other.tested_calls) tested_calls[op] += count;
  return *this;
}

bool Finding::reaches_compile() const {
  return find_executor(witness.executor).checks.dynamo ||
         std::ranges::any_of(confirmations, [](const Confirmation& other) {
           return other.verdict == "mismatch" && find_executor(other.executor).checks.dynamo;
         });
}

std::string Finding::where() const {
  const size_t colon = cured_by.find(':');
  std::vector<std::string> parts{
      site.layer.empty() ? stage : "", site.what,
      cured_by.empty() ? "" : cured_by.substr(0, colon) + " " + cured_by.substr(colon + 1)};
  std::erase(parts, "");
  return join(parts, ", ") +
         (site.file.empty() ? "" : " (" + site.file + ":" + std::to_string(site.line) + ")");
}

void add_reach(Reach& whole, const Reach& more) {
  for (const auto& [part, has_run] : more) whole[part] |= has_run;
}

std::string Finding::id() const {
  return make_id({op(), witness.executor, device_type(witness.device),
                  std::string(kind_name(mismatch.kind)), join(trigger, ",")});
}

std::string Incident::id() const {
  return make_id({witness.program.op(), in_reference ? "reference" : witness.executor,
                  device_type(witness.device),
                  std::string(kFaults.at(row_of(kFaults, fault)).in_id), join(trigger, ",")});
}

ExpectationResult::State ExpectationResult::state() const {
  const auto replays_that = [&](Replay::Outcome outcome) {
    return std::ranges::count(replays, outcome, &Replay::outcome);
  };
  if (skipped > 0) return State::Skipped;
  if (!findings.empty() || replays_that(Replay::Outcome::Fails) > 0) return State::Known;
  if (!covered) return State::NotCovered;
  return !replays.empty() && replays_that(Replay::Outcome::Undecided) == 0 ? State::Fixed
                                                                           : State::NotReplayed;
}

Counts Report::totals() const {
  Counts sum;
  for (const OpResult& op : ops) sum += op.counts;
  return sum;
}

std::vector<std::string> Report::untested() const {
  if (run.shard.count > 1) return {};
  std::set<std::string> settled;
  for (const OpResult& row : ops) {
    if (row.counts.tested()) settled.insert(row.op);
    for (const auto& [op, programs] : row.counts.tested_calls) settled.insert(op);
  }
  for (const OpResult& row : skipped) {
    if (!row.executor.empty()) settled.insert(row.op);
  }
  // That its plain call kills eager is all that there is to say of an op.
  for (const Finding& finding : findings) {
    if (finding.trigger.empty()) settled.insert(finding.op());
  }
  std::set<std::string> left;
  for (const std::vector<std::string>& group : run.required) {
    if (std::ranges::none_of(group, [&](const std::string& op) { return settled.contains(op); }))
      left.insert(group.begin(), group.end());
  }
  return {left.begin(), left.end()};
}

bool Report::is_new(const Cause& cause) const {
  return std::ranges::any_of(cause.findings, [&](size_t i) { return !findings[i].expected; });
}

std::string device_type(const std::string& device) { return device.substr(0, device.find(':')); }

std::string make_id(const std::vector<std::string>& parts) {
  constexpr int kDigits = 12;
  return hex(mix(hash_text(join(parts, "\n")), 0), kDigits);
}

}  // namespace opconform
