#pragma once

#include <sys/types.h>

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

namespace opconform {

/// Owns a file descriptor.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number);  ///< Throws HarnessError if it is negative.
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept;
  ~Descriptor();

  int get() const { return number_; }

 private:
  int number_ = -1;
};

std::pair<Descriptor, Descriptor> socket_pair();

/// A child process in a process group of its own, so that Ctrl-C reaches only the driver.
/// Its output is kept for error messages. It is killed, with its children, when this is destroyed.
class Process {
 public:
  static constexpr int kChannel = 3;

  /// `environment` has NAME=VALUE settings that go before the driver's own. `channel`, if given,
  /// becomes the child's descriptor kChannel. Throws InputError if the program cannot be run.
  explicit Process(const std::vector<std::string>& command,
                   const std::vector<std::string>& environment = {}, int channel = -1);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// Waits for it to end, and returns its status as `waitpid` gives it.
  int wait();

  bool has_ended() const;

  /// Kills it if it still runs, and returns its status.
  int stop();

  std::string output() const;

 private:
  pid_t pid_ = -1;
  int status_ = 0;
  Descriptor output_;
};

/// Runs a command on the driver's own terminal and streams, and returns its status as `waitpid`
/// gives it. The signals that would end the driver end only the command meanwhile.
int run_in_foreground(const std::vector<std::string>& command,
                      const std::vector<std::string>& environment);

/// "was killed by SIGSEGV", "exited with status 3"
std::string describe_status(int status);

/// Each executable file of this name on PATH, in order.
std::vector<std::filesystem::path> find_on_path(const std::string& name);

/// The value of an environment variable, or "".
std::string environment_variable(const char* name);

/// How many processors this process may use.
int usable_processors();

}  // namespace opconform
