#include "harness/workers/host.h"

#include <spdlog/spdlog.h>
#include <unistd.h>

#include <condition_variable>
#include <future>
#include <nlohmann/json.hpp>

#include "core/facts/facts.h"
#include "core/results/report.h"
#include "core/util/error.h"
#include "core/util/home.h"
#include "core/util/text.h"
#include "core/wire/channel.h"
#include "harness/system/default_python.h"
#include "harness/system/interrupt.h"
#include "harness/workers/cuda_library.h"

namespace opconform {

namespace {

/// As the hooks in their files need them.
nlohmann::json described(const std::vector<std::string>& executors) {
  auto list = nlohmann::json::array();
  for (const std::string& executor : executors) {
    const ExecutorInfo& info = find_executor(executor);
    list.push_back({{"file", info.file}, {"arguments", nlohmann::json::object()}});
    if (!info.parameter.empty()) list.back()["arguments"][info.parameter] = argument_of(executor);
  }
  return list;
}

/// Nothing for what the pattern leaves open.
std::optional<Value> pattern_value(const nlohmann::json& json) {
  if (json.is_null()) return None{};
  if (json.is_boolean()) return json.get<bool>();
  if (json.is_number_integer()) return json.get<int64_t>();
  if (json.is_number()) return json.get<double>();
  if (json.is_string()) return json.get<std::string>();
  if (json.contains("call")) return ResultRef{json["call"].get<int>()};
  if (json.contains("free")) return TensorRef{json["free"].get<int>()};
  if (!json.is_array()) return std::nullopt;
  List items;
  for (const auto& item : json) {
    auto value = pattern_value(item);
    if (!value) return std::nullopt;
    items.push_back(std::move(*value));
  }
  return items;
}

/// opconform_python/patterns.py describes the reply.
Aims aims_from(const nlohmann::json& reply) {
  Aims aims{reply["parts"], {}};
  for (const auto& outline : reply["patterns"]) {
    Pattern& pattern = aims.patterns.emplace_back(Pattern{{}, outline["rank"], outline["parts"]});
    for (const auto& call : outline["calls"]) {
      Pattern::Step& step = pattern.steps.emplace_back(Pattern::Step{call["op"], {}});
      for (const auto& argument : call["arguments"].items()) {
        if (auto value = pattern_value(argument.value()))
          step.arguments[argument.key()] = std::move(*value);
      }
    }
  }
  return aims;
}

}  // namespace

Host::Host(const std::string& python, int socket)
    : python_(python.empty() ? default_python() : python) {
  if (socket >= 0) {
    channel_ = Descriptor(socket);
    send({{"command", "describe"}});
  } else {
    launch();
  }
}

Host::~Host() = default;

void Host::launch() {
  auto [ours, theirs] = socket_pair();
  channel_ = std::move(ours);
  // Thread pools do not survive fork, and the workers are the parallelism. Shapes seldom
  // repeat, and oneDNN searches its whole cache for each one that it evicts. A case frees more
  // blocks of one size than malloc keeps at hand by default.
  const std::vector<std::string> environment{"OMP_NUM_THREADS=1",
                                             "OMP_WAIT_POLICY=passive",
                                             "MKL_NUM_THREADS=1",
                                             "OPENBLAS_NUM_THREADS=1",
                                             "TORCHINDUCTOR_COMPILE_THREADS=1",
                                             "PYTHONHASHSEED=0",
                                             "TORCH_SHOW_CPP_STACKTRACES=0",
                                             "ONEDNN_PRIMITIVE_CACHE_CAPACITY=32",
                                             "GLIBC_TUNABLES=glibc.malloc.tcache_count=256"};
  const std::vector<std::string> command{python_, home() / "runners/worker/host.py",
                                         std::to_string(Process::kChannel),
                                         std::to_string(getpid())};
  std::packaged_task<std::unique_ptr<Process>()> start([&, socket = theirs.get()] {
    return std::make_unique<Process>(command, environment, socket);
  });
  auto started = start.get_future();
  parent_ = std::jthread([start = std::move(start)](const std::stop_token& stop) mutable {
    start();
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait(lock, stop, [] { return false; });
  });
  process_ = started.get();
  send({{"command", "describe"}});
}

void Host::send(const nlohmann::json& command, std::span<const int> descriptors) {
  send_message(channel_.get(),
               command.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace), descriptors);
}

nlohmann::json Host::set_up(const nlohmann::json& command) {
  send(command);
  auto reply = receive();
  if (!reply.contains("refused")) set_up_.push_back(command);
  return reply;
}

nlohmann::json Host::receive() {
  // An interrupted run still gets its report if Python is about to be ready.
  constexpr int kPolls = 100;
  int polls = 0;
  const auto message = receive_message(
      channel_.get(), [&] { return prepared_ || !was_interrupted() || ++polls < kPolls; });
  if (polls == kPolls)
    throw Interrupted("interrupted while importing torch and the --import modules");
  if (!message && !process_) throw HarnessError("the Python that hosts the workers has ended");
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
  return checked_reply(*message);
}

nlohmann::json checked_reply(const std::string& message) {
  auto reply = nlohmann::json::parse(message);
  if (reply.contains("bad_input"))
    throw InputError(one_line(reply["bad_input"].get<std::string>()));
  if (reply.contains("fault"))
    throw HarnessError("in the Python that hosts the workers:\n" +
                       reply["fault"].get<std::string>());
  return reply;
}

std::filesystem::path Host::load_library() {
  const auto facts = receive();
  torch_ = {facts["python"],     one_line(facts["torch"].get<std::string>()),
            facts["include"],    facts["libraries"],
            facts["cxx11_abi"],  facts["has_cuda"],
            facts["commit"],     facts["packages"],
            facts["environment"]};
  const auto before = std::chrono::steady_clock::now();
  provide_worker_library(
      torch_,
      [&](const std::filesystem::path& library,
          const std::string& identity) -> std::optional<std::string> {
        const auto reply =
            set_up({{"command", "load"}, {"library", library.string()}, {"build", identity}});
        return reply.contains("refused") ? std::optional(reply["refused"].get<std::string>())
                                         : std::nullopt;
      });
  compile_time_ = std::chrono::steady_clock::now() - before;
  return set_up_.back()["library"].get<std::string>();
}

void Host::prepare(const Options& options) {
  load_library();
  if (options.device == "cpu") set_up({{"command", "hide_gpus"}});
  std::vector<std::string> executors = options.executors;
  executors.insert(executors.end(), options.confirm.begin(), options.confirm.end());
  const auto reply = set_up({{"command", "start"},
                             {"imports", options.imports},
                             {"executors", described(executors)},
                             {"modules", facts().calls.modules}});
  documented_ = reply["documented"];
  for (const auto& op : reply["ops"]) {
    try {
      schemas_.push_back(parse_schema(op["schema"].get<std::string>()));
    } catch (const InputError& error) {
      spdlog::warn("leaving an op out: {}", error.what());
      continue;
    }
    const auto tags = op["tags"].get<std::set<std::string>>();
    schemas_.back().random = tags.contains("nondeterministic_seeded");
    if (tags.contains("out")) schemas_.back().mark_outs();
    schemas_.back().pointwise = tags.contains("pointwise");
    schemas_.back().changes_metadata = tags.contains("inplace_view");
    if (tags.contains("core")) core_.push_back(schemas_.back().name.full());
    if (op["imported"]) imported_.insert(schemas_.back().name.full());
  }
  backend_ = reply["backend"];
  compile_time_ += std::chrono::duration_cast<decltype(compile_time_)>(
      std::chrono::duration<double>(reply["spent_once"].get<double>()));
  for (const std::string& executor :
       options.graphs || options.all ? options.executors : std::vector<std::string>()) {
    const auto asked = std::chrono::steady_clock::now();
    send({{"command", "aims"}, {"executors", described({executor})}});
    aims_[executor] = aims_from(receive());
    compile_time_ += std::chrono::steady_clock::now() - asked;
  }
  prepared_ = true;
}

void Host::warm_up(const std::vector<std::string>& executors) {
  const std::scoped_lock lock(mutex_);
  set_up({{"command", "warm_up"}, {"executors", described(executors)}});
}

void Host::open_device(const Options& options) {
  const bool is_cuda = device_type(options.device) == "cuda";
  if (is_cuda && !torch_.has_cuda) {
    throw InputError("--device " + options.device +
                     " needs a GPU and a CUDA build of PyTorch, but torch " + torch_.version +
                     " in " + torch_.python + " has no CUDA; name another with --python");
  }
  const auto before = std::chrono::steady_clock::now();
  const std::string support = is_cuda ? provide_cuda_library() : "";
  compile_time_ += std::chrono::steady_clock::now() - before;
  const auto facts = set_up({{"command", "open_device"},
                             {"device", options.device},
                             {"support", support},
                             {"memory", options.limits.memory},
                             {"reduced_precision", options.reduced_precision},
                             {"compare_on_device", options.compare_on_device}});
  device_ = {{}, !facts["support"].get<std::string>().empty(), facts["jobs"]};
  for (const auto& line : facts["description"])
    device_.description.push_back(one_line(line.get<std::string>()));
}

std::string Host::what_is_missing(const std::vector<std::string>& executors, bool chosen,
                                  const Case& program) {
  std::vector<std::string> functions;
  for (const Call& call : program.calls) {
    if (!foreign_module(call).empty()) functions.push_back(call.python);
  }
  send({{"command", "look_up"},
        {"executors", described(executors)},
        {"functions", functions},
        {"chosen", chosen}});
  return one_line(receive()["problem"].get<std::string>());
}

void Host::revive() {
  if (!process_) throw HarnessError("the Python that hosts the workers has ended");
  spdlog::warn("the Python that hosts the workers {}; starting it again",
               describe_status(process_->stop()));
  fork_servers_.clear();
  launch();
  receive();
  for (const nlohmann::json& command : set_up_) {
    send(command);
    if (receive().contains("refused")) throw HarnessError("PyTorch has changed during the run");
  }
}

pid_t Host::start_fork_server(int socket) {
  const std::scoped_lock lock(mutex_);
  const nlohmann::json command{{"command", "fork_server"}};
  send(command, std::array{socket});
  const auto message = receive_message(channel_.get());
  if (!message) {
    revive();
    send(command, std::array{socket});
  }
  return fork_servers_.emplace_back(
      (message ? checked_reply(*message) : receive())["pid"].get<pid_t>());
}

void Host::reap(pid_t fork_server) {
  const std::scoped_lock lock(mutex_);
  // A host that was killed took its fork servers with it, and their ids may be others' by now.
  if (std::erase(fork_servers_, fork_server) == 0) return;
  send({{"command", "reap"}, {"pid", fork_server}});
  receive_message(channel_.get());
}

}  // namespace opconform
