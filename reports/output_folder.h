#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "core/report.h"

namespace opconform {

/// The folder of `--out`, held by one run at a time. It keeps a list of the files written there,
/// and replaces or removes no others.
class OutputFolder {
 public:
  /// Makes the folder if need be. Throws InputError if it cannot be written or is in use.
  explicit OutputFolder(std::filesystem::path path);
  OutputFolder(const OutputFolder&) = delete;
  OutputFolder& operator=(const OutputFolder&) = delete;
  ~OutputFolder();

  /// Writes the report, cases and repros, and removes those of an earlier run unless they were
  /// edited.
  void write(const Report& report);

 private:
  using Fingerprints = std::map<std::string, std::string>;

  bool is_ours(const std::string& name) const;
  void write_list(const Fingerprints& files) const;

  std::filesystem::path path_;
  int lock_ = -1;
  Fingerprints earlier_;
};

}  // namespace opconform
