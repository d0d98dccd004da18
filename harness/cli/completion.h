#pragma once

#include <span>
#include <string>

namespace opconform {

/// One thing that may follow a command on the command line.
struct Completion {
  std::string command;  ///< As in "opconform db".
  std::string word;     ///< A flag or a further command. Empty for an argument that has no flag.
  std::string type;     ///< Of its value, as --help shows it. Empty if it takes none.
  std::string help;
};

/// The script that makes `shell` complete these. Throws InputError for an unknown shell.
std::string completion_script(const std::string& shell, std::span<const Completion> completions);

/// What ends the help of a command such as "opconform db lint".
std::string help_examples(const std::string& command);

}  // namespace opconform
