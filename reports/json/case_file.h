#pragma once

// Stored cases. docs/formats.md describes the format.

#include <filesystem>
#include <string>

#include "core/results/report.h"
#include "reports/json/json.h"

namespace opconform {

Json witness_json(const Witness& witness);

/// Returns a valid case. Throws for anything else; `reading` words that.
Witness witness_from(const Json& json);

std::string case_text(const Witness& witness);

/// Returns a valid case, or throws InputError with the file and the cause.
Witness load_case(const std::filesystem::path& path);

Json place_json(const Place& place);
Place place_from(const Json& json);

}  // namespace opconform
