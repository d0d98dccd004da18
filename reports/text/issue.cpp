#include "reports/text/issue.h"

#include <algorithm>
#include <sstream>

#include "core/results/blame.h"
#include "core/util/text.h"
#include "reports/words/wording.h"

namespace opconform {
namespace {

using Blocks = std::vector<std::string>;

/// More backticks than `text` has in a row.
std::string backticks_for(const std::string& text, size_t at_least) {
  std::string ticks(at_least, '`');
  while (contains(text, ticks)) ticks += '`';
  return ticks;
}

std::string fenced(const std::string& language, const std::string& text) {
  const std::string fence = backticks_for(text, 3);
  return fence + language + "\n" + text + (text.ends_with('\n') ? "" : "\n") + fence;
}

std::string code_span(const std::string& text) {
  const std::string line = one_line(text);
  if (line.find_first_not_of(' ') == std::string::npos) return "";
  const std::string ticks = backticks_for(line, 1);
  return ticks.size() > 1 ? ticks + " " + line + " " + ticks : ticks + line + ticks;
}

/// Words with signs that mean something to Markdown or GitHub become code spans.
std::string prose(const std::string& text) {
  std::istringstream stream(text);
  Blocks words;
  for (std::string word; stream >> word;) {
    const bool is_plain = std::ranges::all_of(word, [](unsigned char c) {
      return std::isalnum(c) != 0 || contains("'(),.=-", std::string(1, static_cast<char>(c)));
    });
    words.push_back(is_plain ? word : code_span(word));
  }
  return join(words, " ");
}

/// How the values were compared, and the baseline that the template asks for.
Blocks about_values(const Finding& found, const Finding& met) {
  const Mismatch& mismatch = met.mismatch;
  if (!mismatch.is_about_values() && mismatch.kind != Kind::Tangent)
    return {"No tolerance or float64 baseline applies, since it is not values that differ."};
  Blocks blocks;
  if (const Blocks verdict = who_is_wrong(met); !verdict.empty())
    blocks.push_back(fenced("text", join(verdict, "\n")));
  // Where eager is shown against itself, it is the finding as it was found that has the baseline.
  const std::vector<Vote>& votes = find_executor(met.witness.executor).checks.plain_reference
                                       ? found.mismatch.votes
                                       : mismatch.votes;
  const auto baseline = std::ranges::find(votes, Voter::Float64, &Vote::voter);
  const bool is_by_differences = mismatch.aspect == Aspect::Differences;
  blocks.push_back(baseline != votes.end()
                       ? "The float64 baseline is " +
                             code_span(baseline->values.substr(baseline->values.find(' ') + 1)) +
                             "."
                   : is_by_differences || mismatch.aspect == Aspect::Precision
                       ? "The reference is itself a float64 baseline."
                       : "There is no separate float64 baseline: the inputs are float64 or "
                         "integers already, or eager has no such run to compare.");
  if (mismatch.kind == Kind::Gradient || mismatch.kind == Kind::Tangent) {
    blocks.back() += " The tolerance is looser than the default of `torch.testing.assert_close`.";
  } else if (met.witness.program.rules.tolerance || met.witness.program.rules.reduced_precision) {
    blocks.back() += " The tolerance is the one that the backend states, or that TF32 needs.";
  } else {
    blocks.back() += mismatch.tolerance == Tolerance{}
                         ? " The values must be equal."
                         : " The tolerance is the default of `torch.testing.assert_close`.";
  }
  if (met.witness.program.rules.random)
    blocks.back() +=
        " Both sides start from one seed, and only a difference that other random numbers do not "
        "explain counts.";
  const auto& rules = met.witness.program.rules.results;
  if (std::ranges::count(rules, Determined::UnlessTied) +
          std::ranges::count(rules, Determined::Permutation) >
      0)
    blocks.back() += " Any index of a tied element is accepted.";
  return blocks;
}

std::string whole(const std::string& title, Blocks description, const std::string& log,
                  const Witness& witness, const std::string& id, const RunInfo& run,
                  const std::string& repro) {
  Blocks blocks{"# " + title, "### 🐛 Describe the bug"};
  if (!repro.empty()) blocks.push_back(fenced("python", repro));
  std::ranges::move(description, std::back_inserter(blocks));
  Blocks versions{"PyTorch version: " + run.torch};
  std::ranges::copy(run.environment, std::back_inserter(versions));
  if (witness.device != "cpu")
    versions.push_back("Device: " + witness.device + "; " + join(run.device_description, "; "));
  versions.push_back("Found by the fuzzer opconform " + run.version + ", as " + id);
  blocks.insert(blocks.end(), {"### Error logs", fenced("text", log), "### Versions",
                               fenced("text", join(versions, "\n"))});
  return join(blocks, "\n\n") + "\n";
}

}  // namespace

std::string issue_text(const Finding& found, const RunInfo& run, const std::string& repro) {
  const Finding met = as_met(found);
  const Mismatch& mismatch = met.mismatch;
  const auto [reference, subject] = side_names(met);
  Blocks blocks = about_values(found, met);
  if (const std::string where = found.where(); !where.empty())
    blocks.push_back("Where to look: " + code_span(where));
  if (!found.stage.empty()) blocks.push_back(prose(where_it_shows(found)));
  if (!found.confirmations.empty())
    blocks.insert(blocks.end(),
                  {"The same case under other executors:", fenced("text", executor_row(found))});
  if (met.witness.program.bindings.size() > 1)
    blocks.push_back("It shows on call " + std::to_string(mismatch.binding + 1) +
                     " of one compiled function.");
  std::string log =
      reference + ": " + mismatch.reference + "\n" + subject + ": " + mismatch.subject;
  for (const std::string& warning : mismatch.warnings) log += "\n" + warning;
  const std::string& called = find_executor(met.witness.executor).called;
  const auto named = std::ranges::find(met.witness.program.calls, met.op(), &Call::op);
  return whole((called.empty() ? "" : called + ", ") +
                   code_span(named->python.empty() ? met.op() : named->python) + ": " +
                   prose(what_is_wrong(found)),
               std::move(blocks), log, met.witness, found.id(), run, repro);
}

std::string issue_text(const Incident& incident, const RunInfo& run, const std::string& repro) {
  const std::string log = incident.side() + " " + incident.how;
  return whole(code_span(incident.witness.program.op()) + ": " + prose(log), {}, log,
               incident.witness, incident.id(), run, repro);
}

}  // namespace opconform
