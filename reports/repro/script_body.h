#pragma once

#include <string>
#include <vector>

#include "core/source/python_source.h"
#include "core/results/report.h"
#include "reports/repro/template_file.h"

namespace opconform {

using Lines = std::vector<std::string>;

/// The pieces of templates/repro.py.in.
const TemplateFile& repro_pieces();

/// The function `run` of a repro, which is called once for each side. It knows how each executor
/// is entered and left.
class ScriptBody {
 public:
  /// `binding` is the one of the witness on which the sides differ.
  ScriptBody(const Witness& witness, const Binding& binding);

  /// Whether the sides differ only in their device, which is then the parameter of `run`.
  bool by_device() const { return by_device_; }

  const PythonSource& source() const { return source_; }
  const Lines& lines() const { return lines_; }
  void add(std::string line) { lines_.push_back(std::move(line)); }
  void add(const std::vector<PythonSource::Assignment>& assignments);

  /// What the executor needs at the top of the script, or "".
  std::string preamble() const { return piece("preamble"); }

  /// `ending`, if given, is a line that takes the place of the compiled function's `return`.
  void build_roots(const std::string& ending = "");

  /// Starts the executor on the subject's side, and makes the inputs that share a storage.
  void enter();

  /// The statements that make the calls, and keep what they return in `result` if asked to.
  Lines calls(bool keep_result) const;

  /// What makes pending writes happen, for an error that comes only then. May be empty.
  Lines sync(bool result_too) const;

  /// Ends the executor on the subject's side. The variable `tensor`, if given, becomes a plain
  /// tensor.
  void leave(const std::string& tensor = "");

  /// The statements that start forward AD and make the dual tensors.
  std::string make_duals() const;

 private:
  std::string piece(const std::string& name, const TemplateFile::Values& values = {}) const;
  void define_function(const std::string& ending);
  std::string wrap_roots() const;
  void on_subject(const std::string& lines);

  const Witness& witness_;
  const Binding& binding_;
  bool by_device_;
  std::string style_;  ///< The prefix of the executor's pieces.
  PythonSource source_;
  Lines lines_;
};

}  // namespace opconform
