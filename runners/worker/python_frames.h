#pragma once

#include <string>

#include "core/oracle/lead.h"

namespace opconform {

/// Whether a Python file is opconform's, the standard library's, or plumbing of PyTorch's.
bool is_plumbing_file(const std::string& file);

/// A profile hook, for as long as it lives, that sees which Python functions C++ calls into.
class PythonFrames {
 public:
  PythonFrames();
  PythonFrames(const PythonFrames&) = delete;
  PythonFrames& operator=(const PythonFrames&) = delete;
  ~PythonFrames();

  bool is_in_python() const { return depth_ > 0; }

  /// The first function that did work of its own since the last call.
  Source take_entered();

  /// The innermost such function that an error has left, unless that was caught.
  const Source& raised_in() const { return raised_in_; }

 private:
  static int hook(void* given, void* frame, int event, void* result);
  void enter(void* frame);
  void leave(void* frame, bool by_error);

  int depth_ = 0;
  int unwound_to_ = 0;
  Source entered_;
  bool is_settled_ = false;
  Source raised_in_;
};

}  // namespace opconform
