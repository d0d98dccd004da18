#include "harness/expectations/list_editor.h"

#include <algorithm>
#include <sstream>

#include "core/util/text.h"

namespace opconform {
namespace {

constexpr size_t kNone = std::string::npos;
constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
constexpr const char* kWhite = " \t\r\n";

bool is_ink(char c) { return c != ' ' && c != '\t' && c != '\r' && c != '\n'; }

}  // namespace

ListEditor::ListEditor(std::string text, const Yaml& list) : text_(std::move(text)), list_(list) {
  if (text_.find('\0') != kNone)
    list.where.fail("save the file as UTF-8, so that it can be edited");
  for (size_t at = text_.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
       at < text_.size();) {
    starts_.push_back(at);
    at = std::min(text_.find('\n', at), text_.size() - 1) + 1;
  }
  starts_.push_back(text_.size());
  if (std::string_view(text_).substr(0, starts_.at(1)).ends_with("\r\n")) newline_ = "\r\n";
  roles_.resize(starts_.size());
  find_scalars(list_);
  find_items();
}

size_t ListEditor::line_of(size_t offset) const {
  return std::ranges::upper_bound(starts_, offset) - starts_.begin() - 1;
}

size_t ListEditor::offset_of(const Location& where) const {
  return std::min(starts_.at(where.line - 1) + where.column - 1, text_.size());
}

bool ListEditor::is_blank(size_t line) const {
  return roles_[line] == Role::Syntax &&
         text_.find_first_not_of(kWhite, starts_[line]) >= starts_[line + 1];
}

bool ListEditor::is_comment(size_t line) const {
  return roles_[line] == Role::Syntax && text_[starts_[line] + indent_of(line)] == '#';
}

size_t ListEditor::indent_of(size_t line) const {
  return std::min(text_.find_first_not_of(" \t", starts_[line]), text_.size()) - starts_[line];
}

size_t ListEditor::after_properties(size_t at) const {
  while (at < text_.size() && (text_[at] == '&' || text_[at] == '!' || text_[at] == '#')) {
    at = text_.find_first_of(text_[at] == '#' ? "\n" : kWhite, at);
    at = text_.find_first_not_of(kWhite, at);
  }
  return std::min(at, text_.size());
}

size_t ListEditor::after_quoted(size_t begin) const {
  const char quote = text_[begin];
  for (size_t at = begin + 1; at < text_.size(); ++at) {
    if (quote == '"' ? text_[at] == '\\' : text_.compare(at, 2, "''") == 0) {
      ++at;
    } else if (text_[at] == quote) {
      return at + 1;
    }
  }
  return begin;
}

void ListEditor::find_scalars(const Yaml& node) {
  for (const Yaml& inner : node.items) find_scalars(inner);
  if (node.kind != Yaml::Kind::Scalar) return;
  const size_t begin = after_properties(offset_of(node.where));
  const size_t first = line_of(begin);
  if (text_[begin] == '\'' || text_[begin] == '"') {
    const size_t last = line_of(std::max(after_quoted(begin), begin + 1) - 1);
    for (size_t line = first + 1; line <= last; ++line) roles_[line] = Role::Content;
  } else if (text_[begin] == '|' || text_[begin] == '>') {
    // A block has no escapes, so it ends where the text has given all that the parser read.
    size_t last = first;
    for (auto left = std::ranges::count_if(node.text, is_ink);
         left > 0 && last + 2 < starts_.size();) {
      roles_[++last] = Role::Content;
      left -= std::count_if(&text_[starts_[last]], &text_[starts_[last + 1]], is_ink);
    }
    const bool keeps =
        contains(text_.substr(begin, text_.find_first_of(kWhite, begin) - begin), "+");
    while (keeps && last + 2 < starts_.size() && is_blank(last + 1)) roles_[++last] = Role::Content;
    block_ends_[last + 1] = keeps;
  }
}

ListEditor::Span ListEditor::token_of(const Yaml& scalar) const {
  const size_t begin = offset_of(scalar.where);
  const char quote = text_[begin];
  if (quote != '\'' && quote != '"') {
    const bool is_there = text_.compare(begin, scalar.text.size(), scalar.text) == 0;
    return {begin, begin + (is_there ? scalar.text.size() : 0)};
  }
  return {begin, after_quoted(begin)};
}

void ListEditor::find_items() {
  const size_t lines = starts_.size() - 1;
  const size_t start = offset_of(list_.where);
  size_t line = list_.where.line - 1;
  if (list_.items.empty()) {
    const size_t close = text_[start] == '[' ? text_.find(']', start) : kNone;
    if (close != kNone)
      when_appending_.push_back({{text_.find_last_not_of(' ', start - 1) + 1, close + 1}, ""});
    indent_ = indent_of(line);
    end_line_ = ++line;
  } else if (text_[start] != '-') {
    list_.where.fail("write each entry on lines of its own, after '- ', so that it can be edited");
  } else {
    indent_ = indent_of(line);
  }
  for (; line < lines; ++line) {
    if (is_blank(line) || is_comment(line)) continue;
    const size_t indent = roles_[line] == Role::Content ? kNone : indent_of(line);
    const size_t first = starts_[line] + indent_of(line);
    const bool has_dash = text_[first] == '-' && text_.find_first_of(kWhite, first) == first + 1;
    if (indent == indent_ && has_dash) {
      items_.push_back({line, line});
    } else if (indent <= indent_ || items_.empty()) {
      break;
    }
    end_line_ = items_.back().end = line + 1;
  }
  if (line == lines) end_line_ = lines;
  removed_.resize(starts_.size());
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
           (text_[offset_of(node.where)] == '&' ||
            std::ranges::any_of(node.items, [&](const Yaml& inner) { return self(self, inner); }));
  };
  const auto is_token = [&](const Yaml* value) {
    const Span token = token_of(*value);
    return is_own(*value) && token.end > token.begin;
  };
  const Yaml& map = list_.items[item];
  if (!is_own(map) || text_[offset_of(map.where)] == '{' || has_anchor(has_anchor, map))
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
    if (is_comment(line)) continue;
    edits_.push_back({{starts_[line], starts_[line + 1]}, ""});
    removed_[line] = true;
  }
}

bool ListEditor::close_block(size_t item, std::vector<Edit>& edits) const {
  const Span lines = items_[item];
  const auto block = block_ends_.find(lines.end);
  if (removed_[lines.begin] || block == block_ends_.end()) return false;
  const bool keeps = block->second;
  const size_t key_column = list_.items[item].where.column - 1;
  bool has_moved = false;
  bool has_comment = false;
  size_t line = lines.end;
  for (; line + 1 < starts_.size(); ++line) {
    const size_t indent = indent_of(line);
    if (removed_[line]) {
      has_moved = true;
    } else if (is_blank(line)) {
      if (has_moved && !has_comment && (keeps || indent > key_column))
        edits.push_back({{starts_[line], starts_[line + 1]}, ""});
    } else if (is_comment(line)) {
      if (has_moved && indent > key_column) {
        edits.push_back({{starts_[line], starts_[line] + indent}, std::string(indent_, ' ')});
      } else if (line < end_line_) {
        return false;
      }
      has_comment |= line < end_line_;
    } else {
      break;
    }
  }
  return keeps && !has_comment && line >= end_line_;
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
  } else if (values->kind == Yaml::Kind::Sequence && text_[offset_of(values->where)] == '-') {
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
      const size_t next = text_.find_first_not_of(kWhite, span.end);
      if (text_[next] == ',') span.end = next + 1;
      const size_t line = line_of(span.begin);
      const size_t rest = std::min(text_.find_first_not_of(" \t", span.end), text_.size() - 1);
      const bool is_alone = text_.find_first_not_of(' ', starts_[line]) == span.begin &&
                            (text_[rest] == '\r' || text_[rest] == '\n');
      edits_.push_back({is_alone ? Span{starts_[line], starts_[line_of(rest) + 1]}
                                 : Span{span.begin, text_[rest] == '#' ? span.end : rest},
                        ""});
    }
  }
}

void ListEditor::append(const std::string& lines) { appended_ += "\n" + lines; }

std::string ListEditor::result() const {
  std::vector<Edit> edits = edits_;
  bool keeps_blank_lines = false;
  for (size_t item = 0; item < items_.size(); ++item) keeps_blank_lines |= close_block(item, edits);
  if (!appended_.empty()) {
    edits.insert(edits.end(), when_appending_.begin(), when_appending_.end());
    edits.push_back({{starts_[end_line_], starts_[end_line_]},
                     indented(appended_.substr(keeps_blank_lines ? 1 : 0), indent_)});
  }
  std::ranges::stable_sort(
      edits, {}, [](const Edit& edit) { return std::pair(edit.span.begin, edit.span.end); });
  std::string text;
  size_t done = 0;
  for (const Edit& edit : edits) {
    if (edit.span.begin > done) text.append(text_, done, edit.span.begin - done);
    const bool ends_a_line = text.empty() || text.ends_with('\n');
    if (edit.span.begin == text_.size() && !ends_a_line) text += newline_;
    text += edit.text;
    done = std::max(done, edit.span.end);
  }
  return text.append(text_, done);
}

}  // namespace opconform
