#include <spdlog/spdlog.h>
#include <sys/wait.h>

#include <algorithm>
#include <iostream>
#include <sstream>
#include <utility>

#include "core/case/shrink_case.h"
#include "core/facts/executors.h"
#include "core/source/python_source.h"
#include "core/util/error.h"
#include "core/util/files.h"
#include "core/util/text.h"
#include "harness/cli/commands.h"
#include "harness/expectations/gate.h"
#include "harness/triage/confirm.h"
#include "harness/workers/worker_process.h"
#include "reports/json/case_file.h"
#include "reports/repro/repro.h"
#include "reports/text/snippets.h"
#include "reports/text/versions.h"

namespace opconform {
namespace {

constexpr const char* kSanitizer = "compute-sanitizer";

/// What the executor cannot use of the case, as in " (without its tangents)"; or "".
std::string left_out(const Case& stored, const std::string& executor) {
  Case adapted = stored;
  adapt(adapted, executor);
  std::vector<std::string> parts;
  if (adapted.tangents != stored.tangents) parts.emplace_back("its tangents");
  if (adapted.backward != stored.backward) parts.emplace_back("its backward passes");
  if (adapted.rules.autocast != stored.rules.autocast) parts.emplace_back("autocast");
  return parts.empty() ? "" : " (without " + join(parts, " and ") + ")";
}

Status show(const Trial& trial, const Case& stored, const std::string& executor,
            const std::string& device) {
  std::cout << '\n' << executor << left_out(stored, executor) << ": ";
  if (const auto* death = std::get_if<Death>(&trial.result)) {
    const auto mismatch = mismatch_of(trial, executor, device);
    std::cout << (mismatch ? "mismatch (" + std::string(kind_name(mismatch->kind))
                           : "undecided (" + reason_for(*death))
              << ")\n    " << (died_in_reference(*death, executor, device) ? kEager : executor)
              << ' ' << death->how << '\n';
    return mismatch ? Status::Findings : Status::Incomplete;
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

/// Runs the case as a script under compute-sanitizer, and shows what that says.
Status sanitize(const Witness& stored, const Options& options, const TorchBuild& torch) {
  constexpr int kFoundErrors = 99;
  Status status = Status::Clean;
  for (const std::string& executor : options.executors) {
    Witness witness{program_as_found(stored), executor, options.device, options.imports};
    adapt(witness.program, executor);
    RunInfo run;
    run.reduced_precision = options.reduced_precision;
    // PyTorch's allocator hands out parts of large blocks, within which an overrun cannot be seen.
    Process checker({kSanitizer, "--error-exitcode", std::to_string(kFoundErrors), torch.python,
                     "-c", plain_script(witness, run)},
                    {"PYTORCH_NO_CUDA_MEMORY_CACHING=1"});
    const int ended = checker.wait();
    std::istringstream lines(checker.output());
    for (std::string line; std::getline(lines, line);) std::cout << one_line(line) << '\n';
    const bool found =
        WIFEXITED(ended) && (WEXITSTATUS(ended) == kFoundErrors || WEXITSTATUS(ended) == 1);
    if (ended != 0) status = std::max(status, found ? Status::Findings : Status::Incomplete);
  }
  return status;
}

/// Fills in the options that the case decides, and throws if the host cannot run it.
void prepare_for(const Witness& witness, Options& options, Host& host) {
  const bool chose_executors = !options.executors.empty();
  if (!chose_executors) options.executors = {witness.executor};

  if (options.device.empty()) options.device = witness.device;
  if (options.sanitize && options.device == "cpu")
    throw InputError("--sanitize checks a GPU; give a case from one, or add --device cuda");
  if (options.sanitize && find_on_path(kSanitizer).empty())
    throw InputError("--sanitize needs compute-sanitizer, from the CUDA Toolkit, on PATH");
  if (!options.imports.empty()) spdlog::info("Importing {}", join(options.imports, ", "));

  const std::string advice = import_advice(witness, options.imports);
  host.prepare(options);
  try {
    if (options.device != "cpu") host.open_device(options);
  } catch (const InputError& error) {
    throw InputError(error.what() + advice);
  }
  if (const auto obstacle =
          obstacle_to({witness.program, options.executors[0], witness.device, witness.imports},
                      host.schemas(), options.imports))
    throw InputError(options.file + ": " + *obstacle);
  if (const std::string lack =
          host.what_is_missing(options.executors, chose_executors, witness.program);
      !lack.empty())
    throw InputError(options.file + ": " + lack + advice);
  if (!advice.empty()) spdlog::warn("The case was found with other modules{} to use them", advice);
}

Trial run_stored(Runner& runner, const std::string& executor, const Case& program,
                 const Options& options) {
  try {
    return runner.run({executor, {{program}}, true})[0];
  } catch (const InputError& error) {
    throw InputError(options.file + ": " + error.what());
  }
}

/// A mismatch outweighs any other.
Status worst_of(const std::vector<Status>& statuses) {
  return std::ranges::count(statuses, Status::Findings) > 0 ? Status::Findings
                                                            : std::ranges::max(statuses);
}

Status replay_on(Host& host, const Witness& witness, const Options& options) {
  std::vector<Status> statuses;
  for (const std::string& executor : options.executors) {
    WorkerProcess worker(host, options.limits);
    statuses.push_back(show(run_stored(worker, executor, program_as_found(witness), options),
                            witness.program, executor, options.device));
  }
  return worst_of(statuses);
}

Status replay_in_each(const Witness& witness, const Options& given) {
  if (given.sanitize) throw InputError("--sanitize takes one --python");
  std::cout << join(python_listing(witness.program), "\n") << '\n';
  std::vector<VersionOutcome> outcomes;
  std::vector<Status> statuses;
  for (const std::string& python : given.pythons) {
    Options options = given;
    Host host(python);
    std::cout << "\n== " << one_line(python) << '\n';
    try {
      prepare_for(witness, options, host);
      statuses.push_back(replay_on(host, witness, options));
    } catch (const InputError& error) {
      // An op or an argument may well be missing in one version. A Python with no PyTorch is a
      // mistake.
      if (host.schemas().empty()) throw;
      std::cout << "\nIt cannot run: " << error.what() << '\n';
      statuses.push_back(Status::Incomplete);
    }
    outcomes.push_back(
        {host.torch().version, statuses.back() == Status::Incomplete
                                   ? std::nullopt
                                   : std::optional(statuses.back() == Status::Findings)});
  }
  std::cout << '\n' << versions_text(std::move(outcomes));
  return worst_of(statuses);
}

}  // namespace

Status minimise_command(Options options) {
  Witness witness = load_case(options.file);
  if (options.executors.size() > 1) throw InputError("minimise takes one --executor");
  if (options.json.empty())
    options.json = std::filesystem::path(options.file).replace_extension(".min.json");
  Host host(options.python);
  prepare_for(witness, options, host);
  const std::string& executor = options.executors[0];
  WorkerProcess worker(host, options.limits);
  const auto symptom = [&](const Trial& trial) {
    const auto mismatch = mismatch_of(trial, executor, options.device);
    return mismatch ? program_signature(*mismatch) : "";
  };
  Case program = program_as_found(witness);
  adapt(program, executor);
  Trial last = run_stored(worker, executor, program, options);
  const std::string first = symptom(last);
  if (!first.empty()) {
    program = shrink_case(std::move(program), [&](const Case& edited) {
      try {
        Trial trial = run_stored(worker, executor, edited, options);
        if (symptom(trial) != first) return false;
        last = std::move(trial);
        return true;
      } catch (const InputError&) {
        return false;  // Its arguments no longer fit the schema.
      }
    });
    write_file(options.json, case_text({program, executor, options.device, options.imports}));
  }
  std::cout << join(python_listing(program), "\n") << '\n';
  const Status status = show(last, program, executor, options.device);
  std::cout << '\n' << (first.empty() ? "There is no mismatch to keep." : options.json) << '\n';
  return status;
}

Status replay_command(Options options) {
  const Witness witness = load_case(options.file);
  if (options.pythons.size() > 1) return replay_in_each(witness, options);
  Host host(options.pythons.empty() ? "" : options.pythons[0]);
  prepare_for(witness, options, host);
  if (options.sanitize) return sanitize(witness, options, host.torch());
  std::cout << join(python_listing(witness.program), "\n") << '\n';
  return replay_on(host, witness, options);
}

}  // namespace opconform
