#include "core/facts/executors.h"

#include <array>
#include <vector>

#include "core/case/case.h"
#include "core/util/error.h"
#include "core/util/text.h"

namespace opconform {
namespace {

constexpr std::string_view kCompilePrefix = "compile:";

constexpr Checks kFunctional{.strides = StrideCheck::NotMutated,
                             .storage = StorageCheck::Unchanged};

constexpr Checks without_values(bool devices) {
  return {.values = false,
          .strides = StrideCheck::NotResized,
          .storage = StorageCheck::None,
          .own_kernels = true,
          .value_errors = false,
          .devices = devices};
}

constexpr Checks compiled(bool symbols) {
  return {.strides = StrideCheck::NotResized,
          .own_kernels = true,
          .compiles = true,
          .random_values = false,
          .devices = true,
          .symbols = symbols};
}

constexpr std::array kExecutors{
    ExecutorInfo{"eager", Calling::Dispatcher, {}},
    ExecutorInfo{"functionalize", Calling::Dispatcher, kFunctional},
    ExecutorInfo{"functionalize_copy",
                 Calling::Dispatcher,
                 {.strides = StrideCheck::None,
                  .storage = StorageCheck::Unchanged,
                  .storage_addressing = false}},
    ExecutorInfo{"meta", Calling::Dispatcher, without_values(false)},
    ExecutorInfo{"functionalize_func",
                 Calling::Python,
                 {.strides = StrideCheck::NotMutated,
                  .aliasing = AliasCheck::NotMutated,
                  .identity = false}},
    ExecutorInfo{"functionalize_mode", Calling::Python, kFunctional},
    ExecutorInfo{"fake", Calling::Python, without_values(true)},
    ExecutorInfo{"forward_ad",
                 Calling::Python,
                 {.strides = StrideCheck::None,
                  .aliasing = AliasCheck::None,
                  .identity = false,
                  .own_kernels = true,
                  .tangents = true}},
    ExecutorInfo{"aot_eager", Calling::Compiled, compiled(false)},
    ExecutorInfo{"aot_eager_dynamic", Calling::Compiled, compiled(true)},
    ExecutorInfo{"compile:BACKEND", Calling::Compiled, compiled(true)}};

}  // namespace

std::span<const ExecutorInfo> executor_table() { return kExecutors; }

const ExecutorInfo& find_executor(std::string_view name) {
  if (name.starts_with(kCompilePrefix) && is_identifier(name.substr(kCompilePrefix.size())))
    return kExecutors.back();
  for (const ExecutorInfo& executor : kExecutors) {
    if (executor.name == name) return executor;
  }
  std::vector<std::string> names;
  for (const ExecutorInfo& executor : kExecutors) names.emplace_back(executor.name);
  const std::string hint = suggestion(name, names);
  throw InputError("unknown executor '" + one_line(name) + "'" +
                   (hint.empty() ? "; there are " + join(names, ", ") : hint));
}

bool is_compiled(std::string_view executor) {
  return find_executor(executor).calling == Calling::Compiled;
}

std::vector<std::string> usual_executors() {
  std::vector<std::string> names;
  for (const ExecutorInfo& executor : kExecutors) names.emplace_back(executor.name);
  names.back() = std::string(kCompilePrefix) + "inductor";
  return names;
}

Checks checks_for(std::string_view executor, std::string_view device) {
  Checks checks = find_executor(executor).checks;
  if (device == "cpu") return checks;
  checks.own_kernels = true;
  checks.partial_reference = executor != "eager";
  if (executor == "eager") {
    checks.strides = StrideCheck::NotResized;
    checks.value_errors = false;
    checks.random_values = false;
  }
  return checks;
}

std::string backend_of(std::string_view executor) {
  return std::string(executor.starts_with(kCompilePrefix) ? executor.substr(kCompilePrefix.size())
                                                          : "aot_eager");
}

std::string_view dynamic_argument(std::string_view executor, const Rules& rules) {
  if (!is_compiled(executor)) return "False";
  if (rules.shapes == Shapes::TurnDynamic) return "None";
  return rules.shapes == Shapes::Dynamic || executor == "aot_eager_dynamic" ? "True" : "False";
}

bool is_device_name(std::string_view text) {
  const size_t colon = text.find(':');
  if (colon == std::string_view::npos) return is_identifier(text);
  const std::string_view index = text.substr(colon + 1);
  return is_identifier(text.substr(0, colon)) && !index.empty() && index.size() <= 3 &&
         index.find_first_not_of("0123456789") == std::string_view::npos;
}

}  // namespace opconform
