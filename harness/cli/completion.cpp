#include "harness/cli/completion.h"

#include <algorithm>
#include <sstream>
#include <vector>

#include "core/facts/executors.h"
#include "core/util/error.h"
#include "core/util/files.h"
#include "core/util/home.h"
#include "core/util/text.h"

namespace opconform {
namespace {

/// What the scripts offer for a value: "none", "file", "folder", "text", or "words" and the words.
std::string offer_for(std::string type) {
  if (type.empty()) return "none";
  if (type == "DIR") return "folder";
  if (type == "PATH" || type == "FILE" || type.ends_with(".json")) return "file";
  if (type == "EXECUTOR") return "words " + join(usual_executors(), " ");
  if (!contains(type, "|")) return "text";
  std::ranges::replace(type, '|', ' ');
  return "words " + type;
}

/// Quotes in the one way that all three shells read alike.
std::string quoted_for_any_shell(const std::string& text) {
  std::string quoted = "'";
  for (const char c : text)
    quoted += c == '\'' || c == '\\' ? std::string("'\\") + c + "'" : std::string(1, c);
  return quoted + "'";
}

}  // namespace

std::string help_examples(const std::string& command) {
  std::istringstream lines(read_file(home() / "harness/cli/shell/examples.txt"));
  std::string text = "Examples:\n";
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with(command + " ")) text += "  " + line + "\n";
  }
  return text;
}

std::string completion_script(const std::string& shell, std::span<const Completion> completions) {
  if (shell != "bash" && shell != "zsh" && shell != "fish")
    throw InputError("completion takes bash, zsh or fish, not '" + one_line(shell) + "'");
  std::vector<std::string> rows;
  for (const auto& [command, word, type, help] : completions)
    rows.push_back(quoted_for_any_shell(
        join(std::vector<std::string>{command, word, offer_for(type), help}, "|")));
  std::string script = read_file(home() / "harness/cli/shell" / ("opconform." + shell));
  const std::string hole = "@ROWS@";
  return script.replace(script.find(hole), hole.size(), join(rows, " \\\n    "));
}

}  // namespace opconform
