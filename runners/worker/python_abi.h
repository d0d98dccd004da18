#pragma once

// The few functions of Python's ABI that are needed, so that Python.h is not. The worker holds the
// GIL throughout.

#include <sys/types.h>

#include <string>

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
void* PyErr_Occurred();
void PyErr_Clear();
void PyErr_Fetch(void** type, void** value, void** traceback);
void PyErr_NormalizeException(void** type, void** value, void** traceback);
void PyEval_SetProfile(int (*hook)(void* given, void* frame, int event, void* result), void* given);
long PyLong_AsLong(void* number);
void* PyObject_Str(void* object);
void* PyObject_GetAttrString(void* object, const char* name);
const char* PyUnicode_AsUTF8AndSize(void* text, ssize_t* size);
void Py_DecRef(void* object);
}
// NOLINTEND(readability-identifier-naming)

namespace opconform {

/// The text of a new reference to a Python string, which it releases.
inline std::string take_text(void* object) {
  const char* utf8 = object != nullptr ? PyUnicode_AsUTF8AndSize(object, nullptr) : nullptr;
  std::string text = utf8 != nullptr ? utf8 : "";
  Py_DecRef(object);
  PyErr_Clear();
  return text;
}

}  // namespace opconform
