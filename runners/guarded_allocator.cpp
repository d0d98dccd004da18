#include "runners/guarded_allocator.h"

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

void check_block(const unsigned char* data) {
  Header header{};
  memcpy(&header, data - kBefore, sizeof header);
  const auto intact = [&](const unsigned char* margin) {
    return margin[0] == header.poison && memcmp(margin, margin + 1, kMargin - 1) == 0;
  };
  if (intact(data - kMargin) && intact(data + header.size)) return;
  const bool contained =
      intact(data - kBefore + sizeof header) && intact(data + header.size + kAfter - kMargin);
  damage = std::max(damage.load(), contained ? Damage::Contained : Damage::Spread);
}

void free_block(void* data) {
  if (data == nullptr) return;
  check_block(static_cast<unsigned char*>(data));
  c10::free_cpu(static_cast<unsigned char*>(data) - kBefore);
}

class GuardedAllocator final : public c10::Allocator {
 public:
  c10::DataPtr allocate(size_t size) override {
    if (size == 0) return {nullptr, nullptr, &free_block, c10::Device(c10::kCPU)};
    auto* block = static_cast<unsigned char*>(
        c10::alloc_cpu(std::min(size, SIZE_MAX / 4) + kBefore + kAfter));
    const Header header{size, current_poison};
    unsigned char* data = block + kBefore;
    memset(block, header.poison, kBefore + std::min(size, kMostPoisoned));
    memset(data + size, header.poison, kAfter);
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

void set_poison(int index) {
  // In every dtype: an ordinary number, then NaN or -1, then zero.
  constexpr std::array<unsigned char, 3> kPoisons{0x41, 0xff, 0x00};
  current_poison = kPoisons.at(index % kPoisons.size());
}

void check_margins(const c10::Storage& storage) {
  const c10::DataPtr& pointer = storage.data_ptr();
  if (pointer.get_deleter() == &free_block && pointer.get_context() != nullptr) {
    check_block(static_cast<const unsigned char*>(pointer.get_context()));
  }
}

Damage take_damage() { return damage.exchange(Damage::None); }

}  // namespace opconform
