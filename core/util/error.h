#pragma once

#include <stdexcept>

namespace opconform {

/// Bad usage or input, which the user can fix. Ends the program with status 2.
struct InputError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A fault of opconform itself. Never a finding: it ends the run with status 3.
struct HarnessError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The device cannot take another worker. It ends the run with status 3.
struct DeviceUnready : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace opconform
