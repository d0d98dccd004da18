#include "harness/host.h"

#include <spdlog/spdlog.h>
#include <unistd.h>

#include <nlohmann/json.hpp>

#include "core/channel.h"
#include "core/error.h"
#include "core/home.h"
#include "core/text.h"

namespace opconform {
namespace {

std::string default_python() {
  for (const char* name : {"python", "python3"}) {
    const auto found = find_on_path(name);
    if (!found.empty()) return found[0];
  }
  throw InputError("there is no python on PATH; name the one with your PyTorch in --python");
}

}  // namespace

Host::Host(const std::string& python) : python_(python.empty() ? default_python() : python) {
  auto [ours, theirs] = socket_pair();
  channel_ = std::move(ours);
  // Thread pools do not survive fork, and the workers are the parallelism.
  process_ = std::make_unique<Process>(
      std::vector<std::string>{python_, home() / "runners/host.py",
                               std::to_string(Process::kChannel), std::to_string(getpid())},
      std::vector<std::string>{"OMP_NUM_THREADS=1", "MKL_NUM_THREADS=1", "OPENBLAS_NUM_THREADS=1",
                               "PYTHONHASHSEED=0", "TORCH_SHOW_CPP_STACKTRACES=0"},
      theirs.get());
  send({{"command", "describe"}});
}

void Host::send(const nlohmann::json& command, std::span<const int> descriptors) {
  send_message(channel_.get(),
               command.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace), descriptors);
}

nlohmann::json Host::receive() {
  const auto message = receive_message(channel_.get());
  if (!message) {
    constexpr size_t kTail = 300;
    const std::string status = describe_status(process_->wait());
    const std::string output = process_->output();
    const std::string said =
        output.empty()
            ? ""
            : ": " + one_line(output.substr(output.size() - std::min(output.size(), kTail)));
    if (prepared_) throw HarnessError("the Python that hosts the workers " + status + said);
    throw InputError(python_ + " " + status + " while importing torch and the --import modules" +
                     said);
  }
  auto reply = nlohmann::json::parse(*message);
  if (reply.contains("bad_input"))
    throw InputError(one_line(reply["bad_input"].get<std::string>()));
  if (reply.contains("fault"))
    throw HarnessError("in the Python that hosts the workers:\n" +
                       reply["fault"].get<std::string>());
  return reply;
}

void Host::prepare(const std::vector<std::string>& imports) {
  const auto facts = receive();
  torch_ = {facts["python"], one_line(facts["torch"].get<std::string>()), facts["include"],
            facts["libraries"], facts["cxx11_abi"]};
  const auto before = std::chrono::steady_clock::now();
  provide_worker_library(
      torch_,
      [&](const std::filesystem::path& library,
          const std::string& identity) -> std::optional<std::string> {
        send({{"command", "load"}, {"library", library.string()}, {"build", identity}});
        const auto reply = receive();
        return reply.contains("refused") ? std::optional(reply["refused"].get<std::string>())
                                         : std::nullopt;
      });
  compile_time_ = std::chrono::steady_clock::now() - before;
  send({{"command", "start"}, {"imports", imports}});
  const auto reply = receive();
  for (const auto& op : reply["ops"]) {
    try {
      schemas_.push_back(parse_schema(op["schema"].get<std::string>()));
    } catch (const InputError& error) {
      spdlog::warn("leaving an op out: {}", error.what());
      continue;
    }
    schemas_.back().random = op["random"];
    if (op["imported"]) imported_.insert(schemas_.back().name.full());
  }
  prepared_ = true;
}

pid_t Host::fork_worker(int socket, int progress, int64_t memory) {
  const std::scoped_lock lock(mutex_);
  send({{"command", "fork"}, {"memory", memory}}, std::array{socket, progress});
  return receive()["pid"];
}

int Host::reap(pid_t worker) {
  const std::scoped_lock lock(mutex_);
  send({{"command", "reap"}, {"pid", worker}});
  return receive()["status"];
}

}  // namespace opconform
