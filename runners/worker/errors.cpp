#include "runners/worker/errors.h"

#include <c10/util/Exception.h>
#include <c10/util/Logging.h>

#include <new>

#include "core/util/error.h"
#include "core/util/text.h"
#include "runners/worker/python_abi.h"
#include "runners/worker/tracer.h"

namespace opconform {
namespace {

class IgnoreWarnings final : public c10::WarningHandler {
  void process(const c10::Warning& /*warning*/) override {}
};

Raised take_python_error() {
  void* type = nullptr;
  void* value = nullptr;
  void* traceback = nullptr;
  PyErr_Fetch(&type, &value, &traceback);
  PyErr_NormalizeException(&type, &value, &traceback);
  Raised raised{take_text(PyObject_GetAttrString(type, "__name__")),
                take_text(PyObject_Str(value))};
  for (void* object : {type, value, traceback}) Py_DecRef(object);
  return raised;
}

/// pybind11 words a Python error as "Type: message", then a traceback.
Raised from_text(std::string_view text) {
  text = text.substr(0, text.find("\n\nAt:\n"));
  const size_t colon = text.find(": ");
  const std::string_view type = text.substr(0, colon);
  if (colon != std::string_view::npos && is_dotted_name(type) &&
      (type.ends_with("Error") || type.ends_with("Exception"))) {
    return {std::string(type.substr(type.rfind('.') + 1)), std::string(text.substr(colon + 2))};
  }
  return {"RuntimeError", std::string(text)};
}

const char* python_type(const c10::Error& error) {
  if (dynamic_cast<const c10::NotImplementedError*>(&error) != nullptr)
    return "NotImplementedError";
  if (dynamic_cast<const c10::IndexError*>(&error) != nullptr) return "IndexError";
  if (dynamic_cast<const c10::ValueError*>(&error) != nullptr) return "ValueError";
  if (dynamic_cast<const c10::TypeError*>(&error) != nullptr) return "TypeError";
  if (dynamic_cast<const c10::LinAlgError*>(&error) != nullptr) return "LinAlgError";
  if (dynamic_cast<const c10::OutOfMemoryError*>(&error) != nullptr) return "OutOfMemoryError";
  return "RuntimeError";
}

}  // namespace

void silence_pytorch() {
  static IgnoreWarnings ignore;
  c10::WarningUtils::set_warning_handler(&ignore);
  c10::SetStackTraceFetcher(std::function<std::string()>([] { return std::string(); }));
}

Raised raised_from(const c10::Error& error) {
  trace_error(error);
  PyErr_Clear();
  return {python_type(error), error.what_without_backtrace()};
}

Raised current_error() {
  try {
    throw;
  } catch (const InputError&) {
    throw;
  } catch (const HarnessError&) {
    throw;
  } catch (const c10::Error& error) {
    return raised_from(error);
  } catch (const std::bad_alloc&) {
    return {"MemoryError", "std::bad_alloc"};
  } catch (const std::exception& error) {
    return PyErr_Occurred() != nullptr ? take_python_error() : from_text(error.what());
  } catch (...) {
    return {"RuntimeError", "an exception of unknown type"};
  }
}

}  // namespace opconform
