#include "reports/text/snippets.h"

#include <algorithm>

#include "core/util/text.h"
#include "reports/expectations/expectation_text.h"
#include "reports/json/report_json.h"
#include "reports/repro/repro.h"
#include "reports/words/wording.h"

namespace opconform {
namespace {

std::string shell_word(const std::string& word) {
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || contains("_-./:=,+", std::string(1, static_cast<char>(c)));
  };
  if (!word.empty() && std::ranges::all_of(word, is_plain)) return word;
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? "'\\''" : std::string(1, c);
  return quoted + "'";
}

std::string replay_of(const std::string& id, const Witness& witness, const RunInfo& run,
                      const std::filesystem::path& folder) {
  const std::string file = folder / case_path(id);
  std::vector<std::string> words{"opconform", "replay", file.starts_with('-') ? "./" + file : file};
  for (const std::string& module : modules_of(witness))
    words.insert(words.end(), {"--import", module});
  // Only what the run was given is repeated, so that the command also works on another machine.
  const auto was_given = [&](const std::string& flag) {
    return contains(run.command, " " + flag + " ") || contains(run.command, flag + "=");
  };
  if (was_given("--python")) words.insert(words.end(), {"--python", run.python});
  if (was_given("--case-timeout"))
    words.insert(words.end(), {"--case-timeout", Json(run.case_timeout).dump()});
  if (was_given("--memory")) words.insert(words.end(), {"--memory", std::to_string(run.memory)});
  if (run.reduced_precision) words.emplace_back("--reduced-precision");
  return shell_command(words);
}

}  // namespace

bool brings_in(const std::vector<std::string>& imports, const std::string& module) {
  return std::ranges::any_of(imports, [&](const std::string& imported) {
    return imported == module || imported.starts_with(module + ".");
  });
}

std::string import_advice(const Witness& witness, const std::vector<std::string>& imports) {
  std::string flags;
  for (const std::string& module : modules_of(witness)) {
    if (!brings_in(imports, module)) flags += " --import " + module;
  }
  return flags.empty() ? "" : "; add" + flags;
}

std::vector<std::string> modules_of(const Witness& witness) {
  std::vector<std::string> modules = witness.imports;
  if (const std::string module = module_of(witness.executor);
      !module.empty() && !brings_in(modules, module))
    modules.push_back(module);
  for (const Call& call : witness.program.calls) {
    const std::string module = foreign_module(call);
    if (!module.empty() && !brings_in(modules, module)) modules.push_back(module);
  }
  return modules;
}

std::string shell_command(const std::vector<std::string>& words) {
  std::vector<std::string> quoted;
  for (const std::string& word : words) quoted.push_back(shell_word(word));
  return join(quoted, " ");
}

std::string replay_command(const Finding& finding, const RunInfo& run,
                           const std::filesystem::path& folder) {
  return replay_of(finding.id(), finding.witness, run, folder);
}

std::string replay_command(const Incident& incident, const RunInfo& run,
                           const std::filesystem::path& folder) {
  return replay_of(incident.id(), incident.witness, run, folder);
}

std::string repro_text(const Finding& finding, const RunInfo& run) {
  return finding.witness.lost.empty() ? repro_script(finding, run) : "";
}

std::string expectation_entry(const Finding& finding, const RunInfo& run) {
  return entry_text(entry_for({&finding}, what_is_wrong(finding), run));
}

}  // namespace opconform
