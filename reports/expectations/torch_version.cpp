#include "reports/expectations/torch_version.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <sstream>
#include <tuple>

#include "core/util/error.h"
#include "core/util/text.h"

namespace opconform {
namespace {

constexpr size_t kFullRelease = 3;

bool take(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

std::optional<int64_t> take_number(std::string_view& text) {
  int64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || text.starts_with('-')) return std::nullopt;
  text.remove_prefix(end - text.data());
  return number;
}

int64_t part(const TorchVersion& version, size_t i) {
  return i < version.release.size() ? version.release[i] : 0;
}

bool agree_up_to(const TorchVersion& a, const TorchVersion& b, size_t parts) {
  for (size_t i = 0; i < parts; ++i) {
    if (part(a, i) != part(b, i)) return false;
  }
  return true;
}

/// Orders the builds of one release.
auto build_key(const TorchVersion& version) {
  return std::tuple(version.stage.empty(), version.stage, version.post,
                    version.dev.value_or(INT64_MAX));
}

}  // namespace

std::optional<TorchVersion> TorchVersion::parse(std::string_view text) {
  static constexpr std::array<std::string_view, 4> kStages{"dev", "a", "b", "rc"};
  TorchVersion version;
  if (const size_t plus = text.find('+'); plus != std::string_view::npos) {
    version.local = text.substr(plus + 1);
    text = text.substr(0, plus);
  }
  take(text, "v");
  while (const auto number = take_number(text)) {
    version.release.push_back(*number);
    if (text == "." || !take(text, ".")) break;
  }
  for (int64_t rank = 0; rank < std::ssize(kStages) && version.stage.empty(); ++rank) {
    if (take(text, kStages.at(rank))) version.stage = {rank, take_number(text).value_or(0)};
  }
  if (take(text, "post") || take(text, ".post")) version.post = take_number(text).value_or(0);
  if (take(text, ".dev")) version.dev = take_number(text).value_or(0);
  if (version.release.empty() || !text.empty()) return std::nullopt;
  return version;
}

std::string TorchVersion::release_text() const {
  std::vector<std::string> parts;
  for (const int64_t number : release) parts.push_back(std::to_string(number));
  return join(parts, ".");
}

std::strong_ordering compare_releases(const TorchVersion& a, const TorchVersion& b) {
  for (size_t i = 0; i < std::max(a.release.size(), b.release.size()); ++i) {
    if (part(a, i) != part(b, i)) return part(a, i) <=> part(b, i);
  }
  return std::strong_ordering::equal;
}

bool VersionRange::Clause::holds(const TorchVersion& version) const {
  std::strong_ordering order = compare_releases(version, bound);
  const bool names_build = !bound.stage.empty() || bound.post;
  if (std::is_eq(order) && names_build) order = build_key(version) <=> build_key(bound);
  const bool is_bound = agree_up_to(version, bound, bound.release.size()) &&
                        (!names_build || std::is_eq(order)) &&
                        (bound.local.empty() || bound.local == version.local);
  if (relation == "==") return is_bound;
  if (relation == "!=") return !is_bound;
  const bool is_same_stage =
      std::is_eq(compare_releases(version, bound)) && version.stage == bound.stage;
  if (relation == "<") {
    const bool is_its_nightly =
        is_same_stage && bound.stage.empty() && !bound.dev && version.post == bound.post;
    return std::is_lt(order) && !is_its_nightly;
  }
  if (relation == "<=") return std::is_lteq(order);
  if (relation == ">") {
    const bool is_its_post_release = is_same_stage && !bound.post && !bound.dev && version.post;
    return std::is_gt(order) && !is_its_post_release;
  }
  return std::is_gteq(order) &&
         (relation == ">=" || agree_up_to(version, bound, bound.release.size() - 1));
}

VersionRange::VersionRange(const std::string& text) : text_(text) {
  std::istringstream parts(text + ",");
  for (std::string clause; std::getline(parts, clause, ',');) {
    std::erase_if(clause, [](char c) { return c == ' ' || c == '\t'; });
    std::string_view rest = clause;
    std::string relation = "==";
    for (const char* known : {"==", "!=", "<=", ">=", "~=", "<", ">", "="}) {
      if (!take(rest, known)) continue;
      if (std::string_view(known) != "=") relation = known;
      break;
    }
    const bool has_star = rest.ends_with(".*");
    if (has_star) rest.remove_suffix(2);
    const auto bound = TorchVersion::parse(rest);
    if (!bound) {
      throw InputError("'" + one_line(text, 60) +
                       "' is not a version or range, as 2.14.1, 2.14.* and \">=2.4, <2.15\" are");
    }
    if (relation != "==" && relation != "!=" && (has_star || !bound->local.empty())) {
      throw InputError("'" + one_line(text, 60) + "': " + relation +
                       " takes a version with no '.*' or '+', as in \">=2.4, <2.15\"");
    }
    if (relation == "~=" && bound->release.size() < 2)
      throw InputError("'" + one_line(text, 60) + "': ~= takes at least two numbers, as in ~=2.14");
    clauses_.push_back({relation, *bound});
  }
}

bool VersionRange::contains(const TorchVersion& version) const {
  return std::ranges::all_of(clauses_, [&](const Clause& clause) { return clause.holds(version); });
}

bool VersionRange::is_only(const TorchVersion& version) const {
  return contains(version) && std::ranges::any_of(clauses_, [](const Clause& clause) {
           return clause.relation == "==" && clause.bound.release.size() >= kFullRelease;
         });
}

bool VersionRange::starts_at(const TorchVersion& version) const {
  return contains(version) && std::ranges::any_of(clauses_, [&](const Clause& clause) {
           return (clause.relation == "==" || clause.relation == ">=" || clause.relation == "~=") &&
                  std::is_eq(compare_releases(clause.bound, version));
         });
}

}  // namespace opconform
