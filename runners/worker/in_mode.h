#pragma once

#include <ATen/Parallel.h>
#include <c10/core/GradMode.h>
#include <c10/core/InferenceMode.h>

#include <optional>

#include "core/case/case.h"

namespace opconform {

/// While it lives, this thread is in the mode that `PythonSource::mode` prints.
class InMode {
 public:
  explicit InMode(const Rules& rules) : has_threads_(rules.threads > 1) {
    if (has_threads_) at::set_num_threads(rules.threads);
    if (rules.grad_mode == GradMode::NoGrad) no_grad_.emplace();
    if (rules.grad_mode == GradMode::Inference) inference_.emplace();
  }
  InMode(const InMode&) = delete;
  InMode& operator=(const InMode&) = delete;
  ~InMode() {
    if (has_threads_) at::set_num_threads(1);
  }

 private:
  bool has_threads_;
  std::optional<c10::NoGradGuard> no_grad_;
  std::optional<c10::InferenceMode> inference_;
};

}  // namespace opconform
