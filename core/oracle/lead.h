#pragma once

// Following both sides of a case through the dispatcher, to the call at which they part.

#include <cstdint>
#include <string>
#include <vector>

namespace opconform {

/// A function in PyTorch's source or the user's. All is empty where it is not known.
struct Source {
  std::string function = {};
  std::string file = {};
  int line = 0;

  bool empty() const { return file.empty(); }
  bool is_python() const { return file.ends_with(".py"); }
  bool operator==(const Source&) const = default;
};

/// One call through the dispatcher. The digests cover what the mismatch is about.
struct TracedCall {
  std::string op;
  bool is_kernel = false;  ///< It computes, and is no composite, view or allocation.
  uint64_t given = 0;      ///< 0 if its arguments cannot be read.
  uint64_t returned = 0;
  bool raised = false;
  Source served_by = {};  ///< If that is Python.
};

/// What one side did: its calls in the order in which they ended, so the outermost is last.
struct Trace {
  std::vector<TracedCall> calls;
  Source raised_in = {};
};

struct Lead {
  std::string op = {};      ///< The innermost that both sides gave the same, with other results.
  std::string kernel = {};  ///< The only kernel of the reference, if it has one.
  Source served_by = {};    ///< The subject's Python function for `op`, or else for the whole call.
  Source check = {};        ///< Where the reference raised,
  Source raised_in = {};    ///< and where the subject did.

  bool operator==(const Lead&) const = default;
};

Lead lead_of(const Trace& reference, const Trace& subject);

}  // namespace opconform
