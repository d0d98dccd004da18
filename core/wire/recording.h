#pragma once

// The files in which processes leave the calls that they have made. They are whole at any moment,
// since many processes end by `_exit` or a signal.

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "core/case/example.h"

namespace opconform {

/// Further calls of an op are counted as its last.
inline constexpr size_t kMostExamplesOfAnOp = 256;

/// The calls of one process. It makes its files when it is given the first.
class Recording {
 public:
  explicit Recording(std::filesystem::path folder) : folder_(std::move(folder)) {}
  Recording(const Recording&) = delete;
  Recording& operator=(const Recording&) = delete;
  ~Recording();

  /// How many calls like this one there have been.
  int64_t count_of(const Example& example) const;

  /// Counts a call. Unless `has_contents`, nothing is known of its tensors' elements. Throws
  /// HarnessError if the files cannot be written.
  void add(const Example& example, bool has_contents);

 private:
  struct Known {
    uint32_t index;
    Example example;
  };

  const Known* find(const Example& example) const;
  void create_files();
  void write(const Known& known) const;

  std::filesystem::path folder_;
  int file_ = -1;
  std::span<int64_t> counts_;
  std::map<std::string, Known> known_;  ///< By outline.
  std::map<std::string, std::vector<const Known*>> by_op_;
};

/// One for each outline: by op, and the most frequent first.
std::vector<Example> distinct_examples(const std::vector<Example>& all);

/// Those of all the recordings in a folder.
std::vector<Example> read_recordings(const std::filesystem::path& folder);

}  // namespace opconform
