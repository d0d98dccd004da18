#include "harness/cli/help_examples.h"

#include <array>
#include <string_view>
#include <utility>

namespace opconform {

std::string help_examples(const std::string& command) {
  static constexpr auto kExamples = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"run", "--op 'aten::add.*' --executor meta"},
      {"run", "--import my_ops --op 'my::*' --time 1m"},
      {"run", "--programs --executor aot_eager --cases 200"},
      {"run", "--python other/bin/python --expect known.yaml --shard 1/4 --out shard-1"},
      {"replay", "opconform-out/cases/95edbeb12433.json"},
      {"replay", "case.json --executor fake --python other/bin/python"},
      {"report", "opconform-out"},
      {"merge", "shard-1 shard-2 --out whole"},
      {"diff", "yesterday today"},
      {"diff", "yesterday today --html changes.html"},
      {"expect update", "known.yaml opconform-out"},
      {"doctor", "--python other/bin/python"},
      {"doctor", "--executor compile:inductor"},
      {"db lint", "--import my_ops --db my_ops.yaml"},
      {"db coverage", "--op 'aten::linalg_*'"},
      {"db floor", "--op add.Tensor --cases 1000"},
      {"db families", "--db my_ops.yaml"},
      {"db sample", "kthvalue --cases 5"},
      {"db scaffold", "my::scale --import my_ops"},
      {"completion", "bash > ~/.local/share/bash-completion/completions/opconform"},
      {"completion", "fish > ~/.config/fish/completions/opconform.fish"},
      {"completion", "zsh > \"${fpath[1]}/_opconform\""},
  });
  std::string text = "Examples:\n";
  std::string previous;
  for (const auto& [name, arguments] : kExamples) {
    const std::string full = "opconform " + std::string(name);
    if (full == command || (full.starts_with(command + " ") && full != previous))
      text += "  " + full + " " + std::string(arguments) + "\n";
    previous = full;
  }
  return text;
}

}  // namespace opconform
