#include "harness/list_editor.h"

#include <algorithm>
#include <sstream>

#include "core/text.h"

namespace opconform {
namespace {

constexpr size_t kNone = std::string::npos;
constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
constexpr std::string_view kNoBreakSpace = "\xc2\xa0";

}  // namespace

ListEditor::ListEditor(std::string text, const Yaml& list)
    : text_(std::move(text)), view_(text_), list_(list) {
  if (text_.find('\0') != kNone)
    list.where.fail("save the file as UTF-8, so that it can be edited");
  for (size_t at = view_.find(kNoBreakSpace); at != kNone; at = view_.find(kNoBreakSpace, at))
    view_.replace(at, kNoBreakSpace.size(), kNoBreakSpace.size(), ' ');
  for (size_t at = text_.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
       at < text_.size();) {
    starts_.push_back(at);
    const size_t end = std::min(text_.find_first_of("\r\n", at), text_.size());
    at = std::min(end + (text_.compare(end, 2, "\r\n") == 0 ? 2 : 1), text_.size());
    if (starts_.size() == 1 && at > end) newline_ = text_.substr(end, at - end);
  }
  starts_.push_back(text_.size());
  find_items();
}

size_t ListEditor::line_of(size_t offset) const {
  return std::ranges::upper_bound(starts_, offset) - starts_.begin() - 1;
}

size_t ListEditor::offset_of(const Location& where) const {
  size_t at = starts_.at(where.line - 1);
  for (int column = 1; column < where.column && at < text_.size(); ++column)
    at += text_.compare(at, kNoBreakSpace.size(), kNoBreakSpace) == 0 ? kNoBreakSpace.size() : 1;
  return at;
}

bool ListEditor::is_blank(size_t line) const {
  return view_.find_first_not_of(" \t\r\n", starts_[line]) >= starts_[line + 1];
}

size_t ListEditor::indent_of(size_t line) const {
  if (is_blank(line)) return kNone;
  const size_t first = view_.find_first_not_of(" \t", starts_[line]);
  if (view_[first] == '#') return kNone;
  // A no-break space has two bytes, of which only the second counts.
  return std::count_if(&text_[starts_[line]], &text_[first],
                       [](char c) { return c != kNoBreakSpace[0]; });
}

ListEditor::Span ListEditor::token_of(const Yaml& scalar) const {
  const size_t begin = offset_of(scalar.where);
  const char quote = view_[begin];
  if (quote != '\'' && quote != '"') {
    const bool is_there = view_.compare(begin, scalar.text.size(), scalar.text) == 0;
    return {begin, begin + (is_there ? scalar.text.size() : 0)};
  }
  for (size_t at = begin + 1; at < view_.size(); ++at) {
    if (quote == '"' ? view_[at] == '\\' : view_.compare(at, 2, "''") == 0) {
      ++at;
    } else if (view_[at] == quote) {
      return {begin, at + 1};
    }
  }
  return {begin, begin};
}

void ListEditor::find_items() {
  const size_t lines = starts_.size() - 1;
  const size_t start = offset_of(list_.where);
  size_t line = list_.where.line - 1;
  if (list_.items.empty()) {
    const size_t close = view_[start] == '[' ? view_.find(']', start) : kNone;
    if (close != kNone)
      when_appending_.push_back({{view_.find_last_not_of(' ', start - 1) + 1, close + 1}, ""});
    indent_ = indent_of(line);
    end_line_ = ++line;
  } else if (view_[start] != '-') {
    list_.where.fail("write each entry on lines of its own, after '- ', so that it can be edited");
  } else {
    indent_ = indent_of(line);
  }
  for (; line < lines; ++line) {
    const size_t indent = indent_of(line);
    if (indent == kNone) continue;
    const size_t first = view_.find_first_not_of(' ', starts_[line]);
    const bool has_dash = view_[first] == '-' && view_.find_first_of(" \t\r\n", first) == first + 1;
    if (indent == indent_ && has_dash) {
      items_.push_back({line, line});
    } else if (indent <= indent_ || items_.empty()) {
      break;
    }
    end_line_ = items_.back().end = line + 1;
  }
  if (line == lines) end_line_ = lines;
  if (items_.size() != list_.items.size())
    list_.where.fail("indent all lines of an entry more than its '- ', so that it can be edited");
}

bool ListEditor::can_edit(size_t item, const std::vector<std::string>& keys) const {
  const Span lines = items_.at(item);
  const auto is_own = [&](const Yaml& node) {
    const size_t line = node.where.line - 1;
    return line >= lines.begin && line < lines.end;
  };
  const auto has_anchor = [&](const auto& self, const Yaml& node) -> bool {
    return is_own(node) &&
           (view_[offset_of(node.where)] == '&' ||
            std::ranges::any_of(node.items, [&](const Yaml& inner) { return self(self, inner); }));
  };
  const auto is_token = [&](const Yaml* value) {
    const Span token = token_of(*value);
    return is_own(*value) && token.end > token.begin;
  };
  const Yaml& map = list_.items[item];
  if (!is_own(map) || view_[offset_of(map.where)] == '{' || has_anchor(has_anchor, map))
    return false;
  return std::ranges::all_of(keys, [&](const std::string& key) {
    const Yaml* values = map.find(key);
    return values == nullptr ||
           (is_own(*values) && std::ranges::all_of(values->one_or_many(), is_token));
  });
}

void ListEditor::remove(size_t item) {
  const Span lines = items_.at(item);
  // The blank line that set it off goes with it.
  const size_t first = lines.begin > 0 && is_blank(lines.begin - 1) ? lines.begin - 1 : lines.begin;
  for (size_t line = first; line < lines.end; ++line) {
    if (is_blank(line) || indent_of(line) != kNone)
      edits_.push_back({{starts_[line], starts_[line + 1]}, ""});
  }
}

void ListEditor::insert_lines(size_t before_line, const std::string& lines, size_t indent) {
  const size_t at = starts_.at(before_line);
  edits_.push_back({{at, at}, indented(lines, indent)});
}

std::string ListEditor::indented(const std::string& lines, size_t indent) const {
  std::string text;
  std::istringstream stream(lines);
  for (std::string line; std::getline(stream, line);)
    text.append(line.empty() ? 0 : indent, ' ').append(line).append(newline_);
  return text;
}

void ListEditor::change(size_t item, const std::string& key, const std::vector<bool>& kept,
                        const std::vector<std::string>& added) {
  const Yaml& map = list_.items.at(item);
  const Yaml* values = map.find(key);
  if (values == nullptr) {
    insert_lines(items_[item].end, key + ":\n- " + join(added, "\n- "), map.where.column - 1);
  } else if (values->kind == Yaml::Kind::Sequence && view_[offset_of(values->where)] == '-') {
    change_lines(*values, kept, added);
  } else {
    change_brackets(*values, kept, added);
  }
}

void ListEditor::change_lines(const Yaml& values, const std::vector<bool>& kept,
                              const std::vector<std::string>& added) {
  size_t after = 0;
  for (size_t i = 0; i < values.items.size(); ++i) {
    const Span token = token_of(values.items[i]);
    after = line_of(token.end - 1) + 1;
    if (!kept.at(i)) edits_.push_back({{starts_[line_of(token.begin)], starts_[after]}, ""});
  }
  if (!added.empty()) insert_lines(after, "- " + join(added, "\n- "), values.where.column - 1);
}

void ListEditor::change_brackets(const Yaml& values, const std::vector<bool>& kept,
                                 const std::vector<std::string>& added) {
  const bool is_list = values.kind == Yaml::Kind::Sequence;
  std::vector<Span> tokens;
  for (const Yaml* value : values.one_or_many()) tokens.push_back(token_of(*value));
  const size_t open = offset_of(values.where);
  if (tokens.empty()) return edits_.push_back({{open + 1, open + 1}, join(added, ", ")});
  const Span all{tokens.front().begin, tokens.back().end};
  if (line_of(all.begin) == line_of(all.end - 1)) {
    std::vector<std::string> words;
    for (size_t i = 0; i < tokens.size(); ++i) {
      if (kept.at(i))
        words.push_back(text_.substr(tokens[i].begin, tokens[i].end - tokens[i].begin));
    }
    if (!is_list && !words.empty() && !values.quoted && words[0].find_first_of(",[]{}?") != kNone)
      words[0] = "'" + words[0] + "'";
    words.insert(words.end(), added.begin(), added.end());
    const std::string text = join(words, ", ");
    return edits_.push_back({all, is_list || words.size() == 1 ? text : "[" + text + "]"});
  }
  // Comments may stand between the values, so each is edited where it is.
  const auto last_kept = std::ranges::find(kept.rbegin(), kept.rend(), true);
  const size_t host = last_kept == kept.rend() ? 0 : kept.rend() - last_kept - 1;
  for (size_t i = 0; i < tokens.size(); ++i) {
    Span span = tokens[i];
    if (i == host && !added.empty()) {
      edits_.push_back(
          {{kept[i] ? span.end : span.begin, span.end}, (kept[i] ? ", " : "") + join(added, ", ")});
    } else if (!kept[i]) {
      const size_t next = view_.find_first_not_of(" \t\r\n", span.end);
      if (view_[next] == ',') span.end = next + 1;
      const size_t line = line_of(span.begin);
      const size_t rest = std::min(view_.find_first_not_of(" \t", span.end), view_.size() - 1);
      const bool is_alone = view_.find_first_not_of(' ', starts_[line]) == span.begin &&
                            (view_[rest] == '\r' || view_[rest] == '\n');
      edits_.push_back({is_alone ? Span{starts_[line], starts_[line_of(rest) + 1]}
                                 : Span{span.begin, view_[rest] == '#' ? span.end : rest},
                        ""});
    }
  }
}

void ListEditor::append(const std::string& lines) { appended_ += "\n" + lines; }

std::string ListEditor::result() const {
  std::vector<Edit> edits = edits_;
  if (!appended_.empty()) {
    edits.insert(edits.end(), when_appending_.begin(), when_appending_.end());
    edits.push_back({{starts_[end_line_], starts_[end_line_]}, indented(appended_, indent_)});
  }
  std::ranges::stable_sort(
      edits, {}, [](const Edit& edit) { return std::pair(edit.span.begin, edit.span.end); });
  std::string text;
  size_t done = 0;
  for (const Edit& edit : edits) {
    if (edit.span.begin > done) text.append(text_, done, edit.span.begin - done);
    const bool ends_a_line = text.empty() || text.ends_with('\n') || text.ends_with('\r');
    if (edit.span.begin == text_.size() && !ends_a_line) text += newline_;
    text += edit.text;
    done = std::max(done, edit.span.end);
  }
  return text.append(text_, done);
}

}  // namespace opconform
