#pragma once

// Messages over a stream socket, each a 32-bit little-endian length and that many bytes.

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace opconform {

/// Sends one message, and with it `descriptors`. Returns false if the other end is gone.
bool send_message(int socket, std::string_view message, std::span<const int> descriptors = {});

/// Receives one message, or nothing if the other end is gone. While it waits it calls
/// `keep_waiting`, if given, several times a second, and gives up when that returns false.
std::optional<std::string> receive_message(int socket,
                                           const std::function<bool()>& keep_waiting = {});

}  // namespace opconform
