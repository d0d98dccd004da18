#include "harness/system/cache.h"

#include <fcntl.h>
#include <sys/file.h>

#include "core/util/error.h"

namespace opconform {

namespace fs = std::filesystem;

fs::path cache_path(const std::string& name) {
  fs::path folder = environment_variable("OPCONFORM_CACHE");
  if (folder.empty()) {
    const fs::path user = environment_variable("HOME");
    const fs::path base = environment_variable("XDG_CACHE_HOME");
    folder = (!base.empty() ? base : user / ".cache") / "opconform";
  }
  std::error_code error;
  fs::create_directories(folder, error);
  if (error)
    throw InputError("cannot make the cache folder " + folder.string() + ": " + error.message() +
                     "; set OPCONFORM_CACHE to another");
  return fs::absolute(folder) / name;
}

Descriptor lock_cache_entry(const fs::path& stem) {
  const int lock = open((stem.string() + ".lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  if (lock < 0)
    throw InputError("cannot write to the cache folder " + stem.parent_path().string() +
                     "; set OPCONFORM_CACHE to another");
  flock(lock, LOCK_EX);
  return Descriptor(lock);
}

}  // namespace opconform
