#pragma once

// Each command prints its result and returns the exit status. Bad input throws InputError.

#include "harness/system/options.h"

namespace opconform {

enum class Status : uint8_t { Clean = 0, Findings = 1, BadInput = 2, Incomplete = 3 };

Status run_command(Options options);
Status record_command(const Options& options);
/// Prints the path of the worker's library, which the Python package loads to record calls.
Status library_command(const Options& options);
Status replay_command(Options options);
Status minimise_command(Options options);
Status report_command(const Options& options);
Status issue_command(const Options& options);
Status merge_command(const Options& options);
Status diff_command(const Options& options);
Status expect_update_command(const Options& options);
Status backend_init_command(const Options& options);
Status doctor_command(Options options);
Status db_lint_command(const Options& given);
Status db_coverage_command(const Options& options);
Status db_floor_command(const Options& options);
Status db_sample_command(const Options& options);
Status db_scaffold_command(const Options& options);
Status db_families_command(const Options& options);

/// Prints the summary of a run whose results are in `folder`, and returns its status.
Status conclude(const Report& report, const std::string& folder);

}  // namespace opconform
