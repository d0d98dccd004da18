#include <spdlog/spdlog.h>

#include <algorithm>
#include <iostream>

#include "core/error.h"
#include "core/executors.h"
#include "core/python_source.h"
#include "core/text.h"
#include "harness/commands.h"
#include "harness/worker.h"
#include "reports/case_file.h"

namespace opconform {
namespace {

Status show(const Trial& trial, const std::string& executor) {
  std::cout << '\n' << executor << ": ";
  if (const auto* death = std::get_if<Death>(&trial.result)) {
    const bool in_subject = death->phase == Phase::Subject && executor != "eager";
    const bool is_finding = in_subject && death->fault <= Fault::Hang;
    std::cout << (!is_finding                   ? "undecided"
                  : death->fault == Fault::Hang ? "mismatch (hang)"
                                                : "mismatch (crash)")
              << "\n    " << (in_subject ? executor : "eager") << ' ' << death->how << '\n';
    return is_finding ? Status::Findings : Status::Incomplete;
  }
  const auto& judgement = std::get<Judgement>(trial.result);
  const auto print = [&](const std::string& verdict, const std::string& reference,
                         const std::string& subject, Status status) {
    std::cout << verdict << "\n    eager: " << one_line(reference) << "\n    " << executor << ": "
              << one_line(subject) << '\n';
    return status;
  };
  return std::visit(
      Overloaded{[&](Agree) {
                   return print("agree", judgement.reference, judgement.subject, Status::Clean);
                 },
                 [&](BothReject) {
                   return print("both_reject", judgement.reference, judgement.subject,
                                Status::Clean);
                 },
                 [&](const Mismatch& found) {
                   return print("mismatch (" + std::string(kind_name(found.kind)) + ")",
                                found.reference, found.subject, Status::Findings);
                 },
                 [&](const Undecided& open) {
                   return print("undecided (" + open.reason + ")", judgement.reference,
                                judgement.subject, Status::Incomplete);
                 }},
      judgement.verdict);
}

}  // namespace

Status replay_command(const Options& options) {
  const Witness witness = load_case(options.file);
  const auto executors =
      options.executors.empty() ? std::vector{witness.executor} : options.executors;
  for (const std::string& executor : executors) find_executor(executor);
  const auto imports =
      options.no_imports || !options.imports.empty() ? options.imports : witness.imports;
  if (!imports.empty()) spdlog::info("Importing {}", join(imports, ", "));
  Host host(options.python);
  host.prepare(imports);
  std::cout << join(python_listing(witness.program), "\n") << '\n';
  std::vector<Status> statuses;
  for (const std::string& executor : executors) {
    try {
      statuses.push_back(show(
          Worker(host, options.limits).run({executor, {{witness.program}}, true})[0], executor));
    } catch (const InputError& error) {
      throw InputError(options.file + ": " + error.what());
    }
  }
  if (std::ranges::count(statuses, Status::Findings) > 0) return Status::Findings;
  return std::ranges::count(statuses, Status::Clean) > 0 ? Status::Clean : Status::Incomplete;
}

}  // namespace opconform
