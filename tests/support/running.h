#pragma once

// Running the built opconform, and reading what it wrote.

#include <filesystem>
#include <string>
#include <vector>

#include "reports/json/json.h"

namespace opconform::test {

using Words = std::vector<std::string>;

std::filesystem::path source_dir();

/// A new folder that is removed with this object.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  const std::filesystem::path& path() const { return path_; }

  /// Writes a file in the folder, and returns its path.
  std::string write(const std::string& name, const std::string& contents) const;

 private:
  std::filesystem::path path_;
};

struct Finished {
  int status = 0;  ///< The exit status, or minus the signal that killed it.
  std::string output;
};

/// These have tests/plants on PYTHONPATH.
Finished run_program(const Words& command, Words environment = {});
Finished run_opconform(Words arguments, const Words& environment = {});

/// A finished `opconform run`.
class SweepRun {
 public:
  explicit SweepRun(Words flags, const Words& environment = {});

  /// The findings on an op, as "KIND TRIGGER,TRIGGER".
  Words findings_on(const std::string& op, const std::string& executor) const;

  /// The one finding that `findings_on` lists as `summary`. Throws if there is none.
  const Json& finding(const std::string& op, const std::string& executor,
                      const std::string& summary) const;

  /// The item of "ops". Throws if there is none.
  const Json& counts(const std::string& op, const std::string& executor) const;

  std::string file(const Json& item, const char* key) const {
    return folder.path() / item.at(key).get<std::string>();
  }
  Finished run_repro(const Json& item) const {
    return run_program({"python", file(item, "repro")});
  }

  /// Runs all repros with `bench/repro_rate.py`, whose status is 0 if each shows its mismatch.
  Finished run_all_repros() const;

  Scratch folder;
  Finished finished;
  Json report;
};

}  // namespace opconform::test
