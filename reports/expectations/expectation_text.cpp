#include "reports/expectations/expectation_text.h"

#include <algorithm>
#include <set>

#include "core/util/text.h"
#include "reports/json/json.h"

namespace opconform {
namespace {

using Names = std::vector<std::string>;

/// Whether every YAML reader takes it for this very text when it is not quoted.
bool is_plain(const std::string& text) {
  static const std::set<std::string> reserved{"null", "true", "false", "yes", "no",
                                              "on",   "off",  "y",     "n"};
  std::string lower = text;
  for (char& c : lower) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return !text.empty() && lower[0] >= 'a' && lower[0] <= 'z' && !text.ends_with(':') &&
         lower.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.:/-") ==
             std::string::npos &&
         !reserved.contains(lower);
}

std::string flow_list(const Names& names) {
  Names scalars;
  for (const std::string& name : names) scalars.push_back(yaml_scalar(name));
  return "[" + join(scalars, ", ") + "]";
}

}  // namespace

std::string yaml_scalar(const std::string& text) {
  if (is_plain(text)) return text;
  const bool is_printable = std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; });
  if (!is_printable) return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
  std::string quoted = "'";
  for (const char c : text) quoted.append(c == '\'' ? 2 : 1, c);
  return quoted + "'";
}

std::vector<StoredCase> cases_to_store(const std::vector<const Finding*>& findings) {
  // A case for each of PyTorch's thousands of findings would be too much to keep under review.
  constexpr size_t kShort = 1000;
  std::vector<StoredCase> all;
  for (const Finding* finding : findings) {
    if (finding->witness.lost.empty()) all.push_back(stored_case(finding->witness));
  }
  std::ranges::stable_sort(all, {}, [](const StoredCase& stored) { return stored.text.size(); });
  size_t kept = 0;
  for (size_t bytes = 0; kept < all.size(); ++kept) {
    bytes += all[kept].text.size();
    if (kept > 0 && bytes > kShort) break;
  }
  all.resize(kept);
  return all;
}

Expectation entry_for(const std::vector<const Finding*>& findings, const std::string& reason,
                      const RunInfo& run) {
  const Finding& first = *findings.at(0);
  Expectation entry{
      .executors = {first.witness.executor},
      .devices = {device_type(first.witness.device)},
      .kinds = {first.mismatch.kind},
      .trigger = first.trigger,
      .programs = run.all ? first.witness.program.calls.size() > 1 : run.has_programs(),
      .reason = one_line(reason),
      .cases = cases_to_store(findings)};
  std::set<std::string> ops;
  for (const Finding* finding : findings) ops.insert(finding->op());
  entry.ops.assign(ops.begin(), ops.end());
  if (const auto version = TorchVersion::parse(run.torch))
    entry.torch.emplace_back(">=" + version->release_text());
  return entry;
}

std::string entry_text(const Expectation& entry) {
  std::string text;
  const auto put = [&](const std::string& key, const std::string& value) {
    text += (text.empty() ? "- " : "  ") + key + ":" + (value.empty() ? "" : " ") + value + "\n";
  };
  const auto put_some = [&](const std::string& key, const Names& names) {
    if (!names.empty()) put(key, names.size() == 1 ? yaml_scalar(names[0]) : flow_list(names));
  };
  const auto put_lines = [&](const std::string& key, const Names& items) {
    if (!items.empty()) put(key, "");
    for (const std::string& item : items) text += "  - " + yaml_scalar(item) + "\n";
  };
  Names kinds;
  for (const Kind kind : entry.kinds) kinds.emplace_back(kind_name(kind));
  Names versions;
  for (const VersionRange& range : entry.torch) versions.push_back(range.text());
  Names cases;
  for (const StoredCase& stored : entry.cases) cases.push_back(stored.text);

  put("reason", yaml_scalar(entry.reason));
  put_lines("links", entry.links);
  if (entry.skip) put("skip", "true");
  put_some("executor", entry.executors);
  put_some("device", entry.devices);
  put_some("kind", kinds);
  if (entry.trigger) put("trigger", flow_list(*entry.trigger));
  if (entry.programs) put("programs", "true");
  put_some("torch", versions);
  put_lines("ops", entry.ops);
  if (const auto& origin = entry.origin) {
    put("found_with", "{torch: " + yaml_scalar(origin->torch) +
                          ", seed: " + std::to_string(origin->seed) +
                          ", cases: " + std::to_string(origin->cases) + "}");
  }
  put_lines("cases", cases);
  return text;
}

}  // namespace opconform
