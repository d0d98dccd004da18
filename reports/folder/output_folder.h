#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/results/report.h"

namespace opconform {

/// Whether anything has that name, even a link that leads nowhere.
bool is_taken(const std::filesystem::path& path);

/// False for a link, which opconform never writes.
bool is_plain_file(const std::filesystem::path& path);

/// Throws InputError for a file of the user's that has a name which opconform needs.
[[noreturn]] void refuse_foreign(const std::filesystem::path& path);

/// The folder of `--out`, held by one run at a time. It keeps a list of the files written there,
/// and replaces or removes no others.
class OutputFolder {
 public:
  /// Makes the folder if need be. Throws InputError if it cannot be written or is in use.
  explicit OutputFolder(std::filesystem::path path);
  OutputFolder(const OutputFolder&) = delete;
  OutputFolder& operator=(const OutputFolder&) = delete;
  ~OutputFolder();

  /// Writes the reports, cases and repros, and removes those of an earlier run unless they were
  /// edited. No case of `report` may be lost.
  void write(const Report& report);

  /// Makes the other reports, and the repros that are missing, for the report that was loaded from
  /// this folder.
  /// It changes no case or repro. Returns a sentence for each thing that is lacking.
  std::vector<std::string> render_again(const Report& report);

 private:
  using Fingerprints = std::map<std::string, std::string>;

  bool is_ours(const std::string& name) const;
  void put(const std::string& name, const std::string& contents);
  void put_pages(const Report& report, const std::string& html);
  void write_list() const;

  /// Runs `writing`, then saves the list, also if that fails partway.
  void keeping_list(const std::function<void()>& writing);

  std::filesystem::path path_;
  int lock_ = -1;
  Fingerprints listed_;
};

}  // namespace opconform
