#pragma once

// What the HTML report shows of one open finding or incident, as a row of a PackedTable.

#include "core/results/report.h"
#include "reports/json/json.h"

namespace opconform {

/// Only a finding that `is_new` gets an expectation entry.
Json page_details(const Finding& finding, const RunInfo& run, bool is_new);
Json page_details(const Incident& incident, const RunInfo& run);

}  // namespace opconform
