#pragma once

#include <array>
#include <cstdint>

#include "core/wire/protocol.h"

namespace opconform {

/// The settings of PyTorch and the processor that an op must leave as it found them, in the order
/// of kSettingNames.
using GlobalState = std::array<uint64_t, kSettingNames.size()>;

GlobalState global_state();

}  // namespace opconform
