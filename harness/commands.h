#pragma once

// Each command prints its result and returns the exit status. Bad input throws InputError.

#include "harness/options.h"

namespace opconform {

enum class Status : uint8_t { Clean = 0, Findings = 1, BadInput = 2, Incomplete = 3 };

Status run_command(Options options);
Status replay_command(Options options);
Status doctor_command(Options options);
Status db_lint_command(const Options& given);
Status db_coverage_command(const Options& options);
Status db_sample_command(const Options& options);
Status db_scaffold_command(const Options& options);

}  // namespace opconform
