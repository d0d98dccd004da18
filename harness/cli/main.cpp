// The command line.

#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <CLI/CLI.hpp>

#include <algorithm>
#include <functional>
#include <iostream>

#include "core/facts/executors.h"
#include "core/results/report.h"
#include "core/util/error.h"
#include "core/util/text.h"
#include "harness/cli/commands.h"
#include "harness/cli/completion.h"

#include "harness/system/interrupt.h"
#include "harness/system/process.h"
#include "opdb/facts_reader.h"
#include "reports/text/snippets.h"

namespace opconform {
namespace {

/// Starts warnings and errors with their level, and other messages with nothing.
class LevelPrefix final : public spdlog::custom_flag_formatter {
 public:
  void format(const spdlog::details::log_msg& message, const std::tm& /*time*/,
              spdlog::memory_buf_t& line) override {
    const std::string_view prefix = message.level >= spdlog::level::err    ? "error: "
                                    : message.level == spdlog::level::warn ? "warning: "
                                                                           : "";
    line.append(prefix.data(), prefix.data() + prefix.size());
  }
  std::unique_ptr<custom_flag_formatter> clone() const override {
    return std::make_unique<LevelPrefix>();
  }
};

void set_up_logging() {
  auto formatter = std::make_unique<spdlog::pattern_formatter>();
  formatter->add_flag<LevelPrefix>('*').set_pattern("%*%v");
  spdlog::set_default_logger(spdlog::stderr_logger_mt("opconform"));
  spdlog::set_formatter(std::move(formatter));
}

/// "opconform db lint"
std::string full_name(const CLI::App& app) {
  return app.get_parent() != nullptr ? full_name(*app.get_parent()) + " " + app.get_name()
                                     : app.get_name();
}

bool is_listed_command(const CLI::App* app) { return !app->get_group().empty(); }

void list_completions(const CLI::App& app, std::vector<Completion>& found) {
  const std::string command = full_name(app);
  for (const CLI::Option* option : app.get_options()) {
    const auto add = [&](const std::string& word) {
      found.push_back({command, word, option->get_expected_max() > 0 ? option->get_type_name() : "",
                       option->get_description()});
    };
    for (const std::string& name : option->get_lnames()) add("--" + name);
    for (const std::string& name : option->get_snames()) add("-" + name);
    if (option->get_positional()) add("");
  }
  for (const CLI::App* next : app.get_subcommands(is_listed_command)) {
    found.push_back({command, next->get_name(), "", next->get_description()});
    list_completions(*next, found);
  }
}

class CommandLine {
 public:
  CommandLine() {
    options_.jobs = usable_processors();
    options_.version = OPCONFORM_VERSION;
    app_.set_version_flag("--version", "opconform " OPCONFORM_VERSION);
    app_.allow_extras();
    // Or else a folder that is called `run` or `report` would be taken for a second command.
    app_.require_subcommand(0, 1);
    add_run();
    add_record();
    add_replay();
    add_minimise();
    add_commands_on_results();
    CLI::App& doctor =
        command(app_, "doctor", "Say which executors and devices work with this Python",
                [this] { return doctor_command(options_); });
    add_executors(doctor, "all");
    add_device(doctor);
    add_db();
    add_completion();
    add_commands_of_package();
  }

  Status run(std::span<char*> arguments) {
    std::vector<std::string> words(arguments.begin(), arguments.end());
    words.at(0) = "opconform";
    options_.command_line = shell_command(words);
    // What follows `--` is another program's, whatever it looks like.
    const auto dashes = std::ranges::find(words, "--");
    if (dashes != words.end() && words[1] == "record") {
      options_.command.assign(dashes + 1, words.end());
      arguments = arguments.first(dashes - words.begin());
    }
    try {
      app_.parse(static_cast<int>(arguments.size()), arguments.data());
    } catch (const CLI::CallForHelp& request) {
      // Not as a footer, which newer versions of CLI11 break into lines of their own.
      app_.exit(request);
      std::cout << help_examples(full_name(chosen_command()));
      return Status::Clean;
    } catch (const CLI::Success& request) {
      return static_cast<Status>(app_.exit(request));
    } catch (const CLI::ParseError& error) {
      throw InputError(one_line(error.what()) + "; see --help");
    }
    const CLI::App& chosen = chosen_command();
    refuse_extras(chosen);
    for (const std::string& module : options_.imports) {
      if (!is_dotted_name(module) || module.ends_with(".py")) {
        throw InputError("--import takes a module's name, not '" + one_line(module) +
                         "'; leave out .py, and put its folder on PYTHONPATH");
      }
    }
    for (const auto* executors : {&options_.executors, &options_.confirm}) {
      for (const std::string& executor : *executors) {
        const std::string module = module_of(executor);
        if (!module.empty() && std::ranges::count(options_.imports, module) == 0)
          options_.imports.push_back(module);
      }
    }
    const Status status = actions_.at(&chosen)();
    if (!std::cout.flush()) throw InputError("cannot write to standard output; is its disk full?");
    return status;
  }

 private:
  const CLI::App& chosen_command() const {
    const CLI::App* chosen = &app_;
    while (!chosen->get_subcommands().empty()) chosen = chosen->get_subcommands()[0];
    return *chosen;
  }

  void add_run() {
    CLI::App& run = command(app_, "run", "Compare executors with eager on generated samples",
                            [this] { return run_command(options_); });
    add_samples(run, true);
    repeated(run, "--family", "NAME", "Only the ops of this database file; see `db families`",
             options_.families);
    add_executors(run, join(default_executors(), ", "));
    add_device(run);
    run.add_flag("--programs", options_.programs,
                 "Run view and mutation programs in place of single ops; --cases counts programs");
    run.add_flag("--graphs", options_.graphs,
                 "Run dataflow graphs of ops in place of single ops; --cases counts graphs")
        ->excludes("--programs");
    run.add_flag("--all", options_.all,
                 "Hunt with every source and executor, sharing --time [10m] by what each finds")
        ->excludes("--programs")
        ->excludes("--graphs");
    add_examples(run)->excludes("--programs")->excludes("--graphs");
    repeated(run, "--confirm", "EXECUTOR", "Also run each finding there, and record what happens",
             options_.confirm);
    parsed(run, "--compare", "host|device",
           "Where the values of a device's tensors are compared first [host]",
           [this](const auto& flag, const auto& text) {
             if (text != "host" && text != "device")
               throw InputError(flag + " takes host or device");
             options_.compare_on_device = text == "device";
           });
    parsed(
        run, "--time", "TIME",
        "Stop after this long, as in 90s or 10m; without --cases, use all of it",
        [this](const auto& flag, const auto& text) { options_.time = parse_duration(flag, text); });
    add_path(run, "--out", "DIR", "The folder for the report, cases and repros [opconform-out]",
             options_.out);
    add_path(run, "--backend", "FILE", "What a device or compiler supports; samples stay within it",
             options_.backend);
    add_path(run, "--expect", "FILE", "Known failures, which do not fail the run, and skips",
             options_.expect);
    parsed(
        run, "--shard", "I/N", "Run only part I of N, counting from 1; `merge` joins the parts",
        [this](const auto& flag, const auto& text) { options_.shard = parse_shard(flag, text); });
    run.add_flag("--allow-untested", options_.allow_untested,
                 "Do not fail if a custom op, or one that --op names, goes untested");
    run.add_flag("--resume", options_.resume, "Go on with the unfinished run in --out");
  }

  CLI::Option* add_examples(CLI::App& app) {
    repeated(app, "--examples", "FILE", "Make samples from the calls that `record` wrote there",
             options_.examples);
    return app.get_option("--examples");
  }

  void add_record() {
    CLI::App& record = plain_command(
        app_, "record", "Run the command that follows --, and write the op calls that it makes",
        [this] { return record_command(options_); });
    add_path(record, "--out", "FILE", "Where the distinct calls go, for `run --examples`",
             options_.out);
    record.get_option("--out")->required();
    record.add_flag("--values", options_.keeps_values, "Keep the elements of tensors too");
  }

  /// harness/python/opconform runs these.
  void add_commands_of_package() {
    command(app_, "_library", "", [this] { return library_command(options_); }).group("");
    CLI::App& check = command(app_, "_check", "", [this] {
      options_.check = check_;
      return run_command(options_);
    });
    check.group("");
    add_samples(check, true);
    add_executors(check, "");
    add_device(check);
    add_path(check, "--out", "DIR", "", options_.out);
    add_path(check, "--expect", "FILE", "", options_.expect);
    check.add_option("--recorded", check_.recorded)->required();
    check.add_option("--function", check_.function);
    check.add_option("--also", check_.also);
    check.add_option("--socket", check_.socket);
  }

  CLI::App& command_on_case(const char* name, const char* help, std::function<Status()> action) {
    CLI::App& app = command(app_, name, help, std::move(action));
    app.preparse_callback([this](size_t /*arguments*/) { options_.device.clear(); });
    app.add_option("case", options_.file, "A file from the cases folder of a run")
        ->required()
        ->type_name("CASE.json");
    add_executors(app, "the one that the case was found with");
    add_device(app);
    return app;
  }

  void add_minimise() {
    CLI::App& minimise =
        command_on_case("minimise", "Make a stored case smaller while it still fails",
                        [this] { return minimise_command(options_); });
    add_path(minimise, "--out", "FILE", "Where the smaller case goes [CASE.min.json]",
             options_.json);
  }

  void add_replay() {
    CLI::App& replay = command_on_case("replay", "Run a stored case again",
                                       [this] { return replay_command(options_); });
    replay.remove_option(replay.get_option("--python"));
    repeated(replay, "--python", "PATH",
             "A Python to run it in; with several, it says which versions show it",
             options_.pythons);
    // CLI11 2.1 would take a literal for a variable to set.
    const std::string no_import = "Import only what --import names, which is the default";
    replay.add_flag("--no-import", no_import);
    replay.add_flag("--sanitize", options_.sanitize, "Run it under compute-sanitizer");
  }

  void add_commands_on_results() {
    CLI::App& report =
        plain_command(app_, "report", "Write a run's other reports again from its report.json",
                      [this] { return report_command(options_); });
    add_folder(report, "dir", "The --out folder of a run");

    CLI::App& issue =
        plain_command(app_, "issue", "Print a finding as a bug report that is ready to file",
                      [this] { return issue_command(options_); });
    issue.add_option("id", options_.id, "The id of a finding or a cause")
        ->required()
        ->type_name("ID");
    add_folder(issue, "dir", "The same as --out")->required(false);
    add_path(issue, "--out", "DIR", "The folder of the run [opconform-out]", options_.out);

    CLI::App& merge = plain_command(app_, "merge", "Join the shards of a run into one report",
                                    [this] { return merge_command(options_); });
    merge.add_option("dirs", options_.folders, "The --out folder of each shard")
        ->required()
        ->type_name("DIR");
    add_path(merge, "--out", "DIR", "The folder for the whole report [opconform-out]",
             options_.out);

    CLI::App& diff =
        plain_command(app_, "diff", "Show what is new, fixed and no longer tested between two runs",
                      [this] { return diff_command(options_); });
    add_folder(diff, "old", "The --out folder of the earlier run");
    add_folder(diff, "new", "That of the later run");
    add_path(diff, "--json", "FILE", "Also write all of it as JSON; - prints only that",
             options_.json);
    add_path(diff, "--html", "FILE", "Also write all of it as a page", options_.html);

    CLI::App& init = plain_command(
        *app_.add_subcommand("backend", "Describe what a device or compiler supports"), "init",
        "Write a first file for --backend from what worked in a run",
        [this] { return backend_init_command(options_); });
    init.add_option("file", options_.backend, "The file to write, which must not exist")
        ->required()
        ->type_name("FILE");
    add_folder(init, "dir", "The --out folder of a run [opconform-out]")->required(false);

    CLI::App& expect = *app_.add_subcommand("expect", "Maintain a file of known failures");
    CLI::App& update = plain_command(
        expect, "update", "Add a run's new findings to the file, and remove what it shows fixed",
        [this] { return expect_update_command(options_); });
    update.add_option("file", options_.expect, "The expectations; made if it is not there")
        ->required()
        ->type_name("FILE");
    add_folder(update, "dir", "The --out folder of a run");
  }

  void add_db() {
    CLI::App& db = *app_.add_subcommand("db", "Check and extend the op database");
    add_samples(
        command(db, "lint",
                "Check entries against this PyTorch: those of --db, or else the built-in ones",
                [this] { return db_lint_command(options_); }),
        true);
    add_samples(command(db, "coverage", "List what is tested, what is not, and why",
                        [this] { return db_coverage_command(options_); }),
                true);
    add_samples(
        command(db, "floor", "Time the bare eager and functionalized calls of samples, as JSON",
                [this] { return db_floor_command(options_); }),
        true);
    add_databases(plain_command(db, "families", "List the names that --family takes",
                                [this] { return db_families_command(options_); }));
    CLI::App& sample =
        command(db, "sample", "Print some samples of an op, and what eager does with them",
                [this] { return db_sample_command(options_); });
    add_samples(sample, false);
    sample.add_option("op", options_.ops, "The op, as for --op")->required()->type_name("OP");
    CLI::App& scaffold = command(db, "scaffold", "Print a starting entry for an op",
                                 [this] { return db_scaffold_command(options_); });
    scaffold.add_option("op", options_.ops, "The op, as for --op [those of --examples]")
        ->type_name("OP");
    add_examples(scaffold);
  }

  void add_completion() {
    const auto print = [this] {
      std::vector<Completion> completions;
      list_completions(app_, completions);
      std::cout << completion_script(shell_, completions);
      return Status::Clean;
    };
    plain_command(app_, "completion", "Print the script that makes a shell complete opconform",
                  print)
        .add_option("shell", shell_, "The shell")
        ->required()
        ->type_name("bash|zsh|fish");
  }

  using Parse = std::function<void(const std::string& flag, const std::string& text)>;

  static void parsed(CLI::App& app, const std::string& flag, const char* type,
                     const std::string& help, const Parse& parse) {
    app.add_option_function<std::string>(
           flag, [flag, parse](const std::string& text) { parse(flag, text); }, help)
        ->type_name(type)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  }

  static void repeated(CLI::App& app, const std::string& flag, const char* type,
                       const std::string& help, std::vector<std::string>& values) {
    const auto add_once = [&values](const std::string& text) {
      if (std::ranges::count(values, text) == 0) values.push_back(text);
    };
    app.add_option_function<std::string>(flag, add_once, help + "; may be repeated")
        ->type_name(type)
        ->trigger_on_parse();
  }

  static void add_path(CLI::App& app, const std::string& flag, const char* type,
                       const std::string& help, std::string& path) {
    parsed(app, flag, type, help, [&path](const auto& name, const auto& text) {
      if (text.empty()) throw InputError(name + " needs a path");
      path = text;
    });
  }

  CLI::Option* add_folder(CLI::App& app, const char* name, const char* help) {
    return app
        .add_option_function<std::string>(
            name, [this](const std::string& text) { options_.folders.push_back(text); }, help)
        ->required()
        ->type_name("DIR");
  }

  /// A command that starts no Python.
  CLI::App& plain_command(CLI::App& parent, const char* name, const char* help,
                          std::function<Status()> action) {
    CLI::App& app = *parent.add_subcommand(name, help);
    actions_[&app] = std::move(action);
    return app;
  }

  CLI::App& command(CLI::App& parent, const char* name, const char* help,
                    std::function<Status()> action) {
    CLI::App& app = plain_command(parent, name, help, std::move(action));
    parsed(app, "--python", "PATH",
           "The Python whose PyTorch is tested [that of a pip install, else the one on PATH]",
           [this](const auto&, const auto& text) { options_.python = text; });
    repeated(app, "--import", "MODULE", "A module to import first, such as one that defines ops",
             options_.imports);
    parsed(app, "--case-timeout", "TIME", "How long one side of a case may take [10s]",
           [this](const auto& flag, const auto& text) {
             options_.limits.case_timeout = parse_duration(flag, text);
           });
    parsed(app, "--memory", "SIZE", "How much a worker may allocate [4G]",
           [this](const auto& flag, const auto& text) {
             options_.limits.memory = parse_bytes(flag, text);
           });
    app.add_flag_callback(
        "-v,--verbose", [] { spdlog::set_level(spdlog::level::debug); },
        "Also log what happens to workers");
    return app;
  }

  void add_databases(CLI::App& app) {
    repeated(app, "--db", "PATH",
             "A YAML file or folder whose entries add to or replace the built-in ones",
             options_.databases);
  }

  void add_samples(CLI::App& app, bool of_many_ops) {
    constexpr uint64_t kMostCases = 1'000'000'000'000;
    constexpr uint64_t kMostJobs = 1024;
    add_databases(app);
    parsed(app, "--cases", "N",
           of_many_ops ? "Cases for each overload and executor [100; 20 if it compiles]"
                       : "How many samples [10]",
           [this](const auto& flag, const auto& text) {
             options_.cases = parse_count(flag, text, 1, kMostCases);
           });
    parsed(app, "--seed", "N", "Chooses the cases [1]", [this](const auto& flag, const auto& text) {
      options_.seed = parse_count(flag, text, 0, UINT64_MAX);
    });
    if (!of_many_ops) return;
    repeated(app, "--op", "GLOB", "Only these overloads, as in add.out or 'aten::add.*'",
             options_.ops);
    parsed(app, "--jobs", "N",
           "Workers at a time [one for each processor; on a device, as many as fit]",
           [this](const auto& flag, const auto& text) {
             options_.jobs = static_cast<int>(parse_count(flag, text, 1, kMostJobs));
             options_.chose_jobs = true;
           });
  }

  void add_device(CLI::App& app) {
    parsed(app, "--device", "NAME", "cuda, cuda:N, or a device that an --import module registers",
           [this](const auto& flag, const auto& text) {
             if (!is_device_name(text) || device_type(text) == "meta")
               throw InputError(flag + " takes a real device such as cuda or cuda:1, not '" +
                                one_line(text) + "'");
             options_.device = device_type(text) == "cpu" ? "cpu" : text;
           });
    app.add_flag("--reduced-precision", options_.reduced_precision,
                 "Let CUDA use TF32 and reduced-precision reductions");
  }

  void add_executors(CLI::App& app, const std::string& fallback) {
    std::vector<std::string> names;
    for (const ExecutorInfo& executor : facts().executors) names.emplace_back(executor.name);
    repeated(app, "--executor", "EXECUTOR", "One of " + join(names, ", ") + " [" + fallback + "]",
             options_.executors);
  }

  void refuse_extras(const CLI::App& chosen) const {
    std::vector<std::string> known;
    const auto extras = app_.remaining(true);
    const std::string word = extras.empty() ? "" : extras[0].substr(0, extras[0].find('='));
    if (actions_.contains(&chosen)) {
      if (extras.empty()) return;
      for (const CLI::Option* option : chosen.get_options()) known.push_back(option->get_name());
      const std::string hint = suggestion(word, known);
      throw InputError("'" + chosen.get_name() + "' does not take '" + one_line(word) + "'" +
                       (hint.empty() ? "; see --help" : hint));
    }
    for (const CLI::App* next : chosen.get_subcommands(is_listed_command))
      known.push_back(next->get_name());
    const std::string hint = suggestion(word, known);
    throw InputError(
        (extras.empty() ? "a command is needed" : "there is no command '" + one_line(word) + "'") +
        (hint.empty() ? "; there are " + join(known, ", ") : hint));
  }

  CLI::App app_{"Finds where a transformed PyTorch program stops behaving like eager PyTorch.",
                "opconform"};
  Options options_;
  Options::Check check_;
  std::string shell_;
  std::map<const CLI::App*, std::function<Status()>> actions_;
};

}  // namespace
}  // namespace opconform

int main(int argc, char** argv) {
  using opconform::Status;
  try {
    opconform::set_up_logging();
    opconform::set_facts(opconform::load_facts());
    return static_cast<int>(opconform::CommandLine().run({argv, static_cast<size_t>(argc)}));
  } catch (const opconform::InputError& error) {
    spdlog::error("{}", error.what());
    return static_cast<int>(Status::BadInput);
  } catch (const opconform::DeviceUnready& error) {
    spdlog::error("{}", error.what());
    return static_cast<int>(Status::Incomplete);
  } catch (const opconform::Interrupted& stop) {
    spdlog::error("{}", stop.what());
    return static_cast<int>(Status::Incomplete);
  } catch (const std::exception& error) {
    spdlog::error("a fault of opconform: {}", error.what());
    return static_cast<int>(Status::Incomplete);
  }
}
