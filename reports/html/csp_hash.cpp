#include "reports/html/csp_hash.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <vector>

// SHA-256 (FIPS 180-4) is here so that the driver needs no cryptography library for two hashes.

namespace opconform {
namespace {

using State = std::array<uint32_t, 8>;
using Words = std::array<uint32_t, 64>;

constexpr size_t kBlockBytes = 64;

/// The first 32 bits of the fractions of some root of the first primes.
template <class Array>
Array root_fractions(double exponent) {
  Array fractions{};
  std::vector<int> primes;
  for (int n = 2; primes.size() < fractions.size(); ++n) {
    if (std::ranges::any_of(primes, [&](int prime) { return n % prime == 0; })) continue;
    const double root = std::pow(n, exponent);
    fractions[primes.size()] = static_cast<uint32_t>(std::ldexp(root - std::floor(root), 32));
    primes.push_back(n);
  }
  return fractions;
}

void compress(std::string_view block, State& state) {
  using std::rotr;
  static const auto constants = root_fractions<Words>(1.0 / 3);
  Words w{};
  for (size_t i = 0; i < kBlockBytes; ++i)
    w[i / 4] = w[i / 4] << 8 | static_cast<uint8_t>(block[i]);
  for (size_t t = 16; t < w.size(); ++t) {
    w[t] = w[t - 16] + (rotr(w[t - 15], 7) ^ rotr(w[t - 15], 18) ^ w[t - 15] >> 3) + w[t - 7] +
           (rotr(w[t - 2], 17) ^ rotr(w[t - 2], 19) ^ w[t - 2] >> 10);
  }
  State next = state;
  for (size_t t = 0; t < w.size(); ++t) {
    const auto [a, b, c, d, e, f, g, h] = next;
    const uint32_t first =
        h + (rotr(e, 6) ^ rotr(e, 11) ^ rotr(e, 25)) + ((e & f) ^ (~e & g)) + constants[t] + w[t];
    const uint32_t second =
        (rotr(a, 2) ^ rotr(a, 13) ^ rotr(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    next = {first + second, a, b, c, d + first, e, f, g};
  }
  for (size_t i = 0; i < state.size(); ++i) state[i] += next[i];
}

State sha256(std::string_view text) {
  std::string padded = std::string(text) + '\x80';
  while ((padded.size() + sizeof(uint64_t)) % kBlockBytes != 0) padded += '\0';
  const uint64_t bits = uint64_t{8} * text.size();
  for (int shift = 56; shift >= 0; shift -= 8) padded += static_cast<char>(bits >> shift);
  auto state = root_fractions<State>(0.5);
  for (size_t at = 0; at < padded.size(); at += kBlockBytes)
    compress(std::string_view(padded).substr(at, kBlockBytes), state);
  return state;
}

}  // namespace

std::string csp_hash(std::string_view text) {
  constexpr std::string_view kDigits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string source = "sha256-";
  uint64_t pending = 0;
  int bits = 0;
  for (const uint32_t word : sha256(text)) {
    pending = pending << 32 | word;
    for (bits += 32; bits >= 6; bits -= 6) source += kDigits[pending >> (bits - 6) & 63];
  }
  return source + kDigits[pending << (6 - bits) & 63] + '=';
}

}  // namespace opconform
