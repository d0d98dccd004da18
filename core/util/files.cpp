#include "core/util/files.h"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

#include "core/util/error.h"
#include "core/util/text.h"

namespace opconform {
namespace {

InputError file_error(const std::filesystem::path& path, const char* action, int code) {
  return InputError{path.string() + ": cannot " + action + ": " +
                    std::generic_category().message(code)};
}

}  // namespace

std::string read_file(const std::filesystem::path& path, size_t limit) {
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) throw file_error(path, "read", errno);
  std::string contents;
  std::array<char, 1 << 16> block{};
  ssize_t count = 0;
  while (contents.size() <= limit && (count = read(file, block.data(), block.size())) > 0) {
    contents.append(block.data(), count);
  }
  const int code = errno;
  close(file);
  if (count < 0) throw file_error(path, "read", code);
  if (contents.size() > limit) {
    throw InputError(path.string() + ": is larger than the limit of " +
                     count_of(static_cast<int64_t>(limit), "byte"));
  }
  return contents;
}

void write_file(const std::filesystem::path& path, std::string_view contents) {
  std::string partial = path.string() + "." + std::to_string(gettid()) + ".partial";
  int file = -1;
  // A file of that name may be someone else's.
  while ((file = open(partial.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)) < 0 &&
         errno == EEXIST)
    partial += '~';
  if (file < 0) throw file_error(path, "write", errno);
  int code = 0;
  while (code == 0 && !contents.empty()) {
    const ssize_t count = write(file, contents.data(), contents.size());
    if (count < 0 && errno != EINTR) code = errno;
    if (count > 0) contents.remove_prefix(count);
  }
  if (close(file) != 0 && code == 0) code = errno;
  if (code == 0 && rename(partial.c_str(), path.c_str()) != 0) code = errno;
  if (code == 0) return;
  unlink(partial.c_str());
  throw file_error(path, "write", code);
}

}  // namespace opconform
