#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "opdb/entry.h"
#include "opdb/yaml.h"

namespace opconform {

/// The entries of some YAML files, as yet unrelated to any PyTorch.
class Database {
 public:
  /// Adds a file, or each `.yaml` and `.yml` file under a folder. Throws InputError.
  void add_path(const std::filesystem::path& path, bool built_in);
  void add_document(const Yaml& document, const std::string& topic, bool built_in);

  /// The entries in the order of their files, with their families merged in. Throws InputError
  /// for an unknown family, or for constraints or families that depend on themselves.
  std::vector<Entry> entries() const;

 private:
  Entry with_families(Entry entry, std::vector<std::string>& within) const;

  std::map<std::string, Entry> families_;
  std::vector<Entry> entries_;
};

}  // namespace opconform
