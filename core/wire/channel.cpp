#include "core/wire/channel.h"

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#include <cstdint>
#include <cstring>
#include <vector>

namespace opconform {
namespace {

bool read_exactly(int socket, void* into, size_t size, const std::function<bool()>& keep_waiting) {
  constexpr int kPollMilliseconds = 50;
  auto* next = static_cast<char*>(into);
  while (size > 0) {
    pollfd readable{socket, POLLIN, 0};
    if (keep_waiting && poll(&readable, 1, kPollMilliseconds) <= 0) {
      if (!keep_waiting()) return false;
      continue;
    }
    const ssize_t count = read(socket, next, size);
    if (count < 0 && errno == EINTR) continue;
    if (count <= 0) return false;
    next += count;
    size -= count;
  }
  return true;
}

}  // namespace

bool send_message(int socket, std::string_view message, std::span<const int> descriptors) {
  const auto length = static_cast<uint32_t>(message.size());
  std::string frame(sizeof length, '\0');
  memcpy(frame.data(), &length, sizeof length);
  frame += message;
  std::vector<char> control(descriptors.empty() ? 0 : CMSG_SPACE(descriptors.size_bytes()));
  for (size_t sent = 0; sent < frame.size();) {
    iovec rest{&frame[sent], frame.size() - sent};
    msghdr header{};
    header.msg_iov = &rest;
    header.msg_iovlen = 1;
    if (sent == 0 && !control.empty()) {
      header.msg_control = control.data();
      header.msg_controllen = control.size();
      cmsghdr* rights = CMSG_FIRSTHDR(&header);
      rights->cmsg_level = SOL_SOCKET;
      rights->cmsg_type = SCM_RIGHTS;
      rights->cmsg_len = CMSG_LEN(descriptors.size_bytes());
      memcpy(CMSG_DATA(rights), descriptors.data(), descriptors.size_bytes());
    }
    const ssize_t count = sendmsg(socket, &header, MSG_NOSIGNAL);
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) sent += count;
  }
  return true;
}

std::optional<std::string> receive_message(int socket, const std::function<bool()>& keep_waiting) {
  constexpr uint32_t kLongestMessage = 1U << 30;
  uint32_t length = 0;
  if (!read_exactly(socket, &length, sizeof length, keep_waiting) || length > kLongestMessage)
    return std::nullopt;
  std::string message(length, '\0');
  if (!read_exactly(socket, message.data(), length, keep_waiting)) return std::nullopt;
  return message;
}

}  // namespace opconform
