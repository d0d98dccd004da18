#pragma once

// The file of `--backend`, which docs/backends.md describes.

#include "core/case/claims.h"
#include "opdb/catalog.h"
#include "opdb/yaml.h"

namespace opconform {

/// Throws InputError, with the line, for a mistake or for a name that matches no op.
Claims read_claims(const Yaml& file, const Catalog& catalog);

}  // namespace opconform
