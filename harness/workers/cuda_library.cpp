#include "harness/workers/cuda_library.h"

#include <spdlog/spdlog.h>

#include "core/util/files.h"
#include "core/util/hash.h"
#include "core/util/home.h"
#include "core/util/text.h"
#include "harness/system/cache.h"

namespace opconform {

namespace fs = std::filesystem;

std::string find_nvcc() {
  const fs::path toolkit = environment_variable("CUDA_HOME");
  if (!toolkit.empty() && fs::exists(toolkit / "bin/nvcc")) return toolkit / "bin/nvcc";
  const auto found = find_on_path("nvcc");
  return found.empty() ? "" : found[0].string();
}

std::string provide_cuda_library() {
  const std::string nvcc = find_nvcc();
  if (nvcc.empty()) return "";
  constexpr const char* kSource = "runners/cuda/support.cu";
  uint64_t hash = mix(hash_text(fs::canonical(nvcc).string()), fs::file_size(nvcc));
  for (const char* file :
       {kSource, "core/oracle/device_support.h", "core/case/element.h", "core/facts/dtype.h"})
    hash = mix(hash, hash_text(read_file(home() / file)));
  const std::string stem = cache_path("cuda-" + hex(hash));
  const Descriptor lock = lock_cache_entry(stem);
  if (fs::exists(stem + ".so")) return stem + ".so";
  spdlog::info("Compiling the CUDA support library with {}; this happens once", nvcc);
  const std::string toolkit = fs::canonical(nvcc).parent_path().parent_path();
  // The cache may be shared by machines with different GPUs.
  Process compiler({nvcc, "-std=c++20", "-O2", "--expt-relaxed-constexpr", "-arch=all-major",
                    "-shared", "-cudart", "shared", "-Xlinker",
                    "-rpath=" + toolkit + "/lib64:" + toolkit + "/lib", "-Xcompiler", "-fPIC", "-I",
                    home(), home() / kSource, "-o", stem + ".partial"});
  if (compiler.wait() != 0) {
    write_file(stem + ".log", compiler.output());
    spdlog::warn("nvcc could not build it (see {}.log); going on without it", stem);
    return "";
  }
  fs::rename(stem + ".partial", stem + ".so");
  return stem + ".so";
}

}  // namespace opconform
