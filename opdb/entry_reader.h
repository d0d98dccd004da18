#pragma once

#include "opdb/entry.h"
#include "opdb/yaml.h"

namespace opconform {

/// Reads an item of `ops`, or the body of a family. Throws InputError at the first mistake.
Entry read_entry(const Yaml& node, bool is_family);

std::vector<Located> read_public_names(const Yaml& node);

/// The keys that an entry and a constraint may have.
const std::vector<std::string>& entry_keys();
const std::vector<std::string>& constraint_keys();

/// One or many names of dtypes, or of sets of them such as `floating`.
std::vector<DType> read_dtypes(const Yaml& node);

}  // namespace opconform
