#include "core/home.h"

#include "core/error.h"

namespace opconform {

std::filesystem::path home() {
  std::error_code error;
  auto folder = std::filesystem::read_symlink("/proc/self/exe", error).parent_path().parent_path() /
                "share/opconform";
  if (!std::filesystem::is_directory(folder, error)) {
    throw InputError(folder.string() +
                     " is missing; install opconform whole, with `cmake --install`");
  }
  return folder;
}

}  // namespace opconform
