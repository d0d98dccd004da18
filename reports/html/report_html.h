#pragma once

// Pages of one file each that need no network. docs/report.md describes them.

#include <string>

#include "core/results/report.h"

namespace opconform {

struct Diff;

std::string report_html(const Report& report);
std::string diff_html(const Diff& diff);

}  // namespace opconform
