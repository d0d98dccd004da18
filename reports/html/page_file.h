#pragma once

#include <string>

#include "reports/json/json.h"

namespace opconform {

/// An element that holds `data` for the page's script. `attribute`, such as `id="data-ops"`, is
/// markup; no string in `data` can become any.
std::string data_element(const std::string& attribute, const Json& data,
                         const std::string& type = "application/json");

/// One file of reports/html/page/page.html, its styles, its scripts and these data elements.
std::string page_file(const std::string& data_elements);

}  // namespace opconform
