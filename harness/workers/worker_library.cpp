#include "harness/workers/worker_library.h"

#include <spdlog/spdlog.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <list>
#include <sstream>
#include <thread>

#include "core/util/error.h"
#include "core/util/files.h"
#include "core/util/hash.h"
#include "core/util/home.h"
#include "core/util/text.h"
#include "harness/system/cache.h"
#include "harness/system/interrupt.h"

namespace opconform {
namespace {

namespace fs = std::filesystem;

/// Each folder becomes one translation unit, so that PyTorch's headers are parsed once.
constexpr std::array kFolders{"runners", "core"};

std::vector<fs::path> sources_in(const char* folder) {
  std::vector<fs::path> files;
  for (const auto& item : fs::recursive_directory_iterator(home() / folder)) {
    if (item.path().extension() == ".cpp" || item.path().extension() == ".h")
      files.push_back(item.path());
  }
  std::ranges::sort(files);
  return files;
}

/// Changes whenever the sources or PyTorch do, even if its version does not, as in a source build.
std::string identity_of(const TorchBuild& torch) {
  uint64_t hash = mix(hash_text(torch.version), torch.cxx11_abi ? 1 : 0);
  for (const std::string& library : torch.libraries) {
    hash = mix(mix(mix(hash, hash_text(library)), fs::file_size(library)),
               fs::last_write_time(library).time_since_epoch().count());
  }
  for (const char* folder : kFolders) {
    for (const fs::path& file : sources_in(folder)) hash = mix(hash, hash_text(read_file(file)));
  }
  return hex(hash);
}

/// The compiler of the Python's own environment first: its libstdc++ is the one that gets loaded.
std::vector<std::vector<std::string>> compilers_for(const TorchBuild& torch) {
  std::vector<std::string> chosen;
  std::istringstream words(environment_variable("CXX"));
  for (std::string word; words >> word;) chosen.push_back(word);
  if (!chosen.empty()) return {chosen};
  std::vector<fs::path> found{fs::path(torch.python).parent_path() / "c++"};
  for (const char* name : {"c++", "g++", "clang++"})
    std::ranges::copy(find_on_path(name), std::back_inserter(found));
  // That of another conda environment has a newer libstdc++ than the system, so it goes last.
  std::stable_partition(found.begin() + 1, found.end(), [](const fs::path& path) {
    return !fs::exists(path.parent_path() / "../conda-meta");
  });
  std::vector<std::vector<std::string>> compilers;
  std::vector<fs::path> seen;
  for (const fs::path& path : found) {
    if (access(path.c_str(), X_OK) != 0 || std::ranges::count(seen, fs::canonical(path)) > 0)
      continue;
    seen.push_back(fs::canonical(path));
    compilers.push_back({path.string()});
  }
  return compilers;
}

/// Returns the compiler's output if it fails.
std::optional<std::string> compile(const std::vector<std::string>& compiler,
                                   const TorchBuild& torch, const std::string& identity,
                                   const fs::path& scratch, const fs::path& library) {
  const auto command = [&](std::initializer_list<std::string> words) {
    std::vector<std::string> all = compiler;
    all.insert(all.end(), words);
    return all;
  };
  std::list<Process> running;
  std::vector<std::string> link = command({"-shared", "-o", scratch / "worker.so"});
  for (const std::string folder : kFolders) {
    std::string unit;
    for (const fs::path& file : sources_in(folder.c_str())) {
      if (file.extension() == ".cpp")
        unit += "#include \"" + file.lexically_relative(home()).string() + "\"\n";
    }
    write_file(scratch / (folder + ".cpp"), unit);
    link.push_back(scratch / (folder + ".o"));
    running.emplace_back(
        command({"-std=c++20", "-O2", "-DNDEBUG", "-fPIC", "-fvisibility=hidden", "-fno-plt", "-w",
                 "-I", home(), "-isystem", torch.include,
                 std::string("-D_GLIBCXX_USE_CXX11_ABI=") + (torch.cxx11_abi ? "1" : "0"),
                 "-DOPCONFORM_BUILD=\"" + identity + "\"", "-c", scratch / (folder + ".cpp"), "-o",
                 link.back()}));
  }
  for (Process& process : running) {
    while (!process.has_ended()) {
      if (was_interrupted()) throw Interrupted("interrupted while compiling the worker");
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    if (process.wait() != 0) return process.output();
  }
  link.insert(link.end(), torch.libraries.begin(), torch.libraries.end());
  Process linker(link);
  if (linker.wait() != 0) return linker.output();
  if (!fs::exists(scratch / "worker.so")) return "it wrote no library";
  fs::rename(scratch / "worker.so", library);
  return std::nullopt;
}

}  // namespace

void provide_worker_library(const TorchBuild& torch, const LoadLibrary& load) {
  const std::string identity = identity_of(torch);
  const fs::path stem = cache_path("worker-" + identity);
  const fs::path library = stem.string() + ".so";
  const fs::path log = stem.string() + ".log";
  if (fs::exists(library) && !load(library, identity)) return;

  const fs::path scratch = stem.string() + ".build";
  const Descriptor lock = lock_cache_entry(stem);
  if (fs::exists(library) && !load(library, identity)) return;

  const std::string advice = "; it needs g++ 12 or clang++ 14, or newer, on PATH or in CXX";
  std::string problem = "there is no C++ compiler to build the worker with";
  std::string transcript;
  for (const auto& compiler : compilers_for(torch)) {
    if (access(compiler[0].c_str(), X_OK) != 0 && find_on_path(compiler[0]).empty()) {
      problem = "CXX names the compiler " + compiler[0] + ", which is not there";
      continue;
    }
    spdlog::info("Compiling the worker for torch {} with {}; this happens once", torch.version,
                 compiler[0]);
    fs::create_directories(scratch);
    auto failure = compile(compiler, torch, identity, scratch, library);
    fs::remove_all(scratch);
    if (!failure) failure = load(library, identity);
    if (!failure) return;
    fs::remove(library);
    transcript += compiler[0] + ":\n" + *failure + "\n";
    write_file(log, transcript);
    problem =
        "the compiler " + compiler[0] + " could not build the worker (see " + log.string() + ")";
  }
  throw InputError(problem + advice);
}

}  // namespace opconform
