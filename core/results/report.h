#pragma once

// The results of a run, as plain data.

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/case/case.h"
#include "core/oracle/judge.h"
#include "core/oracle/verdict.h"

namespace opconform {

/// What became of the calls of one dtype that eager accepts.
struct Cell {
  int64_t passes = 0;
  int64_t wrong = 0;
  int64_t missing = 0;
  double ulps = 0;  ///< The worst.

  Cell& operator+=(const Cell& other);
};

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

  /// Of programs that agreed or mismatched: how many call each of the ops that must be tested.
  std::map<std::string, int64_t> tested_calls;

  int64_t differentiated = 0;  ///< Cases whose gradients were compared.
  /// Of the others that were meant to be, why they were not.
  std::map<std::string, int64_t> undifferentiated_reasons = {};

  /// Of the examples as they were given: how many had each verdict, how many were `cut`, and
  /// how many of the undecided ones were `missing` or `not_claimed`.
  std::map<std::string, int64_t> examples = {};

  std::map<DType, Cell> by_dtype = {};  ///< If the executor measures.

  void add_example(const Judgement& judgement, bool is_cut);
  void add(const Judgement& judgement, bool meant_valid, const std::set<std::string>& calls = {});
  Counts& operator+=(const Counts& other);

  /// An op whose cases were all rejected or undecided is untested.
  bool tested() const { return agree + mismatch > 0; }
};

inline constexpr auto kCounts = std::to_array<std::pair<int64_t Counts::*, const char*>>(
    {{&Counts::cases, "cases"},
     {&Counts::reference_ok, "reference_ok"},
     {&Counts::agree, "agree"},
     {&Counts::both_reject, "both_reject"},
     {&Counts::mismatch, "mismatch"},
     {&Counts::undecided, "undecided"},
     {&Counts::valid, "valid"},
     {&Counts::valid_accepted, "valid_accepted"},
     {&Counts::redraws, "redraws"}});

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

  /// In a report that was loaded: why its case could not be. The program then has the names of its
  /// calls and one binding with no inputs, so it gives the op and the id but cannot be run.
  std::string lost = {};
};

/// What another executor does with the minimal case of a finding.
struct Confirmation {
  std::string executor;
  std::string verdict;                    ///< "agree", "both_reject", "mismatch" or "undecided".
  std::string detail;                     ///< The kind of mismatch, or the reason.
  std::optional<Mismatch> mismatch = {};  ///< Older reports have only its kind.
};

/// The layer of a fault that meta tensors and functionalization both meet in an op made of others.
inline constexpr const char* kComposite = "composite";

/// The place to change.
struct Site {
  std::string what =
      {};  ///< "the meta function meta_conv"; empty if a stage or a part says it all.
  std::string file = {};  ///< Within the folder that has the package `torch`, or PyTorch's source.
  int line = 0;
  std::string op = {};     ///< The one at fault, where that is one that the finding's op calls.
  std::string layer = {};  ///< The native executor that has the fault too, if one has.

  bool operator==(const Site&) const = default;
};

/// The whole trigger of a finding about the sign of a zero.
inline constexpr const char* kZeroSign = "zero_sign";

struct Finding {
  Witness witness;  ///< The minimal case.
  Mismatch mismatch;
  std::vector<std::string> trigger;
  int64_t count = 1;  ///< The cases of the run that showed it.

  std::vector<Confirmation> confirmations = {};

  bool expected = false;  ///< An expectation matches it. These two are that expectation's.
  std::string reason = {};
  std::vector<std::string> links = {};

  std::string stage = {};     ///< The first stage of its compiler that shows it, if that is known.
  std::string cured_by = {};  ///< A part of that compiler without which it is gone: "pass:NAME".

  Site site = {};
  /// For each call, a documented function through which it shows too, or "". Empty if there is
  /// none.
  std::vector<std::string> public_names = {};

  /// "Inductor, pattern pointless_view (torch/_inductor/fx_passes/joint_graph.py:9)"; or "".
  std::string where() const;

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
  std::vector<size_t> findings;       ///< Indices in the report, the most harmful first.
  std::vector<std::string> why = {};  ///< What gives it its place among the others.
};

enum class Fault : uint8_t { Crash, Hang, OutOfMemory, HeapOverflow, DeviceError, SideEffect };

struct FaultRow {
  Fault value;
  std::string_view name;
  std::string_view reason;  ///< For `undecided`, where it kept a case from being compared.
  std::string_view in_id;
};

inline constexpr auto kFaults =
    std::to_array<FaultRow>({{Fault::Crash, "crash", "reference_crash", "fault 0"},
                             {Fault::Hang, "hang", "reference_hang", "fault 1"},
                             {Fault::OutOfMemory, "out_of_memory", "out_of_memory", "fault 2"},
                             {Fault::HeapOverflow, "heap_overflow", "heap_overflow", "fault 3"},
                             {Fault::DeviceError, "device_error", "device_assert", "fault 4"},
                             {Fault::SideEffect, "side_effect", "side_effect", "fault 5"}});

/// A case that cost a worker: eager itself failed on it, memory ran out, or it left the worker
/// unfit for other cases. Most are findings too.
struct Incident {
  Witness witness;
  Fault fault = Fault::Crash;
  bool in_reference = true;
  std::string how;  ///< "killed by SIGSEGV"
  std::vector<std::string> trigger;

  std::string id() const;

  /// The executor that it is listed under.
  std::string side() const { return in_reference ? kEager : witness.executor; }

  /// Whether eager died on it, which its repro then shows. An overrun heap need not show at all.
  bool is_reference_crash() const {
    return in_reference && fault != Fault::HeapOverflow && fault != Fault::SideEffect;
  }
};

/// One of `count` parts of a run, counting from 1.
struct Shard {
  int index = 1;
  int count = 1;
};

/// Where a run's time went, in seconds. A job does one thing at a time, so its time is CPU time
/// unless the machine is overloaded.
struct Timing {
  double startup = 0;  ///< Until the first case could run.
  double jobs = 0;     ///< What all jobs spent on cases,
  double triage = 0;   ///< and the part of it that went on minimising and confirming.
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

  // What was asked for, as on the command line.
  Shard shard = {};
  bool programs = false;
  std::optional<int64_t> cases = {};
  std::optional<double> time = {};
  std::vector<std::string> executors = {};
  std::vector<std::string> confirm = {};
  std::vector<std::string> ops = {};  ///< The patterns of `--op`.
  std::vector<std::string> families = {};
  std::vector<std::string> imports = {};

  // What it ran with. Fingerprints depend on contents, not paths.
  std::string version = {};  ///< Of opconform.
  std::string torch_fingerprint = {};
  std::string database_fingerprint = {};
  std::string expectations_fingerprint = {};  ///< Empty without `--expect`.
  std::string expectations_file = {};
  int merged_shards = 0;  ///< How many shards `merge` made it from.

  Timing timing = {};
  /// What the run must test: some overload of each group. Empty with `--allow-untested`.
  std::vector<std::vector<std::string>> required = {};
  /// Deaths of workers for which the case in hand was not to blame, by how they died.
  std::map<std::string, int64_t> lost_workers = {};
  bool graphs = false;  ///< As `programs`.
  /// With examples: how many calls of each op they stand for.
  std::map<std::string, int64_t> recorded = {};
  std::vector<std::string> environment = {};  ///< Lines for a bug report, beside `torch`.
  std::string backend = {};                   ///< The file of `--backend`,
  std::map<std::string, std::vector<DType>> claims = {};  ///< and the dtypes of each op in it.
  std::vector<std::string> core_aten = {};  ///< Its overloads, if an executor measures.

  bool all = false;  ///< It has every source, and what it ran depends on how long each case took.

  /// Whether some of its cases have several calls.
  bool has_programs() const { return programs || graphs || all; }
};

/// What became of one stored case of an expectation.
struct Replay {
  enum class Outcome : uint8_t { Fails, Passes, Undecided };
  std::string id;  ///< A hash of the case.
  std::string op;
  Outcome outcome = Outcome::Undecided;
  std::string detail = {};  ///< Why it is undecided.
};

/// How one entry of the expectations file fared.
struct ExpectationResult {
  enum class State : uint8_t {
    Known,        ///< A finding matches it, or one of its cases still fails.
    Fixed,        ///< No finding matches it, and all its cases pass.
    NotReplayed,  ///< No finding matches it, and its cases show neither.
    NotCovered,   ///< It is about other ops, executors, devices or versions than the run.
    Skipped       ///< It is a skip, and kept ops from running.
  };

  int line = 0;
  std::string title;  ///< Its executors, kinds and trigger, as in "meta shape [zero_dim]".
  std::vector<std::string> ops;
  std::string reason;
  std::vector<std::string> links = {};

  bool covered = false;
  std::vector<std::string> findings = {};  ///< The ids of those that it matches best.
  std::vector<Replay> replays = {};
  int64_t skipped = 0;  ///< Pairs of an overload and an executor.

  State state() const;
};

/// For each part of a compiler that graphs aim at, whether it has run.
using Reach = std::map<std::string, bool>;

void add_reach(Reach& whole, const Reach& more);

struct Report {
  RunInfo run;
  std::vector<OpResult> ops;
  /// By the database, with no executor; or by an expectation, with one. The note is the reason.
  std::vector<OpResult> skipped;
  std::vector<Finding> findings;
  std::vector<Cause> causes;
  std::vector<Incident> incidents;
  std::vector<ExpectationResult> expectations = {};  ///< In the order of the file.
  std::map<std::string, Reach> reach = {};           ///< By executor.

  Counts totals() const;

  /// The overloads of each required group that nothing tested. A shard has none, since the others
  /// may.
  std::vector<std::string> untested() const;

  /// Whether some case ran on both sides, or showed a fault of eager alone.
  bool has_tested_anything() const { return totals().tested() || !findings.empty(); }

  /// Whether any of its findings is unexpected.
  bool is_new(const Cause& cause) const;
};

/// "cuda" for "cuda:1".
std::string device_type(const std::string& device);

/// A short, stable name for what `parts` describe.
std::string make_id(const std::vector<std::string>& parts);

}  // namespace opconform
