#include "core/executors.h"

#include <array>
#include <vector>

#include "core/error.h"
#include "core/text.h"

namespace opconform {

std::span<const ExecutorInfo> executor_table() {
  static constexpr std::array kTable{
      ExecutorInfo{"eager", "eager again, as a self-check", {}},
      ExecutorInfo{"functionalize",
                   "the Functionalize dispatch key, views kept",
                   {.strides = StrideCheck::NotMutated, .storage = StorageCheck::Unchanged}},
      ExecutorInfo{"functionalize_copy",
                   "the Functionalize dispatch key, views turned into copies",
                   {.strides = StrideCheck::None,
                    .storage = StorageCheck::Unchanged,
                    .storage_addressing = false}},
      ExecutorInfo{"meta",
                   "the Meta device",
                   {.values = false,
                    .strides = StrideCheck::NotResized,
                    .storage = StorageCheck::None,
                    .own_kernels = true}},
  };
  return kTable;
}

const ExecutorInfo& find_executor(std::string_view name) {
  for (const ExecutorInfo& executor : executor_table()) {
    if (executor.name == name) return executor;
  }
  std::vector<std::string> names;
  for (const ExecutorInfo& executor : executor_table()) names.emplace_back(executor.name);
  const std::string hint = suggestion(name, names);
  throw InputError("unknown executor '" + one_line(name) + "'" +
                   (hint.empty() ? "; there are " + join(names, ", ") : hint));
}

}  // namespace opconform
