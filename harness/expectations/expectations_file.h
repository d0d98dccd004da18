#pragma once

// Reading an expectations file. docs/triage.md describes it.

#include <filesystem>
#include <string>
#include <vector>

#include "opdb/yaml.h"
#include "reports/expectations/expectation.h"

namespace opconform {

inline constexpr size_t kMaxExpectationsBytes = size_t{32} << 20;

struct ExpectationsFile {
  Yaml list;  ///< The node that has an item for each entry. It is null if there are none.
  std::vector<Expectation> entries;
};

// These throw InputError with the file, line and cause. Paths of cases are relative to the file.
ExpectationsFile parse_expectations(const std::string& text, const std::filesystem::path& path);
ExpectationsFile load_expectations(const std::filesystem::path& path);

/// The same for all files with these entries, whatever their comments and layout.
std::string fingerprint_of(const std::vector<Expectation>& entries);

}  // namespace opconform
