#pragma once

// The results of a run, as plain data.

#include <map>
#include <string>
#include <vector>

#include "core/case.h"
#include "core/judge.h"
#include "core/verdict.h"

namespace opconform {

struct Counts {
  int64_t cases = 0;
  int64_t reference_ok = 0;  ///< Cases that eager ran without error.
  int64_t agree = 0;
  int64_t both_reject = 0;
  int64_t mismatch = 0;
  int64_t undecided = 0;
  int64_t valid = 0;           ///< Cases that were meant to be valid,
  int64_t valid_accepted = 0;  ///< and those of them that eager ran.
  int64_t redraws = 0;  ///< Further sets of values that ran through the graphs of compiled cases.
  std::map<std::string, int64_t> undecided_reasons;
  /// From the most distinct bindings that one compiled graph served, to the number of programs.
  std::map<int, int64_t> served;

  void add(const Judgement& judgement, bool meant_valid);
  Counts& operator+=(const Counts& other);

  /// An op whose cases were all rejected or undecided is untested.
  bool tested() const { return agree + mismatch > 0; }
};

/// How one overload fared under one executor.
struct OpResult {
  std::string op;
  std::string executor;
  std::string device;
  std::string topic;  ///< The database file that describes it.
  Counts counts = {};
  std::string note = {};  ///< Why it was skipped or given up on.
};

/// A case with all that is needed to run it again.
struct Witness {
  Case program;
  std::string executor;
  std::string device;
  std::vector<std::string> imports;
};

/// What another executor does with the minimal case of a finding.
struct Confirmation {
  std::string executor;
  std::string verdict;  ///< "agree", "both_reject", "mismatch" or "undecided".
  std::string detail;   ///< The kind of mismatch, or the reason.
};

struct Finding {
  Witness witness;  ///< The minimal case.
  Mismatch mismatch;
  std::vector<std::string> trigger;
  int64_t count = 1;  ///< The cases of the run that showed it.

  std::vector<Confirmation> confirmations = {};

  /// Whether it was found or confirmed under `torch.compile`.
  bool reaches_compile() const;

  const std::string& op() const { return witness.program.op(); }

  /// A hash of the op, executor, device type, kind and trigger.
  std::string id() const;
};

/// Findings that very likely need one fix.
struct Cause {
  std::string id;
  std::string title;
  std::vector<size_t> findings;  ///< Indices in the report.
};

enum class Fault : uint8_t { Crash, Hang, OutOfMemory, HeapOverflow, DeviceError };

/// A case that cost a worker and is no finding: eager itself failed on it, or memory ran out.
struct Incident {
  Witness witness;
  Fault fault = Fault::Crash;
  bool in_reference = true;
  std::string how;  ///< "killed by SIGSEGV"
  std::vector<std::string> trigger;

  std::string id() const;

  /// Whether eager died on it, which its repro then shows. An overrun heap need not show at all.
  bool is_reference_crash() const { return in_reference && fault != Fault::HeapOverflow; }
};

struct RunInfo {
  std::string torch;
  std::string python;
  std::string command;
  uint64_t seed = 1;
  bool complete = true;
  double seconds = 0;
  double case_timeout = 0;
  int64_t memory = 0;
  std::string device = "cpu";
  std::vector<std::string> device_description = {};
  bool reduced_precision = false;
  bool compared_on_device = false;
};

struct Report {
  RunInfo run;
  std::vector<OpResult> ops;
  std::vector<OpResult> skipped;
  std::vector<Finding> findings;
  std::vector<Cause> causes;
  std::vector<Incident> incidents;

  Counts totals() const;
};

/// "cuda" for "cuda:1".
std::string device_type(const std::string& device);

/// A short, stable name for what `parts` describe.
std::string make_id(const std::vector<std::string>& parts);

}  // namespace opconform
