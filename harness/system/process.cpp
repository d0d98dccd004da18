#include "harness/system/process.h"

#include <fcntl.h>
#include <sched.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <map>
#include <sstream>

#include "core/util/error.h"
#include "core/util/files.h"

namespace opconform {
namespace {

std::vector<char*> c_strings(std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  for (std::string& text : strings) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

std::vector<std::string> with_own_environment(std::vector<std::string> settings) {
  for (char** variable = environ; *variable != nullptr; ++variable) {
    const std::string setting = *variable;
    const auto sets_it = [&](const std::string& other) {
      return other.starts_with(setting.substr(0, setting.find('=') + 1));
    };
    if (std::ranges::none_of(settings, sets_it)) settings.push_back(setting);
  }
  return settings;
}

}  // namespace

Descriptor::Descriptor(int number) : number_(number) {
  if (number < 0)
    throw HarnessError("cannot open a file or socket: " + std::generic_category().message(errno));
}

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept {
  std::swap(number_, other.number_);
  return *this;
}

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

std::pair<Descriptor, Descriptor> socket_pair() {
  std::array<int, 2> ends{-1, -1};
  socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Process::Process(const std::vector<std::string>& command,
                 const std::vector<std::string>& environment, int channel)
    : output_(memfd_create("output", MFD_CLOEXEC)) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, output_.get(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output_.get(), STDERR_FILENO);
  if (channel >= 0) posix_spawn_file_actions_adddup2(&actions, channel, kChannel);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  std::vector<std::string> words = command;
  std::vector<std::string> settings = with_own_environment(environment);
  const int error = posix_spawnp(&pid_, words[0].c_str(), &actions, &attributes,
                                 c_strings(words).data(), c_strings(settings).data());
  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
  if (error != 0)
    throw InputError("cannot run " + command[0] + ": " + std::generic_category().message(error));
}

Process::~Process() { stop(); }

int Process::wait() {
  while (pid_ > 0 && waitpid(pid_, &status_, 0) < 0 && errno == EINTR) {
  }
  pid_ = -1;
  return status_;
}

bool Process::has_ended() const {
  siginfo_t info{};
  return pid_ < 0 || waitid(P_PID, pid_, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
         info.si_pid != 0;
}

int Process::stop() {
  if (pid_ > 0) kill(-pid_, SIGKILL);
  return wait();
}

std::string Process::output() const {
  return read_file("/proc/self/fd/" + std::to_string(output_.get()));
}

int run_in_foreground(const std::vector<std::string>& command,
                      const std::vector<std::string>& environment) {
  sigset_t awaited;
  sigset_t before;
  sigemptyset(&awaited);
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGCHLD}) sigaddset(&awaited, number);
  pthread_sigmask(SIG_BLOCK, &awaited, &before);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &before);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
  std::vector<std::string> words = command;
  std::vector<std::string> settings = with_own_environment(environment);
  pid_t pid = -1;
  const int error = posix_spawnp(&pid, words[0].c_str(), nullptr, &attributes,
                                 c_strings(words).data(), c_strings(settings).data());
  posix_spawnattr_destroy(&attributes);
  if (error != 0)
    throw InputError("cannot run " + command[0] + ": " + std::generic_category().message(error));
  int status = 0;
  while (waitpid(pid, &status, WNOHANG) == 0) {
    siginfo_t signal{};
    // What the terminal sends, the command has had too.
    if (sigwaitinfo(&awaited, &signal) > 0 && signal.si_signo != SIGCHLD &&
        signal.si_code != SI_KERNEL)
      kill(pid, signal.si_signo);
  }
  return status;
}

std::string describe_status(int status) {
  static const std::map<int, const char*> names{
      {SIGSEGV, "SIGSEGV"}, {SIGABRT, "SIGABRT"}, {SIGFPE, "SIGFPE"},   {SIGILL, "SIGILL"},
      {SIGBUS, "SIGBUS"},   {SIGKILL, "SIGKILL"}, {SIGTERM, "SIGTERM"}, {SIGTRAP, "SIGTRAP"}};
  if (!WIFSIGNALED(status)) return "exited with status " + std::to_string(WEXITSTATUS(status));
  const auto name = names.find(WTERMSIG(status));
  return "was killed by " +
         (name != names.end() ? name->second : "signal " + std::to_string(WTERMSIG(status)));
}

std::vector<std::filesystem::path> find_on_path(const std::string& name) {
  std::vector<std::filesystem::path> found;
  std::istringstream folders(environment_variable("PATH"));
  for (std::string folder; std::getline(folders, folder, ':');) {
    auto file = std::filesystem::path(folder) / name;
    if (!folder.empty() && access(file.c_str(), X_OK) == 0) found.push_back(std::move(file));
  }
  return found;
}

std::string environment_variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

int usable_processors() {
  cpu_set_t allowed;
  return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

}  // namespace opconform
