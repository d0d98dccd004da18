#include "harness/expectations/expect_update.h"

#include <algorithm>

#include "core/util/text.h"
#include "harness/expectations/expect_plan.h"
#include "harness/expectations/expectations_file.h"
#include "harness/expectations/list_editor.h"
#include "reports/expectations/expectation_text.h"

namespace opconform {
namespace {

using Names = std::vector<std::string>;

constexpr const char* kStart =
    "# Known failures, for `opconform run --expect`. Edit freely: `opconform expect update` keeps\n"
    "# comments, reasons and links.\n"
    "format: 1\n"
    "expectations:\n";

/// The lists that an update may change, by their keys.
std::vector<std::pair<std::string, Names>> lists_of(const Expectation& entry) {
  Names versions;
  for (const VersionRange& range : entry.torch) versions.push_back(range.text());
  Names cases;
  for (const StoredCase& stored : entry.cases) cases.push_back(stored.text);
  return {{"ops", entry.ops}, {"torch", versions}, {"cases", cases}};
}

/// Returns whether the entries differ.
bool edit_entry(ListEditor& editor, size_t index, const Expectation& before,
                const Expectation& after) {
  const auto old_lists = lists_of(before);
  const auto new_lists = lists_of(after);
  for (size_t i = 0; i < old_lists.size(); ++i) {
    const auto& [key, old_items] = old_lists[i];
    const Names& new_items = new_lists[i].second;
    if (old_items == new_items) continue;
    auto next = new_items.begin();
    std::vector<bool> kept;
    for (const std::string& item : old_items) {
      kept.push_back(next != new_items.end() && *next == item);
      if (kept.back()) ++next;
    }
    Names added;
    std::transform(next, new_items.end(), std::back_inserter(added), yaml_scalar);
    editor.change(index, key, kept, added);
  }
  return old_lists != new_lists;
}

/// YAML can be written in more ways than the editor knows, so its work is read back.
bool says(const std::string& text, const std::filesystem::path& path,
          const std::vector<Expectation>& entries) {
  try {
    return fingerprint_of(parse_expectations(text, path).entries) == fingerprint_of(entries);
  } catch (const InputError&) {
    return false;
  }
}

bool has_only_comments(const std::string& text) {
  constexpr size_t kLongest = 1 << 16;
  try {
    return text.size() < kLongest && parse_yaml(text, "").kind == Yaml::Kind::Null;
  } catch (const InputError&) {
    return false;
  }
}

std::string entries_text(int64_t count) {
  return count_of(count, "") + (count == 1 ? " entry" : " entries");
}

}  // namespace

UpdatedText update_expectations(std::string text, const std::filesystem::path& path,
                                const Report& report) {
  if (has_only_comments(text))
    text.append(text.empty() || text.ends_with('\n') ? "" : "\n") += kStart;
  const ExpectationsFile file = parse_expectations(text, path);
  ListEditor editor(text, file.list);
  std::vector<bool> editable;
  for (size_t i = 0; i < file.entries.size(); ++i)
    editable.push_back(editor.can_edit(i, {"ops", "torch", "cases"}));
  const UpdatePlan plan = plan_update(file.entries, editable, report);

  std::vector<Expectation> wanted;
  int64_t changed = 0;
  int64_t removed = 0;
  for (size_t i = 0; i < file.entries.size(); ++i) {
    if (const auto& revised = plan.revised[i]) {
      if (edit_entry(editor, i, file.entries[i], *revised)) ++changed;
      wanted.push_back(*revised);
    } else {
      editor.remove(i);
      ++removed;
    }
  }
  for (const Expectation& entry : plan.added) {
    editor.append(entry_text(entry));
    wanted.push_back(entry);
  }
  UpdatedText updated{editor.result(), {}};
  if (updated.text.size() > kMaxExpectationsBytes || !says(updated.text, path, wanted)) {
    throw InputError(
        path.string() +
        ": was left as it is, since it would not read back as it should; it may be too "
        "large, or laid out in an unusual way");
  }

  for (const auto& [index, why] : plan.held) {
    const Expectation& entry = file.entries[index];
    updated.notes.push_back(one_line("Kept '" + one_line(entry.reason, 80) + "' (" +
                                     entry.ops.back() + "), though its cases pass: " + why));
  }
  if (const std::string why = why_nothing_is_removed(report.run);
      !why.empty() && !file.entries.empty())
    updated.notes.push_back("Nothing can be removed: " + why);
  updated.notes.push_back(path.string() + ": " + entries_text(std::ssize(plan.added)) + " added, " +
                          count_of(changed, "") + " changed, " + count_of(removed, "") +
                          " removed; " + count_of(plan.new_ops, "op") + " joined an entry, " +
                          count_of(plan.fixed_ops, "") + " fixed");
  return updated;
}

}  // namespace opconform
