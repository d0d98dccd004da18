#pragma once

// Text that people copy out of a report.

#include <filesystem>
#include <string>
#include <vector>

#include "core/results/report.h"

namespace opconform {

/// Whether `module` is one of `imports`, or a package that holds one.
bool brings_in(const std::vector<std::string>& imports, const std::string& module);

/// The modules that a case was found with, and those of its public names.
std::vector<std::string> modules_of(const Witness& witness);

/// "; add --import a --import b", for the modules of the case that `imports` lacks; or "".
std::string import_advice(const Witness& witness, const std::vector<std::string>& imports);

/// One line that a POSIX shell splits into these words again.
std::string shell_command(const std::vector<std::string>& words);

/// The command that runs the stored case again. With no `folder`, it works in the output folder.
std::string replay_command(const Finding& finding, const RunInfo& run,
                           const std::filesystem::path& folder = {});
std::string replay_command(const Incident& incident, const RunInfo& run,
                           const std::filesystem::path& folder = {});

/// The script of a finding, made anew or as it was stored; "" if neither can be had.
std::string repro_text(const Finding& finding, const RunInfo& run);

/// An entry that makes the finding known, to be pasted at the end of an expectations file.
std::string expectation_entry(const Finding& finding, const RunInfo& run);

}  // namespace opconform
