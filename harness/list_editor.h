#pragma once

#include <string>
#include <vector>

#include "opdb/yaml.h"

namespace opconform {

/// Edits a YAML list of maps in its text, so that every other byte stays as it is. Items and their
/// values are named by their indices in the text as it was given.
class ListEditor {
 public:
  /// `list` is the node of `text` to edit: a list, or a key's missing value.
  /// Throws InputError if the text is not UTF-8, or has the list's items within brackets.
  ListEditor(std::string text, const Yaml& list);

  /// Whether the item is a plain block, with no anchor that others may need, and has its own
  /// values for those of `keys` that it has.
  bool can_edit(size_t item, const std::vector<std::string>& keys) const;

  /// Removes the item's lines, apart from those that hold only a comment.
  void remove(size_t item);

  /// Changes the value or list of values under `key`, which is added if the item lacks it. `kept`
  /// has a flag for each old value. `added` are YAML scalars. At least one value must remain.
  void change(size_t item, const std::string& key, const std::vector<bool>& kept,
              const std::vector<std::string>& added);

  /// Adds an item, given as lines whose dash is not indented, after a blank line.
  void append(const std::string& lines);

  std::string result() const;

 private:
  struct Span {
    size_t begin = 0;
    size_t end = 0;
  };
  struct Edit {
    Span span;
    std::string text;
  };

  size_t line_of(size_t offset) const;
  size_t offset_of(const Location& where) const;

  /// The column of the first thing on a line; npos if there is none, or it is a comment.
  size_t indent_of(size_t line) const;
  bool is_blank(size_t line) const;

  /// Where a scalar is written. It is empty if the scalar is not written there in full.
  Span token_of(const Yaml& scalar) const;

  void find_items();
  std::string indented(const std::string& lines, size_t indent) const;
  void insert_lines(size_t before_line, const std::string& lines, size_t indent);
  void change_lines(const Yaml& values, const std::vector<bool>& kept,
                    const std::vector<std::string>& added);
  void change_brackets(const Yaml& values, const std::vector<bool>& kept,
                       const std::vector<std::string>& added);

  std::string text_;
  std::string view_;  ///< `text_` with spaces for the bytes that only look like spaces or nothing.
  const Yaml& list_;
  std::vector<size_t> starts_;  ///< Of each line, and the end of the text.
  std::string newline_ = "\n";
  std::vector<Span> items_;  ///< In lines, from the dash to the last that is no comment.
  size_t indent_ = 0;        ///< Of the dashes.
  size_t end_line_ = 0;      ///< New items go before it.
  std::vector<Edit> edits_;
  std::vector<Edit> when_appending_;
  std::string appended_;
};

}  // namespace opconform
