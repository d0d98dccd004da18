#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace opconform {

struct Rules;

/// Whose strides an executor promises to keep.
enum class StrideCheck : uint8_t { All, NotResized, NotMutated, None };

/// What must hold for the memory that the inputs were built in.
enum class StorageCheck : uint8_t { LikeReference, Unchanged, None };

/// Whose aliasing an executor promises to keep.
enum class AliasCheck : uint8_t { All, NotMutated, None };

/// What an executor promises, and so what is compared.
struct Checks {
  bool values = true;
  StrideCheck strides = StrideCheck::All;
  StorageCheck storage = StorageCheck::LikeReference;
  AliasCheck aliasing = AliasCheck::All;
  bool identity = true;
  bool storage_addressing = true;  ///< It can run ops such as `as_strided`.
  bool own_kernels = false;  ///< It may lack a kernel that eager has, or have one that eager lacks.
  /// It traces and compiles. It may then drop dead calls, and make kernels for dtypes that eager
  /// refuses; and an error that it raises is one that a user's program would have met.
  bool compiles = false;
  bool value_errors = true;        ///< It raises the errors that depend on the contents of tensors.
  bool random_values = true;       ///< From one seed, it draws the numbers that eager draws.
  bool devices = false;            ///< Its results are on the devices that eager's are on.
  bool tangents = false;           ///< It computes forward derivatives.
  bool symbols = false;            ///< It can compile one graph for several sizes and integers.
  bool partial_reference = false;  ///< Eager itself runs on a device that may lack the op.
};

enum class Calling : uint8_t {
  Dispatcher,  ///< Boxed calls, from C++.
  Python,      ///< The printed case, through `torch.ops` or a public name.
  Compiled     ///< The same under `torch.compile`, where a case costs a thousand times more.
};

/// Compiling a case may take this many times `--case-timeout`.
inline constexpr double kCompileAllowance = 20;

struct ExecutorInfo {
  std::string_view name;
  Calling calling;
  Checks checks;
};

std::span<const ExecutorInfo> executor_table();

/// Throws InputError, with the nearest name, if there is no such executor.
const ExecutorInfo& find_executor(std::string_view name);

/// Whether the executor goes through `torch.compile`.
bool is_compiled(std::string_view executor);

/// A name for each row of the table that can be run as it is, with Inductor as the backend.
std::vector<std::string> usual_executors();

/// The executor's checks, with the rules for `device` if that is not the CPU.
Checks checks_for(std::string_view executor, std::string_view device);

/// The backend of `torch.compile` that a compiled executor uses.
std::string backend_of(std::string_view executor);

/// The argument `dynamic` of `torch.compile` for a case, as Python source.
std::string_view dynamic_argument(std::string_view executor, const Rules& rules);

/// Whether `text` has the form "cuda" or "cuda:1".
bool is_device_name(std::string_view text);

}  // namespace opconform
