#pragma once

namespace opconform {

/// From now on the first SIGINT or SIGTERM only asks for a stop; a second ends the process.
void catch_interrupts();

bool was_interrupted();

}  // namespace opconform
