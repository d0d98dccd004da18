#pragma once

// Versions of PyTorch, and the ranges of them that expectations name.

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace opconform {

struct TorchVersion {
  std::vector<int64_t> release;     ///< {2, 15, 0}
  std::vector<int64_t> stage = {};  ///< Of a build before the release: its rank and its number.
  std::string local = {};           ///< "cpu" for "2.14.1+cpu".
  std::optional<int64_t> post = {};
  std::optional<int64_t> dev = {};  ///< After a stage or a post-release, as in "2.15.0a1.dev3".

  /// Reads "2.14", "2.14.1+cu126", "2.15.0.dev20260301", "2.15.0a0+git1a2b3c", "2.4.1.post100".
  static std::optional<TorchVersion> parse(std::string_view text);

  /// "2.15.0", with no stage or suffix.
  std::string release_text() const;
};

/// Compares the releases alone; 2.14 is 2.14.0.
std::strong_ordering compare_releases(const TorchVersion& a, const TorchVersion& b);

/// Clauses that must all hold, as in ">=2.4, <2.15", "2.14.*", "!=2.14.1" or "~=2.13". A version
/// on its own stands for all that begin with it. Order is that of PEP 440, but a nightly, source
/// or post-release build counts as its release, unless a clause names such a build itself.
class VersionRange {
 public:
  /// Throws InputError with the cause.
  explicit VersionRange(const std::string& text);

  bool contains(const TorchVersion& version) const;

  /// Whether the release of `version` is the only one in it.
  bool is_only(const TorchVersion& version) const;

  /// Whether it has no release before that of `version`.
  bool starts_at(const TorchVersion& version) const;

  const std::string& text() const { return text_; }

 private:
  struct Clause {
    std::string relation;
    TorchVersion bound;
    bool holds(const TorchVersion& version) const;
  };

  std::string text_;
  std::vector<Clause> clauses_;
};

}  // namespace opconform
