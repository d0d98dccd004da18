#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/case/claims.h"
#include "core/results/report.h"

namespace opconform {

/// What a worker may use on one case.
struct Limits {
  double case_timeout = 10;           ///< Seconds, for each side.
  int64_t memory = int64_t{4} << 30;  ///< Bytes, beyond what PyTorch has mapped at the start.
  std::shared_ptr<const Claims> claims = std::make_shared<Claims>();
};

/// The command line. Each command reads the parts that it has flags for.
struct Options {
  std::string command_line;
  std::string version;  ///< Of opconform.
  std::string python;
  std::vector<std::string> pythons;  ///< For `replay`, which takes several.
  std::vector<std::string> imports;
  std::vector<std::string> databases;
  std::vector<std::string> ops;
  std::vector<std::string> families;
  std::vector<std::string> examples;
  std::vector<std::string> executors;
  std::vector<std::string> confirm;
  std::string device = "cpu";  ///< For `replay`, empty stands for that of the case.
  bool reduced_precision = false;
  bool compare_on_device = false;
  bool programs = false;
  bool graphs = false;
  bool all = false;
  Shard shard;
  bool resume = false;
  bool allow_untested = false;
  std::optional<int64_t> cases;
  std::optional<double> time;
  uint64_t seed = 1;
  int jobs = 1;
  bool chose_jobs = false;
  Limits limits;
  std::string out = "opconform-out";
  std::string expect;
  std::string backend;
  std::string file;                  ///< The stored case for `replay`.
  std::vector<std::string> folders;  ///< The runs that `report`, `merge` and the like read.
  std::string json;                  ///< Where `diff` or `minimise` writes its result.
  std::string html;
  std::string id;  ///< For `issue`.
  bool sanitize = false;
  bool keeps_values = false;         ///< For `record`,
  std::vector<std::string> command;  ///< and what it runs.

  /// What the Python package adds to a run.
  struct Check {
    std::string recorded;  ///< A folder of recordings, in place of files of examples.
    std::string function;  ///< The name of the function that their op stands for, if it does.
    std::vector<std::string> also;  ///< Executors beside those of `executors` or the default ones.
    int socket = -1;                ///< To a host that is running already.
  };
  std::optional<Check> check;

  bool has_examples() const { return !examples.empty() || check; }
};

// These throw InputError that names `flag`.

/// "90s", "10m", "1.5h", "1h30m", "200ms" or a number of seconds.
double parse_duration(const std::string& flag, const std::string& text);

/// "4G", "512M", "2GiB" or a number of bytes. The units are powers of 1024.
int64_t parse_bytes(const std::string& flag, const std::string& text);

/// "2/8".
Shard parse_shard(const std::string& flag, const std::string& text);

uint64_t parse_count(const std::string& flag, const std::string& text, uint64_t lowest,
                     uint64_t highest);

}  // namespace opconform
