#include "runners/worker/guarded_allocator.h"

#include <c10/core/CPUAllocator.h>
#include <c10/core/impl/alloc_cpu.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstring>

namespace opconform {
namespace {

// Around the data lie margins of poison, and beyond those padding that only absorbs stray writes,
// so that most of them cost no worker. A last margin shows when one went further.
// All are multiples of PyTorch's alignment, which the data must keep.
constexpr size_t kMargin = 128;
constexpr size_t kBefore = 512;
constexpr size_t kAfter = 2048;
// Poisoning all of a huge allocation would commit memory that the op may never touch.
constexpr size_t kMostPoisoned = size_t{1} << 20;

struct Header {
  size_t size;
  unsigned char poison;
};

// An allocator's deleter is a plain function, so this state cannot live in the allocator.
std::atomic<unsigned char> current_poison = 0x41;
std::atomic<Damage> damage = Damage::None;

/// Keeps small blocks for the next case. They are aligned, and too large for `malloc`'s own caches.
class SpareBlocks {
 public:
  static size_t capacity_for(size_t size) {
    return size <= kLargest ? (size + kStep - 1) / kStep * kStep : size;
  }

  void* take(size_t size) {
    if (size > kLargest || counts_.at(class_of(size)) == 0) return nullptr;
    return blocks_.at(class_of(size)).at(--counts_.at(class_of(size)));
  }

  bool keep(size_t size, void* block) {
    if (size > kLargest || counts_.at(class_of(size)) == kOfEachSize) return false;
    blocks_.at(class_of(size)).at(counts_.at(class_of(size))++) = block;
    return true;
  }

 private:
  static constexpr size_t kStep = 512;
  static constexpr size_t kLargest = 16 * kStep;
  static constexpr size_t kOfEachSize = 16;
  static size_t class_of(size_t size) { return (size - 1) / kStep; }

  std::array<std::array<void*, kOfEachSize>, kLargest / kStep> blocks_{};
  std::array<size_t, kLargest / kStep> counts_{};
};

thread_local SpareBlocks spare_blocks;

/// Returns the size of its data, or 0 if it is damaged.
size_t check_block(const unsigned char* data) {
  Header header{};
  memcpy(&header, data - kBefore, sizeof header);
  const auto intact = [&](const unsigned char* margin) {
    return margin[0] == header.poison && memcmp(margin, margin + 1, kMargin - 1) == 0;
  };
  if (intact(data - kMargin) && intact(data + header.size)) return header.size;
  const bool contained =
      intact(data - kBefore + sizeof header) && intact(data + header.size + kAfter - kMargin);
  damage = std::max(damage.load(), contained ? Damage::Contained : Damage::Spread);
  return 0;
}

void free_block(void* data) {
  if (data == nullptr) return;
  const size_t size = check_block(static_cast<unsigned char*>(data));
  void* block = static_cast<unsigned char*>(data) - kBefore;
  if (size == 0 || !spare_blocks.keep(size, block)) c10::free_cpu(block);
}

class GuardedAllocator final : public c10::Allocator {
 public:
  c10::DataPtr allocate(size_t size) override {
    if (size == 0) return {nullptr, nullptr, &free_block, c10::Device(c10::kCPU)};
    const Header header{size, current_poison};
    const size_t capacity = SpareBlocks::capacity_for(std::min(size, SIZE_MAX / 4));
    auto* block = static_cast<unsigned char*>(spare_blocks.take(size));
    const bool has_margins = block != nullptr && block[kBefore - 1] == header.poison;
    if (block == nullptr)
      block = static_cast<unsigned char*>(c10::alloc_cpu(capacity + kBefore + kAfter));
    unsigned char* data = block + kBefore;
    memset(data, header.poison, std::min(capacity, kMostPoisoned));
    if (!has_margins) memset(block, header.poison, kBefore);
    // A stray write may have skipped the margin that the block had, and lie in the one that it
    // gets.
    memset(data + capacity, header.poison, has_margins ? kMargin : kAfter);
    memcpy(block, &header, sizeof header);
    return {data, data, &free_block, c10::Device(c10::kCPU)};
  }

  c10::DeleterFnPtr raw_deleter() const override { return &free_block; }

  void copy_data(void* to, const void* from, size_t count) const override {
    memcpy(to, from, count);
  }
};

}  // namespace

void install_guarded_allocator() {
  static GuardedAllocator allocator;
  c10::SetCPUAllocator(&allocator, /*priority=*/1);
}

Unguarded::Unguarded() { c10::SetCPUAllocator(c10::GetDefaultCPUAllocator(), /*priority=*/1); }
Unguarded::~Unguarded() { install_guarded_allocator(); }

void set_poison(int index) {
  // In every dtype: an ordinary number, then NaN or -1, then zero.
  constexpr std::array<unsigned char, 3> kPoisons{0x41, 0xff, 0x00};
  current_poison.store(kPoisons.at(index % kPoisons.size()), std::memory_order_relaxed);
}

void check_margins(const c10::Storage& storage) {
  const c10::DataPtr& pointer = storage.data_ptr();
  if (pointer.get_deleter() == &free_block && pointer.get_context() != nullptr) {
    check_block(static_cast<const unsigned char*>(pointer.get_context()));
  }
}

bool has_damage() { return damage != Damage::None; }

Damage take_damage() {
  return damage == Damage::None ? Damage::None : damage.exchange(Damage::None);
}

}  // namespace opconform
