#pragma once

// An entry of an expectations file, as plain data. docs/triage.md describes the file.

#include <optional>
#include <string>
#include <vector>

#include "core/results/report.h"
#include "reports/expectations/torch_version.h"

namespace opconform {

struct StoredCase {
  Witness witness;
  std::string text;  ///< As the file has it: a `case_line`, or a path.
  std::string id;    ///< A hash of the case, however it is written.
};

StoredCase stored_case(const Witness& witness);

/// The run that an entry was made from. Only a run that draws its samples again can show that an op
/// with no stored case of its own has stopped failing.
struct Origin {
  std::string torch;
  uint64_t seed = 1;
  int64_t cases = 0;
};

/// A list that is empty matches anything.
struct Expectation {
  std::vector<std::string> ops = {};        ///< Names or globs, as `normal_op` writes them.
  std::vector<std::string> executors = {};  ///< Names or globs.
  std::vector<std::string> devices = {};    ///< Device types.
  std::vector<Kind> kinds = {};
  std::optional<std::vector<std::string>> trigger = {};
  std::vector<VersionRange> torch = {};
  bool programs = false;
  bool skip = false;
  std::string reason = {};
  std::vector<std::string> links = {};
  std::optional<Origin> origin = {};
  std::vector<StoredCase> cases = {};
  int line = 0;

  /// Whether it is for this PyTorch, device type and sort of run.
  bool applies_to(const RunInfo& run) const;
  bool has_op(const std::string& op) const;
  bool has_executor(const std::string& executor) const;
  bool has_kind(Kind kind) const;

  /// For a finding of a run that it applies to.
  bool matches(const Finding& finding) const;
};

/// "aten::add.out" for "add.out", "aten.add.out" and "torch.ops.aten.add.out".
std::string normal_op(std::string pattern);

bool is_glob(std::string_view pattern);
bool op_matches(const std::string& pattern, const std::string& op);

/// For each finding, the index of the entry that matches it with the longest trigger, if any does.
std::vector<std::optional<size_t>> best_matches(const std::vector<Expectation>& entries,
                                                const Report& report);

}  // namespace opconform
