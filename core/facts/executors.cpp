#include "core/facts/executors.h"

#include <algorithm>

#include "core/facts/facts.h"
#include "core/util/error.h"
#include "core/util/text.h"

namespace opconform {

const ExecutorInfo& find_executor(std::string_view name) {
  const size_t colon = name.find(':');
  for (const ExecutorInfo& executor : facts().executors) {
    if (colon == std::string_view::npos ? executor.name == name
                                        : executor.name.starts_with(name.substr(0, colon + 1))) {
      const std::string_view argument = name.substr(colon + 1);
      if (colon == std::string_view::npos ||
          (executor.imports ? is_dotted_name(argument) && contains(argument, ".")
                            : is_identifier(argument)))
        return executor;
    }
  }
  std::vector<std::string> names;
  for (const ExecutorInfo& executor : facts().executors) names.push_back(executor.name);
  const std::string hint = suggestion(name, names);
  throw InputError("unknown executor '" + one_line(name) + "'" +
                   (hint.empty() ? "; there are " + join(names, ", ") : hint));
}

std::string argument_of(std::string_view executor) {
  const size_t colon = executor.find(':');
  return colon == std::string_view::npos ? find_executor(executor).argument
                                         : std::string(executor.substr(colon + 1));
}

bool computes_on_its_own(std::string_view executor) {
  const ExecutorInfo& info = find_executor(executor);
  return info.checks.values && info.checks.own_kernels && !info.runs_eagerly() &&
         std::ranges::none_of(info.stages, [&](const Stage& stage) {
           return stage.of.empty() && argument_of(stage.executor) == argument_of(executor);
         });
}

std::string module_of(std::string_view executor) {
  const std::string argument = argument_of(executor);
  return find_executor(executor).imports ? argument.substr(0, argument.rfind('.')) : "";
}

std::vector<std::string> usual_executors() {
  std::vector<std::string> names;
  for (const ExecutorInfo& executor : facts().executors) {
    const size_t colon = executor.name.find(':');
    if (colon == std::string::npos) {
      names.push_back(executor.name);
    } else if (!executor.argument.empty()) {
      names.push_back(executor.name.substr(0, colon + 1) + executor.argument);
    }
  }
  return names;
}

std::vector<std::string> default_executors() {
  std::vector<std::string> names = usual_executors();
  const auto rank = [](const std::string& name) { return find_executor(name).default_rank; };
  std::erase_if(names, [&](const std::string& name) { return rank(name) == 0; });
  std::ranges::sort(names, {}, rank);
  return names;
}

std::vector<std::string> executors_for(const std::string& audience) {
  std::vector<std::string> names = usual_executors();
  std::erase_if(names, [&](const std::string& name) {
    return std::ranges::count(find_executor(name).serves, audience) == 0;
  });
  return names;
}

const Checks& checks_for(std::string_view executor, std::string_view device) {
  const ExecutorInfo& info = find_executor(executor);
  return device == "cpu" ? info.checks : info.device_checks;
}

bool is_device_name(std::string_view text) {
  const size_t colon = text.find(':');
  if (colon == std::string_view::npos) return is_identifier(text);
  const std::string_view index = text.substr(colon + 1);
  return is_identifier(text.substr(0, colon)) && !index.empty() && index.size() <= 3 &&
         index.find_first_not_of("0123456789") == std::string_view::npos;
}

}  // namespace opconform
