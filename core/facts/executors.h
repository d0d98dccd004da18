#pragma once

// What the files in runners/executors declare. docs/architecture.md describes each key.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace opconform {

/// The reference of every executor, and an executor too.
inline constexpr const char* kEager = "eager";

/// Compiling a case may take this many times `--case-timeout`.
inline constexpr double kCompileAllowance = 20;

/// Errors of one type, or with one phrase and not with another. What is empty matches all.
struct ErrorPattern {
  std::string type;
  std::string says;
  std::string unless;

  bool operator==(const ErrorPattern&) const = default;
};

using ErrorClass = std::vector<ErrorPattern>;

/// Errors that an executor raises by design, and the reason for `undecided` that they give.
struct Refusal {
  std::string reason;
  ErrorClass errors;
};

/// Whose strides an executor promises to keep.
enum class StrideCheck : uint8_t { All, NotResized, NotMutated, None };

/// What must hold for the memory that the inputs were built in.
enum class StorageCheck : uint8_t { LikeReference, Unchanged, None };

/// Whose aliasing an executor promises to keep.
enum class AliasCheck : uint8_t { All, NotMutated, None };

/// Which cases are differentiated in reverse mode: some, whose gradients must be eager's, or all,
/// whose gradients must be true.
enum class Gradients : uint8_t { None, Some, All };

/// What an executor promises, and so what is compared.
struct Checks {
  bool values = true;
  StrideCheck strides = StrideCheck::All;
  StorageCheck storage = StorageCheck::LikeReference;
  AliasCheck aliasing = AliasCheck::All;
  bool identity = true;
  bool storage_addressing = true;  ///< It can run ops such as `as_strided`.
  bool overlapping_writes = true;  ///< It knows that a write to one element may change another.
  bool own_kernels = false;  ///< It may lack a kernel that eager has, or have one that eager lacks.
  /// It traces and compiles, so a case costs a thousand times more. It may drop dead calls, and
  /// make kernels for dtypes that eager refuses.
  bool compiles = false;
  bool dynamo = false;  ///< It is `torch.compile`: one function serves all the bindings of a case.
  bool value_errors = true;        ///< It raises the errors that depend on the contents of tensors.
  bool random_values = true;       ///< From one seed, it draws the numbers that eager draws.
  bool devices = false;            ///< Its results are on the devices that eager's are on.
  bool tangents = false;           ///< It computes forward derivatives.
  bool symbols = false;            ///< It can compile one graph for several sizes and integers.
  bool plain_reference = false;    ///< Eager gets contiguous copies of the inputs.
  bool partial_reference = false;  ///< Eager itself runs on a device that may lack the op.
  Gradients gradients = Gradients::None;
  std::vector<Refusal> refusals = {};
  bool audits = false;  ///< It holds the op to its schema, and to writing all that it returns.
  bool subject_is_truth = false;  ///< The subject is the op as its author means it to be.
  bool measures = false;          ///< It is a backend, so its cases fill a support matrix.
};

/// An executor that does only the first steps of another.
struct Stage {
  std::string name;
  std::string executor;
  std::vector<std::string>
      of;  ///< The arguments of the other for which it is one; or none for all.
};

struct ExecutorInfo {
  std::string name;  ///< As help shows it, with any parameter in capitals: "compile:BACKEND".
  std::string file;
  Checks checks;
  Checks device_checks;  ///< For any device but the CPU.
  /// Which of the worker's C++ loops runs it, in place of the file's function; or "".
  std::string native;
  std::string device;     ///< If it is plain calls on this device.
  std::string parameter;  ///< What follows the colon in its name.
  std::string
      argument;  ///< The parameter's value if its name has none, or else a usual one, or "".
  std::vector<std::pair<std::string, std::string>>
      settings;                 ///< Constant keywords of its function.
  bool imports = false;         ///< The argument is a function whose module must be imported.
  bool takes_storages = false;  ///< It gets a tensor for each storage, and gives the inputs back.
  bool always_dynamic = false;
  bool autocast = false;  ///< Some of its cases run under autocast.
  int variants = 0;
  // The rest is not sent to workers.
  int default_rank = 0;  ///< Its place among the default executors, counting from 1; or 0.
  std::vector<std::string> serves;  ///< See `executors_for`.
  std::string reference;            ///< What titles call its reference.
  std::string stand_in;             ///< A cheap executor that shows most of its faults in programs.
  std::string advice;               ///< What to do if it does not work.
  bool packs = false;               ///< Many cases can share one compiled function.
  std::vector<Stage> stages;
  std::string layer;  ///< What to blame for its faults, where no function can be named.
  std::vector<std::string> built_on;  ///< Native executors whose faults it has too.
  std::string public_form;  ///< An executor that does much the same through a public function.
  std::string called;       ///< The public function that repros call in place of `embedded`.
  std::string embedded;     ///< The part of its file that repros have.

  /// Whether its subject is eager too.
  bool runs_eagerly() const { return native == "plain" && device.empty(); }
};

/// Throws InputError, with the nearest name, if there is no such executor.
const ExecutorInfo& find_executor(std::string_view name);

inline bool is_compiled(std::string_view executor) {
  return find_executor(executor).checks.compiles;
}

/// Whether it computes values with other code than eager's kernels, as `aot_eager` does not.
bool computes_on_its_own(std::string_view executor);

/// The value of the executor's parameter: "inductor" for "compile:inductor".
std::string argument_of(std::string_view executor);

/// The module that the executor's argument is in, if that must be imported; or "".
std::string module_of(std::string_view executor);

/// A name for each executor that can be run as it is.
std::vector<std::string> usual_executors();

std::vector<std::string> default_executors();

/// Those that are the default for `audience`: "custom_ops" in a run, beside the usual ones, and
/// "ops" or "functions" in `opconform.check`. Triage asks "layouts" whether eager is at fault, and
/// "causes" whether a cause shows under `torch.compile`.
std::vector<std::string> executors_for(const std::string& audience);

const Checks& checks_for(std::string_view executor, std::string_view device);

/// Whether `text` has the form "cuda" or "cuda:1".
bool is_device_name(std::string_view text);

}  // namespace opconform
