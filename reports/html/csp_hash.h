#pragma once

#include <string>
#include <string_view>

namespace opconform {

/// "sha256-" and the digest of `text` in base 64: how a Content-Security-Policy names the one
/// inline script or style that it allows.
std::string csp_hash(std::string_view text);

}  // namespace opconform
