#include "runners/worker/python_frames.h"

#include <algorithm>
#include <utility>

#include "core/facts/facts.h"
#include "core/util/text.h"
#include "runners/worker/python_abi.h"

namespace opconform {
namespace {

PythonFrames* watching = nullptr;

int number_of(void* object, const char* name) {
  void* number = PyObject_GetAttrString(object, name);
  const auto value = static_cast<int>(PyLong_AsLong(number));
  Py_DecRef(number);
  return value;
}

struct Function {
  Source source;
  bool is_nested = false;
};

Function function_of(void* frame) {
  constexpr int kNested = 0x10;
  void* code = PyObject_GetAttrString(frame, "f_code");
  Function function;
  if (std::string file = take_text(PyObject_GetAttrString(code, "co_filename"));
      !is_plumbing_file(file)) {
    function = {{take_text(PyObject_GetAttrString(code, "co_name")), std::move(file),
                 number_of(code, "co_firstlineno")},
                (number_of(code, "co_flags") & kNested) != 0};
  }
  Py_DecRef(code);
  return function;
}

}  // namespace

bool is_plumbing_file(const std::string& file) {
  const bool is_standard = contains(file, "/lib/python3") && !contains(file, "-packages/");
  return is_standard || !file.starts_with('/') || contains(file, "/runners/worker/") ||
         contains(file, "/runners/executors/") ||
         std::ranges::any_of(facts().plumbing.files,
                             [&](const std::string& part) { return contains(file, part); });
}

PythonFrames::PythonFrames() {
  watching = this;
  PyEval_SetProfile(&hook, nullptr);
}

PythonFrames::~PythonFrames() { PyEval_SetProfile(nullptr, nullptr); }

Source PythonFrames::take_entered() {
  is_settled_ = false;
  return std::exchange(entered_, {});
}

int PythonFrames::hook(void* /*given*/, void* frame, int event, void* result) {
  constexpr int kCall = 0;
  constexpr int kReturn = 3;
  if (event == kCall) watching->enter(frame);
  if (event == kReturn) watching->leave(frame, result == nullptr);
  return 0;
}

void PythonFrames::enter(void* frame) {
  ++depth_;
  if (is_settled_) return;
  Function function = function_of(frame);
  if (function.source.empty()) return;
  // PyTorch's closures mostly wrap the function that knows the op.
  is_settled_ = !function.is_nested || !contains(function.source.file, "/torch/");
  if (is_settled_ || entered_.empty()) entered_ = std::move(function.source);
}

void PythonFrames::leave(void* frame, bool by_error) {
  if (by_error && raised_in_.empty()) {
    raised_in_ = function_of(frame).source;
    raised_in_.line = number_of(frame, "f_lineno");
    unwound_to_ = depth_;
  } else if (depth_ < unwound_to_) {
    if (!by_error) raised_in_ = {};
    unwound_to_ = depth_;
  }
  --depth_;
}

}  // namespace opconform
