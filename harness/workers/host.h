#pragma once

#include <sys/types.h>

#include <nlohmann/json_fwd.hpp>

#include <chrono>
#include <memory>
#include <mutex>
#include <set>
#include <span>
#include <string>
#include <thread>
#include <vector>

#include "core/case/schema.h"
#include "generators/graphs/graph_catalog.h"
#include "harness/system/options.h"
#include "harness/system/process.h"
#include "harness/workers/worker_library.h"

namespace opconform {

struct DeviceFacts {
  std::vector<std::string> description;
  bool can_compare = false;  ///< It has a support library.
  int most_jobs = 0;         ///< That fit in its memory; 0 for the CPU.
};

/// Parses a reply of host.py, and throws the error that it holds, if any.
nlohmann::json checked_reply(const std::string& message);

/// The Python under test, with PyTorch and the user's modules imported. Workers are forked from it.
/// If it is killed once it is prepared, it is started again.
class Host {
 public:
  /// Starts Python, or the default one if `python` is empty, and returns while it imports PyTorch.
  /// Given a socket, it takes the host at its other end instead, which it cannot start again.
  explicit Host(const std::string& python, int socket = -1);
  ~Host();

  /// Loads the worker's library and the modules. Throws InputError if any of it is lacking.
  void prepare(const Options& options);

  /// The first step of that. Returns the library's path.
  std::filesystem::path load_library();

  /// Readies further executors for the workers of later pools.
  void warm_up(const std::vector<std::string>& executors);

  /// Makes new workers use the device of the options. Throws InputError if it does not work.
  void open_device(const Options& options);

  /// Why these executors or the public names of the case cannot be had with the imported modules;
  /// or
  /// "". `chosen` says whether the user named the executors, and not the case.
  std::string what_is_missing(const std::vector<std::string>& executors, bool chosen,
                              const Case& program);

  const DeviceFacts& device() const { return device_; }

  /// The name of the PrivateUse1 device, which is "privateuseone" unless a module has taken it.
  const std::string& backend() const { return backend_; }

  const TorchBuild& torch() const { return torch_; }
  const std::vector<Schema>& schemas() const { return schemas_; }

  /// What the graphs of a run should reach under one of its executors.
  const Aims& aims(const std::string& executor) const { return aims_.at(executor); }

  /// How long `prepare` spent on the worker's library.
  std::chrono::steady_clock::duration compile_time() const { return compile_time_; }

  /// Whether one of the user's modules defined the op.
  bool is_imported(const std::string& op) const { return imported_.contains(op); }

  /// The overloads of Core ATen.
  const std::vector<std::string>& core_ops() const { return core_; }

  /// Whether a function of PyTorch's is public and has a docstring.
  bool is_documented(const std::string& name) const { return documented_.contains(name); }

  /// Forks a copy of itself that takes its commands from `socket`.
  pid_t start_fork_server(int socket);

  /// Kills that copy if it lives.
  void reap(pid_t fork_server);

 private:
  void launch();
  void revive();
  /// Runs a command that a new Python would need too.
  nlohmann::json set_up(const nlohmann::json& command);
  void send(const nlohmann::json& command, std::span<const int> descriptors = {});
  nlohmann::json receive();

  std::string python_;
  Descriptor channel_;
  std::jthread parent_;  ///< Only waits, since Python dies with the thread that started it.
  std::unique_ptr<Process> process_;
  std::vector<nlohmann::json> set_up_;
  std::vector<pid_t> fork_servers_;
  std::mutex mutex_;
  bool prepared_ = false;
  std::chrono::steady_clock::duration compile_time_{};
  TorchBuild torch_;
  DeviceFacts device_;
  std::string backend_;
  std::vector<Schema> schemas_;
  std::set<std::string> imported_;
  std::set<std::string> documented_;
  std::vector<std::string> core_;
  std::map<std::string, Aims> aims_;
};

}  // namespace opconform
