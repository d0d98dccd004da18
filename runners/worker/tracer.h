#pragma once

#include <functional>

#include "core/oracle/lead.h"
#include "core/oracle/verdict.h"

namespace opconform {

struct Tracing {
  Kind kind = Kind::Value;  ///< What the digests must tell apart.
  bool is_eager = true;     ///< Its tensors can be read, and its kernels' calls are their business.
  std::function<void(const std::string& op)> on_kernel = {};  ///< Until one has damaged the heap.
};

/// Watches the dispatcher and Python while `run` makes the calls of a case from C++.
Trace traced(const Tracing& tracing, const std::function<void()>& run);

/// Only what runs while one of these lives is traced, and not the making and reading of tensors.
struct TracedCalls {
  TracedCalls();
  TracedCalls(const TracedCalls&) = delete;
  TracedCalls& operator=(const TracedCalls&) = delete;
  ~TracedCalls();
};

/// Takes the place of the error from its full text, if calls are being traced.
void trace_error(const std::exception& error);

}  // namespace opconform
