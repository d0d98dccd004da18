#include "harness/workers/fork_server.h"

#include <spdlog/spdlog.h>

#include <csignal>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/util/error.h"
#include "core/wire/channel.h"

namespace opconform {

ForkServer::~ForkServer() {
  try {
    end();
  } catch (const std::exception& error) {
    // The host is gone, and has taken this with it.
    spdlog::debug("{}", error.what());
  }
}

void ForkServer::end() {
  workers_.clear();
  if (pid_ > 0) host_.reap(std::exchange(pid_, -1));
}

std::optional<nlohmann::json> ForkServer::ask(const nlohmann::json& command,
                                              std::span<const int> descriptors) {
  send_message(channel_.get(), command.dump(), descriptors);
  const auto message = receive_message(channel_.get());
  if (message) return checked_reply(*message);
  end();
  return std::nullopt;
}

pid_t ForkServer::fork_worker(int socket, int progress, int64_t memory) {
  for (int tries = 0; tries < 3; ++tries) {
    if (pid_ < 0) {
      auto [ours, theirs] = socket_pair();
      channel_ = std::move(ours);
      pid_ = host_.start_fork_server(theirs.get());
    }
    const auto reply = ask({{"command", "fork"}, {"memory", memory}, {"slot", slot_}},
                           std::array{socket, progress});
    if (reply) return workers_.emplace_back((*reply)["pid"].get<pid_t>());
  }
  throw HarnessError("the process that starts workers keeps being killed");
}

int ForkServer::reap(pid_t worker) {
  const auto reply =
      std::erase(workers_, worker) > 0 ? ask({{"command", "reap"}, {"pid", worker}}) : std::nullopt;
  return reply ? (*reply)["status"].get<int>() : SIGKILL;
}

}  // namespace opconform
