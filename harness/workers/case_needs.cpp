#include "harness/workers/case_needs.h"

#include <sys/wait.h>

#include <algorithm>

#include "core/util/error.h"
#include "core/facts/executors.h"
#include "core/util/home.h"
#include "core/util/text.h"
#include "harness/system/process.h"
#include "reports/json/json.h"
#include "reports/text/snippets.h"

namespace opconform {

std::string import_advice(const Witness& witness, const std::vector<std::string>& imports) {
  std::string flags;
  for (const std::string& module : modules_of(witness)) {
    if (!brings_in(imports, module)) flags += " --import " + module;
  }
  return flags.empty() ? "" : "; add" + flags;
}

std::optional<std::string> unknown_name(const Witness& witness, const Options& options,
                                        bool chose_executors, const std::string& python) {
  constexpr int kLacking = 3;
  std::vector<std::string> backends;
  for (const std::string& executor : options.executors) {
    const std::string backend = backend_of(executor);
    if (backend != "aot_eager" && backend != "inductor") backends.push_back(backend);
  }
  std::vector<std::string> functions;
  for (const Call& call : witness.program.calls) {
    if (!foreign_module(call).empty()) functions.push_back(call.python);
  }
  if (backends.empty() && functions.empty()) return std::nullopt;
  const Json asked{{"imports", options.imports},
                   {"backends", backends},
                   {"functions", functions},
                   {"chose", chose_executors}};
  Process search({python, home() / "harness/python/look_up.py", asked.dump()});
  const int status = search.wait();
  if (status == 0) return std::nullopt;
  std::string output = search.output();
  output.erase(output.find_last_not_of('\n') + 1);
  const std::string last_line = one_line(output.substr(output.rfind('\n') + 1));
  if (WIFEXITED(status) && WEXITSTATUS(status) == kLacking) return last_line;
  throw InputError(python + " " + describe_status(status) +
                   " while looking for the case's backend and functions: " + last_line);
}

}  // namespace opconform
