#pragma once

#include <string>

#include "core/report.h"

namespace opconform {

/// report.json, which docs/formats.md describes.
std::string report_text(const Report& report);

/// Where the stored case and the repro with this id are, within the output folder.
std::string case_path(const std::string& id);
std::string repro_path(const std::string& id);

}  // namespace opconform
