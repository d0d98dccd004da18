#include "core/wire/recording.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>

#include "core/util/error.h"
#include "core/util/files.h"
#include "core/wire/protocol.h"

namespace opconform {
namespace {

// A file is a table of counts, which is mapped, and then examples. A later one replaces an earlier
// one with its index.
constexpr size_t kSlots = size_t{1} << 16;
constexpr size_t kTableBytes = kSlots * sizeof(int64_t);

struct EntryHeader {
  uint32_t index;
  uint32_t size;
};

std::vector<Example> examples_in(std::string_view file) {
  std::map<uint32_t, Example> latest;
  for (size_t at = kTableBytes; at + sizeof(EntryHeader) <= file.size();) {
    EntryHeader header{};
    memcpy(&header, &file[at], sizeof header);
    at += sizeof header;
    // The process was killed as it wrote.
    if (header.size > file.size() - at || header.index >= kSlots) break;
    Example& example = latest[header.index] = decode_example(file.substr(at, header.size));
    memcpy(&example.count, &file[header.index * sizeof(int64_t)], sizeof example.count);
    at += header.size;
  }
  std::vector<Example> examples;
  for (auto& [index, example] : latest) examples.push_back(std::move(example));
  return examples;
}

}  // namespace

Recording::~Recording() {
  if (!counts_.empty()) munmap(counts_.data(), kTableBytes);
  if (file_ >= 0) close(file_);
}

const Recording::Known* Recording::find(const Example& example) const {
  if (const auto found = known_.find(encode(example.outline())); found != known_.end())
    return &found->second;
  const auto others = by_op_.find(example.call.op);
  const bool is_full = others != by_op_.end() &&
                       (others->second.size() == kMostExamplesOfAnOp || known_.size() > kSlots / 2);
  return is_full ? others->second.back() : nullptr;
}

int64_t Recording::count_of(const Example& example) const {
  const Known* known = find(example);
  return known != nullptr ? counts_[known->index] : 0;
}

void Recording::add(const Example& example, bool has_contents) {
  if (counts_.empty()) create_files();
  if (const Known* known = find(example)) {
    ++counts_[known->index];
    const auto own = has_contents ? known_.find(encode(example.outline())) : known_.end();
    if (own == known_.end()) return;
    const std::vector<GivenTensor> before = known->example.tensors;
    own->second.example.absorb(example);
    if (known->example.tensors != before) write(*known);
    return;
  }
  const Known& added =
      known_
          .emplace(encode(example.outline()), Known{static_cast<uint32_t>(known_.size()), example})
          .first->second;
  by_op_[example.call.op].push_back(&added);
  counts_[added.index] = 1;
  write(added);
}

void Recording::create_files() {
  std::string name = folder_ / "XXXXXX";
  if (file_ < 0) file_ = mkostemp(name.data(), O_CLOEXEC | O_APPEND);
  // A mapped page for which the disk has no room would end the user's process with a signal.
  void* table = file_ >= 0 && posix_fallocate(file_, 0, kTableBytes) == 0
                    ? mmap(nullptr, kTableBytes, PROT_READ | PROT_WRITE, MAP_SHARED, file_, 0)
                    : MAP_FAILED;
  if (table == MAP_FAILED) throw HarnessError("cannot make a file in " + folder_.string());
  counts_ = {static_cast<int64_t*>(table), kSlots};
}

void Recording::write(const Known& known) const {
  std::string bytes = encode(known.example);
  const EntryHeader header{known.index, static_cast<uint32_t>(bytes.size())};
  bytes.insert(0, sizeof header, '\0');
  memcpy(bytes.data(), &header, sizeof header);
  if (::write(file_, bytes.data(), bytes.size()) != std::ssize(bytes))
    throw HarnessError("cannot write to a file in " + folder_.string());
}

std::vector<Example> read_recordings(const std::filesystem::path& folder) {
  std::vector<Example> all;
  for (const auto& item : std::filesystem::directory_iterator(folder))
    std::ranges::move(examples_in(read_file(item.path())), std::back_inserter(all));
  return distinct_examples(all);
}

std::vector<Example> distinct_examples(const std::vector<Example>& all) {
  std::map<std::string, Example> by_outline;
  for (const Example& example : all) {
    const auto [known, is_new] = by_outline.try_emplace(encode(example.outline()), example);
    if (!is_new) known->second.absorb(example);
  }
  std::vector<Example> examples;
  for (auto& [outline, example] : by_outline) examples.push_back(std::move(example));
  std::ranges::stable_sort(examples, {}, [](const Example& example) {
    return std::pair(std::string_view(example.call.op), -example.count);
  });
  return examples;
}

}  // namespace opconform
