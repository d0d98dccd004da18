#pragma once

#include <cstdint>
#include <string_view>

namespace opconform {

// Finding ids and generated cases depend on these, so they are the same on every platform and
// in every release, which std::hash is not.

/// 64-bit FNV-1a.
constexpr uint64_t hash_text(std::string_view text) {
  uint64_t hash = 0xcbf29ce484222325ULL;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3ULL;
  return hash;
}

/// Combines two words so that every bit of each affects every bit of the result.
constexpr uint64_t mix(uint64_t a, uint64_t b) {
  uint64_t x = (a * 0x9e3779b97f4a7c15ULL) + (b ^ (b >> 29)) + 0x632be59bd9b4e019ULL;
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9ULL;
  x = (x ^ (x >> 27)) * 0x94d049bb133111ebULL;
  return x ^ (x >> 31);
}

}  // namespace opconform
