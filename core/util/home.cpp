#include "core/util/home.h"

#include "core/util/error.h"

namespace opconform {

std::filesystem::path own_program() {
  std::error_code ignored;
  return std::filesystem::read_symlink("/proc/self/exe", ignored);
}

std::filesystem::path home() {
  std::error_code error;
  auto folder = own_program().parent_path().parent_path() / "share/opconform";
  if (!std::filesystem::is_directory(folder, error)) {
    throw InputError(folder.string() +
                     " is missing; install opconform whole, with pip or `cmake --install`");
  }
  return folder;
}

}  // namespace opconform
