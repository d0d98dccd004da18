#pragma once

#include <string>

namespace opconform {

/// The Python to test if none is named: the one that pip installed opconform for, or else the one
/// on PATH. Throws InputError if there is none, or if pip's has no PyTorch.
std::string default_python();

}  // namespace opconform
