#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace opconform {

/// Whose strides an executor promises to keep.
enum class StrideCheck : uint8_t { All, NotResized, NotMutated, None };

/// What must hold for the memory that the inputs were built in.
enum class StorageCheck : uint8_t { LikeReference, Unchanged, None };

/// What an executor promises, and so what is compared.
struct Checks {
  bool values = true;
  StrideCheck strides = StrideCheck::All;
  StorageCheck storage = StorageCheck::LikeReference;
  bool aliasing = true;
  bool identity = true;
  bool storage_addressing = true;  ///< It can run ops such as `as_strided`.
  bool own_kernels = false;  ///< It may lack a kernel that eager has, or have one that eager lacks.
};

struct ExecutorInfo {
  std::string_view name;
  std::string_view summary;
  Checks checks;
};

std::span<const ExecutorInfo> executor_table();

/// Throws InputError, with the nearest name, if there is no such executor.
const ExecutorInfo& find_executor(std::string_view name);

}  // namespace opconform
