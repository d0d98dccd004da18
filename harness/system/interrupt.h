#pragma once

#include <stdexcept>

namespace opconform {

/// A run was asked to stop before it had anything to report.
struct Interrupted : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// From now on the first SIGINT or SIGTERM only asks for a stop; a second ends the process.
void catch_interrupts();

bool was_interrupted();

}  // namespace opconform
