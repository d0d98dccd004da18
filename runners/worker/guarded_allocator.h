#pragma once

#include <c10/core/Storage.h>

namespace opconform {

/// Makes PyTorch's CPU allocator fill new memory with a poison and put a margin of it on both
/// sides. Reads of memory that was never written then depend on the poison, and writes just
/// outside a storage are caught in the case that made them.
void install_guarded_allocator();

/// Puts PyTorch's own allocator back for as long as it lives.
struct Unguarded {
  Unguarded();
  Unguarded(const Unguarded&) = delete;
  Unguarded& operator=(const Unguarded&) = delete;
  ~Unguarded();
};

/// Chooses among a few poisons, for allocations from now on.
void set_poison(int index);

/// Looks at the margins of a storage now rather than when it is freed.
void check_margins(const c10::Storage& storage);

/// `Contained` writes stayed in the padding around a storage, and left the heap sound.
enum class Damage : uint8_t { None, Contained, Spread };

/// The worst that has been found since the last call.
Damage take_damage();

/// Whether it would give any.
bool has_damage();

}  // namespace opconform
