#pragma once

// What the driver and a worker say to each other. Both are built from these sources, so the
// encoding has no versions.

#include <array>
#include <atomic>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/case/claims.h"
#include "core/case/draft.h"
#include "core/case/example.h"
#include "core/case/snapshot.h"
#include "core/facts/facts.h"
#include "core/oracle/judge.h"

namespace opconform {

/// Drafts in their encoding. Each is built only while it is worked on, which keeps a batch small
/// and its memory in the allocator's fastest cache.
struct Drafts {
  Drafts() = default;
  Drafts(std::initializer_list<Draft> drafts);

  void push_back(const Draft& draft);
  size_t size() const { return encoded.size(); }
  bool empty() const { return encoded.empty(); }
  Drafts part(size_t first, size_t end) const;

  /// Throws HarnessError if its bytes are damaged.
  Draft at(size_t index) const;

  bool operator==(const Drafts&) const = default;

  std::vector<std::string> encoded;
};

/// How a compiler is to differ from what a user would run.
struct Tuning {
  bool quick = false;  ///< It may cut corners to compile faster, and tells which of its parts ran.
  std::vector<std::string> without = {};  ///< Parts that it switches off.

  bool operator==(const Tuning&) const = default;
};

struct Request {
  std::string executor = {};
  Drafts drafts = {};
  /// Asks for a `Starting` before each case that runs, probes included, and for what each side
  /// did. If the worker dies, the last one announced is what killed it.
  bool announce = false;
  /// Runs only the subject, which shows whether it crashes without eager's help.
  bool subject_only = false;
  /// Only times the bare calls of each case, and answers with `Timed`.
  bool floor = false;
  Tuning tuning = {};

  /// Makes the drafts one pack, with this many for each member: its case, and then its redraws.
  std::vector<uint32_t> members = {};

  /// Only runs eager on each draft, and sends a `Seen` if that returns.
  bool snapshot = false;

  /// Only follows both sides of its one draft to where they part in this way, and sends a `Lead`.
  /// For a death it sends one as each kernel starts.
  std::optional<Kind> trace = {};

  /// A tenth of the time limit then counts as a hang, and is not tried again. It is for shrinking a
  /// case that hangs, whose result gets the whole limit.
  bool is_impatient = false;

  bool operator==(const Request&) const = default;
};

struct Starting {
  Case program;
  bool operator==(const Starting&) const = default;
};

struct Seen {
  Snapshot snapshot;
  bool operator==(const Seen&) const = default;
};

/// The reasons with which a worker reports a write outside a tensor that it has survived.
inline constexpr const char* kReferenceOverflow = "the reference overflowed";
inline constexpr const char* kSubjectOverflow = "the subject overflowed";

/// One for each draft of the request.
struct Judged {
  std::vector<Judgement> judgements;
  bool operator==(const Judged&) const = default;
};

/// The worker cannot go on, through no fault of the op.
struct Failed {
  std::string message;
  bool bad_input = false;  ///< The case does not fit this PyTorch, as a stored one may not.
  bool operator==(const Failed&) const = default;
};

/// A worker could not start on its device.
struct Unready {
  std::string message;
  bool operator==(const Unready&) const = default;
};

struct Timed {
  double seconds = 0;
  int64_t elements = 0;  ///< Of all input tensors.
  bool operator==(const Timed&) const = default;
};

using Reply = std::variant<Starting, Judged, Failed, Timed, Seen, Lead, Unready>;

/// `Idle` is before any op of the draft has run, and `Judging` is between and after them.
enum class Phase : uint8_t { Idle, Reference, Compiling, Subject, Judging };

/// Why a worker ended itself.
enum class Distress : uint8_t { None, OutOfMemory, HeapOverflow, DeviceError, SideEffect };

/// What a side effect may have changed.
inline constexpr std::array kSettingNames{"the default dtype",
                                          "the grad mode",
                                          "autocast, inference mode or a dispatch mode",
                                          "the default device or a function mode",
                                          "the use of deterministic algorithms",
                                          "the floating-point environment"};

/// Memory that a worker shares with the driver, which can read it even after the worker is dead.
struct Progress {
  std::atomic<uint64_t> steps;  ///< Goes up whenever the phase changes.
  std::atomic<uint32_t> draft;  ///< The index in the request.
  std::atomic<Phase> phase;
  std::atomic<Distress> distress;
  std::atomic<uint8_t> setting;  ///< For a side effect: an index into kSettingNames.
  std::atomic<bool> reference_ok;
};

/// The first two messages that a worker gets.
std::string encode(const Facts& facts);
std::string encode(const Claims& claims);
std::string encode(const Request& request);
std::string encode(const Reply& reply);
std::string encode(const Example& example);

/// These throw HarnessError on bytes that are not a whole, valid message.
Facts decode_facts(std::string_view bytes);
Claims decode_claims(std::string_view bytes);
Request decode_request(std::string_view bytes);
Reply decode_reply(std::string_view bytes);
Example decode_example(std::string_view bytes);

}  // namespace opconform
