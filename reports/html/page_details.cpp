#include "reports/html/page_details.h"

#include <algorithm>
#include <sstream>

#include "core/results/blame.h"
#include "core/source/python_literal.h"
#include "core/source/python_source.h"
#include "core/util/text.h"
#include "reports/json/report_names.h"
#include "reports/repro/repro.h"
#include "reports/text/issue.h"
#include "reports/text/snippets.h"
#include "reports/words/wording.h"

namespace opconform {
namespace {

/// A storage that is longer is drawn without its values.
constexpr int64_t kMostValuesDrawn = 256;

/// Pieces that join to `text`, cut where other findings are likely to have the same: around lines
/// and their indents, and before the objects of a stored case.
Json pieces_of(std::string_view text) {
  Json pieces = Json::array();
  size_t start = 0;
  for (size_t i = 1; i <= text.size(); ++i) {
    const bool ends_indent = i < text.size() && text[i - 1] == ' ' && text[i] != ' ' &&
                             text.find_first_not_of(" \n", start) == i;
    if (i == text.size() || text[i] == '\n' || text[i] == '{' || ends_indent) {
      pieces.push_back(text.substr(start, i - start));
      start = i;
    }
  }
  return pieces;
}

/// The lines of an issue, with `true` in place of the repro, which the page has already.
Json lines_of(const std::string& issue, const std::string& repro) {
  const size_t at = repro.empty() ? issue.size() : issue.find(repro);
  Json pieces = Json::array({issue.substr(0, at), true});
  std::istringstream rest(issue.substr(at + repro.size()));
  for (std::string line; std::getline(rest, line);) pieces.push_back(line + "\n");
  return pieces;
}

/// The call as people read it: the middle of a long tensor is left to the repro.
std::string abridged_listing(const Case& program) {
  constexpr size_t kEnd = 160;
  std::vector<std::string> lines = python_listing(program);
  for (std::string& line : lines) {
    if (line.size() < 3 * kEnd || !contains(line, " = torch.tensor(")) continue;
    const size_t from = line.find(", ", kEnd);
    const size_t to = line.rfind(", ", line.size() - kEnd);
    if (from < to && to != std::string::npos) line.replace(from, to - from, ", ...");
  }
  return join(lines, "\n");
}

/// The positions in a storage at which the sides are known to differ.
Dims differing_positions(const Mismatch& mismatch, const Binding& binding, int storage) {
  const Dims& path = mismatch.place.path;
  const Excerpt& excerpt = mismatch.excerpt;
  Dims positions;
  if (mismatch.place.in == Place::In::Storage && path.size() == 2 && path[0] == storage) {
    for (const int64_t index : excerpt.differing) positions.push_back(excerpt.first + index);
    if (positions.empty()) positions.push_back(path[1]);
  }
  if (mismatch.place.in == Place::In::Input && !path.empty() && mismatch.aspect != Aspect::Sorted) {
    const Tensor& tensor = binding.tensors.at(path[0]);
    // An input that the call resized no longer lies where it did.
    if (tensor.storage != storage || tensor.geometry.sizes != excerpt.sizes) return {};
    for (const int64_t index : excerpt.differing)
      positions.push_back(tensor.geometry.position(excerpt.first + index));
  }
  return positions;
}

/// The storages that are more than one plain tensor, or that differ themselves, each as
/// `[dtype, size, values, differing, [[name, sizes, strides, offset, conj, neg, written]]]`.
Json storages_to_draw(const Case& program, const Mismatch& mismatch) {
  const Binding& binding = program.bindings.at(mismatch.binding);
  const PythonSource source(program, "");
  Json drawn = Json::array();
  for (int s = 0; s < std::ssize(binding.storages); ++s) {
    const Storage& storage = binding.storages[s];
    const Dims differing = differing_positions(mismatch, binding, s);
    const int alone = binding.sole_user(s);
    const bool differs = mismatch.place.in == Place::In::Storage && !differing.empty();
    if (storage.size() == 0 || (alone >= 0 && binding.fills_storage(alone) && !differs)) continue;
    Json values = Json::array();
    for (int64_t i = 0; storage.size() <= kMostValuesDrawn && i < storage.size(); ++i)
      values.push_back(element_text(storage.dtype, storage.get(i)));
    Json tensors = Json::array();
    for (int t = 0; t < std::ssize(binding.tensors); ++t) {
      if (binding.tensors[t].storage != s) continue;
      const Geometry& at = binding.tensors[t].geometry;
      tensors.push_back(Json::array({source.tensor_names()[t], at.sizes, at.strides, at.offset,
                                     at.conj, at.neg, program.access(t) != Access::Read}));
    }
    drawn.push_back(
        Json::array({dtype_name(storage.dtype), storage.size(), values, differing, tensors}));
  }
  return drawn;
}

/// Every member, with those that only a finding has left empty.
Json common_details(const Witness& witness, const Mismatch& mismatch) {
  const bool has_case = witness.lost.empty();
  const Excerpt& excerpt = mismatch.excerpt;
  return {{"sentence", ""},
          {"stage", ""},
          {"sides", Json::array()},
          {"texts", Json::array({mismatch.reference, mismatch.subject})},
          {"wrong", "neither"},
          {"votes", Json::array()},
          {"issue", Json::array()},
          {"recorded", 0},
          {"lost", witness.lost},
          {"listing", pieces_of(has_case ? abridged_listing(witness.program) : "")},
          {"storages", has_case ? storages_to_draw(witness.program, mismatch) : Json::array()},
          {"aspect", name_in(kAspectNames, mismatch.aspect)},
          {"sizes", excerpt.sizes},
          {"first", excerpt.first},
          {"reference_values", excerpt.reference},
          {"subject_values", excerpt.subject},
          {"differing", excerpt.differing},
          {"binding", mismatch.binding},
          {"bindings", witness.program.bindings.size()},
          {"served", mismatch.served},
          {"warnings", mismatch.warnings},
          {"eager_raises", mismatch.eager_raises()},
          {"confirmations", Json::array()},
          {"links", Json::array()},
          {"repro", Json::array()},
          {"replay", ""},
          {"entry", Json::array()}};
}

}  // namespace

Json page_details(const Finding& finding, const RunInfo& run, bool is_new) {
  const Finding met = as_met(finding);
  const auto [reference, subject] = side_names(met);
  const std::string repro = repro_text(finding, run);
  Json details = common_details(met.witness, met.mismatch);
  details.update({{"sides", Json::array({reference, subject})},
                  {"wrong", name_in(kSideNames, wrong_side(met))},
                  {"votes", who_is_wrong(finding)},
                  {"eager_raises", finding.mismatch.eager_raises()},
                  {"issue", lines_of(issue_text(finding, run, repro), repro)}});
  details["sentence"] = what_is_wrong(finding);
  details["links"] = finding.links;
  if (run.recorded.contains(finding.op())) details["recorded"] = run.recorded.at(finding.op());
  details["stage"] = where_it_shows(finding);
  details["repro"] = pieces_of(repro);
  for (const Confirmation& other : finding.confirmations)
    details["confirmations"].push_back(Json::array({other.executor, other.verdict, other.detail}));
  if (finding.witness.lost.empty()) details["replay"] = replay_command(finding, run);
  if (finding.witness.lost.empty() && is_new)
    details["entry"] = pieces_of(expectation_entry(finding, run));
  return details;
}

Json page_details(const Incident& incident, const RunInfo& run) {
  Json details = common_details(incident.witness, Mismatch{});
  details["sentence"] = incident.side() + " " + incident.how;
  const std::string repro = incident.witness.lost.empty() ? repro_script(incident, run) : "";
  details["repro"] = pieces_of(repro);
  details["issue"] = lines_of(issue_text(incident, run, repro), repro);
  if (!repro.empty()) details["replay"] = replay_command(incident, run);
  return details;
}

}  // namespace opconform
