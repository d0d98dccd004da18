#pragma once

// What the driver and a worker say to each other. Both are built from these sources, so the
// encoding has no versions.

#include <atomic>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/draft.h"
#include "core/judge.h"

namespace opconform {

struct Request {
  std::string executor;
  std::vector<Draft> drafts;
  /// Asks for a `Starting` before each case that runs, probes included, and for what each side
  /// did. If the worker dies, the last one announced is what killed it.
  bool announce = false;
  /// Runs only the subject, which shows whether it crashes without eager's help.
  bool subject_only = false;
  bool operator==(const Request&) const = default;
};

struct Starting {
  Case program;
  bool operator==(const Starting&) const = default;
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

using Reply = std::variant<Starting, Judged, Failed>;

/// `Idle` is before any op of the draft has run, and `Judging` is between and after them.
enum class Phase : uint8_t { Idle, Reference, Compiling, Subject, Judging };

/// Why a worker ended itself.
enum class Distress : uint8_t { None, OutOfMemory, HeapOverflow, DeviceError };

/// Memory that a worker shares with the driver, which can read it even after the worker is dead.
struct Progress {
  std::atomic<uint64_t> steps;  ///< Goes up whenever the phase changes.
  std::atomic<uint32_t> draft;  ///< The index in the request.
  std::atomic<Phase> phase;
  std::atomic<Distress> distress;
  std::atomic<bool> reference_ok;
};

std::string encode(const Request& request);
std::string encode(const Reply& reply);

/// These throw HarnessError on bytes that are not a whole, valid message.
Request decode_request(std::string_view bytes);
Reply decode_reply(std::string_view bytes);

}  // namespace opconform
